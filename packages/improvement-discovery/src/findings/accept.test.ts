import { expect, it } from "vitest";
import { resultOf } from "../testing/cases.js";

const wide = "function f(a, b, c, d, e) {}";
const id = "wide-parameters:src/index.ts#f";
const run = async (text, config) => {
  const { findings, accepted, diagnostics } = await resultOf({ "src/index.ts": text }, { config });
  return { open: findings.map((finding) => finding.id), accepted, warnings: diagnostics.map(({ code }) => code) };
};

it.each([
  ["the config", wide, { accept: [{ id, reason: "a fixed API" }] }],
  ["a comment above with the rule", `// poise-accept wide-parameters: a fixed API\n${wide}`],
  ["a comment on the line with the id", `${wide} // poise-accept ${id}: a fixed API`],
])("accepts a finding by %s", async (_, text, config) => {
  expect(await run(text, config)).toEqual({ open: [], accepted: [{ id, reason: "a fixed API" }], warnings: [] });
});

it.each([
  ["a comment without a reason", `// poise-accept wide-parameters\n${wide}`, {}, ["invalid-acceptance"]],
  ["a comment away from the site", `// poise-accept wide-parameters: x\n\n${wide}`, {}, ["stale-acceptance"]],
  ["an id that matches nothing", wide, { accept: [{ id: `${id}g`, reason: "x" }] }, ["stale-acceptance"]],
  ["another skill's comment", `// poise-accept deep-import: x\n${wide}`, {}, []],
])("accepts nothing by %s", async (_, text, config, warnings) => {
  expect(await run(text, config)).toEqual({ open: [id], accepted: [], warnings });
});

it("scores a question only once it is confirmed", async () => {
  const files = {
    "src/index.ts": ["A", "B"].map((name) => `class ${name} { turns = 0; go() { this.turns++; } }`).join("\n"),
  };
  const [asked] = (await resultOf(files)).findings;
  expect([asked.status, asked.priority]).toEqual(["question", undefined]);
  expect((await resultOf(files, { config: { confirm: [asked.id] } })).findings).toMatchObject([
    { status: "open", priority: 9 },
  ]);
});
