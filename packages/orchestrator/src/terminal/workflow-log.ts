import { fstatSync } from "node:fs";
import { defuseCommands } from "@x/core";

const writeToRunner = process.stderr.write.bind(process.stderr);

/** Gitea's runner sets this too. */
export function isInActions(): boolean {
  return process.env.GITHUB_ACTIONS === "true";
}

/**
 * Keeps whatever any command prints from being taken for a workflow command. `stop-commands` cannot do it: it would
 * spoil JSON on stdout, and the runner keeps no order between the two streams.
 */
export function guardWorkflowLog(): void {
  for (const stream of [process.stdout, process.stderr]) {
    // Without `bigint`, the stats of a pipe stay in a buffer that stops Node from following links to later imports.
    if (fstatSync(stream.fd, { bigint: true }).isFile()) continue;
    const write = stream.write.bind(stream) as (chunk: unknown, ...rest: unknown[]) => boolean;
    stream.write = (chunk: unknown, ...rest: unknown[]): boolean =>
      write(typeof chunk === "string" ? defuseCommands(chunk) : chunk, ...rest);
  }
}

/** The one way past the guard. On stderr, so that stdout holds only the result. */
export function sendWorkflowCommand(command: string): void {
  writeToRunner(`${command}\n`);
}
