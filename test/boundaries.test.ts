import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { connect } from "../packages/mcp/src/testing/client.js";
import { poise } from "./support/cli.js";
import { commit, scratchRepo, writeFiles } from "./support/repo.js";

const SHOP = {
  "package.json": { workspaces: ["packages/*"] },
  "packages/web/package.json": { name: "web" },
  "packages/web/src/Page.tsx": 'import { red } from "tokens"; export const Page = () => <p>{red}</p>',
  "packages/tokens/package.json": { name: "tokens", main: "index.ts" },
  "packages/tokens/index.ts": "export const red = 1",
  "packages/api/package.json": { name: "api" },
  "packages/api/src/db.ts": 'import "pg"; export const db = 1',
  "packages/api/src/features/cart/index.ts": 'export { total } from "./total"',
  "packages/api/src/features/cart/total.ts": 'import { db } from "../../db"; export const total = db',
  "packages/api/src/features/pay/index.ts": 'import { total } from "../cart"; export const pay = total',
};
const RULE = "assess-coupling:\n  components:\n    packages/tokens: { mayImport: [] }\n";
const BREACH = { "packages/tokens/use.ts": 'import { db } from "api/src/db"; db' };
const review = (dir: string, ...args: string[]) => poise(["review", dir, "--base", "HEAD", ...args]);

it("init proposes the rules that hold, and a new breach of each then blocks", () => {
  const dir = scratchRepo(SHOP);
  expect(poise(["init", dir]).status).toBe(0);
  expect(parse(readFileSync(join(dir, "poise.yaml"), "utf8"))["assess-coupling"]).toMatchObject({
    cycles: "forbid",
    components: {
      "packages/web": { mayImport: ["packages/tokens"] },
      "packages/api/src/features/*": { mayImport: ["packages/api/src/*.*", "packages/api/src/features/*"] },
      "packages/api/src/features/cart": { public: ["index.ts"] },
    },
  });
  commit(dir);
  expect(review(dir)).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("Rules: no new breach") });

  writeFiles(dir, {
    "packages/web/src/New.tsx": 'import { db } from "api/src/db"; <p>{db}</p>',
    "packages/api/src/features/pay/more.ts": 'import "../cart/total"',
    "packages/api/src/features/cart/more.ts": 'import "../pay"',
  });
  const { status, stdout } = review(dir, "--format", "json");
  const rules = JSON.parse(stdout).architecture.result.violations.map(({ rule, forbidden }) => `${rule} ${forbidden}`);
  expect([status, rules]).toEqual([1, ["browser-imports-server true", "may-import true", "public true", "cycle true"]]);
});

it("init proposes rules that the imports of stylesheets and data keep", () => {
  const dir = scratchRepo({
    ...SHOP,
    "packages/tokens/src/theme.css": "",
    "data/plans.json": "[]",
    "packages/web/src/look.ts": 'import "tokens/src/theme.css"; import "../../../data/plans.json"',
  });
  expect(poise(["init", dir]).status).toBe(0);
  expect(parse(readFileSync(join(dir, "poise.yaml"), "utf8"))["assess-coupling"].components).toMatchObject({
    "packages/web": { mayImport: ["data", "packages/tokens"] },
    "packages/tokens": { public: ["index.ts", "src/theme.css"] },
  });
  expect(JSON.parse(poise(["assess-coupling", dir, "--format", "json"]).stdout).violations).toEqual([]);
});

describe("a breach", () => {
  const breached = (config = RULE) => {
    const dir = scratchRepo({ ...SHOP, "poise.yaml": config });
    writeFiles(dir, BREACH);
    return dir;
  };

  it.each([
    ["text", "Rules: 1 new breach (1 blocking)"],
    ["markdown", "| Rules | 1 new breach (1 blocking) |"],
    ["html", "CHANGES-REQUESTED, with 1 rule breach"],
    ["sarif", '"ruleId": "may-import"'],
  ])("shows in %s", (format, text) => {
    const { status, stdout } = review(breached(), "--format", format);
    expect(status).toBe(1);
    for (const part of [text, "may-import:packages/tokens:packages/api", "packages/tokens/use.ts"])
      expect(stdout).toContain(part);
  });

  it("shows in the MCP tools, which refuse a file as an area", async () => {
    const { call, refusal } = await connect(breached());
    const violations = [{ rule: "may-import", sites: ["packages/tokens/use.ts:1 imports api/src/db"] }];
    expect(await call("review", { base: "HEAD", list: "violations" })).toMatchObject({
      decision: "CHANGES-REQUESTED",
      rules: expect.stringContaining("1 blocking"),
      violations,
    });
    expect(await call("assess_coupling", { list: "violations" })).toMatchObject({ violations });
    expect(await refusal("assess_coupling", { area: "packages/tokens/use.ts" })).toContain("is a file");
  });

  it("blocks no more once it is old, and stays in the audit", () => {
    const dir = breached();
    commit(dir);
    writeFiles(dir, { "packages/tokens/use.ts": `// edited\n${BREACH["packages/tokens/use.ts"]}` });
    expect(review(dir).status).toBe(0);
    const audit = poise(["assess-coupling", dir, "--no-report", "--format", "markdown"]);
    expect([audit.status, audit.stdout]).toEqual([0, expect.stringMatching(/## Rules\n\n- \*\*may-import/)]);
  });

  it("that is accepted is noted", () => {
    const { stdout } = review(
      breached(`${RULE}  accept: [{ id: "may-import:packages/tokens:packages/api", reason: r }]`),
    );
    expect(stdout).toContain("Rules: no new breach; 1 accepted\nNote: 1 rule breach of this change is accepted");
  });
});

it("names the line of a rule that matches nothing", () => {
  const dir = scratchRepo({
    ...SHOP,
    "poise.yaml": RULE.replace("{ mayImport: [] }", "\n      mayImport:\n        - packages/wbe"),
  });
  expect(review(dir)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/poise\.yaml:5: "packages\/wbe" in mayImport .* Did you mean "packages\/web"\?/),
  });
});
