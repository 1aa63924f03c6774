// From labelled copies to the weights of the models, and how well they hold on repos that they were not fitted on.
import { readFileSync } from "node:fs";
import { logistic } from "../../packages/knowledge/dist/index.js";
import { fitLogistic } from "../left-behind/logistic.mjs";

const { all: COMMON, ...PRIORS } = JSON.parse(readFileSync(new URL("priors.json", import.meta.url), "utf8"));

/** For the labels from "dismiss" to "would let it block". */
const TARGETS = [0, 0.1, 1, 1];
/** How far a weight is expected to lie from its prior. */
const SPREAD = 0.3;
const FOLDS = 6;

/** The measures that every kind has share one weight. */
const termOf = (model, name) => (name in COMMON ? name : `${model}:${name}`);

export function learn(copies) {
  const examples = copies.map(({ model, measures, label }) => ({
    terms: Object.entries({ bias: 1, ...measures }).map(([name, value]) => [termOf(model, name), Number(value)]),
    target: TARGETS[label],
  }));
  const fitted = fitLogistic(examples, (term) => {
    const [model, name] = term.split(":");
    return { mean: name ? PRIORS[model][name] : COMMON[term], spread: name === "bias" ? 2 * SPREAD : SPREAD };
  });
  const weightsOf = (model) =>
    Object.entries({ ...PRIORS[model], ...COMMON }).map(([name, prior]) => [
      name,
      Math.round(100 * (fitted.get(termOf(model, name)) ?? prior)) / 100,
    ]);
  return Object.fromEntries(Object.keys(PRIORS).map((model) => [model, Object.fromEntries(weightsOf(model))]));
}

/** Gives each copy the chance that it gets from weights fitted without its repo. */
export function withHeldOutChances(copies) {
  const repos = [...new Set(copies.map(({ repo }) => repo))];
  const foldOf = ({ repo }) => repos.indexOf(repo) % FOLDS;
  const models = Array.from({ length: FOLDS }, (_, fold) => learn(copies.filter((copy) => foldOf(copy) !== fold)));
  return copies.map((copy) => ({ ...copy, chance: logistic(models[foldOf(copy)][copy.model], copy.measures) }));
}
