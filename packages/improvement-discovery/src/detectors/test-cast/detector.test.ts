import { checkCases, times } from "../../testing/cases.js";
import { testCast } from "./detector.js";

checkCases(testCast, {
  flags: {
    "five casts, by type": [
      `${times(3, "f({} as unknown as Ctx);")} f(1 as any); f(1 as never);`,
      ["src/a.test.ts"],
      "`Ctx` (3), `any` (1) and `never` (1)",
    ],
  },
  leaves: {
    "four casts": times(4, "f(1 as any);"),
    "input that is meant to be invalid": times(6, "expect(() => f(1 as any)).toThrow();"),
    "ordinary casts": times(6, "f(x as Ctx);"),
  },
});
