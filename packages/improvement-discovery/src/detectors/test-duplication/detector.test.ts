import { checkCases, times } from "../../testing/cases.js";
import { testDuplication } from "./detector.js";

const setup = times(8, (i) => `const v${i} = make(${i});`);
const factory = "function makeCtx() {\nreturn {\na: 1,\n};\n}";

checkCases(testDuplication, {
  flags: {
    "setup in three tests": [
      times(3, (i) => `it("t${i}", () => {\n${setup}\nact(${i});\nexpect(1).toBe(${i});\n});`),
      ["src/a.test.ts"],
      "`src/a.test.ts:2-9` (3 copies)",
    ],
    "one factory in three files": [{ "a.test.ts": factory, "b.test.ts": factory, "c.test.ts": factory }, ["makeCtx"]],
  },
  leaves: {
    "setup in two tests": times(2, `it("t", () => {\n${setup}\nact();\nexpect(1).toBe(1);\n});`),
    "repeated assertions": times(3, `it("t", () => {\nact();\n${times(9, "expect(a).toBe(b);")}\n});`),
    "each tables": times(3, `it.each(rows)("t", () => {\n${setup}\nact();\nexpect(1).toBe(1);\n});`),
  },
});
