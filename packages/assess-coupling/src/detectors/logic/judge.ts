import type { Survey } from "../../context/survey.js";
import type { Site } from "../../model/link.js";
import { type Candidate, gather, linkCopies } from "../copies/links.js";
import { copyMechanism } from "../copies/mechanisms.js";
import type { Detector } from "../detector.js";
import { shapeCollector } from "../shapes/collect.js";
import { type Check, type Routine, routineCollector } from "./collect.js";
import { compareRoutines, conditionsOf, isMessage, type Span, within } from "./similarity.js";
import { featuresOf, learnVocabulary } from "./vocabulary.js";

const mechanism = copyMechanism({
  id: "copied-logic",
  nouns: ["rule", "rules"],
  test: "until there is one copy, run both against the same table of cases",
});

const inOrder = (checks: readonly Check[]): string => `\0${checks.map(([key]) => key).join("\0")}\0`;

function routinesIn({ codebase }: Survey, file: string): { routine: Routine; site: Candidate["site"] }[] {
  return (codebase.factsOf(routineCollector, file) ?? []).map((routine) => {
    const { name, line, endLine, hash } = routine;
    return {
      routine,
      site: { file, line, endLine, symbol: name, fingerprint: `logic:${hash}`, decisions: inOrder(routine.checks) },
    };
  });
}

/** Functions, blocks and conditions that two components both have: cloned, renamed, reordered or paraphrased. */
export const logic: Detector = {
  collectors: [routineCollector, shapeCollector],
  candidatesIn: (survey, file) => routinesIn(survey, file).map(({ site }) => site),
  judge(survey) {
    const items = gather(survey, (file, component) =>
      routinesIn(survey, file).map((found) => ({ ...found, component, features: featuresOf(found.routine) })),
    );
    const vocabulary = learnVocabulary(
      survey,
      items.map(({ features }) => features),
    );
    return linkCopies(survey, {
      items: items.map((item) => ({ ...item, conditions: conditionsOf(item.routine, vocabulary) })),
      everyPair: true,
      keysOf({ routine, site, conditions }) {
        const business = routine.checks.filter(vocabulary.isBusiness).map(([key]) => key);
        return business.length > 0
          ? [site.fingerprint, ...business, ...routine.terms.filter(isMessage), ...conditions.keys()]
          : [];
      },
      compare(copy, original) {
        const likeness = compareRoutines(copy, original, vocabulary);
        if (!likeness) return undefined;
        const { weight, difference, spans, central } = likeness;
        const calmerIfEstimated = central
          ? undefined
          : "what is shared is a fragment, or says little about the product's own data";
        const narrow = ({ routine }: typeof copy, span: Span): Partial<Site> => ({
          ...span,
          partial: true,
          decisions: inOrder(within(routine, span)),
        });
        return {
          mechanism,
          weight,
          difference,
          calmerIfEstimated,
          sites: spans && [narrow(copy, spans[0]), narrow(original, spans[1])],
        };
      },
    });
  },
};
