import { expect, it } from "vitest";
import { z } from "zod";
import { discoveryConfigSchema } from "./config.js";

it("converts to a strict JSON Schema in which nothing is required and everything is described", () => {
  const { properties, required, additionalProperties } = z.toJSONSchema(discoveryConfigSchema, { io: "input" });
  expect({ required, additionalProperties }).toEqual({ required: undefined, additionalProperties: false });
  const settings = Object.entries({ ...properties, ...properties.thresholds.properties });
  expect(settings.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});
