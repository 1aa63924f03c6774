import { marked } from "marked";
import { expect, it } from "vitest";
import { code } from "../support/prose.js";
import { inline, table } from "./markdown.js";

it.each([
  ["<img src=x> *a* [b](c)", "&lt;img src=x&gt; *a* [b](c)"],
  ["a `<b>` c `", "a <code>&lt;b&gt;</code> c `"],
  [`${code("it`s")} - 1. x`, "<code>it`s</code> - 1. x"],
])("keeps %s as text", (prose, html) => {
  expect(marked.parseInline(inline(prose))).toBe(html);
});

it("keeps a bar inside its cell", () => {
  const [{ rows }] = marked.lexer(table(["A", "B"], [[`x | ${code("a|b")}`, 2]]));
  expect(rows[0].map(({ text }) => text)).toEqual(["x | `a|b`", "2"]);
});
