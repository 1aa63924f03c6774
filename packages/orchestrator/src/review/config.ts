import { z } from "zod";

export const ROWS = ["architecture"] as const;

/** The `review` section of poise.yaml. */
export const reviewConfigSchema = z.strictObject({
  base: z.string().min(1).optional().describe("The branch to compare with, outside a pull request."),
  skip: z.array(z.enum(ROWS)).nullish().describe('Rows to show as "not assessed".'),
});
