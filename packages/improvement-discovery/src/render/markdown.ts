import { escapeMarkdown, markdownCode } from "@x/core";

const CODE_SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;

/** Prose from a result as inline Markdown: what stands between backticks is code, and the rest is only text. */
export function inline(prose: string, { inTable = false }: { inTable?: boolean } = {}): string {
  // Tools find each step's release tag by searching for this word.
  const text = prose.replaceAll("Release:", "Release\u2060:");
  const plain = (part: string, at: number): string =>
    at === 0 ? escapeMarkdown(part) : escapeMarkdown(`…${part}`).slice(1);
  let [markdown, done] = ["", 0];
  for (const { 0: whole, 1: fence = "", 2: content = "", index } of text.matchAll(CODE_SPAN)) {
    const unpadded = fence.length > 1 ? content.replace(/^ (.*) $/s, "$1") : content;
    markdown += plain(text.slice(done, index), done) + markdownCode(unpadded, { inTable });
    done = index + whole.length;
  }
  return markdown + plain(text.slice(done), done);
}

/** Cells are prose. */
export function table(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const line = (cells: readonly (string | number)[]): string =>
    `| ${cells.map((cell) => inline(String(cell), { inTable: true })).join(" | ")} |`;
  return [line(header), `|${" --- |".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

/** Items are Markdown. */
export function bullets(items: readonly string[], most = Number.POSITIVE_INFINITY, indent = ""): string {
  const shown =
    items.length > most + 1
      ? [...items.slice(0, most), `And ${items.length - most} more, in \`--format json\`.`]
      : items;
  return shown.map((item) => `${indent}- ${item}`).join("\n");
}

type Part = string | false | undefined;

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Nothing where it would be empty. */
export function section(title: string, ...parts: Part[]): string {
  const body = paragraphs(...parts);
  return body && `### ${title}\n\n${body}`;
}

export function stepList(numbers: readonly number[]): string {
  return `${numbers.length === 1 ? "Step" : "Steps"} ${numbers.join(", ")}`;
}
