import { describe, expect, it } from "vitest";
import { renderFindings } from "../render/findings.js";
import { renderRoadmap } from "../render/roadmap.js";
import { resultOf } from "../testing/cases.js";

const code = {
  "src/index.ts": 'import { used } from "./cart"; bus.emit("cart:saved", used);',
  "src/cart.ts": "export const used = 1; export const spare = 2;",
  "src/old.ts": "export const old = 1;",
};
const DEAD = ["dead-subsystem:src/index.ts#cart:saved", "unused-export:src/cart.ts#spare", "unused-file:src/old.ts"];
const deadIn = async (files) => (await resultOf({ ...code, ...files })).findings.map(({ id }) => id).sort();
const result = await resultOf(code);

describe("a report that is saved in the repo", () => {
  it.each([
    ["result.json", JSON.stringify(result, undefined, 2)],
    ["roadmap.md", renderRoadmap(result)],
    ["findings.txt", renderFindings(result)],
    ["report.html", "<title>Roadmap · Poise</title>\n<p>src/old.ts src/cart.ts cart:saved</p>"],
    ["lint.json", '[{"filePath":"src/old.ts","messages":[{"line":1}]}]'],
    ["issues.json", '[{"number":1,"title":"Tidy src/cart.ts","body":"and src/old.ts"}]'],
    ["poise.yaml", `improvement-discovery:\n  confirm: ${JSON.stringify(DEAD)}`],
  ])("keeps nothing alive as %s", async (name, text) => {
    expect(text).toMatch(/cart:saved|src\/old\.ts/);
    expect(await deadIn({ [name]: text })).toEqual(DEAD);
  });

  it("leaves the rest of its document, and a tool's config, their say", async () => {
    const document = `# Design\n\n${renderRoadmap(result)}\n## Events\n\nListen for \`cart:saved\`.`;
    expect(await deadIn({ "design.md": document, "project.json": '{"main":"src/old.ts"}' })).toEqual([DEAD[1]]);
  });
});
