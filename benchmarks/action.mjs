// What a first and a later run of the action cost: node benchmarks/action.mjs [--before REF] REPO
// It reviews the repo's last two commits as two pushes to a pull request. `--before` adds the action of an earlier commit of Poise.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runAction, runnerCache } from "../test/support/action/runner.mjs";
import { median, scratch } from "./measure.mjs";

const options = { before: { type: "string" }, rounds: { type: "string", default: "3" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals.length !== 1) throw new Error("Name one repo to review.");

const root = fileURLToPath(new URL("..", import.meta.url));
const output = (program, args, cwd = root) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();
const megabytesIn = (...folders) => Number(/(\d+)\s+total$/.exec(output("du", ["-smc", ...folders]))[1]);

/** Of all the programs that this one has run. Linux counts it in hundredths of a second. */
function processorSeconds() {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

const workspace = join(scratch, "workspace");
output("git", ["clone", "-q", resolve(positionals[0]), workspace]);
const [base, ...pushes] = ["HEAD~2", "HEAD~1", "HEAD"].map((ref) => output("git", ["rev-parse", ref], workspace));
output("git", ["update-ref", "refs/remotes/origin/base", base], workspace);

/** A new machine each time: a new download of the action, and nothing in the caches of npm, pnpm or Node. */
async function job(ref, head, cache) {
  const machine = join(scratch, "machine");
  const [actionPath, temp, store] = ["action", "temp", "store"].map((name) => join(machine, name));
  rmSync(machine, { recursive: true, force: true });
  for (const folder of [actionPath, store]) mkdirSync(folder, { recursive: true });
  output("git", ["archive", "--output", join(machine, "action.tar"), ref]);
  output("tar", ["-xf", join(machine, "action.tar")], actionPath);
  const env = {
    ...process.env,
    ...{ npm_config_cache: join(store, "npm"), npm_config_store_dir: join(store, "pnpm") },
    ...{ XDG_CACHE_HOME: join(store, "cache"), TMPDIR: store, GITHUB_REPOSITORY: "team/repo" },
  };
  const ends = { base: { ref: "base", sha: base }, head: { ref: "change", sha: head } };
  const event = { pull_request: { number: 1, state: "open", ...ends } };
  const inputs = { post: "false", fail: "false" };
  const start = processorSeconds();
  const { status, steps, log } = await runAction({ actionPath, workspace, temp, cache, event, inputs, env });
  const processor = processorSeconds() - start;
  if (status !== 0) throw new Error(`The action of ${ref} failed:\n${log}`);
  const secondsOf = (some) => some.reduce((sum, { seconds }) => sum + seconds, 0);
  const review = secondsOf(steps.filter(({ name }) => name === "Review"));
  return { seconds: secondsOf(steps), processor, review, megabytes: megabytesIn(actionPath, temp) };
}

const refs = {
  ...(values.before && { [values.before]: values.before }),
  source: "HEAD",
  "built tag": output("npm", ["run", "-s", "commit-built"]),
};
const rows = {};
let kept;
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [name, ref] of Object.entries(refs)) {
    const cache = runnerCache(mkdtempSync(join(scratch, "cache-")));
    for (const [index, head] of pushes.entries()) {
      const row = `${name}, ${index === 0 ? "first" : "later"} run`;
      rows[row] = [...(rows[row] ?? []), await job(ref, head, cache)];
    }
    kept = cache.entries;
  }
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}; medians of ${values.rounds}\n`);
const middle = (runs, figure) => median(runs.map((each) => each[figure]));
const [peer] = Object.values(rows);
for (const [name, runs] of Object.entries(rows)) {
  const time = (figure) =>
    `${middle(runs, figure).toFixed(1)} s (${(middle(runs, figure) / middle(peer, figure)).toFixed(2)}x)`;
  const disk = `${middle(runs, "megabytes")} MB on disk`;
  console.log(`${name}: ${time("seconds")}, processor ${time("processor")}, the review ${time("review")}, ${disk}`);
}
for (const { key, bytes } of kept) console.log(`In the cache: ${key}, ${(bytes / 2 ** 20).toFixed(1)} MB`);
