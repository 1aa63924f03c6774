import { expect, it, vi } from "vitest";
import { collectFile } from "../packages/codebase/src/facts/collect-file.js";
import { review } from "../packages/orchestrator/src/review/review.js";
import { scratchRepo, writeFiles } from "./support/repo.js";

vi.mock("../packages/codebase/src/facts/collect-file.js", { spy: true });

const letters = (at: number) => [...String(at)].map((digit) => "bcdfghjklm"[Number(digit)]).join("");
const STATUS = 'export type OrderStatus = "placed" | "paid" | "shipped" | "delivered"';
const LABELS = 'export const STATUS_LABELS = { placed: "A", paid: "B", shipped: "C", delivered: "D" };';

/** Two packages that bear on each other, among others that import one another in a chain. */
function shop(others: number) {
  const files: Record<string, string | object> = {
    "package.json": { workspaces: ["*"] },
    "poise.yaml": "",
    "orders/package.json": { name: "orders", main: "src/index.ts" },
    "orders/src/index.ts": 'export * from "./status";',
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

async function parsedBy(dir: string, change: Record<string, string>) {
  writeFiles(dir, change);
  vi.mocked(collectFile).mockClear();
  const result = await review({ dir, cache: false });
  const paths = vi.mocked(collectFile).mock.calls.map(([job]) => (job as { path?: string }).path);
  return { result, paths: [...new Set(paths)].sort() };
}

it.each([20, 400])("parses only what the change reaches, with no cache and %i other files", async (others) => {
  const { result, paths } = await parsedBy(shop(others), { "orders/src/status.ts": `${STATUS} | "refunded";` });
  expect(result.architecture.result?.change?.oneSidedEdits).toMatchObject([
    { untouched: { file: "web/src/labels.ts" } },
  ]);
  expect(paths).toEqual(["orders/src/index.ts", "orders/src/status.ts", "web/src/labels.ts"]);
});
