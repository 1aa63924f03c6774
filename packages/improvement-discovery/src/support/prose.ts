import { listOf, markdownCode } from "@x/core";

export function code(text: string): string {
  return markdownCode(text);
}

export function codeList(items: Iterable<string>, most = 6): string {
  return listOf(
    [...new Set(items)].map((item, at) => (at < most ? code(item) : item)),
    most,
  );
}

export function shorten(text: string, most: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length <= most ? line : `${[...line].slice(0, most - 1).join("")}…`;
}
