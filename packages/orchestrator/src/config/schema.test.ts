import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { configSchema } from "../../../../test/support/schemas.js";

it("takes the examples of the manual", () => {
  const page = readFileSync(new URL("../../../../docs/config.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```yaml\n([^`]+)```/g)].map(
    ([, text]) => configSchema.safeParse(parse(text)).error,
  );
  expect(examples.length).toBeGreaterThan(2);
  expect(examples.filter(Boolean)).toEqual([]);
});
