import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { BALANCE_RULE, DEFAULT_SEVERITY, weigh } from "./balance.js";

const rows = readFileSync(new URL("../../../../docs/coupling.md", import.meta.url), "utf8")
  .split("\n")
  .map((line) =>
    line
      .split("|")
      .map((cell) => cell.trim())
      .slice(1, -1),
  );
const rowOf = (key: string) => rows.find(([first]) => first === key);

it("is the rule and the criteria that the manual shows", () => {
  for (const [strength, { low, moderate, high }] of Object.entries(BALANCE_RULE))
    expect(rowOf(strength)).toEqual([strength, low, moderate, high]);
  for (const [key, severity] of Object.entries(DEFAULT_SEVERITY)) expect(rowOf(key)?.at(-1)).toBe(severity);
});

it.each([
  ["intrusive", "moderate", "low", {}, "tolerable"],
  ["functional", "moderate", "low", { implicit: true }, "significant"],
  ["functional", "high", "high", { implicit: true }, "critical"],
  ["model", "moderate", "high", { implicit: true }, undefined],
  ["contract", "low", "high", {}, undefined],
  ["contract", "low", "medium", { unrelated: true }, "significant"],
])(
  "weighs %s strength at %s distance and %s volatility with %j as %s",
  (strength, distance, volatility, traits, severity) => {
    const score = { strength: { level: strength }, distance: { level: distance }, volatility: { level: volatility } };
    expect(weigh(score, traits, DEFAULT_SEVERITY)?.severity).toBe(severity);
  },
);
