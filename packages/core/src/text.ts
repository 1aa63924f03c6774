// Control characters, line separators and the marks that reorder text on screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line that cannot move the cursor or change colours. */
export function escapeTerminal(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Inline Markdown that renders as exactly this text: no markup, HTML, link, mention or issue reference. */
export function escapeMarkdown(text: string): string {
  return (
    escapeTerminal(text)
      .replace(/[\\`*[\]|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&")
      .replace(/&/g, "&amp;")
      .replace(/</g, "&lt;")
      .replace(/>/g, "&gt;")
      // Forges link these after reading the Markdown, so a backslash would not help. A word joiner does.
      .replace(/[@#](?=\w)|:(?=\/\/)|\bwww(?=\.)/gi, "$&\u2060")
      .replace(/^(\s*)([#+=-])/, "$1\\$2")
      .replace(/^(\s*\d+)([.)])(?=\s|$)/, "$1\\$2")
  );
}

/** A Markdown code span. In a table, pass `inTable`, since a bar ends the cell even inside code. */
export function markdownCode(text: string, { inTable = false }: { inTable?: boolean } = {}): string {
  const line = escapeTerminal(text);
  const content = inTable ? line.replace(/\\*\|/g, (bar) => `${bar.slice(0, -1).repeat(2)}\\|`) : line;
  const longestRun = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const pad = longestRun > 0 || content === "" ? " " : "";
  return `${fence}${pad}${content}${pad}${fence}`;
}

/** For use between the double quotes of a Mermaid label. */
export function escapeMermaid(text: string): string {
  return escapeTerminal(text).replace(/[^\p{L}\p{N}\p{M} ./,-]/gu, (char) => `#${char.codePointAt(0)};`);
}

/** Orders by UTF-16 code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** `1 file`, `2 files`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}
