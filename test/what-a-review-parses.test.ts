import { expect, it, onTestFinished, vi } from "vitest";
import { moduleCollector } from "../packages/codebase/src/module/collect.js";
import { review } from "../packages/orchestrator/src/review/review.js";
import { scratchRepo, writeFiles } from "./support/repo.js";

const letters = (at: number) => [...String(at)].map((digit) => "bcdfghjklm"[Number(digit)]).join("");
const STATUS = 'export type OrderStatus = "placed" | "paid" | "shipped" | "delivered"';
const BARREL = 'export * from "./status";';
const LABELS = 'export const STATUS_LABELS = { placed: "A", paid: "B", shipped: "C", delivered: "D" };';

/** Two packages that bear on each other, among others that import one another in a chain. */
function shop(others: number) {
  const files: Record<string, string | object> = {
    "package.json": { workspaces: ["*"] },
    "poise.yaml": "",
    "orders/package.json": { name: "orders", main: "src/index.ts" },
    "orders/src/index.ts": BARREL,
    "orders/src/status.ts": `${STATUS};`,
    "web/package.json": { name: "web", main: "src/labels.ts" },
    "web/src/labels.ts": LABELS,
    "rest/package.json": { name: "rest", main: "src/0.ts" },
  };
  for (let at = 0; at < others; at++)
    files[`rest/src/${at}.ts`] =
      `import { item${letters(at + 1)} } from "./${at + 1}";\nexport const item${letters(at)} = item${letters(at + 1)};`;
  return scratchRepo(files);
}

it.each([20, 400])("parses only what the change reaches, with no cache and %i other files", async (others) => {
  const [dir, edited] = [shop(others), `${STATUS} | "refunded";`];
  writeFiles(dir, { "orders/src/status.ts": edited });
  // Every file's first parse runs this collector.
  const collect = vi.spyOn(moduleCollector, "collect");
  onTestFinished(() => collect.mockRestore());

  const { architecture } = await review({ dir, cache: false });
  expect(architecture.result?.change?.oneSidedEdits).toMatchObject([{ untouched: { file: "web/src/labels.ts" } }]);
  const parsed = new Set(collect.mock.calls.map(([{ text }]) => text));
  expect(parsed).toEqual(new Set([`${STATUS};`, edited, BARREL, LABELS]));
});
