import { describe, expect, test } from "vitest";
import { featBalanceDetails } from "../../index.js";
import { fixture } from "../../testing/helpers.js";

const read = (file: string | object, needs = {}) => {
  const content = typeof file === "string" ? file : JSON.stringify(file, null, 2);
  return featBalanceDetails({ content, content_name: "needs.json", needs });
};
const countsIn = async (file: string | object, needs = {}) =>
  Object.fromEntries((await read(file, needs)).features.map(({ feat_id, reqs_count }) => [feat_id, reqs_count]));
const feat = (more = {}) => ({ type: "feat", title: "Search", ...more });
const req = (...satisfies: unknown[]) => ({ type: "comp_req", title: "Find", satisfies });
const needs = { F: feat(), R: req("F") };
const SAMPLE = fixture("needs.json");

test("counts distinct requirements by their forward links, in the current version only", async () => {
  expect(await countsIn(SAMPLE)).toEqual({ FEAT_inventory: 4, FEAT_reports: 2, FEAT_alerts: 0 });
  expect(await countsIn(SAMPLE, { version: "1.0" })).toEqual({ FEAT_removed: 1 });
});

test("warns of dangling links, and of requirements with no feature or several", async () => {
  expect((await read(SAMPLE)).diagnostics.map(({ code, message }) => [code, message.split(": ")[1]])).toEqual([
    ["dangling-link", "REQ_print -> FEAT_removed."],
    ["requirement-without-feature", "REQ_log."],
    ["requirement-in-several-features", "REQ_write_totals."],
  ]);
});

test("the requirements' titles reach the split hint", async () => {
  const { report } = await featBalanceDetails({ content: SAMPLE, thresholds: { max_reqs_per_feat: 3 } });
  expect(report.outliers[0]?.suggestion).toContain("'read' (2) vs 'write' (2)");
});

test.each([
  { needs },
  { needs, versions: {} },
  { versions: { "1.0": { needs } } },
  { current_version: "", versions: { "1.0": { needs, needs_amount: 99 } } },
  { current_version: "", versions: { "": { needs }, old: { needs: {} } } },
  `{"current_version": 1.10, "versions": {"1.1": {}, "1.10": ${JSON.stringify({ needs })}}}`,
])("finds the needs (%#)", async (file) => {
  expect(await countsIn(file)).toEqual({ F: 1 });
});

test("follows parts and conditions, also on ids with dots, and takes no part for a need", async () => {
  const file = {
    needs: {
      F: feat({ parts: { a: {} } }),
      "F.a": feat({ is_part: true }),
      "F.1": feat({ parts: { b: {} } }),
      R1: req("F.a[x > 1.5]", "F[[tags[0]]]"),
      R2: req("F.1"),
      R3: req("F.1.b"),
      R4: req("F.gone"),
    },
  };
  expect(await countsIn(file)).toEqual({ F: 2, "F.1": 2 });
  expect((await read(file)).diagnostics).toMatchObject([
    { code: "dangling-part", message: expect.stringContaining("(1): R4 -> F.gone") },
  ]);
});

test("takes several types and links, and warns of one that matches nothing", async () => {
  const file = { needs: { ...needs, E: { type: "epic" }, S: { type: "spec", links: ["E", "F"], satisfies: ["F"] } } };
  const options = {
    feature_types: ["feat", "epic"],
    req_types: ["comp_req", "spec", "sepc"],
    links: ["satisfies", "links", "lnks"],
  };
  expect(await countsIn(file, options)).toEqual({ F: 2, E: 1 });
  expect((await read(file, options)).diagnostics).toMatchObject([
    { code: "unmatched-option", message: expect.stringContaining("sepc, lnks") },
    { code: "requirement-in-several-features" },
    { code: "untitled-feature" },
  ]);
});

describe("refuses", () => {
  test.each([
    [{ feature_types: ["story"] }, 'no feature of type "story".'],
    [{ req_types: ["req"] }, 'no requirement of type "req".'],
    [{ links: ["verifies"] }, 'No "verifies" link leads from'],
    [{ links: ["satisfies_back"] }, "holds backlinks"],
    [{ links: ["title"] }, "is not a link field."],
  ])("%j, and lists what the file has", async (options, problem) => {
    const { message } = await read(SAMPLE, options).catch((error) => error);
    expect(message).toContain(problem);
    expect(message).toContain(
      "Its types: comp_req (6), feat (3), test (1). Its links: comp_req -satisfies-> feat (6), test -verifies-> comp_req (1).",
    );
  });

  test.each([
    [{ versions: {} }, "needs.json:2: This export has no versions."],
    [
      { versions: { a: { needs }, b: { needs } } },
      'No current_version says which version to read. Choose one of "a", "b"',
    ],
    [{ current_version: "2", versions: { 1: { needs } } }, 'needs.json:3: There is no version "2".'],
    [{ versions: { a: {} } }, 'needs.json:3: There is no "needs" object'],
    [{ needs: {} }, "needs.json:2: There are no needs"],
    [{ needs: { F: 1 } }, 'needs.json:3: The need "F" is not an object.'],
    [{ needs: { F: {} } }, 'needs.json:3: The need "F" has no type.'],
    [{ needs: { F: feat(), R: req({}) } }, 'needs.json:10: The field "satisfies" of "R" is not a list of ids.'],
    ['{"needs": {"F": {},\n"F": {}}}', 'needs.json:2: Duplicate key "F".'],
  ])("a broken export (%#)", async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});
