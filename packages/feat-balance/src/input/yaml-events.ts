import { EVENT_ID, type Event, getScalarValue } from "js-yaml";
import { inputError, lineAt, type Source } from "./source.js";
import type { Path } from "./tree.js";

/** In values and characters. Ample for shared defaults, and soon passed by aliases that multiply. */
const MOST_REPEATED = 20_000_000;

/** Refuses aliases that would expand without end or beyond reason, before anything is expanded. */
export function checkAliases({ name, text }: Source, events: readonly Event[]): void {
  const anchors = new Map<string, { size: number }>();
  const open: { start: number; anchor?: { size: number } }[] = [];
  let size = 0;
  let repeated = 0;
  for (const event of events) {
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed?.anchor) closed.anchor.size = size - closed.start;
    } else if (event.type === EVENT_ID.DOCUMENT) {
      open.push({ start: size });
    } else if (event.type === EVENT_ID.ALIAS) {
      const alias = text.slice(event.anchorStart, event.anchorEnd);
      const added = anchors.get(alias)?.size ?? 0;
      size += added;
      repeated += added;
      if (repeated <= MOST_REPEATED) continue;
      const problem = `The alias *${alias} expands the file by more than ${MOST_REPEATED} values and characters.`;
      throw inputError(name, lineAt(text, event.anchorStart), problem, "Write the values out.", "limit-exceeded");
    } else {
      // A collection has no size until it closes: an alias inside it would be a loop.
      const own = event.type === EVENT_ID.SCALAR ? 1 + event.valueEnd - event.valueStart : undefined;
      const anchor = event.anchorStart < 0 ? undefined : { size: own ?? Number.POSITIVE_INFINITY };
      if (anchor) anchors.set(text.slice(event.anchorStart, event.anchorEnd), anchor);
      if (own === undefined) open.push({ start: size, anchor });
      size += own ?? 1;
    }
  }
}

/** The start of the deepest key or item along `path`, in the node whose first event is at `node`. */
export function offsetAlong(text: string, events: readonly Event[], node: number, path: Path): number {
  const [step, ...rest] = path;
  const children = childrenOf(events, node);
  const isMapping = events[node]?.type === EVENT_ID.MAPPING;
  const isWantedKey = (child: number, position: number): boolean => {
    const event = events[child];
    return position % 2 === 0 && event?.type === EVENT_ID.SCALAR && getScalarValue(text, event) === step;
  };
  const marker = isMapping ? children.find(isWantedKey) : children[Number(step)];
  if (marker === undefined) return startOf(events[node]);
  if (rest.length === 0) return Math.max(startOf(events[node]), startOf(events[marker]));
  // An empty value has no place of its own.
  return Math.max(startOf(events[marker]), offsetAlong(text, events, isMapping ? marker + 1 : marker, rest));
}

/** The first event of each document's content. */
export function documentRoots(events: readonly Event[]): number[] {
  return events.flatMap(({ type }, index) => (type === EVENT_ID.DOCUMENT ? [index + 1] : []));
}

function childrenOf(events: readonly Event[], node: number): number[] {
  const children: number[] = [];
  if (!opens(events[node])) return children;
  for (let index = node + 1, depth = 0; depth >= 0 && index < events.length; index++) {
    if (events[index]?.type === EVENT_ID.POP) depth--;
    else if (depth === 0) children.push(index);
    if (opens(events[index])) depth++;
  }
  return children;
}

function opens(event: Event | undefined): boolean {
  return event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE;
}

function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event && "start" in event ? event.start : 0;
}
