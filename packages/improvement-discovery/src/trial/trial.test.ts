import { describe, expect, it } from "vitest";
import { resultOf, tangledFile, times } from "../testing/cases.js";

const NEXT = { "package.json": { name: "app", dependencies: { next: "*" } } };
const big = tangledFile(["invoice", "shipment"]);
const loading = (path) => ({ "src/index.ts": `import main from "${path}"; main();` });
const findingOf = async (files, id) => (await resultOf(files)).findings.find((finding) => finding.id.startsWith(id));
const proposalOf = async (files) => (await findingOf(files, "god-file")).proposal;

describe("a split", () => {
  it("makes no route", async () => {
    expect(await proposalOf({ ...NEXT, "src/pages/api/big.ts": big })).toBe(
      "Extract `src/lib/invoice-total.ts` and `src/lib/shipment-total.ts`.",
    );
  });

  it("stays beside a route where only certain names are routes", async () => {
    expect(await proposalOf({ ...NEXT, "app/orders/route.ts": big })).toContain("`app/orders/invoice-total.ts`");
  });

  it("puts nothing where a glob would load it", async () => {
    const files = { "src/index.ts": 'import.meta.glob("./jobs/*.ts");', "src/jobs/big.ts": big };
    expect(await proposalOf(files)).toContain("`src/lib/invoice-total.ts`");
  });

  it("takes a glob to load only the folder that it finds its files in", async () => {
    const files = {
      "src/index.ts": 'import main from "./big"; import "./jobs"; main();',
      "src/jobs/index.ts": 'globSync("./*/*.ts");',
      "src/jobs/mail/send.ts": "export {};",
      "src/big.ts": big,
    };
    expect(await proposalOf(files)).toContain("`src/invoice-total.ts`");
  });

  it("takes a computed path above its package to load nothing", async () => {
    const files = {
      "package.json": { name: "all", workspaces: ["packages/*"] },
      "packages/tool/package.json": { name: "tool" },
      "packages/tool/index.ts": 'read(path.resolve(__dirname, "..", name));',
      "packages/app/package.json": { name: "app" },
      "packages/app/index.ts": 'import main from "./big"; main();',
      "packages/app/big.ts": big,
    };
    expect(await proposalOf(files)).toContain("`packages/app/invoice-total.ts`");
  });

  it("takes no glob of a style config for a loader, even where the product imports it", async () => {
    const files = {
      "src/index.ts": 'import main from "./ui/big"; import theme from "../tailwind.config"; main(theme);',
      "tailwind.config.ts": 'export default { content: ["./src/ui/**/*.ts"] };',
      "src/ui/big.ts": big,
    };
    expect(await proposalOf(files)).toContain("`src/ui/invoice-total.ts`");
  });

  it("moves no code that knows its own folder to another", async () => {
    const text = big.replace("return invoice;", "return read(__dirname, invoice);");
    expect(await proposalOf({ ...NEXT, "src/pages/api/big.ts": text })).toBe("Extract `src/lib/shipment-total.ts`.");
  });

  it("leaves a route's exports in it", async () => {
    const route = big.replace("function invoiceTotalOf", "export function invoiceTotalOf");
    expect(await proposalOf({ ...NEXT, "app/orders/route.ts": route })).toBe("Extract `app/orders/shipment-total.ts`.");
  });

  it("joins no cycle", async () => {
    const files = {
      ...loading("./big"),
      "src/big.ts": `import { tax } from "./tax";\n${big.replace("return invoice;", "return tax(invoice);")}`,
      "src/tax.ts": 'import main from "./big"; export const tax = () => main;',
    };
    expect(await proposalOf(files)).toBe("Extract `src/shipment-total.ts`.");
  });

  it("leaves a variable that the rest assigns", async () => {
    const text = `let seen = 0;\n${big.replaceAll(/return (invoice|shipment);/g, "return seen;").replace("main() {", "main() { seen++;")}`;
    expect(await findingOf({ ...loading("./big"), "src/big.ts": text }, "god-file")).toMatchObject({
      status: "demoted",
      reason: "no part of it can leave safely",
    });
  });

  const stepsFor = async (text, more = {}) => {
    const files = { ...loading("./big"), "src/big.ts": text, "src/big.test.ts": 'import "./big";', ...more };
    return (await resultOf(files, { commits: Array(6).fill(["src/big.ts"]) })).steps.flatMap(({ actions }) => actions);
  };
  const scaled = `"use client";\nconst SCALE = 2;\n${tangledFile().replace("return invoice;", "return SCALE;")}`;

  it("takes along what only it needs, and keeps the runtime", async () => {
    expect((await stepsFor(scaled))[0]).toMatch(
      /^Move `SCALE`, `invoiceTotalOf` .* Start it with `"use client"`. Import `invoiceTotalOf` back.$/,
    );
  });

  it("takes along nothing that the rest needs too", async () => {
    const actions = await stepsFor(scaled.replace("main() {", "main() { SCALE;"));
    expect(actions).toHaveLength(3);
    expect(actions.join()).not.toContain("SCALE");
  });

  it("keeps the old path where a test mocks it", async () => {
    const text = tangledFile().replace("function invoiceTotalOf", "export function invoiceTotalOf");
    const actions = await stepsFor(text, { "src/page.test.ts": 'vi.mock("./big", () => ({}));' });
    expect(actions.join()).toContain(
      "Re-export `invoiceTotalOf` from the old file and leave its importers as they are",
    );
  });

  it("makes no server action of a helper", async () => {
    const actions = big.replace("function invoiceRate", "export function invoiceRate");
    expect(await proposalOf({ ...loading("./big"), "src/big.ts": `"use server";\n${actions}` })).toBe(
      "Extract `src/shipment-total.ts`.",
    );
  });
});

it("merges the copies in two routes outside the routes, and names what would make a cycle", async () => {
  const copy = (name) =>
    `const limit = ${name.length};\nexport default function ${name}(req) {\n${times(8, (i) => `  if (req.size > limit + ${i}) reject(req, ${i});`)}\n}`;
  const { proposal } = await findingOf(
    { ...NEXT, "pages/api/a.ts": copy("a"), "pages/api/bb.ts": copy("bb") },
    "duplication",
  );
  expect(proposal).toContain("in a module of its own in `lib/`");
  expect(proposal).toContain("Pass in what it needs of `limit`");
});

describe("a deletion", () => {
  const dead = `export const old = 1;\n${times(320, "//")}`;

  it("spares what a program that stays needs", async () => {
    const files = {
      "src/index.ts": "",
      "src/old.ts": dead,
      "src/kept.ts": dead,
      "src/once.ts": 'import { old } from "./kept"; old;',
    };
    expect((await resultOf(files)).steps).toMatchObject([{ actions: ["Delete `src/old.ts`."], unconfirmed: false }]);
  });

  it("is a question where modules are loaded by a computed path", async () => {
    const [step] = (await resultOf({ "src/index.ts": "await import(process.argv[2]);", "src/old.ts": dead })).steps;
    expect(step).toMatchObject({ title: "Delete the files that nothing loads?", unconfirmed: true });
    expect(step.actions[0]).toContain("`src/index.ts:1`");
  });
});
