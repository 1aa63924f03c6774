import { expect, it } from "vitest";
import { cutLongRuns, isSafeGlob } from "./untrusted.js";

it.each([
  ["packages/**/src/**/*.test.*", true],
  ["{**/*.a,**/*.b,**/*.c,**/*.d}", true],
  ["my\\ folder/*", true],
  [`${"*a".repeat(7)}b`, false],
  ["a\\\\\\\\", false],
  ["a".repeat(1001), false],
])("tells a safe glob, case %#", (glob, isSafe) => {
  expect(isSafeGlob(glob)).toBe(isSafe);
});

it("cuts long runs, and nothing else", () => {
  const table = `| a | b |\n| ${"-".repeat(100)} | - |`;
  expect(cutLongRuns(`${table}\n${"> ".repeat(5000)}end`)).toBe(`${table}\n${"> ".repeat(100)}end`);
});
