/** What `*` stands for where `pattern` matches `text`; the empty string for a pattern without one. */
export function matchStar(pattern: string, text: string): string | undefined {
  const star = pattern.indexOf("*");
  if (star < 0) return pattern === text ? "" : undefined;
  const suffix = pattern.slice(star + 1);
  const fits = text.length >= pattern.length - 1 && text.startsWith(pattern.slice(0, star)) && text.endsWith(suffix);
  return fits ? text.slice(star, text.length - suffix.length) : undefined;
}

/** The key that Node and TypeScript would pick: an exact one, else the one with the longest prefix. */
export function bestMatch(keys: readonly string[], text: string): { key: string; star: string } | undefined {
  const rank = (key: string): number =>
    key.includes("*") ? key.indexOf("*") + key.length / 1e4 : Number.POSITIVE_INFINITY;
  let best: { key: string; star: string } | undefined;
  for (const key of keys) {
    const star = matchStar(key, text);
    if (star !== undefined && (!best || rank(key) > rank(best.key))) best = { key, star };
  }
  return best;
}

export function fillStar(pattern: string, star: string): string {
  return pattern.replaceAll("*", () => star);
}

export interface Target {
  path: string;
  /** It sits under the `types` condition. */
  types: boolean;
}

/** Every path in a value of an `exports` or `imports` map, under whichever conditions. */
export function targetsOf(value: unknown, types = false): Target[] {
  if (typeof value === "string") return [{ path: value, types }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([condition, inner]) =>
    targetsOf(inner, types || condition.startsWith("types")),
  );
}
