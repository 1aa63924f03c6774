import type { Link, Measures } from "../kinds/kind.js";
import fitted from "./weights.json" with { type: "json" };

export const CONFIDENCES = ["high", "medium", "low"] as const;
export type Confidence = (typeof CONFIDENCES)[number];

const MODELS: Readonly<Record<string, Readonly<Record<string, number>>>> = fitted.models;

export const modelOf = ({ model, kind }: Link): string => model ?? kind;

/** The chance that the other end has to follow: a logistic model, whose weights `exam/left-behind/fit.mjs` writes. */
export function chanceOf(model: string, measures: Measures): number {
  // People have said so.
  return model === "declared" ? 1 : logistic(MODELS[model] ?? {}, measures);
}

/** From 0 to 1. */
export function logistic(weights: Readonly<Record<string, number>>, measures: Measures): number {
  let score = weights.bias ?? 0;
  for (const name in measures) score += (weights[name] ?? 0) * Number(measures[name]);
  return 1 / (1 + Math.exp(-score));
}

/** `high` can stop a merge. These kinds often differ on purpose, so for them a good score is not enough. */
const IS_PLAIN: Readonly<Record<string, (measures: Measures) => boolean>> = {
  logic: ({ followers }) => Number(followers) > 0,
  set: ({ coversAll }) => coversAll === true,
  fields: ({ coversAll }) => coversAll === true,
  supply: () => false,
  omit: () => false,
};

/** Nothing where it is too unlikely to be worth saying. */
export function confidenceOf(model: string, measures: Measures, chance: number): Confidence | undefined {
  const level = CONFIDENCES.find((each) => chance >= fitted.cutOffs[each]);
  return level === "high" && IS_PLAIN[model]?.(measures) === false ? "medium" : level;
}
