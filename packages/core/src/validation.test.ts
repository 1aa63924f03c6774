import { expect, it } from "vitest";
import { z } from "zod";
import { isPoiseError, PoiseError } from "./errors.js";
import { parseOptions } from "./validation.js";

const schema = z.strictObject({
  parts: z.record(z.string(), z.strictObject({ subdomain: z.enum(["core"]) })).optional(),
});

it.each([
  [{ parts: { a: { subdomian: "core" } } }, 'Unknown key "subdomian" at "parts.a". Did you mean "subdomain"?'],
  [{ zzzzzzzz: 1 }, 'Unknown key "zzzzzzzz" at the top level. Use one of: parts.'],
  [{ parts: { a: { subdomain: "x" } } }, 'Wrong value at "parts.a.subdomain": expected "core".'],
])("names the cause and the mend for %j", (options, message) => {
  expect(() => parseOptions(schema, options)).toThrow(message);
});

it("knows an error from another version of this package", () => {
  const foreign = Object.assign(new Error("x"), { name: "PoiseError", code: "not-found" });
  expect([foreign, new PoiseError("not-found", "a", "b"), new Error("x")].map(isPoiseError)).toEqual([
    true,
    true,
    false,
  ]);
});
