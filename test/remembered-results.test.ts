import { readFileSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assessCoupling } from "@x/assess-coupling";
import { discoverImprovements } from "@x/improvement-discovery";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { commit, git, scratchRepo, writeFiles } from "./support/repo.js";
import { changedShop, ownCache, QUOTE } from "./support/robust/results.js";

/** Files that were written a moment ago are never trusted, so the clock is set ahead. */
function settledShop() {
  ownCache();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  return changedShop();
}

describe.each([
  ["an audit", (options) => assessCoupling({ output: false, ...options })],
  ["a discovery", discoverImprovements],
])("%s", (_, check) => {
  /** Whether it read the code. Its result must be that of a run without a cache. */
  async function isComputed(options) {
    const onProgress = vi.fn();
    expect(await check({ ...options, onProgress })).toStrictEqual(await check({ ...options, cache: false }));
    return onProgress.mock.calls.length > 0;
  }

  it("is remembered until a file, the history or an option changes", async () => {
    const dir = settledShop();
    const options = { dir };
    const quote = join(dir, QUOTE);
    const changes = {
      nothing() {},
      "an edit that keeps the size and the time"() {
        const { atime, mtime } = statSync(quote);
        writeFileSync(quote, readFileSync(quote, "utf8").replace("export", "      "));
        utimesSync(quote, atime, mtime);
      },
      "a new file": () => writeFiles(dir, { "packages/orders/src/more.ts": "export const more = 1;" }),
      "a rename": () => renameSync(join(dir, "packages/orders/src/more.ts"), join(dir, "packages/orders/src/most.ts")),
      "a file that is no code": () => writeFiles(dir, { CODEOWNERS: "/apps/ @shop/apps" }),
      "an option": () => Object.assign(options, { ignore: ["apps/storefront"] }),
    };
    for (const [name, change] of Object.entries(changes)) {
      change();
      expect([await isComputed(options), await isComputed(options)], name).toEqual([true, false]);
    }
    commit(dir);
    await isComputed(options);
  });

  it("is not remembered while a file is fresh", async () => {
    const dir = settledShop();
    vi.setSystemTime(statSync(join(dir, QUOTE)).ctimeMs);
    expect([await isComputed({ dir }), await isComputed({ dir })]).toEqual([true, true]);
  });
});

it("a remembered audit still writes its report", async () => {
  const dir = settledShop();
  await assessCoupling({ dir, date: "2026-01-01" });
  const onProgress = vi.fn();
  const { report } = await assessCoupling({ dir, date: "2026-01-02", onProgress });
  expect(onProgress).not.toHaveBeenCalled();
  expect(readFileSync(join(dir, report.file), "utf8")).toContain("2026-01-02");
});

it("a diff with a cache sees that a submodule has moved to another commit", async () => {
  const dir = settledShop();
  git(dir, "-c", "protocol.file.allow=always", "submodule", "add", "-q", scratchRepo({ "index.ts": "" }), "sub");
  commit(dir);
  const changed = async () => (await assessCoupling({ dir, base: "HEAD" })).change?.files;
  expect(await changed()).toEqual([]);
  commit(join(dir, "sub"), { "more.ts": "" });
  expect(await changed()).toEqual(["sub"]);
});
