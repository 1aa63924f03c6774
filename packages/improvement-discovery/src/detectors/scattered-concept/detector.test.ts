import { checkCases, times } from "../../testing/cases.js";
import { scatteredConcept } from "./detector.js";

const declaring = (name) => ({
  "index.ts": times(3, (i) => `import "./m${i}/f${i}";`),
  ...Object.fromEntries([0, 1, 2].map((i) => [`m${i}/f${i}.ts`, `function ${name}() {}`])),
});
const together = Array(5).fill(["m0/f0.ts", "m1/f1.ts"]);

checkCases(scatteredConcept, {
  flags: {
    "one name in three files": [declaring("retryPolicy"), ["retryPolicy"]],
    "files that change together": [declaring("run"), ["m0/f0.ts+m1/f1.ts"], "5 commits", { commits: together }],
  },
  leaves: {
    "a generic name": declaring("getOptions"),
    "files that also change apart": [declaring("run"), { commits: [...together, ...Array(5).fill(["m0/f0.ts"])] }],
  },
});
