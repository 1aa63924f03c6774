import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { citedFiles, renderHtml, renderSarif } from "./index.js";
import { audit, features, reviewOfAdding, roadmap } from "./testing/results.js";

test("a result renders the same from its saved JSON, also with fields that are new", async () => {
  const results = [
    await audit(),
    await reviewOfAdding("packages/checkout/src/form.ts"),
    await roadmap(),
    await features(),
  ];
  for (const result of results) {
    const saved = { ...JSON.parse(JSON.stringify(result)), addedLater: [1] };
    expect(renderHtml(saved)).toBe(renderHtml(result));
    expect(renderSarif(saved, { distributionFile: "f" })).toBe(renderSarif(result, { distributionFile: "f" }));
  }
});

test("the bare feature report renders, and says what it lacks", async () => {
  const html = renderHtml((await features()).report);
  expect(html).toContain("F_csv_export_all");
  expect(html).toContain("does not list the features");
});

test("a very long distribution keeps its flagged features, and says how many it leaves out", async () => {
  const rows = Array.from({ length: 2500 }, (_, index) => `F${index},Name${index},${index === 2499 ? 1 : 8}`);
  const html = renderHtml(await features(`feat_id,title,reqs_count\n${rows.join("\n")}`));
  expect(html.match(/class="bar /g)).toHaveLength(2000);
  expect(html).toContain(">Name2499</td>");
  expect(html).toContain("500 of 2500 are left out");
});

test.each([
  [null, "This is no Poise result."],
  ['{"verdict":"balanced"}', "This is no Poise result."],
  [{ name: "a package.json" }, "This is no Poise result."],
  [{ schemaVersion: 2, verdict: "balanced" }, "schemaVersion 2"],
  [{ schemaVersion: 1, verdict: "balanced" }, 'lacks "findings"'],
  [{ decision: "APPROVED", architecture: { status: "assessed" }, notices: [], diagnostics: [] }, 'lacks "result"'],
  [{ schemaVersion: 1, commits: 3, diagnostics: [] }, 'lacks "warnings"'],
  [{ report: null }, 'lacks "summary"'],
])("%j is refused", (input, message) => {
  for (const use of [renderHtml, renderSarif, citedFiles]) {
    expect(() => use(input as never)).toThrow(
      expect.objectContaining({ code: "invalid-input", message: expect.stringContaining(message) }),
    );
  }
});

test("a replay has a page, also without warnings, but no SARIF", () => {
  const replay = { schemaVersion: 1 as const, commits: 3, warnings: [], diagnostics: [] };
  expect(renderHtml(replay)).toContain("No warnings");
  expect(() => renderSarif(replay)).toThrow("A replay has no SARIF");
});

test("citedFiles names both ends, and the files of the other rows", async () => {
  expect(citedFiles(await reviewOfAdding("packages/checkout/src/form.ts"))).toEqual([
    "a.ts",
    "features.yaml",
    "packages/checkout/src/form.ts",
    "packages/orders/src/notes.ts",
  ]);
});

test("the built package loads no skill, parser or file system module", () => {
  const hooks = `import { writeSync } from "node:fs";
    export const resolve = (name, context, next) => (writeSync(1, name + "\\n"), next(name, context));`;
  const program = `import { register } from "node:module";
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hooks)}`)});
    await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});`;
  const { stdout, status } = spawnSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  const loaded = stdout.split("\n");
  expect(status).toBe(0);
  expect(loaded).toContain("@x/core");
  expect(loaded.filter((name) => /^(@x\/(?!core)|oxc|ts-morph|(node:)?(fs|child_process))/.test(name))).toEqual([]);
});
