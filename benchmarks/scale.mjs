// Usage, after a build: node benchmarks/scale.mjs [SHAPE...]
// Runs each command without a cache on a made-up repo, and on one a fifth of its size. Linear growth is at most 5×.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cli, measure, scratch } from "./measure.mjs";
import { SHAPES } from "./shapes.mjs";

const COMMANDS = [["assess-coupling", "--no-report"], ["improvement-discovery"], ["review", "--base", "HEAD~1"]];
const generator = fileURLToPath(new URL("generate.mjs", import.meta.url));
const [repo, cache] = [join(scratch, "repo"), join(scratch, "cache")];

function runAt(name, size) {
  execFileSync(process.execPath, [generator, name, String(size), repo]);
  const runs = COMMANDS.map((args) => {
    rmSync(cache, { recursive: true, force: true });
    const command = [process.execPath, cli, ...args, "--format", "json"];
    return measure(command, { cwd: repo, env: { POISE_CACHE_DIR: cache }, allowedExits: [0, 1] });
  });
  rmSync(repo, { recursive: true });
  return runs;
}

console.log(`| | ${COMMANDS.map(([command]) => command).join(" | ")} |\n|---|---|---|---|`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHAPES)) {
  const { size } = SHAPES[name];
  const [fifth, whole] = [runAt(name, size / 5), runAt(name, size)];
  const cells = whole.map(({ seconds, megabytes }, index) => {
    const growth = (seconds / fifth[index].seconds).toFixed(1);
    return `${seconds.toFixed(1)} s (${growth}×), ${megabytes.toFixed(0)} MB`;
  });
  console.log(`| ${size.toLocaleString("en")} ${name.replaceAll("-", " ")} | ${cells.join(" | ")} |`);
}
