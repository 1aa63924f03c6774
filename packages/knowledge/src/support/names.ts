import { splitName } from "@x/codebase";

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
