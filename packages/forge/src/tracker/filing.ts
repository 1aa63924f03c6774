import { reportItemSchema } from "@x/core";
import { z } from "zod";

/** What became of a finding that was to be filed. `open` and `closed` are the states of an issue that it already had. */
export const filingSchema = reportItemSchema.pick({ id: true, title: true, severity: true }).extend({
  status: z.enum(["filed", "would-file", "open", "closed", "over-cap"]),
  number: z.int().optional(),
  url: z.string().optional(),
  /** GitHub drops labels without a word when the token may not set them. */
  missingLabels: z.array(z.string()).optional(),
});
export type Filing = z.infer<typeof filingSchema>;
