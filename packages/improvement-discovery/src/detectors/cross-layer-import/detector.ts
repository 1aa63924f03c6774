import { folderOf, joinPath, pathBelow } from "@x/codebase";
import { countOf, groupBy, memoize } from "@x/core";
import { type Project, packagePathOf } from "../../project/project.js";
import { compositionRoots } from "../../project/roots.js";
import type { Some } from "../../support/collections.js";
import { pathMatcher } from "../../support/globs.js";
import { commonPath } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import type { Detector, Signal } from "../detector.js";

interface Crossing {
  from: string;
  to: string;
  file: string;
  line: number;
  target: string;
  names: string[];
  typeOnly: boolean;
}

/** How many times as many imports must run the other way before that way counts as the intended one. */
const DOMINANCE = 4;
const MOST_STRAYS = 5;

export const crossLayerImport: Detector = {
  id: "cross-layer-import",
  category: "C",
  kind: "candidate",
  about: {
    signal: "Cross-layer imports",
    flags:
      "An import against the order of `layers`, which is then mechanical. Without `layers`: up to five imports between two top folders of a package that run against four times as many.",
    spares: "The composition root. Imports of types alone are reported apart, and demoted.",
  },
  weight: { level: "cause", impact: 2, risk: 2, stage: "reshape" },
  judge(project) {
    const isDeclared = project.settings.layers.length > 0;
    const wrong = isDeclared ? againstLayers(project) : againstTheGrain(project);
    return [...groupBy(wrong, ({ from, to, typeOnly }) => `${from}>${to}${typeOnly ? "#types" : ""}`)].map(
      ([subject, group]): Signal => {
        const [{ from, to, file, line, typeOnly }] = group as Some<Crossing>;
        const basis = isDeclared
          ? "against the declared layers"
          : "against the usual direction between them (the layers are inferred)";
        const names = codeList(group.flatMap((crossing) => crossing.names));
        return {
          subject: subject.replace(">", "+"),
          file,
          line,
          kind: isDeclared ? "mechanical" : "candidate",
          message: `${countOf(group.length, "import")} from ${code(from)} into ${code(to)} ${group.length === 1 ? "runs" : "run"} ${basis}.`,
          proposal: `Move ${names || "what is imported"} from ${codeList(
            group.map(({ target }) => target),
            3,
          )} to ${code(from)} or below, or have ${code(to)} pass ${code(from)} what it needs.`,
          measure: { value: group.length, unit: "imports against the layers" },
          evidence: group.map(({ file, line, target }) => ({ file, line, note: `imports ${target}` })),
          demoted: typeOnly && "only types are imported",
          scale: isDeclared ? "major" : "minor",
          remedy: {
            title: `Stop ${code(from)} importing from ${code(to)}`,
            cause: `Something that ${code(from)} needs is filed under ${code(to)}, which ties the two into one unit.`,
          },
        };
      },
    );
  },
};

function crossings(
  project: Project,
  zonesOf: (file: string, target: string) => [string, string] | undefined,
): Crossing[] {
  const roots = new Set(compositionRoots(project));
  return project.sources.flatMap((file) =>
    project.graph.edgesOf(file).flatMap(({ to: target, fact: { line, names } }) => {
      const zones = !roots.has(file) && project.codebase.roleOf(target) === "source" && zonesOf(file, target);
      const typeOnly = names.length > 0 && names.every((name) => name.typeOnly);
      return zones
        ? {
            from: zones[0],
            to: zones[1],
            file,
            line,
            target,
            typeOnly,
            names: names.map(({ name, local }) => (name === "default" && local) || name),
          }
        : [];
    }),
  );
}

function againstLayers(project: Project): Crossing[] {
  const layers = project.settings.layers.map((name) => ({
    name,
    holds: pathMatcher([name]),
  }));
  const levelOf = memoize((file: string) => layers.findIndex(({ holds }) => holds(file)));
  return crossings(project, (file, target) => {
    const [from, to] = [layers[levelOf(file)], layers[levelOf(target)]];
    return from && to && levelOf(target) < levelOf(file) ? [from.name, to.name] : undefined;
  });
}

function againstTheGrain(project: Project): Crossing[] {
  const all = crossings(project, (file, target) => {
    const home = packagePathOf(project, file);
    const parent = commonPath([folderOf(file), folderOf(target)]);
    const isTop = parent === home || folderOf(parent) === home;
    if (!isTop || packagePathOf(project, target) !== home || parent === folderOf(file) || parent === folderOf(target))
      return undefined;
    const zoneOf = (path: string): string => joinPath(parent, pathBelow(path, parent).split("/")[0] ?? "");
    return [zoneOf(file), zoneOf(target)];
  });
  const byPair = groupBy(all, ({ from, to }) => `${from}\n${to}`);
  return [...byPair.values()].flatMap((group) => {
    const back = byPair.get(`${group[0]?.to}\n${group[0]?.from}`) ?? [];
    const strays = group.filter(({ typeOnly }) => !typeOnly).length;
    return back.length >= DOMINANCE * group.length && strays <= MOST_STRAYS ? group : [];
  });
}
