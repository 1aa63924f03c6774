import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { review } from "@x/orchestrator";
import { describe, expect, it } from "vitest";
import { addBookshopChange, bookshop } from "./support/bookshop.js";
import { projectRoot } from "./support/cli.js";
import { commit, git, scratchDir, scratchRepo, writeFiles } from "./support/repo.js";
import { run } from "./support/robust/process.js";
import { COMMANDS, changedShop, findingsOf, idsOf, QUOTE, resultsOf, warningsOf } from "./support/robust/results.js";

const INTRUSION = 'import { formatLine } from "@bookshop/logger/src/format.js";\nformatLine("a", "b");\n';

let ofPlainShop: ReturnType<typeof findingsOf> | undefined;
async function expectFindingsOfPlainShop(dir: string, options = {}) {
  ofPlainShop ??= findingsOf(await resultsOf(changedShop()));
  for (const findings of Object.values(ofPlainShop)) expect(findings).not.toEqual([]);
  const results = await resultsOf(dir, { cache: true, ...options });
  expect(findingsOf(results)).toEqual(ofPlainShop);
  return results;
}

function cloneOf(origin: string, ...flags: string[]) {
  git(origin, "config", "uploadpack.allowFilter", "true");
  const dir = scratchDir();
  git(dir, "clone", "-q", ...flags, pathToFileURL(origin).href, ".");
  return dir;
}

function rewriteSources(dir: string, rewrite: (text: string) => string | Buffer) {
  for (const file of git(dir, "ls-files", "-co", "*.ts", "*.tsx", "*.json").split("\n"))
    writeFiles(dir, { [file]: rewrite(readFileSync(join(dir, file), "utf8")) });
}

describe("gives the findings and lines of the plain repo", () => {
  it.each([
    ["a byte-order mark", (text: string) => `\ufeff${text}`],
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["text outside ASCII", (text: string) => text.replace(/;$/gm, "; /* 天気 🌦️🌦️ é \u2028 */")],
    ["Latin-1", (text: string) => Buffer.from(text.replace(/;$/gm, "; // été"), "latin1")],
  ])("with %s", async (_, rewrite) => {
    const dir = changedShop();
    rewriteSources(dir, rewrite);
    const results = await expectFindingsOfPlainShop(dir);
    expect(results.audit.diagnostics).toEqual([]);
  });

  it("in a checkout whose line ends git converts", async () => {
    const dir = cloneOf(bookshop(), "-c", "core.autocrlf=true");
    expect(readFileSync(join(dir, QUOTE), "utf8")).toContain("\r\n");
    addBookshopChange(dir);
    const { review } = await expectFindingsOfPlainShop(dir, { base: "origin/main" });
    expect(review.architecture.result?.change?.files).toHaveLength(2);
  });

  it("in a linked worktree", async () => {
    const dir = join(scratchDir(), "tree");
    git(bookshop(), "worktree", "add", "-q", "--detach", dir);
    addBookshopChange(dir);
    await expectFindingsOfPlainShop(dir);
  });

  it("in a SHA-256 repository", async () => {
    const dir = scratchDir();
    cpSync(join(projectRoot, "fixtures/bookshop"), dir, { recursive: true });
    git(dir, "init", "-q", "-b", "main", "--object-format=sha256");
    expect(commit(dir)).toHaveLength(64);
    addBookshopChange(dir);
    const { review } = await expectFindingsOfPlainShop(dir);
    expect(review.architecture.result?.change?.files).toHaveLength(2);
  });

  it("with files that are only announced to git, or staged and then edited", async () => {
    const dir = bookshop();
    writeFiles(dir, {
      "apps/api/src/shipping.ts": "",
      "apps/storefront/src/refund.ts": "",
      "apps/api/src/x.ts": INTRUSION,
    });
    git(dir, "add", "--intent-to-add", "apps/api/src/shipping.ts");
    git(dir, "add", "apps/storefront", "apps/api/src/x.ts");
    writeFiles(dir, { "apps/api/src/x.ts": null });
    addBookshopChange(dir);
    await expectFindingsOfPlainShop(dir);
  });

  it("beside links that loop, dangle or leave the repo", async () => {
    const [dir, outside] = [changedShop(), scratchDir({ "secret.ts": INTRUSION })];
    const links = {
      "self.ts": "self.ts",
      ping: "pong",
      pong: "ping",
      up: "..",
      "gone.ts": "nowhere.ts",
      out: outside,
      "secret.ts": join(outside, "secret.ts"),
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(dir, "packages/catalog/src", name));
    await expectFindingsOfPlainShop(dir);
    commit(dir);
    await expectFindingsOfPlainShop(dir);
  });

  it("beside a named pipe in place of a source file", async () => {
    const dir = changedShop();
    const [tracked, untracked] = ["packages/orders/src/tracked.ts", "packages/orders/src/untracked.ts"];
    commit(dir, { [tracked]: "" });
    rmSync(join(dir, tracked));
    execFileSync("mkfifo", [tracked, untracked], { cwd: dir });
    await expectFindingsOfPlainShop(dir);
  });

  it("beside a submodule and a nested clone, which it names", async () => {
    const [dir, other] = [changedShop(), scratchRepo({ "index.ts": "export const elsewhere = 1;" })];
    git(dir, "-c", "protocol.file.allow=always", "submodule", "add", "-q", other, "tools/sub");
    git(dir, "clone", "-q", other, "tools/clone");
    const { audit } = await expectFindingsOfPlainShop(dir);
    expect(audit.diagnostics).toMatchObject([
      { code: "nested-repository", file: expect.stringContaining("tools/clone") },
      { code: "nested-repository", file: "tools/sub" },
    ]);
  });

  it("in a partial clone that holds what the change needs, without its remote", async () => {
    const origin = changedShop();
    commit(origin);
    const dir = cloneOf(origin, "--filter=blob:none");
    git(dir, "remote", "set-url", "origin", join(origin, "gone"));
    await expectFindingsOfPlainShop(dir, { base: "origin/main" });
  });
});

