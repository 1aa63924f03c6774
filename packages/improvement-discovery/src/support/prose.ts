import { markdownCode } from "@x/core";

export function code(text: string): string {
  return markdownCode(text);
}

/** `a, b and c`, or `a, b and 4 more`. */
export function listOf(items: Iterable<string>, most = 6): string {
  const all = [...items];
  const shown = all.length > most ? [...all.slice(0, most), `${all.length - most} more`] : all;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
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
