import { expect, it } from "vitest";
import { splitName } from "./words.js";

it.each([
  ["toBase64URL", "to base64 url"],
  ["HTTPServer", "http server"],
  ["MAX_SEATS", "max seats"],
  ["order-items.test", "order items test"],
  ["größeÄndern2", "größe ändern2"],
  ["get名前", "get 名前"],
  ["_$1", ""],
])("splits %s", (name, words) => {
  expect(splitName(name).join(" ")).toBe(words);
});
