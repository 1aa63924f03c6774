import type { Progress, RunControls } from "@x/core";

const CLEAR_LINE = "\r\u001b[K";

/** Runs `work` under a one-line status on stderr, if that is a terminal. */
export async function withProgress<Result>(work: (controls: RunControls) => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work({});
  const onProgress = ({ phase, done, total }: Progress): void => {
    process.stderr.write(`${CLEAR_LINE}${phase}${total ? ` ${done}/${total}` : ""}…`);
  };
  try {
    return await work({ onProgress });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
