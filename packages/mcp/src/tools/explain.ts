import { explainCoupling } from "@x/assess-coupling";
import { firstOf, placeName } from "@x/core";
import { z } from "zod";
import { pageInput, pageOf, pageOutput } from "../paging.js";
import { defineTool } from "../tool.js";
import { findingSchema, judgmentInput, refInput, withJudgments } from "./coupling.js";

const SITES_SHOWN = 50;

export const explainTool = defineTool({
  name: "explain",
  title: "Explain a coupling finding",
  description:
    "One finding of review or assess_coupling in full: why it is this severe, all that the two components share and " +
    "where, and the code of the first few. Pass the same area, head, components and relationships as in that call.",
  input: z.strictObject({
    id: z.string().min(1).describe("The finding's id."),
    area: z.string().min(1).optional(),
    head: refInput.head,
    ...judgmentInput,
    list: z.enum(["shared", "diagnostics"]).default("shared"),
    ...pageInput,
  }),
  output: findingSchema.omit({ evidence: true, shared: true }).extend({
    acceptedBecause: z.string().optional(),
    shared: z
      .array(
        z.object({
          id: z.string().optional().describe("List it under `accept` to accept this item and not the whole finding."),
          subject: z.string(),
          difference: z.string().optional(),
          sites: z.array(z.string()).describe("Where `from` depends on it."),
          owner: z.string().optional().describe("Where `to` has it."),
          code: z.array(z.object({ file: z.string(), line: z.int(), text: z.string() })).optional(),
        }),
      )
      .optional(),
    ...pageOutput,
  }),
  async run(input, root, controls) {
    const { finding, acceptedBecause, excerpts, diagnostics } = await explainCoupling({
      ...withJudgments(root.couplingSettings(input.head), input),
      ...root.target,
      ...controls,
      id: input.id,
      area: root.folder(input.area),
      head: input.head,
    });
    const { shared: all, ...rest } = finding;
    const shared = all.map(({ id, subject, difference, evidence }, index) => {
      const places = evidence.map(placeName);
      return {
        id,
        subject,
        difference,
        sites: firstOf(places.slice(0, -1), SITES_SHOWN),
        owner: places.at(-1),
        code: excerpts[index]?.ends.map(({ file, line, code }) => ({ file, line, text: code.join("\n") })),
      };
    });
    return { ...rest, acceptedBecause, ...pageOf({ shared, diagnostics }, input) };
  },
});
