import { describe, expect, it } from "vitest";
import type { CouplingResult } from "../result.js";
import { audit, diff, idsOf } from "../testing/repo.js";

const APP = {
  "app/src/features/cart/index.ts": 'export { total } from "./total"',
  "app/src/features/cart/total.ts": "export const total = 1, tax = 2; export interface Line { n: number }",
  "app/src/features/pay/index.ts": "export const pay = 1",
  "app/src/shared/money.ts": "export const money = 1",
  "ui/src/index.ts": "export const ui = 1",
  "tokens/src/index.ts": "export const red = 1",
  "db/src/index.ts": "export const db = 1, pool = 2; export interface Row { id: string }",
};
const components = { "app/src/features/*": { public: ["index.ts"] }, ui: { mayImport: ["tokens"] } };
const breaches = ({ violations }: CouplingResult) => violations?.map(({ id }) => id);
const review = (changes, before = {}, options = {}) => diff({ ...APP, ...before }, changes, { components, ...options });
const DB = 'import { db } from "db"; db;';

describe("mayImport", () => {
  it.each([
    ["an import", DB],
    ["a type", 'import type { Row } from "db"'],
    ["a dynamic import", 'await import("db")'],
    ["a re-export", 'export * from "db"'],
    ["a require", 'require("../../db/src")'],
  ])("forbids %s of what it does not list", async (_, code) => {
    expect((await review({ "ui/src/a.ts": `\n${code}` })).violations).toMatchObject([
      {
        id: "may-import:ui:db",
        forbidden: true,
        summary: "`ui` imports `db`, but may import only `tokens`",
        evidence: [{ file: "ui/src/a.ts", line: 2 }],
      },
    ]);
  });

  it("allows what it lists, its own files, outside packages and tests", async () => {
    const changes = { "ui/src/a.ts": 'import "tokens"; import "./index"; import "react"', "ui/src/a.test.ts": DB };
    expect(breaches(await review(changes))).toEqual([]);
  });

  it("keeps the folders of one glob apart, unless they list it, and lets the more exact key win", async () => {
    const files = { ...APP, "app/src/features/pay/a.ts": 'import "../cart"; import "../../shared/money"' };
    const under = async (rules) => breaches(await audit(files, { components: rules }));
    const apart = { "app/src/features/*": { mayImport: ["app/src/shared"] } };
    expect(await under(apart)).toEqual(["may-import:app/src/features/pay:app/src/features/cart"]);
    expect(await under({ "app/src/features/*": { mayImport: ["app/src/{shared,features/*}"] } })).toEqual([]);
    expect(await under({ "app/src/features/pay": { mayImport: ["app"] }, ...apart })).toEqual([]);
  });
});

it("holds a route to the rules, whatever its folders are called", async () => {
  const app = { "ui/package.json": { name: "ui", dependencies: { next: "15" } } };
  expect(breaches(await review({ "ui/app/api/mail/test/route.ts": DB }, app))).toEqual(["may-import:ui:db"]);
});

describe("a file that is no code", () => {
  const assets = {
    "db/src/rows.json": "[]",
    "db/src/table.module.css": ".row { color: red }",
    "db/src/logo.svg": "<svg />",
    "assets/fonts.css": "",
    "app/src/features/cart/cart.css": "",
    "ui/tsconfig.json": { compilerOptions: { paths: { "#db/*": ["../db/src/*"] } } },
  };
  const STYLES = 'import styles from "../../db/src/table.module.css"';

  it.each([
    STYLES,
    'import rows from "db/src/rows.json" with { type: "json" }',
    'import logo from "#db/logo.svg?url"',
    'import "db/dist/built.css"',
    'import { Client } from "db/generated/client"',
  ])("is held to mayImport: %s", async (code) => {
    expect(breaches(await review({ "ui/src/a.ts": code }, assets))).toEqual(["may-import:ui:db"]);
  });

  it("can be listed, and is held to public", async () => {
    const files = { ...APP, ...assets, "ui/src/a.ts": 'import "../../assets/fonts.css"; import "pico/pico.css"' };
    const cart = { "app/src/features/pay/a.ts": 'import "../cart/cart.css"' };
    expect(breaches(await audit({ ...files, ...cart }, { components }))).toEqual([
      "may-import:ui:assets",
      "public:app/src/features/pay:app/src/features/cart",
    ]);
    const listing = { "app/src/features/*": { public: ["index.ts", "*.css"] }, ui: { mayImport: ["assets"] } };
    expect(breaches(await audit({ ...files, ...cart }, { components: listing }))).toEqual([]);
  });

  it("adds no breach by being renamed, and closes no cycle", async () => {
    const before = { ...assets, "ui/src/a.ts": STYLES };
    const renamed = {
      "db/src/table.module.css": null,
      "db/src/grid.module.css": assets["db/src/table.module.css"],
      "ui/src/a.ts": STYLES.replace("table", "grid"),
    };
    expect(breaches(await review({ ...renamed, "db/src/a.ts": 'import "ui"' }, before))).toEqual([]);
  });
});

