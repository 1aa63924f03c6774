import type { Component } from "@x/codebase";
import { compareText, covers, groupBy } from "@x/core";
import { type Copy, statementCollector } from "@x/knowledge";
import { isAdmitted } from "../../context/admissions.js";
import type { Part } from "../../context/modules.js";
import type { Survey } from "../../context/survey.js";
import { ceilingOf } from "../../model/balance.js";
import { endsOf, isWithinComponent, type Link } from "../../model/link.js";
import { createProductTest } from "../../treatments/not-product.js";
import { asViewType } from "../../treatments/view-type.js";
import type { Detector } from "../detector.js";
import { weighCopy } from "./confidence.js";
import { MECHANISMS } from "./mechanisms.js";
import { createOriginalTest, type OriginalTest } from "./originals.js";
import { placesOf, searchCopies } from "./search.js";

/** A link with one site. */
interface Pair {
  link: Link;
  copy: Copy;
}

/** Rules, sets, types, limits, patterns and queries that two components, or two modules of one, both have. */
export const copies: Detector = {
  collector: statementCollector,
  judge(survey, reach) {
    const isOriginal = createOriginalTest(survey);
    const whyNotProduct = createProductTest(survey);
    const pairs = searchCopies(survey, reach, isOriginal).map((copy) => toPair(survey, copy, whyNotProduct));
    const across = pairs.filter(({ link }) => !isWithinComponent(link));
    // What another component has too is shown with that.
    const shown = new Set(across.filter(isBelieved).flatMap(({ copy }) => [copy.copy, copy.original]));
    const within = pairs.filter(
      ({ link, copy }) => isWithinComponent(link) && !shown.has(copy.copy) && !shown.has(copy.original),
    );
    const chosen = [across, within].flatMap((some) =>
      [...groupBy(some, ({ copy }) => copy.copy).values()].flatMap((all) => likeliest(all, isOriginal)),
    );
    return withoutParts(joinSites(chosen));
  },
};

function toPair(survey: Survey, copy: Copy, whyNotProduct: ReturnType<typeof createProductTest>): Pair {
  const { form, model = form, subject, difference, sites } = copy;
  const [site, origin] = sites;
  const homes = sites.map(({ file }) => survey.homes.get(file)) as [Component, Component];
  const [from, to] = homes[0] === homes[1] ? (sites.map(({ file }) => survey.partOf(file)) as [Part, Part]) : homes;
  const measures = { ...copy.measures, admitted: sites.some((end) => isAdmitted(survey, end)) };
  const treatment =
    whyNotProduct(homes[0], site) ??
    whyNotProduct(homes[1], origin) ??
    asViewType(survey, from, copy, placesOf(survey));
  const link: Link = {
    mechanism: MECHANISMS[form],
    from,
    to,
    subject,
    sites: [site],
    origin,
    difference,
    ...weighCopy(survey, [site.file, origin.file], model, measures),
    treatment,
  };
  return { link, copy };
}

const isBelieved = ({ link }: Pair): number => Number(ceilingOf(link) !== undefined);
const byPlace = ({ copy: a }: Pair, { copy: b }: Pair): number =>
  [0, 1]
    .map(
      (end) =>
        compareText(a.sites[end]?.file ?? "", b.sites[end]?.file ?? "") ||
        (a.sites[end]?.line ?? 0) - (b.sites[end]?.line ?? 0),
    )
    .find(Boolean) ?? 0;

/** Of the pairs of one copy: that with its likeliest original or, where there is no clear one, one for each component. */
function likeliest(pairs: Pair[], isOriginal: OriginalTest): Pair[] {
  pairs.sort((a, b) => isBelieved(b) - isBelieved(a) || b.copy.closeness - a.copy.closeness || byPlace(a, b));
  const best = [...groupBy(pairs, ({ link }) => link.to).values()].flatMap(([first]) => first ?? []);
  best.sort((a, b) => isBelieved(b) - isBelieved(a) || (isOriginal(a.copy.original, b.copy.original) ? -1 : 1));
  return best[0]?.copy.copy.kind.hasNoOriginal ? best : best.slice(0, 1);
}

/** One link for all the copies that a component has of one original. A copy that differs speaks for them. */
function joinSites(pairs: Pair[]): Link[] {
  const groups = groupBy(pairs.sort(byPlace), (pair) => {
    const { from, mechanism } = pair.link;
    const { file, line, symbol } = pair.copy.original.kind.siteOf(pair.copy.original);
    return [from.path, mechanism.id, file, line, symbol, isBelieved(pair)].join("\0");
  });
  const differs = ({ difference }: Link): number => Number(difference !== undefined);
  return [...groups.values()].flatMap((group) => {
    const links = group
      .map(({ link }) => link)
      .sort((a, b) => differs(b) - differs(a) || (b.chance ?? 0) - (a.chance ?? 0));
    return links[0] ? { ...links[0], sites: links.flatMap(({ sites }) => sites) } : [];
  });
}

/** A limit inside a copied function or schema is reported with that, and so is one whose sibling has shown its drift. */
function withoutParts(links: readonly Link[]): Link[] {
  const isLimit = ({ mechanism }: Link): boolean => mechanism === MECHANISMS.limit;
  const spansSibling = (link: Link): boolean => isLimit(link) && link.origin.endLine !== undefined;
  const wholes = links.filter(
    (link) => spansSibling(link) || (!isLimit(link) && link.mechanism.strength === "functional" && ceilingOf(link)),
  );
  const byFile = groupBy(
    wholes.flatMap((whole) => endsOf(whole).map(({ file }) => ({ file, whole }))),
    ({ file }) => file,
  );
  const isPartOf = (limit: Link, whole: Link): boolean =>
    (!isLimit(whole) || (limit.difference !== undefined && !spansSibling(limit))) &&
    endsOf(limit).every((site) => endsOf(whole).some((end) => covers(end, site)));
  return links.filter(
    (link) => !isLimit(link) || !byFile.get(link.origin.file)?.some(({ whole }) => isPartOf(link, whole)),
  );
}
