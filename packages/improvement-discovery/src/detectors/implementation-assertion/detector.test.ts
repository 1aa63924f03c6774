import { checkCases, times } from "../../testing/cases.js";
import { implementationAssertion } from "./detector.js";

checkCases(implementationAssertion, {
  flags: {
    "three reaches": [
      "expect(f.mock.calls[0]![0]).toBe(1); (manager as any).sweep(); f.mock.invocationCallOrder;",
      ["src/a.test.ts"],
      "3 places",
    ],
  },
  demotes: {
    "fetching callbacks": [
      `const done = f.mock.calls[0][1]; done(); ${times(2, "f.mock.calls[0][1]();")}`,
      ["src/a.test.ts"],
      "fetch callbacks",
    ],
  },
  leaves: {
    "casts of globals": times(4, "(globalThis as any).fetch = f;"),
    "counting calls": times(4, "expect(f.mock.calls.length).toBe(1);"),
  },
});
