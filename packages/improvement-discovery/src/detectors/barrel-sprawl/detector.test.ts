import { checkCases, times } from "../../testing/cases.js";
import { barrelSprawl } from "./detector.js";

const parts = Object.fromEntries([0, 1, 2].map((i) => [`src/x/p${i}.ts`, `export const p${i} = 1;`]));
const barrel = (main, count = 3) => ({
  ...parts,
  "src/index.ts": main,
  "src/x/index.ts": times(count, (i) => `export * from "./p${i}";`),
});

checkCases(barrelSprawl, {
  flags: {
    "three star exports": [barrel('import { p0 } from "./x"; p0;'), ["src/x/index.ts"], "3 names from 3 modules"],
  },
  leaves: {
    "two star exports": barrel('import { p0 } from "./x"; p0;', 2),
    "a barrel that the entry publishes": barrel('export * from "./x";'),
  },
});
