// Usage, after a build: node benchmarks/scale.mjs [--size N]... [--only COMMAND]... [--rounds N] [SHAPE...]
// Runs each command without a cache on a made-up repo, and the review once more after an edit. In brackets is the time
// over that at the size before. By default a shape runs at a fifth of its size and in full: linear growth is at most 5×.
// The same change among 1,000 and 10,000 files: node benchmarks/scale.mjs --size 10 --size 100 --only review packages
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { checkNames, cli, letFilesAge, measure, median, scratch, withEdit } from "./measure.mjs";
import { SHAPES } from "./shapes.mjs";

const { values: options, positionals: shapes } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", multiple: true },
    only: { type: "string", multiple: true },
    rounds: { type: "string", default: "1" },
  },
});

const FLAGS = { "assess-coupling": ["--no-report"], "improvement-discovery": [], review: ["--base", "HEAD~1"] };
const commands = options.only ?? Object.keys(FLAGS);
checkNames(commands, Object.keys(FLAGS));
checkNames(shapes, Object.keys(SHAPES));
const columns = commands.flatMap((command) => (command === "review" ? ["review", "review, edited"] : command));

/** Counted in the order in which a shape writes its code files, so that it is the same file at every size. */
const EDITED_FILE = 50;
const generator = fileURLToPath(new URL("generate.mjs", import.meta.url));
const [repo, cache] = [join(scratch, "repo"), join(scratch, "cache")];

function fileToEdit(shape, size) {
  const paths = [];
  for (const [path] of SHAPES[shape].files(size)) if (path.endsWith(".ts") && paths.push(path) === EDITED_FILE) break;
  return join(repo, paths.at(-1));
}

function run(command) {
  const args = [cli, command, ...FLAGS[command], "--format", "json"];
  return measure([process.execPath, ...args], { cwd: repo, env: { POISE_CACHE_DIR: cache }, allowedExits: [0, 1] });
}

/** One run for each column. */
async function runRound(file) {
  await letFilesAge();
  const runs = [];
  for (const command of commands) {
    rmSync(cache, { recursive: true, force: true });
    runs.push(run(command));
    if (command === "review") runs.push(await withEdit(file, () => run(command)));
  }
  return runs;
}

/** The median time and the highest peak of each column. */
async function runAt(shape, size) {
  execFileSync(process.execPath, [generator, shape, String(size), repo]);
  const rounds = [];
  while (rounds.length < Number(options.rounds)) rounds.push(await runRound(fileToEdit(shape, size)));
  rmSync(repo, { recursive: true });
  return columns.map((_, column) => ({
    seconds: median(rounds.map((runs) => runs[column].seconds)),
    megabytes: Math.max(...rounds.map((runs) => runs[column].megabytes)),
  }));
}

console.log(`| | ${columns.join(" | ")} |\n|---|${"---|".repeat(columns.length)}`);
for (const shape of shapes.length > 0 ? shapes : Object.keys(SHAPES)) {
  const fullSize = SHAPES[shape].size;
  let before;
  for (const size of options.size?.map(Number) ?? [fullSize / 5, fullSize]) {
    const runs = await runAt(shape, size);
    const cells = runs.map(({ seconds, megabytes }, column) => {
      const growth = before ? ` (${(seconds / before[column].seconds).toFixed(2)}×)` : "";
      return `${seconds.toFixed(2)} s${growth}, ${megabytes.toFixed(0)} MB`;
    });
    console.log(`| ${size.toLocaleString("en")} ${shape.replaceAll("-", " ")} | ${cells.join(" | ")} |`);
    before = runs;
  }
}
