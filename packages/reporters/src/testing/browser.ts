import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";

// The headless shell opens a page in half the time.
const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export const WIDTHS = [
  ["a desktop", { width: 1280, height: 800 }],
  ["a phone", { width: 375, height: 700 }],
] as const;

/** Gives a test file one Chromium. A page fails its test if it logs an error, opens a dialog or asks for any file. */
export function useBrowser() {
  let browser: Browser | undefined;
  const missing = "Chromium is not on PATH";
  if (!executablePath) process.stderr.write(`${missing}, so the HTML report is not tested in a browser.\n`);
  beforeEach(async ({ skip }) => {
    if (!executablePath && process.env.POISE_REQUIRE_PROGRAMS === "1") throw new Error(`${missing}. Install it.`);
    if (!executablePath) skip(missing);
    browser ??= await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  return async (html: string, options: BrowserContextOptions = {}) => {
    const url = pathToFileURL(join(scratchDir({ "report.html": html }), "report.html")).href;
    const context = await (browser as Browser).newContext({ offline: true, ...options });
    const page = await context.newPage();
    const trouble: string[] = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("request", (request) => request.url().split("#")[0] !== url && trouble.push(request.url()));
    page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
    onTestFinished(async () => {
      await context.close();
      expect(trouble).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const textsOf = async (page: Page, selector: string) =>
  (await page.locator(`${selector}:visible`).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());

/** What axe finds against WCAG 2.1 AA, with everything unfolded. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  return page.evaluate(`(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    const { violations } = await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] });
    return violations.map(({ id, nodes }) => id + ": " + nodes[0].html + nodes[0].failureSummary);
  })()`);
}
