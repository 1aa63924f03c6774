/** `starts` and everything that can be reached from them, nearest first. */
export function reachableFrom<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/** `neighbours` must be symmetric. */
export function connectedGroups<Item>(items: Iterable<Item>, neighbours: (item: Item) => Iterable<Item>): Item[][] {
  const seen = new Set<Item>();
  const groups: Item[][] = [];
  for (const item of items) {
    if (seen.has(item)) continue;
    const group = [...reachableFrom([item], neighbours)];
    for (const member of group) seen.add(member);
    groups.push(group);
  }
  return groups;
}

/**
 * Gives each node that lies on a cycle the nodes that it both reaches and is reached by, itself included. This is
 * Tarjan's algorithm without recursion, since the graph libraries' own overflows the stack on a long chain of imports.
 */
export function findTangles<Node>(nodes: Iterable<Node>, next: (node: Node) => Iterable<Node>): Map<Node, Set<Node>> {
  const tangles = new Map<Node, Set<Node>>();
  /** Each node's place in `open`, or infinity once its tangle is known. */
  const places = new Map<Node, number>();
  const open: Node[] = [];
  const trail: { place: number; lowest: number; rest: Iterator<Node> }[] = [];
  const enter = (node: Node): void => {
    const place = open.push(node) - 1;
    places.set(node, place);
    trail.push({ place, lowest: place, rest: next(node)[Symbol.iterator]() });
  };
  for (const start of nodes) {
    if (!places.has(start)) enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const following = step.rest.next();
      if (!following.done) {
        const place = places.get(following.value);
        if (place === undefined) enter(following.value);
        else step.lowest = Math.min(step.lowest, place);
        continue;
      }
      trail.pop();
      const caller = trail.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, step.lowest);
      if (step.lowest < step.place) continue;
      const members = new Set(open.splice(step.place));
      for (const member of members) {
        places.set(member, Number.POSITIVE_INFINITY);
        if (members.size > 1) tangles.set(member, members);
      }
    }
  }
  return tangles;
}
