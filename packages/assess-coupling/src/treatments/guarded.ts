import { type Collector, folderOf, pathsBelow } from "@x/codebase";
import { code, groupBy, memoize } from "@x/core";
import { isInSchema } from "../context/schemas.js";
import type { Survey } from "../context/survey.js";
import type { Link, Site } from "../model/link.js";
import type { Treatment } from "../model/treatments.js";

/** `value satisfies Type`: the lines of the value, and the names in the type. */
interface Assertion {
  line: number;
  endLine: number;
  names: string[];
}

export const satisfiesCollector: Collector<Assertion[]> = {
  id: "coupling-satisfies",
  collect({ text, lineAt }) {
    const assertions: Assertion[] = [];
    return {
      visitors: {
        TSSatisfiesExpression({ start, end, typeAnnotation: type }) {
          const names = text.slice(type.start, type.end).match(/[\w$]+/g) ?? [];
          assertions.push({ line: lineAt(start), endLine: lineAt(end), names: [...new Set(names)] });
        },
      },
      finish: () => assertions,
    };
  },
};

/** A list that is one field of a schema hands its values on to typed code, where an unknown one does not compile. */
export function asTypedField(survey: Survey, { mechanism, sites, origin }: Link): Treatment | undefined {
  const isField = (site: Site): boolean => isInSchema(survey, site);
  if (mechanism.id !== "copied-list" || !(sites.every(isField) || isField(origin))) return undefined;
  const reason = "it is one field of a schema, so the compiler checks its values where typed code takes them";
  return { kind: "guarded", atMost: "tolerable", reason };
}

const IMPORT = /^import\b[^;'"{]*\{([^}]*)\}\s*from\s*["']([^"']+)["']/gm;

/** Tells whether a `satisfies` or a test already holds two copies together. */
export function createGuardTest(survey: Survey): (link: Link) => Treatment | undefined {
  const { codebase } = survey;
  // Tests are not parsed, so their imports are read from the text.
  const importsOfTestsIn = memoize((folder: string) => {
    const tests = pathsBelow(codebase.files, folder).filter((file) => codebase.roleOf(file) === "test");
    const imports = [...codebase.snapshot.readAll(tests)].flatMap(([test, text]) =>
      [...String(text).matchAll(IMPORT)].flatMap(([, names = "", specifier = ""]) =>
        (names.match(/[\w$]+/g) ?? []).map((name) => ({ test, name, specifier })),
      ),
    );
    return groupBy(imports, ({ name }) => name);
  });
  const testsOf = ({ file, line }: Site, folders: readonly string[]): string[] => {
    const name = survey.declarationAt(file, line)?.name;
    if (!name) return [];
    return folders
      .flatMap((folder) => importsOfTestsIn(folder).get(name) ?? [])
      .flatMap(({ test, specifier }) => {
        const target = codebase.resolve(test, specifier);
        return target.kind === "file" && codebase.symbolOf(target.file, name)?.file === file ? test : [];
      });
  };
  const satisfies = (site: Site, other: Site): boolean =>
    (codebase.factsOf(satisfiesCollector, site.file) ?? []).some(
      ({ line, endLine, names }) =>
        line <= site.line &&
        site.line <= endLine &&
        names.some((name) => name === other.symbol || survey.importedAs(site.file, name)?.file === other.file),
    );
  const guardedBy = (what: string): Treatment => ({
    kind: "guarded",
    atMost: "tolerable",
    reason: `${what} holds the two together`,
  });

  return (link) => {
    const { mechanism, from, to, sites, origin, difference } = link;
    // A guard that let a difference through does not guard.
    if (mechanism.kind !== "copy" || difference) return undefined;
    if (sites.every((site) => satisfies(site, origin) || satisfies(origin, site))) return guardedBy("a `satisfies`");
    const folders = [...[from, to].map((end) => end.package?.path ?? folderOf(end.path)), "test", "tests"];
    const test = testsOf(origin, folders).find((file) => sites.every((site) => testsOf(site, folders).includes(file)));
    return test ? guardedBy(`the test ${code(test)}`) : undefined;
  };
}
