import { expect, it } from "vitest";
import { indexCommits } from "./together.js";

const others = (count) => Array.from({ length: count }, (_, index) => `other${index}.ts`);
const idsOf = (commits) => commits.map(({ id }) => id);

it("counts each commit to a file once, and no bulk commit", () => {
  const { commitsTo, commitsToBoth } = indexCommits([
    { id: "bulk", files: ["a.ts", "b.ts", ...others(49)] },
    { id: "large", files: ["a.ts", "b.ts", ...others(48)] },
    { id: "alone", files: ["a.ts"] },
    { id: "twice", files: ["b.ts", "a.ts", "a.ts"] },
  ]);
  expect(idsOf(commitsTo("a.ts"))).toEqual(["large", "alone", "twice"]);
  expect(idsOf(commitsToBoth("a.ts", "b.ts"))).toEqual(["large", "twice"]);
  expect(commitsToBoth("a.ts", "unknown.ts")).toEqual([]);
});
