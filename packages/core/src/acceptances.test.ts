import { expect, it } from "vitest";
import { trackAcceptances } from "./acceptances.js";

const any = () => true;

it("gives the entry of the first id, and calls only the entries stale that are ours and match nothing", () => {
  const acceptances = trackAcceptances(["pair", "item", "gone", "theirs"].map((id) => ({ id, reason: `of ${id}` })));
  expect(acceptances.inConfig(["other"])).toBeUndefined();
  expect(acceptances.inConfig(["other", "item", "pair"])?.reason).toBe("of item");
  expect(acceptances.unusedInConfig((id) => id !== "theirs")).toMatchObject([
    { code: "stale-acceptance", message: expect.stringContaining('"gone", but there is no such finding') },
  ]);
});

it("takes a comment with the id, a reason and the place, and warns of the others", () => {
  const comments = [
    { id: "cycle", reason: "", line: 1 },
    { id: "public", reason: "another rule", line: 2 },
    { id: "cycle", reason: "for now", line: 3 },
    { id: "cycle", reason: "elsewhere", line: 9 },
  ];
  const acceptances = trackAcceptances([], "breach");
  expect(acceptances.inComments(comments, ["cycle"], (line) => line < 9)?.reason).toBe("for now");
  expect(acceptances.unusedComments("a.ts", comments, any)).toMatchObject([
    { code: "invalid-acceptance", file: "a.ts", line: 1 },
    { code: "stale-acceptance", file: "a.ts", line: 2, message: expect.stringContaining("no such breach") },
    { code: "stale-acceptance", file: "a.ts", line: 9 },
  ]);
  expect(acceptances.unusedComments("a.ts", comments, (id) => id === "public")).toHaveLength(1);
});
