import { countOf, rowsNotAssessed } from "@x/core";
import { placeOf } from "../places.js";
import { SMELL_RULES } from "../rules/smells.js";
import { describeGap, type Review } from "../saved-result.js";
import { couplingPage } from "./coupling/page.js";
import { flagTables } from "./features.js";
import { type Content, code, html, prose } from "./markup.js";
import type { HtmlOptions } from "./options.js";
import type { Page } from "./page.js";
import { card, caution, diagnosticList, list, section, type Tone, verdictBanner } from "./parts.js";

const TONES: Readonly<Record<string, Tone>> = { APPROVED: "good", "TECH-DEBT": "warn" };
const NOT_BLOCKING = "This does not count towards the decision.";

export function reviewPage(review: Review, options: HtmlOptions): Page {
  const { architecture, checks = [], diagnostics } = review;
  const gaps = rowsNotAssessed(review).map(describeGap);
  const tone = TONES[review.decision] ?? "bad";
  // An approval that rests on a part of the review does not get the colour of a clean result.
  const decision = { word: review.decision, tone: tone === "good" && gaps.length > 0 ? "plain" : tone };
  const notices = review.notices.map(prose);
  const remarks = gaps.length > 0 ? [gaps.join(" "), ...notices] : notices;
  const rows = [checks.map(checkSection), smellsSection(review), featuresSection(review)];
  const contents = {
    ...Object.fromEntries(checks.map(({ name }, index) => [checkAnchor(index), name])),
    smells: "Smells",
    features: "Features",
  };
  if (architecture.result) {
    const page = couplingPage({ ...architecture.result, diagnostics }, options, { decision, remarks, rows });
    return { ...page, kind: "Review", contents: { ...page.contents, ...contents } };
  }
  return {
    kind: "Review",
    contents: {},
    body: [
      verdictBanner({ ...decision, text: gaps.join(" ") }),
      caution(diagnostics, notices),
      rows,
      notices.length + diagnostics.length > 0 &&
        section("notes", "Notes", false, card([list(notices), diagnosticList(diagnostics)])),
    ],
  };
}

const checkAnchor = (index: number): string => `check-${index + 1}`;

function checkSection({ name, blocks, result }: NonNullable<Review["checks"]>[number], index: number): Content {
  const items = result?.map((finding) => html`${code(placeOf(finding))}: ${prose(finding.message)}`);
  const hint = blocks ? "Any finding requests changes." : NOT_BLOCKING;
  return items && section(checkAnchor(index), name, hint, card(list(items) || "Nothing found."));
}

function smellsSection({ smells }: Review): Content {
  if (!smells?.result) return undefined;
  const items = smells.result.map(
    (smell) =>
      html`<b>${SMELL_RULES.ruleOf(smell.detector).title}</b> at ${code(placeOf(smell))}: ${prose(smell.message)} ${prose(smell.proposal)}`,
  );
  return section("smells", "Code smells that the change adds", NOT_BLOCKING, card(list(items) || "None."));
}

function featuresSection({ features }: Review): Content {
  const files = features?.result?.map(({ file, health, error, introduced }) => [
    card([
      code(file),
      health ? ` is ${health}. The change adds ${countOf(introduced.length, "flag")}.` : ` was not read: ${error}`,
    ]),
    introduced.length > 0 && flagTables(introduced),
  ]);
  return files && section("features", "Feature balance", NOT_BLOCKING, files);
}
