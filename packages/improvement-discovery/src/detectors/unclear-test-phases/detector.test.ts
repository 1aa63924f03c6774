import { checkCases, times } from "../../testing/cases.js";
import { unclearTestPhases } from "./detector.js";

const test = (title, between = "cart.add(1);") =>
  `it("${title}", () => {\n${times(16, `${between}\nexpect(cart.size).toBe(1);`)}\n});`;

checkCases(unclearTestPhases, {
  flags: { "acting after asserting": [test("adds"), ["src/a.test.ts#adds"], "15 times"] },
  leaves: {
    "a state machine": test("follows its transitions"),
    "an end-to-end test": { "e2e/a.test.ts": test("adds") },
    "narrowing guards": test("adds", 'if (!cart) throw new Error("none");'),
  },
});
