import type { Component } from "@x/codebase";
import { type Copy, logistic, type Measures } from "@x/knowledge";
import type { Survey } from "../../context/survey.js";
import type { Confidence } from "../../model/levels.js";
import fitted from "./weights.json" with { type: "json" };

const MODELS: Readonly<Record<string, Readonly<Record<string, number>>>> = fitted.models;

/** The measures that take knowing the components. */
export function measureSetting(survey: Survey, { sites }: Copy): Measures {
  const [from, to] = sites.map(({ file }) => survey.homes.get(file)) as [Component, Component];
  const inBrowser = sites.filter(
    ({ file }, end) => survey.isView(file) || survey.runtimeOf(end ? to : from) === "browser",
  );
  return {
    bothInBrowser: inBrowser.length === 2,
    oneInBrowser: inBrowser.length === 1,
    imported: survey.dependenciesOf(from).has(to) || survey.dependenciesOf(to).has(from),
  };
}

/** How likely it is that two look-alikes are one piece of the product's knowledge. `exam/coupling/fit.mjs` writes the weights. */
export function chanceOf(model: string, measures: Measures): number {
  return logistic(MODELS[model] ?? {}, measures);
}

export function confidenceAt(chance: number): Confidence {
  return chance >= fitted.cutOffs.high ? "high" : chance >= fitted.cutOffs.medium ? "medium" : "low";
}
