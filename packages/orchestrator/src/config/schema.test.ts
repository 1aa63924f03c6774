import { readFileSync } from "node:fs";
import { couplingConfigSchema } from "@x/assess-coupling";
import { featBalanceConfigSchema } from "@x/feat-balance";
import { discoveryConfigSchema } from "@x/improvement-discovery";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { reviewConfigSchema } from "../review/config.js";

const configSchema = z
  .strictObject({
    review: reviewConfigSchema.nullish(),
    "assess-coupling": couplingConfigSchema.nullish(),
    "improvement-discovery": discoveryConfigSchema.nullish(),
    "feat-balance": featBalanceConfigSchema.nullish(),
  })
  .meta({ title: "poise.yaml" });

// After changing a section's schema, write the file again with `vitest run -u` on this test.
it("ships the JSON Schema of every section", async () => {
  const jsonSchema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  await expect(`${JSON.stringify(jsonSchema, null, 2)}\n`).toMatchFileSnapshot("../../poise.schema.json");
});

it("takes the examples of the manual", () => {
  const page = readFileSync(new URL("../../../../docs/config.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```yaml\n([^`]+)```/g)].map(
    ([, text]) => configSchema.safeParse(parse(text)).error,
  );
  expect(examples).toEqual([undefined, undefined]);
});
