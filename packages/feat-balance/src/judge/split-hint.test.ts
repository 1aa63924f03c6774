import { expect, test } from "vitest";
import { splitHint } from "./split-hint.js";

const hint = (title: string, req_titles?: string[]) => splitHint({ feat_id: "F", title, reqs_count: 20, req_titles });

test.each([
  ["Search and Replace", "'Search' vs 'Replace'"],
  ["Import/Export", "'Import' vs 'Export'"],
  ["Users, Roles, AND Groups & Teams", "'Users, Roles' vs 'Groups' vs 'Teams'"],
  ["Command Handling", "the separate steps or cases of Command Handling"],
  ["File I/O", "the separate steps or cases of File I/O"],
  ["Drag-and-drop", "the separate steps or cases of Drag-and-drop"],
  ["Search /", "the separate steps or cases of Search /"],
  ["", "the separate steps or cases of F"],
])("%j", (title, expected) => {
  expect(hint(title)).toBe(expected);
});

test("names the groups that the requirements show, in any order of theirs", () => {
  const titles = ["Read stock from CSV", "Read stock from JSON", "Write stock to CSV", "Write stock totals"];
  expect(hint("Inventory", titles)).toBe("the reqs about 'read' (2) vs 'write' (2)");
  expect(hint("Inventory", titles.toReversed())).toBe("the reqs about 'read' (2) vs 'write' (2)");
});

test("filler, numbers and the feature's own name make no group", () => {
  const titles = ["Inventory shall open 1", "Inventory shall close 1", "The scan 2", "The print 2"];
  expect(hint("Inventory", titles)).toBe("the separate steps or cases of Inventory");
});
