import { CommanderError } from "commander";
import { guardWorkflowLog, isInActions } from "./actions/log.js";
import { createProgram } from "./program.js";
import { EXIT_FAILURE, reportFailure } from "./terminal/output.js";

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
});

if (isInActions()) guardWorkflowLog();

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_FAILURE;
  else reportFailure(error);
}
