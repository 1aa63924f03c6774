const ITEMS_PER_PIECE = 2000;

/** The indented JSON of an object and a line end, cut up within its long lists: whole, it may be too long for a string. */
export function* jsonInPieces(result: object): Generator<string> {
  const fields = Object.entries(result).filter(([, value]) => value !== undefined);
  if (Array.isArray(result) || !fields.some(([, value]) => isLong(value))) {
    yield `${JSON.stringify(result, null, 2)}\n`;
    return;
  }
  for (const [index, [key, value]] of fields.entries()) {
    yield `${index === 0 ? "{" : ","}\n  ${JSON.stringify(key)}: `;
    if (!isLong(value)) {
      yield indented(value);
      continue;
    }
    for (let start = 0; start < value.length; start += ITEMS_PER_PIECE) {
      const items = indented(value.slice(start, start + ITEMS_PER_PIECE)).slice("[".length, -"\n  ]".length);
      yield `${start === 0 ? "[" : ","}${items}`;
    }
    yield "\n  ]";
  }
  yield "\n}\n";
}

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > ITEMS_PER_PIECE;

/** As it stands one level down. */
const indented = (value: unknown): string => JSON.stringify([value], null, 2).slice("[\n  ".length, -"\n]".length);
