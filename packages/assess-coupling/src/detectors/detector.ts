import type { Collector } from "@x/codebase";
import type { Reach } from "../context/reach.js";
import type { Survey } from "../context/survey.js";
import type { Link } from "../model/link.js";

/** Finds one family of links. It decides nothing about balance or severity. */
export interface Detector {
  /** The facts that it needs of each file, beyond imports and declarations. */
  collector?: Collector;
  /** With a `reach`, it may leave out the links beyond that. `copies` are those that the search for copies has found. */
  judge(survey: Survey, reach: Reach | undefined, copies: readonly Link[]): Link[] | Promise<Link[]>;
}
