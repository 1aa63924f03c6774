import type { Collector } from "@x/codebase";
import type { Reach } from "../context/reach.js";
import type { Survey } from "../context/survey.js";
import type { Link } from "../model/link.js";

/** Finds one family of links. It decides nothing about balance or severity. */
export interface Detector {
  /** The facts that it needs of each file, beyond imports and declarations. */
  collector?: Collector;
  /** With a `reach`, it may leave out the links beyond that. `earlier` holds those of the detectors before it in the list. */
  judge(survey: Survey, reach: Reach | undefined, earlier: readonly Link[]): Link[] | Promise<Link[]>;
}
