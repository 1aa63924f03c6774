import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import {
  DEFAULT_THRESHOLDS,
  featBalance,
  featBalanceDetails,
  renderMarkdown,
  renderText,
  renderYaml,
} from "../index.js";
import { catalogue, fixture, PROPERTY_RUNS } from "../testing/helpers.js";
import { barOf } from "./bar.js";

test("YAML shows empty lists, and one decimal for the mean and the stdev", async () => {
  expect(renderYaml(await featBalance({ features: catalogue(["Search", 5]) }))).toBe(`summary:
  feat_count: 1
  total_reqs: 5
  mean_reqs_per_feat: 5.0
  median: 5
  min: 5
  max: 5
  stdev: 0.0

outliers: []

redundancy_candidates: []

overall_health: healthy
`);
});

test("any id or title comes back from the YAML as it was, in YAML 1.1 and 1.2", async () => {
  const tricky = fc.constantFrom(
    "007",
    "1.10",
    "No",
    "y",
    "null",
    "~",
    "e3",
    "1:30",
    "2024-01-02",
    "a: b",
    "a, b]",
    "*x",
    "#",
    "<<",
    "a\u0085\u2028\ufeffb",
  );
  const text = fc.oneof(tricky, fc.string(), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(
      text.filter((id) => id.trim() !== ""),
      text,
      async (feat_id, title) => {
        const feature = { feat_id, title: `misc ${title}`, reqs_count: 20 };
        const report = await featBalance({ features: [feature, { ...feature, feat_id: `${feat_id}2` }] });
        const yaml = renderYaml(report);
        expect(parse(yaml, { version: "1.1" })).toEqual(report);
        expect(parse(yaml, { version: "1.2" })).toEqual(report);
        expect(yaml.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u2028\ufeff]/u);
      },
    ),
    PROPERTY_RUNS,
  );
});

test.each([
  [0, 3, 8, "···│·····│"],
  [2, 3, 8, "██·│·····│"],
  [8, 3, 8, "███│█████│"],
  [9, 3, 8, "███│█████│█"],
  [1e9, 3, 8, "███│█████│███████████»"],
  [1, 0, 0, "││█"],
  [19, 20, 240, "█·│······················│"],
  [241, 20, 240, "██│██████████████████████│█"],
])("the bar for %d between %d and %d", (count, min_reqs_per_feat, max_reqs_per_feat, bar) => {
  expect(barOf(count, { ...DEFAULT_THRESHOLDS, min_reqs_per_feat, max_reqs_per_feat })).toBe(bar);
});

test("text and Markdown show every feature and finding, also from saved details", async () => {
  const details = JSON.parse(JSON.stringify(await featBalanceDetails({ content: fixture("input_distribution.yaml") })));
  const [text, markdown] = [renderText(details), renderMarkdown(details)];
  expect(text).toContain("Feature balance: skewed\n2 of 10 features flagged, 1 redundancy candidate.\n");
  expect(text).toContain("  19  ███│████████████│████  ReqIF Export (FEAT_reqif_export)  [too_many]\n  12  ");
  expect(text).toContain("   3  ███│············│      Audit Log (FEAT_audit_log)\n");
  expect(text).toContain("  FEAT_csv_export + FEAT_csv_import\n    Same title-token overlap (33%)");
  expect(markdown).toContain("| `FEAT_reqif_export` | ReqIF Export | 19 | `███│████████████│████` | too_many |");
  expect(markdown).toContain("- `FEAT_jama_utilities`, **fused_subfeatures**: Feature title Jama Utilities is");
  for (const output of [text, markdown]) expect(output.match(/[ `]███│/g)).toHaveLength(10);
});

test("Markdown carries the warnings", async () => {
  const markdown = renderMarkdown(await featBalanceDetails({ content: fixture("needs.json") }));
  expect(markdown).toMatch(/### Warnings\n\n- Links to a need .* REQ_print -&gt; FEAT_removed\./);
});

test("users' text stays text", async () => {
  const features = [{ feat_id: "a|`b`", title: "misc <b>|[x](y)\n# \u001b[2J", reqs_count: 5 }];
  const details = await featBalanceDetails({ features });
  expect(renderText(details)).toContain("misc <b>|[x](y)\\u000a# \\u001b[2J");
  expect(renderText(details)).not.toContain("\u001b");
  expect(renderMarkdown(details)).toContain("| `` a\\|`b` `` | misc &lt;b&gt;\\|\\[x\\](y)\\\\u000a# ");
  expect(renderMarkdown(details)).not.toMatch(/<b>|\n# /);
});
