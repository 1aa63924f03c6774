import { checkCases, times } from "../../testing/cases.js";
import { depsPrefix } from "./detector.js";

const reading = (count, fields, more = "") =>
  `function f(deps) { ${times(count, (i) => `deps.m${i % fields}();`)} ${more} }`;

checkCases(depsPrefix, {
  flags: {
    "a small bag, to dissolve": [reading(5, 4), ["src/a.ts#f"], "Dissolve"],
    "a large bag, to destructure": [reading(5, 5), ["src/a.ts#f"], "Destructure"],
  },
  leaves: {
    "four reads": reading(4, 4),
    "a bag that is passed on": reading(5, 5, "g(deps);"),
    "a bag that is written": reading(5, 5, "deps.m0 = 1;"),
  },
});
