import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../packages/orchestrator/dist/cli.js", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "poise-benchmark-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const peakFile = join(scratch, "peak");

/** GNU time reads the peak memory, so that native and Node tools are read alike. */
export const underTime = (command) => ({ command: "time", args: ["-f", "%M", "-o", peakFile, ...command] });

/** Of the last command that ran `underTime`. */
export const peakMegabytes = () => Number(readFileSync(peakFile, "utf8").trim().split("\n").at(-1)) / 1024;

/** Wall time and peak memory of one command. */
export function measure(command, { cwd, env, allowedExits = [0] } = {}) {
  const timed = underTime(command);
  const start = performance.now();
  const { status, stderr, error } = spawnSync(timed.command, timed.args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error(`GNU time did not start (${error.message}). On Debian it is the package "time".`);
  if (!allowedExits.includes(status)) throw new Error(`${command.join(" ")} exited with ${status}:\n${stderr}`);
  return { seconds, megabytes: peakMegabytes() };
}

/** Tools distrust the times of files that were written a moment ago, and would read them all again. */
export const letFilesAge = () => sleep(3000);

/** Runs `action` while `file` has one more line. */
export async function withEdit(file, action) {
  const text = readFileSync(file);
  appendFileSync(file, "\nexport const edited = true;\n");
  try {
    return await action();
  } finally {
    writeFileSync(file, text);
  }
}

/** Throws on a name that is not `known`, which would otherwise only leave a row out. */
export function checkNames(names, known) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is none of: ${known.join(", ")}.`);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
