import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where `name` is on PATH. See `need`. */
export function needProgram(name: string, purpose: string) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return need(folders.map((folder) => join(folder, name)).find(existsSync), `${name} is not on PATH`, purpose);
}

/** Says what is skipped for the lack of `found`. With POISE_REQUIRE_PROGRAMS=1 the lack is a failure. */
export function need<Found>(found: Found | undefined, lack: string, purpose: string) {
  if (found) return found;
  const message = `${purpose}, because ${lack}. .ci/run installs it.`;
  if (process.env.POISE_REQUIRE_PROGRAMS === "1") throw new Error(`Cannot run ${message}`);
  process.stderr.write(`Skipped: ${message}\n`);
  return undefined;
}
