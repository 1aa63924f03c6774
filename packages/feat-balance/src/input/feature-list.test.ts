import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { featBalanceDetails } from "../index.js";
import { featuresIn, PROPERTY_RUNS } from "../testing/helpers.js";

const entry = (id: string, count = "5") => `  - feat_id: ${id}\n    title: Search\n    reqs_count: ${count}\n`;
const ONE = `features:\n${entry("A")}`;
const ONE_JSON = '{"features": [{"feat_id": "A", "title": "Search", "reqs_count": 5}]}';

describe("gives the same features", () => {
  test.each([
    ["f.yaml", `\ufeff${ONE.replaceAll("\n", "\r\n")}`],
    ["f.yaml", Buffer.from(`\ufeff${ONE}`, "utf16le")],
    ["f.yaml", `---\n${ONE}---\n`],
    ["f.yaml", `features:\n${entry("A", '" 5 "')}    owner: [x]\n`],
    ["f.yaml", `features:\n${entry("!!str A", "!!int 5")}`],
    ["f.yaml", "base: &base {title: Search, reqs_count: 9}\nfeatures:\n  - {<<: *base, feat_id: A, reqs_count: 5.0}"],
    ["f.yaml", ONE_JSON],
    ["f.json", `// Exported\n${ONE_JSON.replace("}]", "},]")}`],
    ["<stdin>", ONE_JSON],
    ["<stdin>", `# id, title, count\n${ONE}`],
    ["<stdin>", "{features: [{feat_id: A, title: Search, reqs_count: 5}]}"],
  ])("%s (%#)", async (name, content) => {
    expect(await featuresIn(name, content)).toEqual([{ feat_id: "A", title: "Search", reqs_count: 5 }]);
  });
});

test.each([
  ["f.yaml", "features: [{feat_id: 007, title: 1.10, reqs_count: 3}]", "007"],
  ["f.yaml", "features: [{feat_id: no, title: 1.10, reqs_count: 3}]", "no"],
  [
    "f.json",
    '{"features": [{"feat_id": 12345678901234567890, "title": 1.10, "reqs_count": 3}]}',
    "12345678901234567890",
  ],
])("%s keeps ids and titles as typed (%#)", async (name, content, feat_id) => {
  expect(await featuresIn(name, content)).toEqual([{ feat_id, title: "1.10", reqs_count: 3 }]);
});

test("warns of thresholds in the file", async () => {
  const { diagnostics } = await featBalanceDetails({ content: `${ONE}thresholds: {}`, content_name: "f.yaml" });
  expect(diagnostics).toMatchObject([{ code: "thresholds-ignored", file: "f.yaml", line: 5 }]);
});

test.each([
  [" \n", "f.yaml: There is nothing in it."],
  ["# to do", 'f.yaml:1: There is no "features" key.'],
  ["\nFeatures: []", 'f.yaml:2: There is no "features" key. Rename "Features" to "features".'],
  [entry("A"), 'f.yaml:1: There is no "features" key.'],
  ["a: 1\nfeatures:\n", 'f.yaml:2: The "features" list is empty.'],
  ["features: []", 'f.yaml:1: The "features" list is empty.'],
  ["features:\n  A: 3", 'f.yaml:1: "features" is not a list.'],
  [`${ONE}  - B`, 'f.yaml:5: Entry 2 ("B") is not a mapping.'],
  [`${ONE}${entry("B")}${entry("A")}`, 'f.yaml:8: Duplicate feat_id "A", first used on line 2.'],
  [`features:\n${entry("é")}${entry("e\u0301")}`, "f.yaml:5: Duplicate feat_id"],
  [`${ONE}${entry("B", "-1")}`, 'f.yaml:7: Feature "B" has the reqs_count "-1", which is negative.'],
  [`${ONE}${entry("B", "")}`, 'f.yaml:7: Feature "B" has no reqs_count.'],
  [`${ONE}${entry("B", "[1]")}`, 'f.yaml:7: Feature "B" has a list or mapping as its reqs_count.'],
  [`${ONE}${entry("~")}`, "f.yaml:5: Entry 2 has no feat_id."],
  [ONE.replace("reqs_", "req_"), 'f.yaml:2: Feature "A" has no reqs_count. Rename "req_count" to "reqs_count".'],
  [`${ONE}    title: Again`, "f.yaml:5: Not valid YAML: duplicated mapping key"],
  [ONE.replace("title: ", "title:\u00a0"), "f.yaml:3: Not valid YAML: this line has a no-break space."],
  [`${ONE}---\n${ONE}`, "f.yaml:6: A second YAML document"],
  ["features: !!python/object:os.system x", "f.yaml:1: Not valid YAML: unknown scalar tag"],
  ["features: &loop [*loop]", "f.yaml:1: The alias *loop expands"],
  [`features: ${"[".repeat(5000)}`, /f\.yaml:1: Not valid YAML: nesting/],
])("refuses YAML (%#)", async (content, message) => {
  await expect(featuresIn("f.yaml", content)).rejects.toThrow(message);
});

test.each([
  [
    '{"features": [\n{"feat_id": "A", "title": "", "reqs_count": 1},\n{"feat_id": "B", "title": "",\n"reqs_count": 1.5}]}',
    'f.json:4: Feature "B" has the reqs_count "1.5"',
  ],
  ['{"x": [[1], {"features": 1}],\n"features": [\n{"feat_id": "A"}]}', 'f.json:3: Feature "A" has no title.'],
  ['{"features": [],\n"features": []}', 'f.json:2: Duplicate key "features".'],
  ['{"features": [\n{"feat_id": "A"', "f.json:2: Not valid JSON: close brace expected at the end of the file."],
  [`${ONE_JSON}\n${ONE_JSON}`, "f.json:2: Not valid JSON: end of file expected"],
  ["[".repeat(50_000), "f.json:1: The JSON is nested more than 100 deep."],
])("refuses JSON (%#)", async (content, message) => {
  await expect(featuresIn("f.json", content)).rejects.toThrow(message);
});

test("a default shared by thousands of entries is no alias bomb", async () => {
  const entries = Array.from({ length: 6000 }, (_, index) => `  - {<<: *base, feat_id: F${index}}\n`);
  const content = `base: &base {title: "", reqs_count: 5}\nfeatures:\n${entries.join("")}`;
  expect(await featuresIn("f.yaml", content)).toHaveLength(6000);
});

test("an error names the right line, whatever stands around the entry", async () => {
  const extras = fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(extras, fc.nat(), async (values, pick) => {
      const features = values.map((extra, index) => {
        return { extra, feat_id: `F${index}`, title: "", reqs_count: index === pick % values.length ? "WRONG" : 1 };
      });
      const file = { before: values, features };
      for (const [name, text] of Object.entries({
        "f.json": JSON.stringify(file, null, 1),
        "f.yaml": stringify(file),
      })) {
        const line = text.split("\n").findIndex((content) => content.includes("WRONG")) + 1;
        await expect(featuresIn(name, text)).rejects.toThrow(`${name}:${line}: Feature "F${pick % values.length}"`);
      }
    }),
    PROPERTY_RUNS,
  );
});
