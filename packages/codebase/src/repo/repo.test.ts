import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import { commit, scratchDir, scratchRepo, writeFiles } from "../../../../test/support/repo.js";
import { readCodebase } from "../codebase.js";
import { snapshotOfFiles } from "../snapshot/memory.js";
import { splitName } from "../syntax/words.js";
import { openRepo } from "./repo.js";

const searchIn = (files: Record<string, string>) => openRepo(".", { cache: false }).words(snapshotOfFiles(files));

it("says which files of any type hold a word, and how many they are", () => {
  const { filesWith, count } = searchIn({
    ".env.example": "ORDER_STATUS=1",
    "a.ts": "const orderStatus = 1;",
    "b.css": ".order-status {}",
    "c.md": "The status of an order. Größe, 注文.",
    "d.png": "\0\0\0orderStatus",
    "e.ts": "@Module({}) class Orders {}",
    "f.js": "module.exports = 1;",
  });
  expect(filesWith("OrderStatus")).toEqual([".env.example", "a.ts", "b.css"]);
  expect([count("orderStatus"), count("status"), count("nowhere")]).toEqual([3, 4, 0]);
  expect(filesWith("order", "the")).toEqual(["c.md"]);
  expect(filesWith(["orders", "exports"])).toEqual(["e.ts", "f.js"]);
  expect([filesWith("GRÖßE"), filesWith("注文")]).toEqual([["c.md"], ["c.md"]]);
  expect([filesWith("module"), filesWith("@Module")]).toEqual([["e.ts", "f.js"], ["e.ts"]]);
});

it("finds every name in a text, and every part of a name", () => {
  const text = fc.string({ unit: fc.constantFrom(..."abcXYZéÜ12_-$@. \n"), maxLength: 40, size: "max" });
  fc.assert(
    fc.property(text, (content) => {
      const { count } = searchIn({ file: content });
      const names = content.match(/[\p{L}\d_]+/gu) ?? [];
      const parts = names.flatMap((name) => splitName(name.replace(/\d/g, " ")));
      for (const word of [content, ...names, ...parts]) expect(count(word), word).toBe(1);
      expect(count("absent")).toBe(0);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("stays open while the files change, and reads the words of a content once", () => {
  vi.stubEnv("POISE_CACHE_DIR", scratchDir());
  onTestFinished(() => void vi.unstubAllEnvs());
  const dir = scratchRepo(
    Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`${at}.txt`, `word${at} common`])),
  );
  const repo = openRepo(dir);
  expect(repo.words(repo.snapshot()).count("common")).toBe(300);
  repo.save();

  writeFiles(dir, { "7.txt": "other" });
  expect(repo.words(repo.snapshot()).filesWith(["word7", "other", "word8"])).toEqual(["7.txt", "8.txt"]);
  expect(repo.words(repo.snapshot("HEAD")).count("other")).toBe(0);

  commit(dir);
  const again = openRepo(dir);
  const snapshot = again.snapshot("HEAD");
  const readAll = vi.fn(snapshot.readAll);
  expect(again.words({ ...snapshot, readAll }).count("common")).toBe(299);
  expect(readAll.mock.calls).toEqual([[["7.txt"]]]);
});

const SHOP = {
  "src/price.ts": "export const price = 1;\nexport const tax = 2;",
  "src/index.ts": 'export * from "./price";',
  "src/renamed.ts": 'export { price as cost } from "./index";',
  "src/cart.ts": 'import { cost } from "./renamed";\nimport /* why */ "./scripts/setup";',
  "src/lazy.ts": 'const { price } = await import(/* webpackChunkName: "p" */ "./price");',
  "src/tax.ts": 'import { tax } from "./index";',
  "src/remark.ts": '// import "./price";\n// import "./scripts/unused";',
  "src/scripts/setup.ts": 'import "./deeper";',
  "src/scripts/deeper.ts": "",
  "src/scripts/unused.ts": "// unused",
  "src/client.ts": "// @generated\nexport const client = 1;",
};

it("a codebase that parses on demand answers as one that has parsed everything", async () => {
  const snapshot = snapshotOfFiles(SHOP);
  const [whole, lazy] = [await readCodebase(snapshot), await readCodebase(snapshot, { only: [] })];
  expect(lazy.files.map(lazy.roleOf)).toEqual(whole.files.map(whole.roleOf));
  expect(["deeper", "unused"].map((name) => lazy.roleOf(`src/scripts/${name}.ts`))).toEqual(["source", "script"]);
  expect(lazy.files.map(lazy.graph.importersOf)).toEqual(whole.files.map(whole.graph.importersOf));
  expect(lazy.graph.importersOf("src/price.ts")).toEqual(["src/index.ts", "src/lazy.ts"]);
});

it("follows a name through barrels and renames, and parses no file that lacks it", async () => {
  const parsed: string[] = [];
  const spy = { id: "spy", collect: ({ text }) => ({ visitors: {}, finish: () => parsed.push(text) }) };
  const reader = { collectorsFor: () => [spy], sources: [] };
  const { graph } = await readCodebase(snapshotOfFiles(SHOP), { only: [], reader });
  expect([...graph.mayUse("src/price.ts", "tax")].sort()).toEqual(["src/index.ts", "src/tax.ts"]);
  expect(parsed).not.toContain(SHOP["src/lazy.ts"]);
  expect([...graph.mayUse("src/price.ts", "price")]).toContain("src/cart.ts");
});
