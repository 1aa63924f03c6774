import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { bookshop } from "./support/bookshop.js";
import { poise } from "./support/cli.js";
import { INTRUSION, PRIVATE_IMPORT, reviewOf } from "./support/gate.js";
import { commit, git, scratchDir, writeFiles } from "./support/repo.js";

const FILE = "apps/api/src/a.ts";

function origin(files = {}) {
  const dir = bookshop();
  git(dir, "config", "uploadpack.allowFilter", "true");
  commit(dir, { [FILE]: INTRUSION, ...files });
  return dir;
}
function cloneOf(source: string, ...flags: string[]) {
  const dir = scratchDir();
  git(dir, "clone", "-q", ...flags, pathToFileURL(source).href, ".");
  return dir;
}

describe("a single-branch clone", () => {
  it.each([[[]], [["--detach"]]])("%j is not its own base, and is told what to fetch", (flags) => {
    const dir = cloneOf(origin(), "--single-branch");
    git(dir, "checkout", "-q", ...flags);
    const { status, stderr } = poise(["review", dir]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("only one branch")]);
    git(dir, ...(/`git (.*?)`/.exec(stderr)?.[1] ?? "").split(" "));
    expect(reviewOf(dir).ids).toEqual([PRIVATE_IMPORT]);
  });

  it("of a default branch with an unusual name is the base of a new branch", () => {
    const dir = cloneOf(origin(), "--single-branch");
    git(dir, "checkout", "-q", "-b", "mine");
    expect(reviewOf(dir).change.base.name).toBe("origin/feature");
  });
});

describe("a sparse checkout without poise.yaml", () => {
  function sparseWith(config: string, ...flags: string[]) {
    const dir = cloneOf(origin({ "poise.yaml": config }), "--no-checkout", ...flags);
    git(dir, "sparse-checkout", "set", "--no-cone", "/apps/", "/packages/", "*.json");
    git(dir, "checkout", "-q");
    expect(existsSync(join(dir, "poise.yaml"))).toBe(false);
    return dir;
  }

  it.each([[[]], [["--filter=blob:none"]]])("%j reads it from git", (flags) => {
    const dir = sparseWith("assess-coupling:\n  components: { packages/orders: { volatility: low } }", ...flags);
    expect(reviewOf(dir).findings).toMatchObject([{ volatility: { level: "low" } }]);
  });

  it("reads it for a roadmap too", () => {
    const dir = sparseWith("improvement-discovery:\n  pakage: orders");
    expect(poise(["improvement-discovery", dir]).stderr).toContain('Unknown key "pakage"');
  });

  it("needs no temporary folder for that", () => {
    const dir = sparseWith("review:\n  failOn: left-behind");
    expect(reviewOf(dir, [], { TMPDIR: join(dir, "gone") }).failOn).toEqual(["left-behind"]);
  });

  it("holds it to the limit on size", () => {
    const dir = sparseWith("# Padding.\n".repeat(100_000));
    expect(poise(["review", dir]).stderr).toContain(`${join(dir, "poise.yaml")}: It is over the limit of 1 MiB`);
  });

  it("names it where it is wrong", () => {
    const dir = sparseWith("review:\n  bass: main");
    expect(poise(["review", dir]).stderr).toContain(`${join(dir, "poise.yaml")}:2`);
  });
});

describe("a treeless clone", () => {
  it.each([".", "apps/api"])("is reviewed like a full one, in %s", (folder) => {
    const source = origin({ "apps/api/package.json": { name: "@bookshop/api" } });
    const [treeless, full] = [cloneOf(source, "--filter=tree:0"), cloneOf(source)];
    const { architecture } = reviewOf(join(treeless, folder), ["--no-cache"]);
    expect(architecture.result.findings).toHaveLength(1);
    expect(architecture).toEqual(reviewOf(join(full, folder)).architecture);
    expect(git(treeless, "config", "remote.origin.partialclonefilter")).toBe("tree:0");
  });

  it("is refused with the cause where its remote is gone", () => {
    const dir = cloneOf(origin(), "--filter=tree:0");
    git(dir, "remote", "set-url", "origin", join(dir, "gone"));
    expect(poise(["review", dir])).toMatchObject({ status: 2, stderr: expect.stringContaining("partial clone") });
  });
});

describe("a workflow's checkout without origin/HEAD", () => {
  function onDevelop(repository: object) {
    const source = origin();
    git(source, "branch", "-m", "develop");
    const dir = cloneOf(source);
    git(dir, "remote", "set-head", "origin", "--delete");
    git(dir, "remote", "set-url", "origin", "https://github.com/acme/shop");
    const event = join(scratchDir({ "event.json": { repository } }), "event.json");
    return { dir, env: { GITHUB_ACTIONS: "true", GITHUB_EVENT_PATH: event } };
  }

  it("is compared with the event's default branch, not with a stale main", () => {
    const { dir, env } = onDevelop({ full_name: "Acme/Shop", default_branch: "develop" });
    expect(reviewOf(dir, [], env)).toMatchObject({ ids: [], change: { base: { name: "origin/develop" } } });
    const { stdout } = poise(["assess-coupling", dir, "--scope", "diff", "--format", "json"], { env });
    expect(JSON.parse(stdout).change.base.name).toBe("origin/develop");
    writeFiles(dir, { "poise.yaml": "review:\n  base: origin/main" });
    expect(reviewOf(dir, [], env).change.base.name).toBe("origin/main");
  });

  it("is not, where it is of another repository", () => {
    const { dir, env } = onDevelop({ full_name: "acme/pipelines", default_branch: "trunk" });
    expect(reviewOf(dir, [], env).change.base.name).toBe("origin/main");
  });
});

describe("a clone that git refuses for its owner", () => {
  // Git's own switch for testing that refusal.
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const mendFor = (dir: string) => expect.stringContaining(`git config --global --add safe.directory ${dir}`);

  it.each([[["review"]], [["assess-coupling", "--no-report", "--head", "HEAD"]]])(
    "fails %j with git's mend",
    (command) => {
      const dir = origin();
      expect(poise([...command, dir], { env })).toMatchObject({ status: 2, stderr: mendFor(dir) });
    },
  );

  it("is audited with a warning, and without what a nested .gitignore names", () => {
    const dir = bookshop();
    writeFiles(dir, {
      "apps/api/.gitignore": "/src/*.local.ts\n!/src/kept.local.ts",
      "apps/api/src/ignored.local.ts": INTRUSION,
      "apps/api/src/kept.local.ts": INTRUSION,
    });
    const { stdout, stderr } = poise(["assess-coupling", dir, "--no-report", "--format", "json"], { env });
    expect(stderr).toEqual(mendFor(dir));
    expect(stdout).toContain("kept.local.ts");
    expect(stdout).not.toContain("ignored.local.ts");
  });
});

it("a hook in a linked worktree reviews a subfolder as a shell does", () => {
  const dir = scratchDir();
  git(bookshop("shop"), "worktree", "add", "-q", "-b", "linked", dir);
  writeFiles(dir, { [`shop/${FILE}`]: INTRUSION });
  const gitDir = git(dir, "rev-parse", "--absolute-git-dir");
  const inHook = reviewOf(join(dir, "shop"), [], { GIT_DIR: gitDir, GIT_INDEX_FILE: join(gitDir, "index") });
  expect(inHook).toMatchObject({ ids: [PRIVATE_IMPORT], change: { files: [FILE] } });
});
