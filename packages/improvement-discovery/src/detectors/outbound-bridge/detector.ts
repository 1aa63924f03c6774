import type { Package } from "@x/codebase";
import { countOf, groupBy, memoize } from "@x/core";
import type { Project } from "../../project/project.js";
import { compositionRoots } from "../../project/roots.js";
import { type Some, unique } from "../../support/collections.js";
import { stemOf, wordsOf } from "../../support/names.js";
import { code, codeList } from "../../support/prose.js";
import { type Detector, inPackage, type Signal } from "../detector.js";
import { globalKeysCollector } from "./collect.js";

interface Link {
  file: string;
  line: number;
  own: Package;
  sibling: Package;
}

/** More is no bridge but a cycle between two packages. */
const MOST_FILES = 3;

export const outboundBridge: Detector = {
  id: "outbound-bridge",
  category: "F",
  kind: "candidate",
  about: {
    signal: "Outbound bridge to a known consumer",
    flags:
      "Files that name a sibling package, by import, `Symbol.for` or a global key, where the sibling depends on this package or the file is called a bridge.",
    spares:
      "Tests, composition roots, imports of types alone, the package's own keys, and the busier direction between two packages. Demoted: more than three files, which is a cycle rather than a bridge.",
  },
  weight: { level: "cause", impact: 3, risk: 3, stage: "reshape" },
  reads: { sources: [globalKeysCollector] },
  judge(project) {
    const { codebase, graph } = project;
    const roots = new Set(compositionRoots(project));
    const links = project.sources.flatMap((file) => (roots.has(file) ? [] : linksOf(project, file).filter(isBridge)));
    const filesOf = memoize((pkg: Package) => codebase.sourceFiles.filter((file) => codebase.packageOf(file) === pkg));
    return [...groupBy(links, ({ own, sibling }) => inPackage(own.path, sibling.name ?? ""))].flatMap(
      ([subject, group]): Signal[] => {
        const [{ file, line, own, sibling }] = group as Some<Link>;
        const files = unique(group.map((link) => link.file));
        const back = filesOf(sibling).filter((other) =>
          graph.importsOf(other).some((target) => codebase.packageOf(target) === own),
        );
        if (back.length > 0 && back.length < files.length) return [];
        const name = code(sibling.name ?? sibling.path);
        return [
          {
            subject,
            file,
            line,
            message: `${countOf(files.length, "file")} of ${code(own.name ?? own.path)} ${files.length === 1 ? "reaches" : "reach"} out to its consumer ${name}.`,
            proposal: `In ${codeList(files, 3)}, emit an event or take a callback that ${name} provides. What both packages need belongs in this one.`,
            measure: { value: group.length, unit: "references to a consumer" },
            evidence: group.map(({ file, line }) => ({ file, line })),
            demoted: files.length > MOST_FILES && "it is a cycle between the packages, not a bridge",
            remedy: {
              title: `Invert the bridge to ${name}`,
              cause: "The package knows one of its consumers by name, so each new consumer means a change here.",
            },
          },
        ];
      },
    );
  },
};

function isBridge({ file, own, sibling: { name = "", manifest } }: Link): boolean {
  const consumes = [manifest.dependencies, manifest.peerDependencies].some((list) => (own.name ?? "") in Object(list));
  // What a package lists as a dependency is its supplier, whatever the file is called.
  return consumes || (/bridge/i.test(stemOf(file)) && !(name in Object(own.manifest.dependencies)));
}

function linksOf({ codebase, graph }: Project, file: string): Link[] {
  const own = codebase.packageOf(file);
  if (!own?.name) return [];
  const named = (key: string): Package | undefined => {
    const spelled = `-${wordsOf(key).join("-")}-`;
    const matches = codebase.packages.filter(({ name = "" }) => {
      const words = wordsOf(name.replace(/^@.*\//, ""));
      return name !== "" && (key.startsWith(name) || (words.length > 1 && spelled.includes(`-${words.join("-")}-`)));
    });
    return matches.sort((a, b) => (b.name?.length ?? 0) - (a.name?.length ?? 0))[0];
  };
  const values = graph
    .edgesOf(file)
    .filter(({ fact: { names } }) => names.length === 0 || names.some(({ typeOnly }) => !typeOnly));
  return [
    ...values.map(({ to, fact }) => ({ sibling: codebase.packageOf(to), line: fact.line })),
    ...(codebase.factsOf(globalKeysCollector, file) ?? []).map(({ key, line }) => ({ sibling: named(key), line })),
  ].flatMap(({ sibling, line }) =>
    sibling?.name && sibling !== own && sibling.membership !== "root" ? { file, line, own, sibling } : [],
  );
}
