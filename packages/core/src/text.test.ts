import { describe, expect, it } from "vitest";
import { compareText, escapeMarkdown, escapeMermaid, escapeTerminal, markdownCode } from "./text.js";

describe("text from a repo", () => {
  it("cannot steer a terminal", () => {
    expect(escapeTerminal("a\u001b[2Jb\n\u202eé")).toBe("a\\u001b[2Jb\\u000a\\u202eé");
  });

  it.each([
    ["<img src=x>", "&lt;img src=x&gt;"],
    ["[a](b) *c* `d` | e", "\\[a\\](b) \\*c\\* \\`d\\` \\| e"],
    ["@team #12", "@\u2060team #\u206012"],
    ["# title", "\\# title"],
    ["1. item", "1\\. item"],
    ["snake_case _lean_", "snake_case \\_lean\\_"],
  ])("stays text in Markdown: %s", (text, escaped) => {
    expect(escapeMarkdown(text)).toBe(escaped);
  });

  it("cannot close its code span or its table cell", () => {
    expect(markdownCode("a``b")).toBe("``` a``b ```");
    expect(markdownCode("a|b", { inTable: true })).toBe("`a\\|b`");
    expect(markdownCode("a\\|b", { inTable: true })).toBe("`a\\\\\\|b`");
  });

  it("cannot close a Mermaid label", () => {
    expect(escapeMermaid('a"] --> <b>#;天')).toBe("a#34;#93; --#62; #60;b#62;#35;#59;天");
  });
});

it("orders text without regard to locale", () => {
  expect(["b", "ä", "B", "a"].sort(compareText)).toEqual(["B", "a", "b", "ä"]);
});