it("reads no file through a link that took the place of a tracked folder or file", async () => {
  const dir = changedShop();
  const outside = scratchDir({ "books.ts": INTRUSION, "reviews.ts": INTRUSION, "index.ts": INTRUSION });
  writeFiles(dir, { "packages/catalog/src": null, [QUOTE]: null });
  symlinkSync(outside, join(dir, "packages/catalog/src"));
  symlinkSync(join(outside, "index.ts"), join(dir, QUOTE));
  const { review, audit } = findingsOf(await resultsOf(dir, { cache: true }));
  expect([...review, ...audit].join()).not.toMatch(/packages\/catalog\/src|quote\.ts/);
  expect(audit).not.toEqual([]);
});

it.each(["new\nline", 'quo"te', "tab\tand space ", "back\\slash", "-dash", "*[glob]", ":(magic)", "__proto__"])(
  "reads a file named %j, untracked and committed",
  async (name) => {
    const dir = bookshop();
    const file = `apps/api/src/${name}.ts`;
    writeFiles(dir, {
      [file]: 'import { shippingBand } from "@bookshop/orders/src/shipping-bands";\nshippingBand(1);',
    });
    const untracked = findingsOf(await resultsOf(dir, { cache: true }));
    for (const findings of Object.values(untracked)) expect(findings.join()).toContain(file);
    commit(dir);
    expect(findingsOf(await resultsOf(dir, { cache: true }))).toEqual(untracked);
    expect(idsOf((await review({ dir, base: "main", head: "HEAD" })).architecture.result)).toHaveLength(1);
  },
);

it("reads both sides of a merge that is under way", async () => {
  const dir = bookshop();
  const quote = readFileSync(join(dir, QUOTE), "utf8");
  commit(dir, { [QUOTE]: quote.replace("(grams).", "(grams + 1).") });
  git(dir, "checkout", "-q", "-b", "other", "main");
  commit(dir, { [QUOTE]: quote.replace("(grams).", "(grams + 2).") });
  expect(() => git(dir, "merge", "feature")).toThrow();
  const results = await resultsOf(dir, { cache: true });
  expect(idsOf(results.discovery)).toEqual(["unused-export:packages/orders/src/place-order.ts#averageRating"]);
  for (const warning of warningsOf(results, QUOTE)) expect(warning).toContain("Syntax error");
});

describe("a partial clone that lacks the base's content", () => {
  function partialShop() {
    const origin = bookshop();
    const server = "apps/api/src/server.ts";
    commit(origin, { [server]: `${readFileSync(join(origin, server), "utf8")}\napp.disable("etag");\n` });
    const dir = cloneOf(origin, "--filter=blob:none");
    const missing = () => git(dir, "rev-list", "--objects", "--all", "--missing=print").match(/^\?/gm)?.length ?? 0;
    expect(missing()).toBe(1);
    return { origin, dir, missing };
  }

  it("is audited and planned for without a fetch", async () => {
    const { dir, missing } = partialShop();
    for (const command of COMMANDS.slice(1)) expect(await run([...command, dir])).toMatchObject({ status: 0 });
    expect(missing()).toBe(1);
  });

  it("is reviewed like a full one while its remote is there", async () => {
    const { origin, dir } = partialShop();
    const { architecture } = await review({ dir, base: "HEAD~", cache: false });
    expect(architecture).toEqual((await review({ dir: origin, base: "HEAD~" })).architecture);
  });
});
