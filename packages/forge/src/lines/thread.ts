/** A comment on a line of the diff. `file` counts from the repository's root. */
export interface LineComment {
  file: string;
  line: number;
  body: string;
}

/** A comment of ours on the forge, with whatever was said below it. */
export interface Thread extends Omit<LineComment, "line"> {
  /** In the pull request's last commit. Absent where the forge has set the thread aside as outdated. */
  line?: number;
  /** Someone has replied or marked it resolved, which removing it would lose. */
  isAnswered: boolean;
  rewrite(body: string): Promise<unknown>;
  remove(): Promise<void>;
}

/** The comments on the lines of one pull request. Forges differ in nearly every request for them. */
export interface Threads {
  /** Ours whose text is `isMarked`, the oldest first. */
  list(isMarked: (body: string) => boolean): Promise<Thread[]>;
  /** `findMade` is as in `Call`. */
  open(comment: LineComment, findMade: () => Promise<unknown>): Promise<unknown>;
}
