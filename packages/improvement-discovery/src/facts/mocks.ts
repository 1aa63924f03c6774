import { type Collector, dottedName, stringValue } from "@x/codebase";

const MOCK = /^(vi|jest)\.(mock|doMock|unstable_mockModule)$|^mock\.module$/;

/** The modules that a test replaces. `isNested` where it does not do so at its top level. */
export const mocksCollector: Collector<{ specifier: string; line: number; isNested?: true }[]> = {
  id: "mocks",
  collect({ ancestors, lineAt }) {
    const mocks: { specifier: string; line: number; isNested?: true }[] = [];
    return {
      visitors: {
        CallExpression({ callee, start, arguments: [first] }) {
          const specifier = stringValue(first?.type === "ImportExpression" ? first.source : first);
          if (specifier === undefined || !MOCK.test(dottedName(callee) ?? "")) return;
          const isNested = ancestors.length > 2 || dottedName(callee)?.endsWith("doMock") || undefined;
          mocks.push({ specifier, line: lineAt(start), isNested });
        },
      },
      finish: () => mocks,
    };
  },
};
