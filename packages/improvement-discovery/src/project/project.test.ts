import { expect, it } from "vitest";
import { projectOf } from "../testing/cases.js";

const warningsOf = async (files, config) =>
  (await projectOf(files, { config })).project.diagnostics.map(({ message }) => message);

it("says where dead code was not checked, until the entries are listed", async () => {
  const files = { "src/jobs/a.ts": "export const a = 1;" };
  expect(await warningsOf(files)).toEqual([expect.stringContaining("no entry point was found")]);
  expect(await warningsOf(files, { entries: ["./src/jobs/"] })).toEqual([]);
});

it("warns of a layer that matches no file", async () => {
  expect(await warningsOf({ "src/index.ts": "" }, { layers: ["src", "scr/ui"] })).toEqual([
    expect.stringContaining('"scr/ui" under "layers"'),
  ]);
});
