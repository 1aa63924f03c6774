import { resultEnvelopeSchema } from "@x/core";
import { z } from "zod";

/** One metric of a roadmap, as the code reads now. */
export const metricReadingSchema = resultEnvelopeSchema.extend({ key: z.string(), value: z.number() });
export type MetricReading = z.infer<typeof metricReadingSchema>;
