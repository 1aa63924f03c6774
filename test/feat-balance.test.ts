import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { poise, projectRoot } from "./support/cli.js";
import { scratchDir } from "./support/repo.js";

const fixture = (name: string) => join(projectRoot, "fixtures/feat-balance", name);
const INPUT = fixture("input_distribution.yaml");
const EXPECTED = readFileSync(fixture("expected_output_skewed.yaml"), "utf8");

const run = (args: string[], files = {}, input?: string) =>
  poise(["feat-balance", ...args], { cwd: scratchDir(files), input });

/** Each finding in a word or two, such as `FEAT_x too_many`. */
function findings(args: string[], files = {}) {
  const report = JSON.parse(run([INPUT, "--format", "json", ...args], files).stdout);
  return [
    ...report.outliers.map(({ feat_id, flag }) => `${feat_id} ${flag}`),
    ...report.redundancy_candidates.map(({ feats }) => feats.join(" ")),
  ].map((finding) => finding.replaceAll("FEAT_", ""));
}

describe.each(["yaml", "json", "csv"])("the skewed distribution as %s gives the expected bytes", (type) => {
  const file = fixture(`input_distribution.${type}`);
  test("from a file, whatever the locale, and writes nothing", () => {
    const cwd = scratchDir();
    const result = poise(["feat-balance", file], { cwd, env: { LC_ALL: "tr_TR.UTF-8" } });
    expect(result).toMatchObject({ status: 0, stdout: EXPECTED, stderr: "" });
    expect(readdirSync(cwd)).toEqual([]);
  });
  test("from standard input", () => {
    expect(run(["-"], {}, readFileSync(file, "utf8"))).toMatchObject({ status: 0, stdout: EXPECTED });
  });
});

test("JSON has the procedure's keys and no other", () => {
  const report = JSON.parse(run([INPUT, "--format", "json"]).stdout);
  expect(Object.keys(report)).toEqual(["summary", "outliers", "redundancy_candidates", "overall_health"]);
});

