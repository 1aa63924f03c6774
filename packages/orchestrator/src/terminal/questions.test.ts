import { PassThrough, Readable } from "node:stream";
import { expect, it } from "vitest";
import { askSubdomains } from "./questions.js";

it("asks again after a slip, skips on an empty line, and keeps the answers when the input ends", async () => {
  const questions = [..."abcd"].map((path) => ({ path, estimate: "supporting", reason: "why", findings: 1 }));
  const answers = await askSubdomains(questions, Readable.from(["x\nC\n\ngen\n"]), new PassThrough());
  expect([...answers]).toEqual([
    ["a", "core"],
    ["c", "generic"],
  ]);
});
