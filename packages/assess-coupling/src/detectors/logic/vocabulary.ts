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
  /** The check is about the product, rather than about the language or the platform. */
  isBusiness(check: Check): boolean;
  /** The term is a field of one of the repo's own types. */
  isOwnField(term: string): boolean;
}

export function featuresOf({ terms, checks }: Routine): Set<string> {
  // A flag that is a field is among the terms already, and one that is a local variable is a matter of style.
  const keys = checks.map(([key]) => key).filter((key) => !key.startsWith("?"));
  return new Set([...terms, ...keys]);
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

  const frequency = (feature: string): number => counts.get(feature) ?? 0;
  return {
    frequency,
    weight: (feature) => Math.log(Math.max(features.length, SMALLEST_CORPUS) / Math.max(2, frequency(feature))),
    isOwnField: (term) => term.startsWith(".") && fields.has(term.slice(1)),
    isBusiness: memoize(([key, subject]: Check) => {
      if (ENVIRONMENT_VARIABLE.test(subject) || PAGING.test(subject)) return false;
      const figure = /^[-+*/%<]([\d.]+)$|^([\d.]+)<$/.exec(key)?.slice(1).find(isFigure);
      if (figure || key.endsWith("~")) {
        // Ten and a hundred are as often a base or a percentage as a threshold.
        const isRound = /^[*/%]100?$/.test(key);
        return !isRound && !MECHANICS.test(subject) && !TECHNICAL_SUBJECT.test(subject);
      }
      if (key.startsWith("=")) return !PLATFORM_VALUES.has(key.slice(1));
      if (key.startsWith("?")) return fields.has(key.slice(1)) && isProductName(key.slice(1));
      if (/\.(length|size)(==|<)[01]$|^[01](==|<).*\.(length|size)$/.test(key)) return false;
      return key.split(/==|[-+*/%<]/).some(isProductName);
    }),
  };
}
