import fc from "fast-check";
import { expect, test } from "vitest";
import { workflowCommands } from "../../../../test/support/forge/run.js";
import { defuseCommands } from "./log.js";

const pieces = ["::", "::error::", ":", "#", "##[error]", "[", " ", "\t", "\n", "\r", "\u2060", "\\", "error"];
const hostile = fc.string({ unit: fc.constantFrom(...pieces) });

test("leaves no command, even to a reader that skips invisible characters", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(workflowCommands(defuseCommands(text).replaceAll("\u2060", ""))).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});

test("keeps the value of JSON, and ordinary text as it is", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(JSON.parse(defuseCommands(JSON.stringify([text], null, 2)))).toEqual([text]);
    }),
  );
  const ordinary = "## Title\n[a](b) std::vector::size\n::selection {\n";
  expect(defuseCommands(ordinary)).toBe(ordinary);
});
