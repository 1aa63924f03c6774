import { checkCases, times } from "../../testing/cases.js";
import { adapterClosureDensity } from "./detector.js";

const wiring = (count) => `start({ ${times(count, (i) => `m${i}: (x) => manager.m${i}(x),`)} });`;

checkCases(adapterClosureDensity, {
  flags: {
    "forty in an entry": [{ "src/index.ts": wiring(40) }, ["src/index.ts"], "`manager` (40)"],
    "the module behind a shim": [
      { "index.ts": 'export * from "./src/app-root";', "src/app-root.ts": wiring(40) },
      ["src/app-root.ts"],
    ],
  },
  leaves: {
    "thirty-nine": { "src/index.ts": wiring(39) },
    "another file": wiring(50),
    "array callbacks": { "src/index.ts": times(50, "xs.map((x) => f(x));") },
  },
});
