import { expect, it } from "vitest";
import { audit, idsOf } from "../../testing/repo.js";

const reach = (code: string) =>
  audit({
    "bank/src/index.ts": 'export { Ledger as Book, open } from "./ledger"',
    "bank/src/ledger.ts":
      "export class Ledger {\n  private entries = [1];\n  total = 0;\n  constructor(protected rate = 1) {}\n}\nexport async function open() { return new Ledger(); }",
    "shop/src/use.ts": `import { Book, open } from "bank";\nconst book = new Book();\n${code}`,
  });

it.each([
  ["a cast", "(book as any).entries", "Ledger.entries", 2],
  ["a double cast of an awaited value", "((await open()) as unknown as { rate: 1 }).rate", "Ledger.rate", 4],
  ["a bracket", 'book["entries"]', "Ledger.entries", 2],
  ["a suppression", "// @ts-expect-error\nbook.entries", "Ledger.entries", 2],
])("finds a hidden member reached by %s", async (_, code, subject, line) => {
  expect((await reach(code)).findings).toMatchObject([
    {
      id: "private-member:shop:bank",
      shared: [{ subject, evidence: [{ file: "shop/src/use.ts" }, { file: "bank/src/ledger.ts", line }] }],
    },
  ]);
});

it.each([
  ["a public member", "(book as any).total"],
  ["a namesake on another object", 'const mine = { entries: [] }; mine["entries"]'],
  ["a private member of its own class", "class Cart { private entries = [] }\n(new Cart() as any).entries"],
])("spares %s", async (_, code) => {
  expect(idsOf(await reach(code))).toEqual([]);
});

it.each([
  ["that passes through many declarations", "(step5() as any).entries"],
  ["that only a newer standard library knows", "([new Book()].at(0) as any).entries"],
])("follows a type %s only when it goes deep", async (_, code) => {
  const steps = [1, 2, 3, 4, 5].map((step) => [
    `shop/src/step${step}.ts`,
    `import { step${step - 1} } from "./step${step - 1}";\nexport const step${step} = () => step${step - 1}();`,
  ]);
  const files = {
    "bank/src/index.ts": "export class Book { private entries = [1]; }",
    "shop/src/step0.ts": 'import { Book } from "bank";\nexport const step0 = () => new Book();',
    ...Object.fromEntries(steps),
    "shop/src/use.ts": `import { Book } from "bank";\nimport { step5 } from "./step5";\n${code}`,
  };
  expect(idsOf(await audit(files))).toEqual([]);
  expect(idsOf(await audit(files, { deep: true }))).toEqual(["private-member:shop:bank"]);
});
