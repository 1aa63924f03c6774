import { type Component, folderOf, nameOf, pathBelow } from "@x/codebase";
import { code, codeList, compareText, countOf, groupBy, memoize, sumOf } from "@x/core";
import { nameKey } from "@x/knowledge";
import type { Declared } from "../context/declarations.js";
import { isStorageLayer } from "../context/persistence.js";
import type { Survey } from "../context/survey.js";
import { VOLATILITY_OF_SUBDOMAIN } from "../model/balance.js";
import { hasGenericName } from "../model/generic-names.js";
import type { Dimension, Volatility } from "../model/levels.js";
import type { Link } from "../model/link.js";

/** The volatility of a component, or of the knowledge in one of its files. */
type Gauge = (owner: Component, file?: string) => Dimension<Volatility>;

/** Problems that every product has. Their code can be large and full of entities without being the core. */
const COMMODITY =
  /^(auth|authentication|identity|iam|user|account|session|notification|e?mail|mailer|storage|file|upload|cli|sdk)$/;
const MIN_LOGIC_LINES = 30;
/** Below this share of the leader's entities or logic, a component is not at the core, even if a place is free. */
const MIN_SHARE_OF_LEADER = 0.15;
/** With this many entities, a component is a domain of its own, also where it has few neighbours to outweigh. */
const DOMAIN_ENTITIES = 2;

/** Only the components that one imports, is imported by or has hops with bear on its estimate. */
export function createVolatilityGauge(survey: Survey, hopsOf: (component: Component) => readonly Link[]): Gauge {
  const touching = (component: Component): Set<Component> =>
    new Set([
      component,
      ...survey.dependenciesOf(component),
      ...survey.dependentsOf(component),
      ...hopsOf(component).flatMap(({ from, to }) => [from, to]),
    ]);
  const ofComponent = memoize((component: Component): Dimension<Volatility> => {
    const declared = declaredVolatility(survey.declarations.of(component));
    if (declared) return declared;
    if (survey.isGeneric(component))
      return estimate("low", "generic by its name and content: no entities, and next to no use of business code");
    const { entities, lines } = survey.contentsOf(component);
    const holdsDomain = entities.length > 0 || lines >= MIN_LOGIC_LINES;
    const reason = holdsDomain && whyCore(survey, component, [...touching(component)]);
    return reason
      ? estimate("high", reason)
      : estimate("medium", "it serves the product, but holds less of the domain than the components around it");
  });
  const domains = groupBy(
    survey.all.filter(({ path, kind }) => kind !== "root" && !hasGenericName(path)),
    ({ path }) => nameKey(nameOf(path)),
  );

  return (owner, file) => {
    const whole = ofComponent(owner);
    if (!file || whole.source === "declared") return whole;
    const folders = folderOf(pathBelow(file, owner.path)).split("/");
    if (hasGenericName(owner.path) || nameOf(owner.path) === "types") {
      const [domain, rival] = folders
        .flatMap((folder) => domains.get(nameKey(folder)) ?? [])
        .filter((other) => other !== owner);
      if (domain && !rival)
        return {
          ...ofComponent(domain),
          source: "estimated",
          reason: `it lies in a shared package, but belongs to the domain of ${code(domain.path)}`,
        };
    }
    const support = whole.level === "high" && folders.find((folder) => folder !== "lib" && hasGenericName(folder));
    return support
      ? estimate("medium", `it lies in ${code(support)}, the supporting part of a likely core component`)
      : whole;
  };
}

function estimate(level: Volatility, reason: string): Dimension<Volatility> {
  return { level, source: "estimated", reason };
}

export function declaredVolatility({
  volatility,
  subdomain,
  accidental,
  source = "the config",
}: Declared): Dimension<Volatility> | undefined {
  const level = volatility ?? (accidental ? "high" : subdomain && VOLATILITY_OF_SUBDOMAIN[subdomain]);
  if (!level) return undefined;
  const reason = volatility ? `set in ${source}` : `a ${subdomain} subdomain, says ${source}`;
  return {
    level,
    source: "declared",
    reason: accidental ? "accidental: it wraps a provider that may be replaced" : reason,
  };
}

/** The reason to take a component for the core, if it is in the top third of those `around` it, itself included. */
function whyCore(survey: Survey, component: Component, around: readonly Component[]): string | undefined {
  const { contentsOf } = survey;
  const declaredLevel = (other: Component): Volatility | undefined =>
    declaredVolatility(survey.declarations.of(other))?.level;
  const mayBeCore = (other: Component): boolean =>
    other.kind !== "root" &&
    !declaredLevel(other) &&
    !COMMODITY.test(nameKey(nameOf(other.path))) &&
    !survey.isGeneric(other);
  const { entities, lines } = contentsOf(component);
  // Most components end here, at their largest neighbour, and the others need not be read.
  const dwarfs = (other: Component): boolean =>
    mayBeCore(other) && survey.runtimeOf(other) !== "browser" && contentsOf(other).lines * MIN_SHARE_OF_LEADER > lines;
  const largestFirst = around.toSorted((a, b) => b.files.length - a.files.length);
  if (!mayBeCore(component) || (entities.length === 0 && largestFirst.some(dwarfs))) return undefined;

  const fileCount = sumOf(around, ({ files }) => files.length);
  const hasServer = around.some(
    (other) => other.files.length * 10 >= fileCount && survey.runtimeOf(other) === "server",
  );
  // Where there is a server, a client presents the rules and does not make them.
  const candidates = around.filter(
    (other) => mayBeCore(other) && !(hasServer && survey.runtimeOf(other) === "browser"),
  );
  if (!candidates.includes(component)) return undefined;

  const isDomain = entities.length >= DOMAIN_ENTITIES && !isStorageLayer(component.path);
  // One central schema says nothing about which component holds the rules.
  const byEntities = isDomain || candidates.filter((other) => contentsOf(other).entities.length > 0).length > 1;
  const size = (other: Component): number => (byEntities ? contentsOf(other).entities.length : contentsOf(other).lines);
  const ranked = candidates.sort((a, b) => size(b) - size(a) || compareText(a.path, b.path));
  const third = Math.max(Math.floor(around.length / 3), Number(isDomain));
  const places = third - around.filter((other) => declaredLevel(other) === "high").length;
  const least = Math.max(byEntities ? 1 : MIN_LOGIC_LINES, size(ranked[0] ?? component) * MIN_SHARE_OF_LEADER);
  if (ranked.indexOf(component) >= places || size(component) < least) return undefined;
  return byEntities
    ? `likely core: it declares ${countOf(entities.length, "domain entity", "domain entities")}, such as ${codeList(entities.slice(0, 3))}`
    : `likely core: its ${lines} lines of logic outside the UI outweigh most of the components that it touches`;
}
