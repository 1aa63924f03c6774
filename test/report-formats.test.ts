import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { addBookshopChange, bookshop } from "./support/bookshop.js";
import { poise } from "./support/cli.js";
import { appWithHistory } from "./support/left-behind.js";
import { scratchDir } from "./support/repo.js";

const FEATURES = "fixtures/feat-balance/input_distribution.yaml";

it.each([
  ["review", [], 1, "refundPreview"],
  ["assess-coupling", ["--no-report"], 0, "MAX_REVIEW_LENGTH"],
  ["improvement-discovery", [], 0, "averageRating"],
  ["feat-balance", [], 0, "FEAT_reqif_export"],
])("%s prints SARIF and writes HTML, with its usual exit code", (command, flags, status, subject) => {
  const dir = bookshop();
  addBookshopChange(dir);
  const args = [command, command === "feat-balance" ? FEATURES : dir, ...flags, "--format"];

  const sarif = poise([...args, "sarif"]);
  expect(sarif.status).toBe(status);
  expect(JSON.parse(sarif.stdout).runs[0].results.length).toBeGreaterThan(0);

  const out = join(scratchDir(), "report.html");
  expect(poise([...args, "html", "--out", out])).toMatchObject({ status, stdout: "" });
  expect(readFileSync(out, "utf8")).toContain(subject);
});

it("writes a replay as HTML, with the code of each commit", () => {
  const { dir, mended } = appWithHistory();
  const out = join(scratchDir(), "replay.html");
  expect(poise(["replay", dir, "--last", "3", "--format", "html", "--out", out])).toMatchObject({
    status: 0,
    stdout: "",
  });
  const html = readFileSync(out, "utf8");
  for (const part of [`Fixed in ${mended.slice(0, 7)}`, "Paid back", "2 commits later"]) expect(html).toContain(part);
  expect(poise(["replay", dir, "--out", out])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--format html."),
  });
});

it("refuses --out for a format that would ignore it", () => {
  expect(poise(["review", "--out", "x.md"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--format html, sarif or gitlab."),
  });
  expect(poise(["replay", "--out", "x.md"]).stderr).toContain("goes with --format html.");
});
