import { createGuardTest } from "../treatments/guarded.js";
import type { Assessment, ScoredLink } from "./assessment.js";

/** To find guards takes reading tests, so it is left for the links that are reported. */
export function withGuards(links: readonly ScoredLink[], { survey, treated }: Assessment): ScoredLink[] {
  const guardOf = createGuardTest(survey);
  return links.map((link) => {
    const guard = link.verdict && link.treatment?.atMost !== "tolerable" && guardOf(link);
    return guard ? treated(link, guard) : link;
  });
}
