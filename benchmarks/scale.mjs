// Usage, after a build: node benchmarks/scale.mjs [SHAPE...]
// Runs each command without a cache on a made-up repo, and the review once more after an edit. Then the same on a repo
// a fifth of the size: linear growth is at most 5×.
import { execFileSync } from "node:child_process";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cli, measure, scratch } from "./measure.mjs";
import { SHAPES } from "./shapes.mjs";

const COMMANDS = [["assess-coupling", "--no-report"], ["improvement-discovery"], ["review", "--base", "HEAD~1"]];
const generator = fileURLToPath(new URL("generate.mjs", import.meta.url));
const [repo, cache] = [join(scratch, "repo"), join(scratch, "cache")];

function runAt(name, size) {
  execFileSync(process.execPath, [generator, name, String(size), repo]);
  const run = (args) =>
    measure([process.execPath, cli, ...args, "--format", "json"], {
      cwd: repo,
      env: { POISE_CACHE_DIR: cache },
      allowedExits: [0, 1],
    });
  const runs = COMMANDS.map((args) => {
    rmSync(cache, { recursive: true, force: true });
    return run(args);
  });
  const files = execFileSync("git", ["-C", repo, "ls-files", "*.ts"], { encoding: "utf8", maxBuffer: 2 ** 28 }).split(
    "\n",
  );
  appendFileSync(join(repo, files[files.length >> 1]), "\nexport const edited = true;\n");
  runs.push(run(COMMANDS.at(-1)));
  rmSync(repo, { recursive: true });
  return runs;
}

console.log(`| | ${COMMANDS.map(([command]) => command).join(" | ")} | review, edited |\n|---|---|---|---|---|`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHAPES)) {
  const { size } = SHAPES[name];
  const [fifth, whole] = [runAt(name, size / 5), runAt(name, size)];
  const cells = whole.map(({ seconds, megabytes }, index) => {
    const growth = (seconds / fifth[index].seconds).toFixed(1);
    return `${seconds.toFixed(1)} s (${growth}×), ${megabytes.toFixed(0)} MB`;
  });
  console.log(`| ${size.toLocaleString("en")} ${name.replaceAll("-", " ")} | ${cells.join(" | ")} |`);
}
