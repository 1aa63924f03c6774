import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bookshop } from "./support/bookshop.js";
import { poise } from "./support/cli.js";
import { INTRUSION, reviewOf } from "./support/gate.js";
import { commit, git, scratchRepo, writeFiles } from "./support/repo.js";

const ID = "private-import:src:../../packages/orders";
const OWNER = "../../packages/orders/src/shipping-bands.ts";

function shopWithIntrusion() {
  const dir = bookshop();
  commit(dir, { "apps/api/src/a.ts": INTRUSION });
  return { dir, api: join(dir, "apps/api") };
}

describe("a review in a subfolder", () => {
  it.each([[[]], [["--head", "HEAD"]]])("%j sees the other package, with paths from the folder", (flags) => {
    expect(reviewOf(shopWithIntrusion().api, flags)).toMatchObject({
      decision: "CHANGES-REQUESTED",
      change: { files: ["src/a.ts"] },
      findings: [{ id: ID, evidence: [{ file: "src/a.ts" }, { file: OWNER }] }],
    });
  });

  it("gives an id that the folder's config accepts, and that explain and the reports can follow", () => {
    const { api } = shopWithIntrusion();
    expect(poise(["explain", ID, api]).stdout).toContain("export function shippingBand");
    expect(poise(["review", api, "--format", "sarif"]).stdout).toContain('"packages/orders/src/shipping-bands.ts"');
    writeFiles(api, { "poise.yaml": `assess-coupling:\n  accept: [{ id: "${ID}", reason: later }]` });
    expect(reviewOf(api)).toMatchObject({ decision: "APPROVED", accepted: [{ id: ID }], diagnostics: [] });
  });

  it("takes the config's paths from the folder", () => {
    const { api } = shopWithIntrusion();
    writeFiles(api, { "poise.yaml": "assess-coupling:\n  components: { ../../packages/orders: { volatility: low } }" });
    expect(reviewOf(api).findings).toMatchObject([{ volatility: { level: "low", source: "declared" } }]);
    writeFiles(api, { "poise.yaml": "assess-coupling:\n  ignore: [src/a.ts]" });
    expect(reviewOf(api)).toMatchObject({ ids: [], account: { unread: ["src/a.ts"] } });
  });

  it("follows the tsconfig base and the CODEOWNERS above it", () => {
    const dir = bookshop();
    commit(dir, {
      "tsconfig.aliases.json": { compilerOptions: { paths: { "orders/*": ["./packages/orders/src/*"] } } },
      "apps/api/tsconfig.json": { extends: "../../tsconfig.aliases.json" },
      ".github/CODEOWNERS": "/apps/api/ @api\n/packages/orders/ @orders",
      "apps/api/src/a.ts": 'import { shippingBand } from "orders/shipping-bands";\nshippingBand(1);',
    });
    expect(reviewOf(join(dir, "apps/api")).findings).toMatchObject([
      { id: ID, distance: { reason: expect.stringContaining("different teams") } },
    ]);
  });

  it("leaves what the change does elsewhere to that place, and counts it", () => {
    const { dir } = shopWithIntrusion();
    for (const folder of ["apps/storefront", "packages/orders"])
      expect(reviewOf(join(dir, folder))).toMatchObject({ ids: [], change: { files: [] }, account: { outside: 1 } });
  });

  it("says so where the config keeps it to the folder", () => {
    const dir = bookshop();
    const api = join(dir, "apps/api");
    git(dir, "branch", "-f", "main", commit(api, { "poise.yaml": "assess-coupling:\n  folderOnly: true" }));
    commit(api, { "src/a.ts": INTRUSION });
    expect(reviewOf(api)).toMatchObject({ ids: [], diagnostics: [{ code: "folder-only" }] });
    expect(poise(["review", api]).stdout).toContain("Nothing above this folder was read");
  });
});

describe("a folder inside a package", () => {
  const modules = (at: string) => ({
    [`${at}/orders/index.ts`]: 'export { quote } from "./quote";',
    [`${at}/orders/quote.ts`]: "export function quote() {}",
    [`${at}/orders/band.ts`]: "export function band() {}",
    [`${at}/cart/cart.ts`]: "export const cart = 1;",
  });
  function repoWith(files: Record<string, string | object>, change: Record<string, string>) {
    const dir = scratchRepo(files);
    git(dir, "checkout", "-q", "-b", "feature");
    writeFiles(dir, change);
    return dir;
  }
  const workspace = {
    "package.json": { workspaces: ["packages/*"] },
    "packages/b/package.json": { name: "b" },
    "packages/b/b.ts": "",
  };
  const reach = 'import { band } from "../orders/band";\nband();';

  it("is cut into the components that it has by itself", () => {
    const files = { ...workspace, "packages/a/package.json": { name: "a" }, ...modules("packages/a/src/modules") };
    const dir = repoWith(files, { "packages/a/src/modules/cart/a.ts": reach });
    expect(reviewOf(join(dir, "packages/a")).ids).toEqual(["private-import:src/modules/cart:src/modules/orders"]);
  });

  it("may not reach into its neighbour", () => {
    const dir = repoWith({ "package.json": {}, ...modules("src/modules") }, { "src/modules/cart/a.ts": reach });
    expect(reviewOf(join(dir, "src/modules/cart")).ids).toEqual(["private-import:.:../orders"]);
  });

  it("may use the rest of its own component", () => {
    const manifest = { name: "a", exports: "./src/orders/index.ts" };
    const files = { ...workspace, "packages/a/package.json": manifest, ...modules("packages/a/src") };
    const dir = repoWith(files, { "packages/a/src/cart/deep/a.ts": reach.replace("../", "../../") });
    expect(reviewOf(join(dir, "packages/a/src/cart"))).toMatchObject({ ids: [], account: { read: 1 } });
  });
});

it("an audit of a folder that its repo ignores reads the folder", () => {
  const dir = scratchRepo({ ".gitignore": "local" });
  writeFiles(dir, { "local/a.ts": "" });
  const { stdout } = poise(["assess-coupling", join(dir, "local"), "--no-report", "--format", "json"]);
  expect(JSON.parse(stdout).coverage.sourceFiles).toBe(1);
});

it("a project in a folder keeps its severities beside a larger one", () => {
  const dir = bookshop("shop");
  const rules = (name: string) =>
    Array.from({ length: 400 }, (_, index) => `export class ${name}${index}Entity {\n  id = ${index};\n}`).join("\n");
  const others = ["billing", "claims", "ledger"].map((name) => [`${name}/rules.ts`, rules(name)]);
  writeFiles(dir, Object.fromEntries(others));
  const { stdout } = poise(["assess-coupling", join(dir, "shop"), "--no-report", "--format", "json"]);
  const alone = poise(["assess-coupling", bookshop(), "--no-report", "--format", "json"]).stdout;
  const levelsIn = (json: string) =>
    JSON.parse(json).components.map(({ path, volatility }) => [path, volatility.level]);
  expect(levelsIn(stdout)).toEqual(levelsIn(alone));
});