test.each([
  ["text", /^Feature balance: skewed\n/],
  ["markdown", /^## Feature balance: skewed\n/],
])("--format %s", (format, start) => {
  expect(run([INPUT, "--format", format]).stdout).toMatch(start);
});

const [MANY, FUSED, PAIR] = ["reqif_export too_many", "jama_utilities fused_subfeatures", "csv_export csv_import"];

test.each([
  [{ max_reqs_per_feat: 19 }, [FUSED, PAIR]],
  [{ min_reqs_per_feat: 4 }, [MANY, FUSED, "audit_log too_few", PAIR]],
  [{ name_smell_patterns: ["log", "nothing"] }, [MANY, "audit_log fused_subfeatures", PAIR]],
  [{ name_smell_patterns: [] }, [MANY, PAIR]],
  [{ name_smell_patterns: ["util"], name_smell_match: "word" }, [MANY, PAIR]],
  [{ redundancy_title_overlap_min: 0.3 }, [MANY, FUSED, PAIR, "csv_import reqif_import"]],
  [{ redundancy_count_tolerance: 0 }, [MANY, FUSED]],
  [{ redundancy_opposite_pairs: [["csv", "reqif"]] }, [MANY, FUSED, "csv_import reqif_import"]],
])("%j works as flags and in poise.yaml", (thresholds, expected) => {
  const flags = Object.entries(thresholds).flatMap(([key, value]) => [
    `--${key.replaceAll("_", "-")}`,
    [value]
      .flat()
      .map((item) => [item].flat().join("/"))
      .join(","),
  ]);
  expect(findings(flags)).toEqual(expected);
  expect(findings([], { "poise.yaml": { "feat-balance": { thresholds } } })).toEqual(expected);
});

test("a flag wins over the config, key by key", () => {
  const files = { "team.yaml": { "feat-balance": { thresholds: { max_reqs_per_feat: 5, name_smell_patterns: [] } } } };
  expect(findings(["--config", "team.yaml", "--max-reqs-per-feat", "19"], files)).toEqual([PAIR]);
});

test.each([
  ["skewed", 5, 0],
  ["skewed", 20, 1],
  ["critical", 5, 0],
  ["critical", 20, 1],
])("--fail-on %s for one feature of %d exits with %d", (gate, count, status) => {
  expect(run(["-", "--fail-on", gate], {}, `id,title,count\nA,Search,${count}`).status).toBe(status);
});

test("a gate that says no still prints the report", () => {
  const files = { "poise.yaml": "feat-balance:\n  fail_on: skewed" };
  expect(run([INPUT], files)).toMatchObject({ status: 1, stdout: EXPECTED, stderr: expect.stringContaining("skewed") });
  expect(run([INPUT, "--fail-on", "critical"], files).status).toBe(0);
});

test("a needs.json gives its warnings on stderr, and takes its options as flags or config", () => {
  const totalOf = (result) => JSON.parse(result.stdout).summary.total_reqs;
  const args = [fixture("needs.json"), "--format", "json"];
  const result = run(args);
  expect(totalOf(result)).toBe(6);
  expect(result.stderr).toMatch(/^warning: .*needs\.json: .*REQ_print -> FEAT_removed/);
  const types = ["--feature-type", "feat", "--feature-type", "comp_req", "--req-type", "comp_req,test"];
  expect(totalOf(run([...args, ...types, "--link", "satisfies", "--link", "verifies"]))).toBe(7);
  expect(totalOf(run([...args, "--needs-version", "1.0"]))).toBe(1);
  expect(totalOf(run(args, { "poise.yaml": 'feat-balance:\n  needs: {version: "1.0"}' }))).toBe(1);
});

const ENTRY = "  - {feat_id: A, title: Search, reqs_count: 3}\n";
const BOMB = Array.from({ length: 12 }, (_, level) => {
  return `l${level}: &l${level} [${Array(10).fill(level ? `*l${level - 1}` : "x")}]\n`;
}).join("");
const config = (thresholds: string) => ({ "poise.yaml": `feat-balance:\n  thresholds:\n    ${thresholds}` });

test.each([
  ["a missing file", ["f.yaml"], {}, "Cannot read f.yaml: there is no such file."],
  ["no features", ["f.yaml"], { "f.yaml": "name: x" }, 'f.yaml:1: There is no "features" key.'],
  ["an empty list", ["f.yaml"], { "f.yaml": "features: []" }, 'f.yaml:1: The "features" list is empty.'],
  ["a duplicate id", ["f.yaml"], { "f.yaml": `features:\n${ENTRY}${ENTRY}` }, 'f.yaml:3: Duplicate feat_id "A"'],
  [
    "a bad count",
    ["f.csv"],
    { "f.csv": "id,title,count\nA,B,\u001b[2J" },
    'f.csv:2: Feature "A" has the reqs_count "\\u001b[2J"',
  ],
  ["an alias bomb", ["f.yaml"], { "f.yaml": `${BOMB}features:\n${ENTRY}` }, "f.yaml:7: The alias *l5 expands"],
  ["a file over the limit", ["f.csv"], { "f.csv": "x".repeat(2 ** 24 + 1) }, "f.csv: It is over the limit of 16 MiB"],
  ["empty standard input", ["-"], {}, "<stdin>: There is nothing in it."],
  ["an unknown threshold", [INPUT], config("max_req_per_feat: 3"), 'poise.yaml:3: Unknown key "max_req_per_feat"'],
  ["a contradictory config", [INPUT], config("min_reqs_per_feat: 16"), /poise\.yaml:2: .*\(16\) is above .*\(15\)/],
  ["contradictory flags", [INPUT, "--max-reqs-per-feat", "2"], {}, "(3) is above max_reqs_per_feat (2)"],
  ["a flag that is no count", [INPUT, "--min-reqs-per-feat", ""], {}, "Give a whole number"],
  ["a percentage for a share", [INPUT, "--redundancy-count-tolerance", "20"], {}, "from 0 to 1"],
])("%s exits with 2, one message and no report", (_, args, files, message) => {
  const { status, stdout, stderr } = run(args, files, "");
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^poise: .*\n$/);
  expect(stderr).toMatch(message);
});

test("the help states the defaults that are in force", async () => {
  const { DEFAULT_THRESHOLDS } = await import("@x/feat-balance");
  const help = run(["--help"]).stdout.replace(/\s+/g, " ");
  for (const [key, value] of Object.entries(DEFAULT_THRESHOLDS)) {
    const stated = typeof value === "number" ? `[^(]*\\(default: ${value}\\)` : "";
    expect(help).toMatch(new RegExp(`--${key.replaceAll("_", "-")} ${stated}`));
  }
});

test("the manual shows the report that the command prints", () => {
  const manual = readFileSync(join(projectRoot, "docs/feat-balance.md"), "utf8");
  const example = /```text\n([^`]*)…\n```/.exec(manual)?.[1];
  expect(run([INPUT, "--format", "text"]).stdout.slice(0, example?.length)).toBe(example);
  const settings = /```yaml\n(feat-balance:[^`]*)```/.exec(manual)?.[1];
  expect(findings([], { "poise.yaml": settings })).toEqual([FUSED, PAIR]);
});
