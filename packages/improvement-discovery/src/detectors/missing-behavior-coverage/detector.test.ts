import { branches, checkCases } from "../../testing/cases.js";
import { missingBehaviorCoverage } from "./detector.js";

const logic = `export function price(x) {\n${branches(15)}\n}`;
const thrower = (test) => ({
  "src/a.ts": "export function f(x) { if (x) throw new A(); throw new B(); }",
  "src/a.test.ts": `import { f } from "./a"; ${test}`,
});
const run = (hit) => ({ coverage: new Map([["src/a.ts", new Map([[2, hit]])]]) });

checkCases(missingBehaviorCoverage, {
  flags: {
    "logic that no test reaches": [logic, [".#unreached"], "`price`"],
    "throws without an error assertion": [thrower("f();"), ["src/a.ts#errors"]],
    "a function that coverage shows unrun": [logic, ["src/a.ts"], "measured CRAP 272", run(false)],
  },
  leaves: {
    "logic that is reached indirectly": {
      "src/a.ts": logic,
      "src/b.ts": 'import { price } from "./a"; price();',
      "src/b.test.ts": 'import "./b";',
    },
    "tested failures": thrower("expect(f).toThrow();"),
    "a covered function": [logic, run(true)],
  },
});
