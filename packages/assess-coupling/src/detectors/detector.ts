import type { Collector } from "@x/codebase";
import type { Survey } from "../context/survey.js";
import type { Link, Site } from "../model/link.js";

/** Finds one family of links. It decides nothing about balance or severity. */
export interface Detector {
  /** The facts that it needs of each file, beyond imports and declarations. */
  collectors?: readonly Collector[];
  /** `earlier` holds the links of the detectors before it in the list. */
  judge(survey: Survey, earlier: readonly Link[]): Link[] | Promise<Link[]>;
  /** For a detector of copies: everything in `file` that could be one, so that an edit to it can be seen. */
  candidatesIn?(survey: Survey, file: string): Site[];
}
