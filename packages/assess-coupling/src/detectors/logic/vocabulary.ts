import { memoize } from "@x/core";
import type { Survey } from "../../context/survey.js";
import { wordsOf } from "../../model/prose.js";
import { gather } from "../copies/links.js";
import { PLATFORM_NAMES, PLATFORM_VALUES } from "../copies/platform.js";
import { shapesIn } from "../shapes/read.js";
import { isFigure } from "./checks.js";
import type { Check, Routine } from "./collect.js";

/** How the repo's functions speak, so that two of them can be told to speak alike for a reason. */
export interface Vocabulary {
  /** How many functions use a term or make a check. */
  frequency(feature: string): number;
  /** Higher for a rarer feature. */
  weight(feature: string): number;
  /** The summed weight of a function's features. */
  massOf(features: ReadonlySet<string>): number;
  /** The check is about the product, rather than about the language or the platform. */
  isBusiness(check: Check): boolean;
  /** The term is a field of one of the repo's own types. */
  isOwnField(term: string): boolean;
}

export function featuresOf({ terms, checks }: Routine): Set<string> {
  // A flag that is a field is among the terms already, and one that is a local variable is a matter of style.
  const features = new Set(terms);
  for (const check of checks) if (!check[0].startsWith("?")) features.add(check[0]);
  return features;
}

/** Coordinates, sizes and positions: the same sums turn up wherever something is drawn or walked through. */
const MECHANICS =
  /^[a-z]\d?$|^[cdr][xy]$|[a-z][XY]\d?$|(Width|Height|Left|Right|Top|Bottom|Index|Idx|Offset|Pos|Position)$|^(start|end|angle|offset|position|points?)$/;
const PAGING = /^(raw|parsed|current)?(page|limit|skip|perPage|pageSize)(Num|Number)?$/i;
const CLOCK =
  /(Ms|Millis|Seconds|Minutes)$|^get(UTC)?(FullYear|Month|Date|Hours|Minutes|Seconds)$|^(hour|minute|second)s?$/;
const ENVIRONMENT_VARIABLE = /^[A-Z]+(_[A-Z]+)+$/;
const TECHNICAL_SUBJECT =
  /^(status|statusCode|code|width|height|top|left|index|random|now|length|size)?$|\.size$|(http|response)Status|luminance|opacity|scroll/i;
const FIGURE_KEY = /^[-+*/%<]([\d.]+)$|^([\d.]+)<$/;
const EMPTINESS_KEY = /\.(length|size)(==|<)[01]$|^[01](==|<).*\.(length|size)$/;
/** Below this many functions, every feature would look common. */
const SMALLEST_CORPUS = 200;

export function learnVocabulary(survey: Survey, features: readonly ReadonlySet<string>[]): Vocabulary {
  const counts = new Map<string, number>();
  for (const own of features) for (const feature of own) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const shapes = gather(survey, (file) => shapesIn(survey, file));
  const fields = new Set(
    shapes.filter(({ name }) => !/Props$/.test(name)).flatMap(({ fields: own = [] }) => own.map(([name]) => name)),
  );
  const isProductName = memoize((operand: string): boolean => {
    const name = operand.replace(/\.(length|size)$/, "");
    return (
      !PLATFORM_NAMES.has(name) &&
      !CLOCK.test(name) &&
      !MECHANICS.test(name) &&
      (fields.has(name) || wordsOf(name).length > 1)
    );
  });

  const isPlumbing = memoize((subject: string) => ENVIRONMENT_VARIABLE.test(subject) || PAGING.test(subject));
  const isMeasurable = memoize((subject: string) => !MECHANICS.test(subject) && !TECHNICAL_SUBJECT.test(subject));
  /** Nothing for a threshold or a figure, where the subject decides. */
  const isBusinessKey = memoize((key: string): boolean | undefined => {
    if (key.endsWith("~") || FIGURE_KEY.exec(key)?.slice(1).some(isFigure)) {
      // Ten and a hundred are as often a base or a percentage as a threshold.
      return /^[*/%]100?$/.test(key) ? false : undefined;
    }
    if (key.startsWith("=")) return !PLATFORM_VALUES.has(key.slice(1));
    if (key.startsWith("?")) return fields.has(key.slice(1)) && isProductName(key.slice(1));
    return !EMPTINESS_KEY.test(key) && key.split(/==|[-+*/%<]/).some(isProductName);
  });

  const frequency = (feature: string): number => counts.get(feature) ?? 0;
  const corpus = Math.max(features.length, SMALLEST_CORPUS);
  const weight = (feature: string): number => Math.log(corpus / Math.max(2, frequency(feature)));
  return {
    frequency,
    weight,
    massOf: memoize((own) => [...own].reduce((sum, feature) => sum + weight(feature), 0)),
    isOwnField: (term) => term.startsWith(".") && fields.has(term.slice(1)),
    isBusiness: (check) => (isBusinessKey(check[0]) ?? isMeasurable(check[1])) && !isPlumbing(check[1]),
  };
}
