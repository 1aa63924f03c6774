import { describe, expect, it } from "vitest";
import { renderRoadmap } from "../render/roadmap.js";
import { branches, commitsThat, longHistory, resultOf, tangledFile, times } from "../testing/cases.js";

const titles = ({ steps }) => steps.map(({ title }) => title);
const entry = { "src/index.ts": 'import run from "./a"; run();' };
const fixesTo = (file, line, count = 6) => commitsThat(count, "fix: totals", (i) => ({ [file]: [line(i).trim()] }));

describe("a long function", () => {
  const check = (kind, i) => `      if (size > ${i}) log.push("${kind} over ${i}");`;
  const switchOf = (lines) => `export default function run(kind: string, size: number, log: string[]) {
  switch (kind) {
${["paid", "sent"].map((kind) => `    case "${kind}": {\n${times(lines, (i) => check(kind, i))}\n      break;\n    }`).join("\n")}
  }
}`;
  const BREAK_UP = ["Break up `run` in `src/a.ts`"];
  const inIt = longHistory(fixesTo("src/a.ts", (i) => check("paid", i)));
  const besideIt = longHistory(fixesTo("src/a.ts", (i) => `export const limit${i} = ${i};`));
  const planFor = (text, commits, config) => resultOf({ ...entry, "src/a.ts": text }, { commits, config });

  it("gets a step where fixes land in it, and none where nothing changes", async () => {
    const result = await planFor(switchOf(20), inIt);
    expect(titles(result)).toEqual(BREAK_UP);
    expect(result.steps[0].cause).toContain("6 commits (6 fixes) edited it");
    expect(renderRoadmap(result)).toContain("without bulk commits");
    expect(titles(await planFor(switchOf(20), longHistory()))).toEqual([]);
  });

  it("goes by the cost of its file only if it is far too complex, or most of the file", async () => {
    const config = { thresholds: { godFunctionComplexity: 30 } };
    const limits = times(100, (i) => `const limit${i} = ${i};`);
    expect(titles(await planFor(`${switchOf(20)}\n${limits}`, besideIt, config))).toEqual([]);
    expect(titles(await planFor(`${switchOf(40)}\n${limits}`, besideIt, config))).toEqual(BREAK_UP);
    expect(titles(await planFor(switchOf(20), besideIt, config))).toEqual(BREAK_UP);
  });

  it("is not cut where a near copy stands in another costly file", async () => {
    const files = { "src/index.ts": `${entry["src/index.ts"]} import "./b";`, "src/a.ts": switchOf(20) };
    const commits = longHistory(
      inIt,
      fixesTo("src/b.ts", () => ""),
    );
    const twin = `${switchOf(16)}\n${times(60, (i) => `export const limit${i} = ${i};`)}`;
    const planned = titles(await resultOf({ ...files, "src/b.ts": twin }, { commits }));
    expect(planned.filter((title) => title.startsWith("Break up"))).toEqual([]);
  });

  it("gets a wide cut only in the costliest file", async () => {
    const names = times(6, (i) => `more${i}`, ", ");
    const text = switchOf(30)
      .replace("size: number", `size, ${names}`)
      .replaceAll("break;", `log.push(${names}); break;`);
    const other = { "src/b.ts": `export default (x) => {\n${times(200, "  x = x ? x + 1 : 0;")}\n};` };
    const busier = longHistory(
      inIt,
      fixesTo("src/b.ts", () => "", 40),
    );
    expect(titles(await planFor(text, inIt))).toEqual(BREAK_UP);
    const files = { "src/index.ts": `${entry["src/index.ts"]} import "./b";`, "src/a.ts": text, ...other };
    expect(titles(await resultOf(files, { commits: busier }))).toEqual([]);
  });

  it("gets no step that names nothing to take out, unless a person asks for one", async () => {
    const text = `export default function run(x) {\n${branches(40)}\n}`;
    const commits = longHistory(fixesTo("src/a.ts", (i) => branches(40).split("\n")[i]));
    const result = await planFor(text, commits);
    expect(titles(result)).toEqual([]);
    expect(result.nextPhase).toMatchObject([{ reason: expect.stringContaining("too little of it is in named parts") }]);
    const scores = [{ id: "god-function:src/a.ts#run", impact: 5 }];
    expect(titles(await planFor(text, longHistory(), { scores }))).toEqual(BREAK_UP);
  });
});

describe("a short copy in a costly file", () => {
  const line = (i) => `  if (x > ${i}) x = x * ${i + 2} + rate(x, "zone ${i}");`;
  const copy = (name) => `export function ${name}(x) {\n  ${name}Starts();\n${times(24, line)}\n}`;
  const files = { "src/index.ts": 'export * from "./a";', "src/a.ts": `${copy("net")}\n${copy("gross")}` };
  const elsewhere = fixesTo("src/a.ts", () => "netStarts();");
  const inBoth = (subject) => [{ subject, wrote: { "src/a.ts": [line(0).trim(), line(0).trim()] } }];
  const merges = async (commits) =>
    titles(await resultOf(files, { commits: longHistory(elsewhere, commits) })).filter((each) => /^Merge/.test(each));

  it("is merged once it had to be mended twice, and not for having been made", async () => {
    expect(await merges(inBoth("Add the gross price"))).toEqual([]);
    expect(await merges(inBoth("fix: round the first zone"))).toHaveLength(1);
  });
});

describe("what is a matter of taste", () => {
  it("is a move only once it is confirmed", async () => {
    const files = { ...entry, "src/a.ts": tangledFile() };
    const commits = longHistory(fixesTo("src/a.ts", (i) => `  invoice += ${i};`, 9));
    const moves = async (config) =>
      titles(await resultOf(files, { commits, config })).filter((title) => title.startsWith("Move"));
    expect(await moves({})).toEqual([]);
    expect(await moves({ confirm: ["god-file:src/a.ts"] })).toHaveLength(1);
  });

  it("is offered as a lean phase, which has steps once it is scheduled", async () => {
    const setup = times(8, (i) => `const v${i} = make(${i});`);
    const test = (n) => `it("t${n}", () => {\n${setup}\nact(${n});\n${times(130, `expect(${n}).toBe(1);`)}\n});`;
    const files = { "src/index.ts": "", "src/a.test.ts": times(8, test) };
    const commits = longHistory();
    const offered = await resultOf(files, { commits });
    expect(offered).toMatchObject({ gate: { result: "none" }, steps: [], decisions: [{ id: "gate:craftsmanship" }] });
    expect(offered.gate.reason).toContain("cluster in the oversized test file `src/a.test.ts`");

    const decisions = [{ id: "gate:craftsmanship", decision: "schedule", reason: "the tests slow us down" }];
    const scheduled = await resultOf(files, { commits, config: { decisions } });
    expect(scheduled.gate.result).toBe("craftsmanship");
    expect(titles(scheduled)).toContain("Share the repeated test setup in `src/a.test.ts`");
  });
});
