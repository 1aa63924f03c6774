import type { PastCommit } from "../../history/commits.js";
import type { Draft } from "../draft.js";

/** One way to make a costly file cheaper to change. */
export interface Mend
  extends Pick<Draft, "title" | "stage" | "targets" | "actions" | "outcomes" | "promise" | "isQuestion"> {
  /** What is wrong with the file, with the commits that show it. */
  cause: string;
  /** The commits that it would have made easier. */
  commits: readonly PastCommit[];
  /** It eases few of the commits, which only the very costliest files make worth a step. */
  isModest?: boolean;
  /** The drafts whose work it does. */
  replaces: readonly Draft[];
}
