import { readFileSync } from "node:fs";
import { snapshotOfFiles } from "@x/codebase";
import { describe, expect, it } from "vitest";
import { renderRoadmap } from "../render/roadmap.js";
import { resultOf, tangledFile } from "../testing/cases.js";
import { readArchitecture } from "./architecture.js";
import { meetsTarget } from "./metric-table.js";
import { parseRecompute, recomputeCommand } from "./recompute.js";

const fixture = (path) =>
  readFileSync(new URL(`../../../../fixtures/improvement-discovery/${path}`, import.meta.url), "utf8");
const DOC = "docs/architecture/architecture.md";
const LAST = "docs/architecture/history/phase-10-tariffs.md";
const code = {
  "src/index.ts": 'import main from "./billing"; import "./clock"; main();',
  "src/billing.ts": tangledFile(),
  "src/clock.ts": "export const unused = 1;",
  "src/index.test.ts": 'import "./index";',
};
const documented = {
  ...code,
  [DOC]: fixture("architecture.md"),
  [LAST]: fixture("phase-10-tariffs.md"),
  "docs/architecture/history/phase-9-start.md":
    "# Phase 9: Start\n\n### Open-issue sweep dispositions\n\n- [#31] — deferred: later.\n",
};
const issues = JSON.parse(fixture("issues.json"));

