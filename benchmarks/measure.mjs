import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const cli = fileURLToPath(new URL("../packages/orchestrator/dist/cli.js", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "poise-benchmark-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Wall time and peak memory of one command. GNU time reads the peak, so that native and Node tools are read alike. */
export function measure(command, { cwd, env, allowedExits = [0] } = {}) {
  const peakFile = join(scratch, "peak");
  const start = performance.now();
  const { status, stderr, error } = spawnSync("time", ["-f", "%M", "-o", peakFile, ...command], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error(`GNU time did not start (${error.message}). On Debian it is the package "time".`);
  if (!allowedExits.includes(status)) throw new Error(`${command.join(" ")} exited with ${status}:\n${stderr}`);
  return { seconds, megabytes: Number(readFileSync(peakFile, "utf8").trim().split("\n").at(-1)) / 1024 };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
