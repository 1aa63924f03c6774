import { expect, it } from "vitest";
import { componentsIn } from "./finding-ends.js";

const COMPONENTS = [".", "a", "a/nested", "ab", "b", "c"];

it.each([
  ["two components", { from: "a", to: "b" }, ["a", "b"]],
  ["three components", { from: "a", to: "b", includes: ["copied-list:b:c"] }, ["a", "b", "c"]],
  ["two modules", { from: "ab/x", to: "ab/y" }, ["ab"]],
  ["modules of a nested component", { from: "a/nested/x", to: "a/nested/y" }, ["a/nested"]],
  ["modules of the root", { from: "src/x", to: "src/y" }, ["."]],
])("names the components of a finding between %s", (_, ends, expected) => {
  expect(componentsIn({ mechanism: "copied-list", ...ends }, COMPONENTS)).toEqual(expected);
});