describe("the documents", () => {
  it.each([
    ["LF", (text) => text],
    ["CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("give the context, saved with %s", async (_, saved) => {
    const { context, phase } = await resultOf({
      ...documented,
      [DOC]: saved(documented[DOC]),
      [LAST]: saved(documented[LAST]),
    });
    expect(phase).toBe(11);
    expect(context.concepts).toEqual(["A bill is a sequence of charges", "Time comes from outside"]);
    expect(context.misses).toMatchObject([
      { metric: "Health score", target: "83/100 (B+)", delivered: "78/100 (B) — unchanged" },
      { metric: "Source LOC", target: "~6,780 (~55 files)", delivered: "7,068 (57 files)" },
      { metric: "`billing.ts` lines", target: "≤ 700 (estimated)", delivered: "864" },
    ]);
    expect(context.deferred.map(({ text }) => text)).toEqual([
      "The rounding rule was deferred to keep the change small.",
    ]);
    expect(context.staleClaims).toEqual([
      "The document records no unused exports, but there are 1.",
      "A table names `tariff-table.ts`, which does not exist.",
    ]);
  });

  it("lead the roadmap with each undecided miss, and keep an answered one in sight", async () => {
    const decisions = [{ id: "miss:source-loc", decision: "accept", reason: "The feature grew." }];
    const markdown = renderRoadmap(await resultOf(documented, { config: { decisions } }));
    expect(markdown.match(/^### .*/m)[0]).toBe("### Open decisions");
    expect(markdown).toMatch(/`miss:health-score`.*Choose: re-target, accept, supersede/);
    expect(markdown).toMatch(/### Decisions made\n\n- `miss:source-loc`.*Decided: accept. The feature grew./);
  });

  it("keep a re-targeted miss in the metrics table, even if Poise cannot read it", async () => {
    const decisions = [{ id: "miss:billing.ts-lines", decision: "re-target", reason: "It is still too long." }];
    const markdown = renderRoadmap(await resultOf(documented, { config: { decisions } }));
    expect(markdown).toMatch(/^\| `billing.ts` lines +\| 864 +\| ≤ 700 \(estimated\) +\| As in phase 10 +\|$/m);
  });

  it("refuse an answer that does not fit its question", async () => {
    const decisions = [{ id: "miss:source-loc", decision: "close", reason: "x" }];
    await expect(resultOf(documented, { config: { decisions } })).rejects.toMatchObject({ code: "invalid-config" });
  });

  it("get a first-principles section as a step where they have none", async () => {
    const { steps } = await resultOf({ ...code, [DOC]: "# Architecture\n\nBills." });
    expect(steps.filter(({ commitType }) => commitType === "docs")).toMatchObject([{ targets: [{ file: DOC }] }]);
  });

  it("may be numbered plans with non-goals", async () => {
    const { context } = await resultOf({
      ...code,
      "docs/plans/0021-split.md":
        "---\nissue: 21\n---\n\n# Split\n\n## Non-Goals\n\n- The state object is deferred.\n- No new API.\n",
    });
    expect(context.deferred).toEqual([{ file: "docs/plans/0021-split.md", text: "The state object is deferred." }]);
  });
});

describe("an architecture document that is not there", () => {
  it("is warned of only where the config names it", () => {
    const snapshot = snapshotOfFiles({ "src/index.ts": "" });
    expect(readArchitecture(snapshot, ".").diagnostics).toEqual([]);
    expect(readArchitecture(snapshot, ".", "docs/design.md").diagnostics).toMatchObject([
      { code: "no-architecture-document" },
    ]);
  });
});

describe("the cause hypothesis", () => {
  it("says so where no step follows from it", async () => {
    const roadmapFor = async (text) => renderRoadmap(await resultOf(code, { config: { hypothesis: { text } } }));
    expect(await roadmapFor("src/index.ts does too much")).toContain("No step follows from it.");
    expect(await roadmapFor("src/billing.ts does too much")).not.toContain("No step follows");
  });

  it("is the leading candidate, traced to a concept, and raises the steps in its files", async () => {
    const { hypothesis, steps } = await resultOf(documented);
    expect(hypothesis).toMatchObject({
      source: "document",
      files: ["src/billing.ts"],
      concept: "A bill is a sequence of charges",
      against: [],
    });
    expect(hypothesis.for[0]).toContain("`src/billing.ts` has 726 lines");
    expect(steps[0]).toMatchObject({ causeSource: "document", priority: 16 });
  });

  it("is met with the evidence against it", async () => {
    const { hypothesis } = await resultOf(code, {
      config: { hypothesis: { text: "index.ts and gone.ts own too much" } },
    });
    expect(hypothesis.for).toEqual([]);
    expect(hypothesis.against).toEqual([
      "It names `gone.ts`, which does not exist.",
      "No cause-level finding touches `src/index.ts`.",
      expect.stringContaining("A finding elsewhere"),
    ]);
  });

  it("is labelled as inferred where nobody has formed one", async () => {
    expect((await resultOf(code)).hypothesis).toMatchObject({ source: "inferred", files: ["src/billing.ts"] });
  });
});

describe("the issue sweep", () => {
  const summary = ({ sweep }) =>
    sweep.issues.map(({ number, disposition, deferrals }) => [number, disposition, deferrals]);

  it("adopts, defers and asks, and reports drift", async () => {
    const result = await resultOf(documented, { issues });
    expect(summary(result)).toEqual([
      [20, "deferred", 0],
      [31, "undecided", 2],
      [32, "undecided", 3],
      [40, "adopted", 0],
      [41, "deferred", 0],
    ]);
    expect(result.steps.find(({ issue }) => issue === 40).targets).toContainEqual({
      file: "src/billing.ts",
      symbol: "invoiceRate",
    });
    expect(result.sweep.drift).toEqual([
      { number: 20, message: "Phase 10 records it as delivered, but it is open." },
      { number: 33, message: "Phase 10 records it as deferred, but it is not among the open issues given." },
    ]);
  });

  it("makes a step of a scheduled bug, which is then the release vehicle", async () => {
    const decisions = [
      { id: "issue:31", decision: "schedule", reason: "It is time." },
      { id: "issue:32", decision: "close", reason: "Nobody needs it." },
    ];
    const result = await resultOf(documented, { issues, config: { decisions } });
    const step = result.steps.find(({ issue }) => issue === 31);
    expect(step).toMatchObject({ commitType: "fix", causeSource: "issue" });
    expect(result.releaseVehicle).toBe(step.number);
    expect(summary(result)).toContainEqual([32, "close", 3]);
  });

  it("reads its own dispositions back in the next phase", async () => {
    const first = renderRoadmap(await resultOf(code, { issues }));
    const second = await resultOf({ ...code, "docs/architecture/history/phase-1-split.md": first }, { issues });
    expect(summary(second)).toContainEqual([41, "undecided", 1]);
  });

  it("leaves other packages' issues alone", async () => {
    const files = {
      "p/package.json": { name: "@s/p" },
      "p/index.ts": "",
      "q/package.json": { name: "q" },
      "q/queue.ts": "",
    };
    const labelled = [
      { number: 1, title: "Split queue.ts", labels: ["pkg:p"] },
      { number: 2, title: "Other", labels: ["pkg:q"] },
    ];
    expect(summary(await resultOf(files, { scope: "p", issues: labelled }))).toEqual([[1, "other-package", 0]]);
  });
});

it.each([
  ["78 (B)", "≥ 78 (B)", "78 (B)", true],
  ["78 (B)", "≥ 78 (B)", "77 (B)", false],
  ["5", "at most 1", "2", false],
  ["0 / 0", "0 / 0", "0 / 3", false],
  ["7,650", "~6,780", "6,800", true],
  ["0", "3", "4", true],
  ["20", "< 15", "15", false],
  ["`a.ts` (103 commits)", "`a.ts` (cooling)", "`a.ts` (109 commits)", undefined],
])("from %s with the target %s, %s meets it: %s", (baseline, target, delivered, isMet) => {
  expect(meetsTarget({ label: "Metric", baseline, target }, delivered)).toBe(isMet);
});

it("reads back any recompute command", () => {
  const key = "lines:src/it's $(odd) `x` \\.ts";
  expect(parseRecompute(recomputeCommand("my pkg", key))).toEqual({ key, package: "my pkg" });
});
