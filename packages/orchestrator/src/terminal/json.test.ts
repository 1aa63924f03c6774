import { expect, it } from "vitest";
import { jsonInPieces } from "./json.js";

const items = (length: number) => Array.from({ length }, (_, id) => ({ id, text: "a\n]", none: undefined, list: [] }));

it.each([0, 2000, 2001, 4000, 4001])("gives the text of JSON.stringify, with a list of %i", (length) => {
  const result = { gone: undefined, first: items(length), 'o"dd': { deep: items(2) }, none: null, last: items(length) };
  const pieces = [...jsonInPieces(result)];
  expect(pieces.join("")).toBe(`${JSON.stringify(result, null, 2)}\n`);
  expect(pieces.length > 1).toBe(length > 2000);
});
