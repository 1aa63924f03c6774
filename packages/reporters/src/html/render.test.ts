import { once } from "@x/core";
import { replay } from "@x/knowledge";
import { describe, expect, test } from "vitest";
import { appWithHistory } from "../../../../test/support/left-behind.js";
import { citedFiles, renderHtml, type SavedResult } from "../index.js";
import { accessibilityFaults, textsOf, useBrowser, WIDTHS } from "../testing/browser.js";
import {
  audit,
  FAILED_REVIEW,
  features,
  LIMIT,
  reviewOfAdding,
  roadmap,
  SHOP,
  sourcesOf,
  withSuffix,
} from "../testing/results.js";

const open = useBrowser();

const REPORTS = {
  audit: () => audit({ accept: [{ id: "private-import:packages/mailer:packages/logger", reason: "It goes soon." }] }),
  review: () => reviewOfAdding("packages/checkout/src/form.ts"),
  "failed review": async () => FAILED_REVIEW,
  async roadmap() {
    const result = await roadmap({ issues: [{ number: 7, title: "Split the rates" }] });
    const diff = "--- a/src/rate.ts\n+++ b/src/rate.ts\n@@ -1,2 +1,2 @@\n keep();\n-old();\n+next();\n";
    const order = [
      { patch: { status: "checked", note: "it adds no type error", diff } },
      { dependsOn: [1], patch: { status: "none", note: "it takes a decision" } },
      { follows: [2], patch: undefined },
    ];
    const step = { ...result.steps[0], issue: undefined, dependsOn: [], follows: [] };
    const steps = order.map((links, index) => ({
      ...step,
      ...links,
      number: index + 1,
      title: `Part ${index + 1} of \`rate\``,
    }));
    return { ...result, steps };
  },
  features,
  replay: () => replay({ dir: appWithHistory().dir, last: 3, cache: false }),
};

const HOSTILE = `"'></code></title></style></script><img src=x onerror=alert(1)><script>alert(2)</script><!--&amp;`;

