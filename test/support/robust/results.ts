import { assessCoupling } from "@x/assess-coupling";
import { discoverImprovements } from "@x/improvement-discovery";
import { review } from "@x/orchestrator";
import { onTestFinished, vi } from "vitest";
import { addBookshopChange, bookshop } from "../bookshop.js";
import { scratchDir } from "../repo.js";

export const QUOTE = "packages/orders/src/quote.ts";
export const BANDS = "packages/orders/src/shipping-bands.ts";
export const COMMANDS = [["review", "--base", "main"], ["assess-coupling", "--no-report"], ["improvement-discovery"]];

/** The sample shop with its change in the work tree. Every command has findings there. */
export function changedShop() {
  const dir = bookshop();
  addBookshopChange(dir);
  return dir;
}

/** What each of the three commands that read a repo makes of `dir`. */
export async function resultsOf(dir: string, { cache = false, base = "main" } = {}) {
  return {
    review: await review({ dir, base, cache }),
    audit: await assessCoupling({ dir, output: false, cache }),
    discovery: await discoverImprovements({ dir, cache }),
  };
}
export type Results = Awaited<ReturnType<typeof resultsOf>>;

export const idsOf = ({ findings }: { findings: { id: string }[] }) => findings.map(({ id }) => id).sort();

/** Each command's findings with their places, less whatever history adds. */
export function findingsOf({ review, audit, discovery }: Results) {
  const placed = ({ findings }) =>
    findings.map(({ id, evidence }) => [id, ...evidence.map(({ file, line }) => `${file}:${line}`)].join(" ")).sort();
  return { review: placed(review.architecture.result), audit: placed(audit), discovery: placed(discovery) };
}

/** What each command warns of in `file`. */
export function warningsOf({ review, audit, discovery }: Results, file: string) {
  return [review, audit, discovery].map(({ diagnostics }) =>
    diagnostics
      .filter((diagnostic) => diagnostic.level === "warning" && diagnostic.file === file)
      .map(({ message }) => message)
      .join("\n"),
  );
}

/** Gives this test a cache folder of its own. */
export function ownCache() {
  const folder = scratchDir();
  vi.stubEnv("POISE_CACHE_DIR", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}
