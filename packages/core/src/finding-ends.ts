/** What a coupling finding says of its ends. Each is a component or, for a copy inside one, a module. */
interface Ends {
  mechanism: string;
  from: string;
  to: string;
  includes?: string[];
}

/** A finding may stand for several pairs, each as `mechanism:from:to`. */
export function pairIdsOf({ mechanism, from, to, includes = [] }: Ends): string[] {
  return [`${mechanism}:${from}:${to}`, ...includes];
}

/** The innermost of `components` that is or holds `end`. */
export function componentAround(end: string, components: readonly string[]): string | undefined {
  const around = components.filter((path) => path === end || end.startsWith(`${path}/`));
  return around.sort((a, b) => b.length - a.length)[0] ?? components.find((path) => path === ".");
}

/** Those of `components` that have a part in a finding, themselves or through a module. */
export function componentsIn(finding: Ends, components: readonly string[]): string[] {
  const pairs = pairIdsOf(finding).map((id) => `${id}:`);
  const own = [finding.from, finding.to].map((end) => componentAround(end, components));
  return components.filter((path) => own.includes(path) || pairs.some((pair) => pair.includes(`:${path}:`)));
}
