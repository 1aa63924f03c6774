import { expect, test } from "vitest";
import { commit, scratchRepo } from "../../../../test/support/repo.js";
import { readAdditions } from "./additions.js";
import { findTip } from "./log.js";

test("gives the lines that each commit wrote into a file that was there, but for white space", async () => {
  const path = "app/[ä id]/a.ts";
  const dir = scratchRepo({ [path]: "one();\n", "b.ts": "" });
  const id = commit(dir, { [path]: "  one();\n  two();\n++ x;\n", "b.ts": "other();\n" });
  expect(await readAdditions(dir, findTip(dir), [path], { since: 0 })).toEqual({
    [path]: { [id]: ["two();", "++ x;"] },
  });
});
