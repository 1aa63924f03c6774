/**
 * Takes one item from each source in turn, so that a long one starves no other. It stops after the round that brings
 * the total to `mostInAll`, or after `mostOfEach` rounds. The `unfinished` sources had more.
 */
export function takeInTurns<Source, Item>(
  sources: readonly Source[],
  itemsOf: (source: Source) => Iterator<Item>,
  { mostInAll, mostOfEach }: { mostInAll: number; mostOfEach: number },
): { taken: Map<Source, Item[]>; unfinished: Source[] } {
  const taken = new Map(sources.map((source): [Source, Item[]] => [source, []]));
  let open = sources.flatMap((source) => {
    const rest = itemsOf(source);
    const next = rest.next();
    return next.done ? [] : { source, rest, item: next.value };
  });
  for (let round = 0, total = 0; open.length > 0 && round < mostOfEach && total < mostInAll; round++) {
    total += open.length;
    open = open.flatMap(({ source, rest, item }) => {
      taken.get(source)?.push(item);
      const next = rest.next();
      return next.done ? [] : { source, rest, item: next.value };
    });
  }
  return { taken, unfinished: open.map(({ source }) => source) };
}
