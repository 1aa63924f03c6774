import { nameOf } from "@x/codebase";
import { code } from "@x/core";
import { claimsOf, type KnownFile, type Site } from "../../claim.js";
import { overlapOf } from "../../support/compare.js";
import { mayHide, named } from "../../support/text.js";
import { wordsAsSpelled } from "../../support/words.js";
import type { Edit, FileChange, Kind, Link, Repo } from "../kind.js";
import {
  parameterKeyOf,
  pathKeyOf,
  type RouteClaim,
  type RouteValue,
  routeByPlace,
  routeCollector,
  segmentsOf,
  servedKeyOf,
} from "./collect.js";

const FILES_PER_ROUTE = 40;

const routesOf = (file: KnownFile | undefined): RouteClaim[] => claimsOf<RouteValue>(file, "route");
const servedBy = (file: KnownFile | undefined): RouteClaim[] => routesOf(file).filter(({ role }) => role === "defines");
const parametersOf = ({ value }: RouteClaim): string[] => value.written.match(/(?<=[:{])\w+/g) ?? [];

/** A router may be mounted below a prefix that its own file does not show. */
function reaches(used: string, served: string): "exactly" | "below a prefix" | undefined {
  const [ours, theirs] = [segmentsOf(used), segmentsOf(served)];
  const tail = ours.slice(-theirs.length);
  const fits =
    theirs.length > 0 &&
    tail.length === theirs.length &&
    theirs.every((part, index) => part === "*" || part === tail[index]);
  return fits ? (ours.length === theirs.length ? "exactly" : "below a prefix") : undefined;
}

export const routes: Kind = {
  names: ["route"],
  collector: routeCollector,
  claimsInText: routeByPlace,
  lookupsOf(claim) {
    const { path, isParameter } = (claim as RouteClaim).value;
    if (isParameter) return [{ key: parameterKeyOf(path), words: wordsAsSpelled(path) }];
    return [
      { key: pathKeyOf(path), words: wordsAsSpelled(segmentsOf(path).findLast((part) => part !== "*") ?? "") },
      { key: servedKeyOf(path), words: wordsAsSpelled(path) },
    ];
  },
  editsOf({ files, pathsAfter }) {
    const arrivals = files.flatMap(({ after }) => servedBy(after));
    let byPlace: RouteClaim[] | undefined;
    const isServed = (path: string): boolean => {
      byPlace ??= pathsAfter.flatMap(routeByPlace);
      return [...arrivals, ...byPlace].some(
        ({ value }) => reaches(path, value.path) === "exactly" && pathKeyOf(value.path) === pathKeyOf(path),
      );
    };
    return files.flatMap((file) =>
      servedBy(file.before).flatMap((was) => {
        const now = successorOf(was, file);
        // A leading parameter is a language or a tenant, which middleware adds to the paths that lack it.
        const isKept =
          [was.value.path, `/*${was.value.path}`].includes(now?.value.path ?? "") ||
          !/[a-z]/i.test(was.value.path) ||
          (!now && mayHide(file.after, was.value.written)) ||
          isServed(was.value.path);
        return [
          ...(isKept ? [] : [droppedRoute(was, now, file, isServed)]),
          ...(now ? droppedParameters(was, now, file) : []),
        ];
      }),
    );
  },
  relate(ours, theirs) {
    const [a, b] = [ours as RouteClaim, theirs as RouteClaim];
    if (a.value.isParameter || b.value.isParameter || a.role === b.role) return undefined;
    const [used, served] = a.role === "reads" ? [a, b] : [b, a];
    const reach = reaches(used.value.path, served.value.path);
    const reason = `${b.role === "reads" ? "uses" : "serves"} ${code(b.value.written)}`;
    return reach && { strength: reach === "exactly" ? 0.9 : 0.4, reason };
  },
};

function successorOf(was: RouteClaim, { before, after }: FileChange): RouteClaim | undefined {
  const all = servedBy(after);
  const same = all.find(({ value }) => value.written === was.value.written);
  const fresh = all.filter(({ value }) => !servedBy(before).some((old) => old.value.written === value.written));
  const fitOf = ({ value, site }: RouteClaim): number =>
    overlapOf(segmentsOf(value.path), segmentsOf(was.value.path)).jaccard +
    Number(site.line === was.site.line) / 2 +
    Number(value.screen !== undefined && value.screen === was.value.screen) / 2;
  return same ?? fresh.filter((route) => fitOf(route) >= 0.5).sort((a, b) => fitOf(b) - fitOf(a))[0];
}

function siteIn(version: KnownFile, other: RouteClaim): Site | "followed" {
  const left = routesOf(version).filter(({ role, value }) => role === "reads" && value.written === other.value.written);
  return (left.find(({ site }) => site.symbol === other.site.symbol) ?? left[0])?.site ?? "followed";
}

function droppedRoute(
  was: RouteClaim,
  now: RouteClaim | undefined,
  file: FileChange,
  isServed: (path: string) => boolean,
): Edit {
  const { path, written } = was.value;
  const linkTo = (other: RouteClaim, repo: Repo): Link[] => {
    const reach = other.role === "reads" && !other.value.isParameter && reaches(other.value.path, path);
    if (!reach || isServed(other.value.path) || (now && reaches(other.value.path, now.value.path))) return [];
    if (repo.remaining(servedKeyOf(path)) > 0) return [];
    const edit = now ? `became ${code(now.value.written)}` : "is no longer served";
    return [
      {
        kind: "route",
        subject: written,
        edited: now?.site ?? { line: 1 },
        other: other.site,
        mend: "",
        measures: {
          exactly: reach === "exactly",
          renamed: now !== undefined,
          segments: Math.log(segmentsOf(path).filter((part) => part !== "*").length),
          rarity: repo.rarity(pathKeyOf(path)),
        },
        stateIn: (version) => siteIn(version, other),
        difference: (place) =>
          `The route ${code(written)} ${edit}; ${named(other.site.symbol, place)} still uses ${code(other.value.written)}`,
      },
    ];
  };
  return {
    file: (file.after ?? file.before)?.path ?? "",
    searches: [{ keys: [pathKeyOf(path)], most: FILES_PER_ROUTE }],
    linksTo: (other, repo) => routesOf(other).flatMap((use) => linkTo(use, repo)),
  };
}

/** A parameter is read by the handler below the route, or by the screen that the route names. */
function droppedParameters(was: RouteClaim, now: RouteClaim, { before, after }: FileChange): Edit[] {
  const { screen, written } = was.value;
  const nextLine = servedBy(before).reduce(
    (least, { site }) => (site.line > was.site.line ? Math.min(least, site.line) : least),
    Infinity,
  );
  const isHandler = (file: KnownFile, { line }: Site): boolean =>
    screen
      ? [nameOf(file.path), ...file.path.split("/").slice(-2, -1)].some((name) => name.replace(/\..*/, "") === screen)
      : file === before && line >= was.site.line && line < nextLine;
  return overlapOf(parametersOf(was), parametersOf(now)).onlyA.map((name) => ({
    file: after?.path ?? "",
    searches: screen ? [{ keys: [parameterKeyOf(name)], most: FILES_PER_ROUTE }] : [],
    lookups: [{ key: parameterKeyOf(name), words: wordsAsSpelled(name) }],
    linksTo: (file) =>
      routesOf(file)
        .filter(({ value, site }) => value.isParameter && value.path === name && isHandler(file, site))
        .map(
          (other): Link => ({
            kind: "route",
            subject: written,
            edited: now.site,
            other: other.site,
            mend: name,
            measures: { parameter: true, renamed: now.value.path === was.value.path, rarity: 1 },
            stateIn(version) {
              const stillServed = !screen && servedBy(version).some((route) => parametersOf(route).includes(name));
              const end = servedBy(version).find(({ site }) => site.line > now.site.line)?.site.line ?? Infinity;
              const own = routesOf(version).filter(
                ({ value, site }) =>
                  value.isParameter && value.path === name && site.line >= now.site.line && site.line < end,
              );
              return stillServed ? (own[0]?.site ?? "followed") : siteIn(version, other);
            },
            difference: (place) =>
              `${code(written)} became ${code(now.value.written)}; ${named(other.site.symbol, place)} still reads the parameter ${code(name)}`,
          }),
        ),
  }));
}
