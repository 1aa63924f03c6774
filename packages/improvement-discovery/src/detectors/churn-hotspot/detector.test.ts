import { branches, checkCases } from "../../testing/cases.js";
import { churnHotspot } from "./detector.js";

const files = {
  "a.ts": `function f(x) {\n${branches(40)} }`,
  "b.ts": `function g(x) {\n${branches(35)} }`,
  "c.ts": "f();",
};
const touching = (count, ...paths) => Array(count).fill(paths);

checkCases(churnHotspot, {
  flags: {
    "the top tenth": [
      files,
      ["b.ts"],
      "changed in 9 commits",
      { commits: [...touching(5, "a.ts"), ...touching(9, "b.ts")] },
    ],
  },
  leaves: {
    "four commits": [files, { commits: touching(4, "a.ts") }],
    "a simple file that changes often": [files, { commits: touching(50, "c.ts") }],
    "bulk commits": [files, { commits: touching(9, "a.ts", ...Array(60).fill("other.ts")) }],
    "a repo without history": files,
  },
});
