import { type Collector, dottedName, type Package, stringValue, unwrap } from "@x/codebase";
import { groupBy } from "@x/core";
import { memberName } from "../../facts/syntax.js";
import type { Project } from "../../project/project.js";
import { compositionRoots } from "../../project/roots.js";

import { stemOf, wordsOf } from "../../support/names.js";
import { code } from "../../support/prose.js";
import type { Detector, Signal } from "../detector.js";

/** The keys of `Symbol.for` and of `globalThis`. */
const globalKeysCollector: Collector<{ key: string; line: number }[]> = {
  id: "discovery-global-keys",
  source: import.meta.url,
  collect({ lineAt, text }) {
    const keys: { key: string; line: number }[] = [];
    const note = (key: string | false | undefined, offset: number): void =>
      void (key && keys.push({ key, line: lineAt(offset) }));
    if (!/Symbol\.for|globalThis/.test(text)) return { visitors: {}, finish: () => keys };
    return {
      visitors: {
        CallExpression: (node) =>
          note(dottedName(node.callee) === "Symbol.for" && stringValue(node.arguments[0]), node.start),
        MemberExpression: (node) =>
          note(dottedName(unwrap(node.object)) === "globalThis" && memberName(node), node.start),
      },
      finish: () => keys,
    };
  },
};

export const outboundBridge: Detector = {
  id: "outbound-bridge",
  category: "F",
  kind: "candidate",
  about: {
    signal: "Outbound bridge to a known consumer",
    flags:
      "A file that names a sibling package, by import, `Symbol.for` or a global key, where the sibling depends on this package or the file is called a bridge.",
    spares: "Tests, composition roots, imports of types alone, and the package's own keys.",
  },
  weight: { level: "cause", impact: 3, risk: 3, stage: "reshape" },
  reads: { sources: [globalKeysCollector] },
  judge(project) {
    const roots = new Set(compositionRoots(project));
    return project.sources.filter((file) => !roots.has(file)).flatMap((file) => bridgesIn(project, file));
  },
};

function bridgesIn({ codebase, graph }: Project, file: string): Signal[] {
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
  const links = [
    ...graph
      .edgesOf(file)
      .flatMap(({ to, fact }) =>
        fact.names.length > 0 && fact.names.every(({ typeOnly }) => typeOnly)
          ? []
          : { pkg: codebase.packageOf(to), line: fact.line },
      ),
    ...(codebase.factsOf(globalKeysCollector, file) ?? []).map(({ key, line }) => ({ pkg: named(key), line })),
  ];
  const isBridge = wordsOf(stemOf(file)).includes("bridge");
  return [...groupBy(links, ({ pkg }) => pkg)].flatMap(([sibling, sites]): Signal[] => {
    if (!sibling?.name || sibling === own || sibling.membership === "root") return [];
    const consumes = [sibling.manifest.dependencies, sibling.manifest.peerDependencies].some(
      (list) => (own.name ?? "") in Object(list),
    );
    // What a package lists as a dependency is its supplier, whatever the file is called.
    if (!consumes && (!isBridge || sibling.name in Object(own.manifest.dependencies))) return [];
    return [
      {
        subject: `${file}#${sibling.name}`,
        file,
        line: sites[0]?.line,
        message: `${code(file)} reaches out to ${code(sibling.name)}${consumes ? ", which depends on this package" : ""}.`,
        proposal: `Emit an event from ${code(file)}, and let ${code(sibling.name)} listen for it.`,
        measure: { value: sites.length, unit: "references to a consumer" },
        evidence: sites.map(({ line }) => ({ file, line })),
        remedy: {
          title: `Invert the bridge to ${code(sibling.name)}`,
          cause: "The package knows one of its consumers by name, so each new consumer means a change here.",
          structure: `bridge:${own.path}:${sibling.name}`,
        },
      },
    ];
  });
}
