import { type Collector, dottedName, stringValue } from "@x/codebase";

export const mocksCollector: Collector<{ specifier: string; line: number }[]> = {
  id: "mocks",
  collect: ({ program, lineAt }) => ({
    visitors: {},
    finish: () =>
      program.body.flatMap((statement) => {
        const call = statement.type === "ExpressionStatement" ? statement.expression : undefined;
        if (
          call?.type !== "CallExpression" ||
          !/^(vi|jest)\.(mock|unstable_mockModule)$|^mock\.module$/.test(dottedName(call.callee) ?? "")
        )
          return [];
        const [first] = call.arguments;
        const specifier = stringValue(first?.type === "ImportExpression" ? first.source : first);
        return specifier === undefined ? [] : { specifier, line: lineAt(call.start) };
      }),
  }),
};
