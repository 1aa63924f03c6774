import { PoiseError } from "@x/core";
import { expect, it } from "vitest";
import { renderReviewMarkdown, renderReviewText } from "./render.js";
import { review } from "./review.js";

it("goes on without a capability", async () => {
  expect(await review({ capabilities: {} })).toMatchObject({
    decision: "APPROVED",
    architecture: { status: "not assessed" },
  });
});

it("never shows a crash as a clean result", async () => {
  const result = await review({ capabilities: { architecture: () => Promise.reject(new TypeError("<b>boom</b>")) } });
  expect(result).toMatchObject({ decision: "FAILED", architecture: { status: "failed" } });
  expect(renderReviewText(result)).toContain("Architecture: failed — <b>boom</b>");
  expect(renderReviewMarkdown(result)).toContain("| Architecture | failed — &lt;b&gt;boom&lt;/b&gt; |");
});

it("passes bad input on to the caller", async () => {
  const architecture = () => Promise.reject(new PoiseError("unknown-ref", "a", "b"));
  await expect(review({ capabilities: { architecture } })).rejects.toMatchObject({ code: "unknown-ref" });
  await expect(review({ bsae: "main" })).rejects.toThrow('Did you mean "base"?');
});

it.each([
  [{ migrations: async () => ({}) }, /Unknown .*migrations/],
  [{ architecture: null }, /capabilities.architecture.*function/],
])("refuses the capabilities %j, which would leave every row out", async (capabilities, message) => {
  await expect(review({ capabilities })).rejects.toThrow(message);
});
