import { expect, it } from "vitest";
import { audit } from "../../testing/repo.js";

it("points at the declaration that the comment names", async () => {
  const { findings } = await audit({
    "db/src/schema.ts":
      "export const table = make({\n  // Must be in sync with the tagNormalizer function in tagging.ts\n});",
    "jobs/src/tagging.ts": "export const run = 1;\nexport function tagNormalizer() {}",
  });
  expect(findings[0].shared).toMatchObject([
    { subject: "tagNormalizer", evidence: [{ file: "db/src/schema.ts" }, { file: "jobs/src/tagging.ts", line: 2 }] },
  ]);
});
