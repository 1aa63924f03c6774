/** Lines of a function that could be a function, a hook or a component of their own. */
export interface Part {
  kind: "block" | "hook" | "state" | "closure" | "callback" | "markup";
  line: number;
  endLine: number;
  /** Those that count for the function around it. */
  branches: number;
  /** Its first words, and the comment above them. */
  start: string;
  remark?: string;
  /** Set where it is a function already. */
  name?: string;
  /** The first words of the `if`, case or loop whose whole body it is. */
  within?: string;
  /** The first components in its markup, or the state that it holds. */
  around?: string[];
  /** The variables that flow into it, and out of it. */
  takes: string[];
  gives: string[];
  /** Set where its markup is so many siblings with one tag. */
  count?: number;
  /** The list for each item of which its markup is shown. */
  itemOf?: string;
  /** The statements elsewhere in the function that go with it. An effect has no name. */
  along?: { name: string; line: number; endLine: number }[];
  /** The component around it, if state goes along. */
  stateLastsWith?: string;
  /** One of its effects would run before or after another than now. */
  reordersEffects?: true;
  usesThis?: boolean;
  /** It ends the function, by whichever path. */
  returns?: true;
}

export interface FunctionFact {
  name: string;
  /** For a callback: the property or variable that its call gives a value to, as `create` in a router. */
  holder?: string;
  line: number;
  endLine: number;
  /** Nested functions are counted apart. */
  cyclomatic: number;
  /** Why its complexity overstates how hard it is to read. */
  shape?: "switch" | "scanner" | "flat" | "markup";
  parts?: Part[];
}

export interface FunctionFacts {
  functions: FunctionFact[];
  /** Summed over all functions, the trivial ones that `functions` leaves out too. */
  complexity: number;
  throws: number;
  /** For each `return`, `break` and `continue` under a condition: its line, that of the condition, and that of what it leaves. */
  exits: [at: number, guard: number, leaves: number][];
  /** It waits for something, or touches the process or the page. */
  reachesOut: boolean;
}

export interface Frame {
  name?: string;
  /** Where each branch starts. */
  branches: number[];
  returns: number[];
  cases: number;
  fallbacks: number;
  inMarkup: number;
  markupDepth: number;
  characterTests: number;
  loops: number;
}

export function shapeOf({
  branches: { length },
  cases,
  characterTests,
  loops,
  fallbacks,
  inMarkup,
}: Frame): FunctionFact["shape"] {
  if (cases >= 0.6 * length) return "switch";
  if (loops > 0 && characterTests >= 0.3 * length) return "scanner";
  if (fallbacks >= 0.6 * length) return "flat";
  return inMarkup >= 0.6 * length ? "markup" : undefined;
}