describe.each(Object.entries(REPORTS))("the %s", (_, report) => {
  const make = once<Promise<SavedResult>>(report);
  test.each(["light", "dark"] as const)("passes axe in the %s theme", async (colorScheme) => {
    const page = await open(renderHtml(await make(), { sources: sourcesOf(SHOP) }), { colorScheme, bypassCSP: true });
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test("keeps hostile names as text, even without its security policy", async () => {
    const result = withSuffix(await make(), `${HOSTILE}\u202e`);
    const sources = new Map(citedFiles(result).map((file) => [file, `${HOSTILE}\n`.repeat(9)]));
    const page = await open(renderHtml(result, { sources, title: HOSTILE }), { bypassCSP: true });
    expect(await page.title()).toContain(HOSTILE);
    expect(await page.locator("img, [onerror], main script").count()).toBe(0);
    expect(await page.locator("script").count()).toBe(1);
    const text = await page.locator("main").textContent();
    expect(text).toContain(`${HOSTILE}\\u202e`);
    expect(text).not.toContain("\u202e");
    for (const control of await page.locator(":is(#components, #grid) button").all()) await control.click();
  });

  test("fits a phone, also with very long names", async () => {
    const page = await open(renderHtml(withSuffix(await make(), "x".repeat(150))), {
      viewport: { width: 380, height: 700 },
    });
    await page.evaluate('for (const details of document.querySelectorAll("details")) details.open = true');
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(380);
  });
});

test.each(WIDTHS)("on %s the theme is the system's until one is chosen, which a reload keeps", async (_, viewport) => {
  const page = await open(renderHtml(await audit()), { colorScheme: "dark", viewport });
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(14, 17, 22)");
  await page.getByRole("button", { name: "Light theme" }).click();
  expect(await background()).toBe("rgb(246, 247, 249)");
  await page.reload();
  expect(await background()).toBe("rgb(246, 247, 249)");
});

test("a review leads with its decision, and has every row", async () => {
  const page = await open(renderHtml(await REPORTS.review()));
  expect(await textsOf(page, ".word")).toEqual(["CHANGES-REQUESTED"]);
  expect(await textsOf(page, ".notice")).toEqual(["This change edits poise.yaml, which has settings for this review."]);
  expect(await page.locator("#findings").textContent()).toContain(LIMIT);
  expect(await textsOf(page, "#smells :is(summary > *, .entry p:not(.permalink))")).toEqual([
    "Wide parameter list",
    "f takes 7 parameters.",
    "Group them.",
    "a.ts:3",
  ]);
  expect((await textsOf(page, ".figures li")).slice(1, 3)).toEqual(["1 new smell", "1 on features"]);
  expect(await textsOf(page, "#features td")).toEqual(["Too few requirements", "F_misc", "Verify it."]);
});

test("a review that assessed nothing does not look clean", async () => {
  const failed = await open(renderHtml(FAILED_REVIEW));
  expect(await textsOf(failed, ".verdict.bad p")).toEqual([
    "FAILED",
    "Architecture: failed (out of memory). Left behind: failed. Rules: failed.",
  ]);
  const skipped = await open(
    renderHtml({ ...FAILED_REVIEW, decision: "APPROVED", architecture: { status: "not assessed" } }),
  );
  expect(await textsOf(skipped, ".verdict.plain p")).toEqual([
    "APPROVED",
    "Architecture: not assessed. Left behind: not assessed. Rules: not assessed.",
  ]);
});

test.each(WIDTHS)("on %s a roadmap shows its steps, their patches and the hotspots", async (_, viewport) => {
  const page = await open(renderHtml(await REPORTS.roadmap()), { viewport });
  expect(await textsOf(page, "#steps .title")).toEqual(["Part 1 of rate", "Part 2 of rate", "Part 3 of rate"]);
  expect((await textsOf(page, "#hotspots td")).slice(0, 2)).toEqual(["src/rate.ts", "6"]);
  expect(await textsOf(page, "#steps summary .badge.good")).toEqual(["checked patch"]);
  expect(await textsOf(page, "#step-1 dd > p")).toEqual([
    "It adds no type error.",
    "poise improvement-discovery --patch 1 | git apply",
  ]);
  await page.getByText("The diff").click();
  expect((await textsOf(page, ".diff :is(.added, .removed)")).slice(2)).toEqual(["-old();", "+next();"]);
  expect(await page.locator("#step-2").textContent()).toContain("None, since it takes a decision.");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);

  await page.locator("#step-3 > summary").click();
  await page.locator('#step-3 [href="#step-2"]').click();
  await page.locator("#step-2[open]").waitFor();
  await page.getByLabel("Search").fill("part 3");
  expect(await textsOf(page, "#steps .title")).toEqual(["Part 3 of rate"]);
  await page.getByLabel("Search").clear();
  await page.getByLabel("Kind").selectOption("unused-file");
  expect(await textsOf(page, "#findings .title")).toEqual([expect.stringContaining("src/forgotten.ts")]);
});

test("a roadmap without steps is a good result, and an open decision leads it", async () => {
  const decisions = [{ id: "issue:7", question: "Put off twice: what now?", options: ["schedule", "close"] }];
  const gate = { result: "none" as const, reason: "Only trivia." };
  const page = await open(renderHtml({ ...(await roadmap()), gate, steps: [], metrics: [], decisions }));
  expect(await textsOf(page, ".verdict.good p")).toEqual(["Nothing worth planning", "Only trivia."]);
  expect(await textsOf(page, "h2")).toEqual(["Open decisions", "Cause", "Hotspots", "Findings", "Outside this plan"]);
});

test("the distribution has a bar for each feature, to scale, with the thresholds", async () => {
  const page = await open(renderHtml(await features()));
  const widths = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((bar) => Math.round((bar.offsetWidth / bar.parentElement.offsetWidth) * 30)));
  expect(await widths(".bar i")).toEqual([30, 8, 8, 1]);
  expect((await widths(".bar u"))[0]).toBe(15 - 3);
  await page.getByLabel("Flag", { exact: true }).selectOption("redundant");
  expect(await textsOf(page, "#distribution td:first-child")).toEqual(["F_csv_export", "F_csv_import"]);
});