describe("public", () => {
  it.each([
    ["total", "Import `total` from `app/src/features/cart/index.ts` instead."],
    ["tax", "Export `tax` from `app/src/features/cart/index.ts`"],
  ])("tells how to come by %s", async (name, proposal) => {
    const result = await review({ "app/src/features/pay/a.ts": `import { ${name} } from "../cart/total"` });
    expect(result.violations).toMatchObject([
      { id: "public:app/src/features/pay:app/src/features/cart", proposal: expect.stringContaining(proposal) },
    ]);
  });

  it("allows the public files, and all of them from inside", async () => {
    const changes = {
      "app/src/features/pay/a.ts": 'import "../cart"',
      "app/src/features/cart/b/c.ts": 'import "../total"',
    };
    expect(breaches(await review(changes))).toEqual([]);
  });
});

describe("an old breach", () => {
  const old = { "ui/src/a.ts": `${DB} db;` };
  it.each([
    ["stays", { "ui/src/a.ts": `// edited\n${DB} db; db;` }, []],
    ["is renamed and edited", { "ui/src/a.ts": null, "ui/src/b.ts": `\n${DB} db;` }, []],
    ["is split", { "ui/src/a.ts": DB, "ui/src/b.ts": DB }, []],
    ["spreads to another file", { "ui/src/b.ts": DB }, ["may-import:ui:db"]],
    ["takes another name", { "ui/src/a.ts": 'import { db, pool } from "db"; db; pool' }, ["may-import:ui:db"]],
  ])("that %s", async (_, changes, expected) => {
    expect(breaches(await review(changes, old))).toEqual(expected);
  });

  it("goes with a folder that is renamed along with its rule", async () => {
    const changes = { "ui/src/a.ts": null, "ui/src/index.ts": null, "kit/src/a.ts": old["ui/src/a.ts"] };
    expect(breaches(await review(changes, old, { components: { kit: { mayImport: [] } } }))).toEqual([]);
  });

  it("is not what a file commits by moving under a rule", async () => {
    const result = await review({ "app/src/a.ts": null, "ui/src/a.ts": DB }, { "app/src/a.ts": DB });
    expect(breaches(result)).toEqual(["may-import:ui:db"]);
  });
});

describe("acceptance", () => {
  it("by a comment covers one import, and by the config the pair", async () => {
    const changes = { "ui/src/a.ts": `// poise-accept may-import: until v2\n${DB}`, "ui/src/b.ts": DB };
    expect(await review(changes)).toMatchObject({
      violations: [{ evidence: [{ file: "ui/src/b.ts" }] }],
      acceptedViolations: [{ reason: "until v2", evidence: [{ file: "ui/src/a.ts" }] }],
      diagnostics: [],
    });
    const accept = [{ id: "may-import:ui:db", reason: "legacy" }];
    expect(await audit({ ...APP, ...changes }, { components, accept })).toMatchObject({
      violations: [],
      diagnostics: [],
    });
  });

  it("warns once of each that accepts nothing", async () => {
    const files = { ...APP, "ui/src/a.ts": `// poise-accept may-import\n${DB}\n// poise-accept public: old\n` };
    const result = await audit(files, { components, accept: [{ id: "cycle:a:b", reason: "gone" }] });
    expect(result.diagnostics.map(({ code, line }) => [code, line])).toEqual([
      ["stale-acceptance", undefined],
      ["invalid-acceptance", 1],
      ["stale-acceptance", 3],
    ]);
    expect(breaches(result)).toEqual(["may-import:ui:db"]);
  });
});

it.each([
  [{ "app/src/feature/*": { public: [] } }, 'names no folder with source files. Did you mean "app/src/features/*"?'],
  [{ cart: { public: [] } }, 'Did you mean "app/src/features/cart"?'],
  [{ ui: { mayImport: ["token"] } }, '"token" in mayImport of "ui" matches no file. Did you mean "tokens"?'],
  [{ "app/src/features/*": { public: ["indx.ts"] } }, 'Did you mean "index.ts"?'],
  [{ "ui/src/index.ts": { mayImport: [] } }, "Name a folder"],
  [{ ui: { mayImport: ["!db"] } }, "is negated"],
  [{ ui: { mayImport: ["*a*a*a*a*a*a*a*b"] } }, "too many wildcards"],
])("refuses the rule %j", async (rules, message) => {
  await expect(audit(APP, { components: rules })).rejects.toThrow(message);
  await expect(diff(APP, {}, { components: rules })).rejects.toMatchObject({ code: "invalid-config" });
});

it("leaves findings, their ids and their acceptances as they are without rules", async () => {
  const files = {
    ...APP,
    "db/src/secret.ts": "export const secret = 1",
    "app/src/features/pay/a.ts": 'import { tax } from "../cart/total"; import { secret } from "db/src/secret"',
  };
  const plain = await audit(files);
  expect(idsOf(plain)).toEqual(["private-import:app:db"]);
  expect((await audit(files, { components })).findings).toEqual(plain.findings);
  const accept = [{ id: "private-import:app:db", reason: "released" }];
  expect(await audit(files, { components, accept })).toMatchObject({ findings: [], accepted: accept, diagnostics: [] });
});

it("holds an area to the same rules, and refuses a file as one", async () => {
  const files = { ...APP, "ui/src/a/a.ts": DB, "ui/src/b/b.ts": "", "app/src/a.ts": 'import "./features/cart/total"' };
  expect(breaches(await audit(files, { components, area: "ui" }))).toEqual(["may-import:ui:db"]);
  await expect(audit(files, { area: "ui/src/a/a.ts" })).rejects.toThrow('is a file. Name a folder, such as "ui/src/a"');
});
