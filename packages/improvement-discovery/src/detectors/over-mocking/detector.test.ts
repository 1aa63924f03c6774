import { checkCases, times } from "../../testing/cases.js";
import { overMocking } from "./detector.js";

const stubs = (count) => times(count, "vi.fn();");

checkCases(overMocking, {
  flags: {
    "a factory, once": [
      `function makeHost() { ${stubs(10)} } ${times(3, 'it("a", () => { makeHost(); });')}`,
      ["src/a.test.ts#makeHost"],
      "3 tests",
    ],
    "a hook and a body together": [
      `describe("s", () => { beforeEach(() => { ${stubs(6)} }); it("a", () => { ${stubs(4)} }); });`,
      ["src/a.test.ts#beforeEach"],
      "10 stubs",
    ],
  },
  leaves: {
    "stubs that are spread over tests": times(5, `it("a", () => { ${stubs(4)} });`),
    "the hook of another suite": `describe("s", () => { beforeEach(() => { ${stubs(9)} }); }); it("a", () => { ${stubs(4)} });`,
  },
});
