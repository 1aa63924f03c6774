import { z } from "zod";

/** The output of `gh issue list --json number,title,body,labels,state`. Other fields are ignored. */
export const issuesSchema = z.array(
  z.object({
    number: z.int().positive(),
    title: z.string(),
    body: z.string().nullish(),
    labels: z.array(z.union([z.string(), z.object({ name: z.string() })])).nullish(),
    state: z
      .string()
      .trim()
      .toUpperCase()
      .pipe(z.enum(["OPEN", "CLOSED"]))
      .nullish(),
  }),
);
export type Issue = z.infer<typeof issuesSchema>[number];

export function labelsOf({ labels }: Issue): string[] {
  return (labels ?? []).map((label) => (typeof label === "string" ? label : label.name));
}

export function isOpen({ state }: Issue): boolean {
  return state !== "CLOSED";
}
