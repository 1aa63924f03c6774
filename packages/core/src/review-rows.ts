// What every output must know of a review's rows. It lies here because the reports cannot import the review.

export interface RowStatus {
  status: "assessed" | "not assessed" | "failed";
  error?: string;
}

export const ROW_LABELS = {
  architecture: "Architecture",
  leftBehind: "Left behind",
  rules: "Rules",
  smells: "Smells",
  features: "Features",
} as const;

type Rows = Partial<Record<keyof typeof ROW_LABELS, RowStatus>> & {
  checks?: readonly (RowStatus & { name: string })[];
};

/** The rows that were skipped or failed, in the order of the table. */
export function rowsNotAssessed(review: Rows): (RowStatus & { label: string })[] {
  const builtIn = Object.entries(ROW_LABELS).map(([key, label]) => ({
    label,
    row: review[key as keyof typeof ROW_LABELS],
  }));
  const own = (review.checks ?? []).map((row) => ({ label: row.name, row }));
  return [...builtIn, ...own].flatMap(({ label, row }) =>
    row && row.status !== "assessed" ? { label, status: row.status, error: row.error } : [],
  );
}
