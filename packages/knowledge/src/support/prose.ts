import { splitName } from "@x/codebase";

/** Marks a name from the analysed repo. Renderers keep what stands between backticks as code. */
export function code(text: string): string {
  return `\`${text.replaceAll("`", "'")}\``;
}

/** "`a`, `b` and 3 more" */
export function listOf(names: readonly string[], most = 3): string {
  const distinct = [...new Set(names)];
  const shown = distinct.slice(0, most).map(code);
  const parts = distinct.length > most ? [...shown, `${distinct.length - most} more`] : shown;
  return parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : (parts[0] ?? "");
}

export function subjectsOf(links: readonly { subject: string }[]): string {
  return listOf(links.map(({ subject }) => subject));
}

/** The words of a name without its digits, so that `limit2` is like `limit`. */
export function wordsOf(name: string): string[] {
  return splitName(name.replace(/\d+/g, " "));
}

/** Good enough to match `orders` with `order`; it need not be a real word. */
export function singular(word: string): string {
  return word.replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh|us)es$|(?<=..[^su])s$/, "");
}

/** Equal for `order_items`, `OrderItem` and `order-item`. */
export function nameKey(name: string): string {
  return singular(name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ""));
}
