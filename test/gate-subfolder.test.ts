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

describe("the rules of a config above the folder", () => {
  const BREACH = "may-import:apps/api:packages/ui";
  const IMPORT = 'import { button } from "../../../packages/ui/index";\nexport const page = button;';
  const RULES = 'assess-coupling:\n  cycles: forbid\n  components: { "apps/*": { mayImport: [packages/tax] } }\n';
  function repoWith(change: Record<string, string>, config = RULES) {
    const dir = scratchRepo({
      "package.json": { workspaces: ["apps/*", "packages/*"] },
      "poise.yaml": config,
      ...Object.fromEntries(
        ["apps/api", "apps/web", "packages/ui", "packages/tax"].map((path) => [`${path}/package.json`, { name: path }]),
      ),
      "apps/api/src/main.ts": "export const main = 1;",
      "apps/web/src/main.ts": "export const main = 1;",
      "packages/ui/index.ts": 'import { tax } from "../tax/index";\nexport const button = tax;',
      "packages/tax/index.ts": "export const tax = 1;",
    });
    git(dir, "checkout", "-q", "-b", "feature");
    commit(dir, change);
    return { dir, api: join(dir, "apps/api") };
  }

  it.each([[[]], [["--head", "HEAD"]]])("%j hold for its own changes, under the id that the top gives", (flags) => {
    const { dir, api } = repoWith({ "apps/api/src/a.ts": IMPORT, "apps/web/src/a.ts": IMPORT });
    expect(reviewOf(api, flags)).toMatchObject({
      decision: "CHANGES-REQUESTED",
      violations: [
        { id: BREACH, summary: expect.stringContaining("`../../poise.yaml`"), evidence: [{ file: "src/a.ts" }] },
      ],
      diagnostics: [],
    });
    expect(reviewOf(dir, flags).violations.map(({ id }) => id)).toContain(BREACH);
  });

  it("hold in an audit and in explain, and blame no old import in a review", () => {
    const { dir, api } = repoWith({ "apps/api/src/a.ts": IMPORT, "apps/web/src/a.ts": IMPORT });
    const audit = JSON.parse(poise(["assess-coupling", api, "--no-report", "--format", "json"]).stdout);
    expect(audit.violations).toMatchObject([{ id: BREACH, evidence: [{ file: "src/a.ts" }] }]);
    expect(poise(["explain", BREACH, api]).stdout).toContain("import { button }");
    writeFiles(dir, { "apps/api/src/a.ts": `${IMPORT}\nexport const more = 1;` });
    expect(reviewOf(api, ["--base", "HEAD"]).violations).toEqual([]);
  });

  it.each([
    ["in that config", IMPORT, `${RULES}  accept: [{ id: "${BREACH}", reason: later }]`],
    ["in a comment", `// poise-accept may-import: later\n${IMPORT}`, RULES],
  ])("are accepted %s", (_, code, config) => {
    expect(reviewOf(repoWith({ "apps/api/src/a.ts": code }, config).api)).toMatchObject({
      violations: [],
      acceptedViolations: [{ id: BREACH, reason: "later" }],
      diagnostics: [],
    });
  });

  it("leave a comment stale that accepts nothing under any config", () => {
    const { api } = repoWith({ "apps/api/src/a.ts": '// poise-accept may-import: later\nimport "./main";' });
    expect(reviewOf(api).diagnostics).toMatchObject([{ file: "src/a.ts", line: 1 }]);
  });

  it("forbid a cycle, which is told once", () => {
    const { dir } = repoWith({
      "packages/tax/index.ts": 'import { button } from "../ui/index";\nexport const tax = button;',
    });
    const { decision, violations } = reviewOf(join(dir, "packages/tax"));
    expect([decision, violations]).toMatchObject([
      "CHANGES-REQUESTED",
      [{ rule: "cycle", forbidden: true, evidence: [{ file: "index.ts" }, { file: "../ui/index.ts" }] }],
    ]);
  });

  it("hold for the change that deletes that config", () => {
    const { dir, api } = repoWith({ "apps/api/src/a.ts": IMPORT });
    git(dir, "rm", "-q", "poise.yaml");
    expect(reviewOf(api).decision).toBe("CHANGES-REQUESTED");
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
