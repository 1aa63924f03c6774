// Usage, after a build: node benchmarks/speed.mjs [--rounds N] [--only ROW]... REPO...
// Runs Poise and its peers in turn on a clone of each repo. dependency-cruiser needs Node 22 or later.
// `--only "poise review"` runs that row, and the one that it is compared with.
import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readCodebase, snapshotOfWorkTree } from "../packages/codebase/dist/index.js";
import { reviewByServer } from "./mcp.mjs";
import { checkNames, cli, letFilesAge, measure, median, scratch, withEdit } from "./measure.mjs";
import { peerCommands, readsHistory } from "./peers.mjs";

const { values: options, positionals: repos } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, only: { type: "string", multiple: true } },
});

const STATES = ["Cold", "Warm", "Edited"];
/** Whatever a tool keeps between runs lies here. */
const cache = join(scratch, "cache");
const env = { POISE_CACHE_DIR: cache, FALLOW_CACHE_DIR: cache, TMPDIR: cache, FALLOW_TELEMETRY: "off" };

/** Gives one run in each state. */
const byCommand = (command) => async (clone, file) => {
  const run = () => measure(command, { cwd: clone, env, allowedExits: [0, 1] });
  return [run(), run(), await withEdit(file, run)];
};

const peers = await peerCommands();
const peer = (name, against = "fallow") => ({ name, run: byCommand(peers[name](cache)), against });
const poise = (command, args, against = "fallow") => ({
  name: `poise ${command}`,
  run: byCommand([process.execPath, cli, command, ...args, "--format", "json"]),
  against,
});
const ALL_TOOLS = [
  peer("fallow"),
  poise("assess-coupling", ["--output", join(scratch, "reports")]),
  poise("improvement-discovery", []),
  peer("fallow without history"),
  peer("knip"),
  peer("dependency-cruiser"),
  peer("fallow audit", "fallow audit"),
  poise("review", ["--base", "HEAD~1"], "fallow audit"),
  { ...poise("review", ["--base", "HEAD~1", "--smells"], "poise review"), name: "poise review --smells" },
  { name: "poise-mcp review", run: (clone, file) => reviewByServer(clone, file, env), against: "poise review" },
];

const allNames = ALL_TOOLS.map(({ name }) => name);
checkNames(options.only ?? [], allNames);
const wanted = new Set(options.only ?? allNames);
for (const name of wanted) wanted.add(ALL_TOOLS[allNames.indexOf(name)].against);
const TOOLS = ALL_TOOLS.filter(({ name }) => wanted.has(name));

function printTable(runsOf) {
  const secondsOf = (name, state) => median(runsOf.get(name).map((runs) => runs[state].seconds));
  console.log(`| | ${STATES.join(" | ")} | Peak memory |\n|---|---|---|---|---|`);
  for (const { name, against } of TOOLS) {
    const times = STATES.map((_, state) => {
      const ratio = (secondsOf(name, state) / secondsOf(against, state)).toFixed(2);
      return `${secondsOf(name, state).toFixed(2)} s${name === against ? "" : ` (${ratio}×)`}`;
    });
    const peak = Math.max(
      ...runsOf
        .get(name)
        .flat()
        .map(({ megabytes }) => megabytes),
    );
    console.log(`| ${[name, ...times, `${peak.toFixed(0)} MB`].join(" | ")} |`);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, medians of ${options.rounds}`);
for (const repo of repos) {
  const clone = join(scratch, "clones", basename(resolve(repo)));
  execFileSync("git", ["clone", "--quiet", "--shared", "-c", "advice.detachedHead=false", resolve(repo), clone]);
  if (wanted.has("fallow"))
    assert(readsHistory(peers.fallow(), clone), `fallow cannot read the history of ${repo}. Give it a full clone.`);
  if (wanted.has("fallow without history"))
    assert(!readsHistory(peers["fallow without history"](), clone), "fallow reads the history although git is hidden.");
  const { files, sourceFiles } = await readCodebase(snapshotOfWorkTree(clone), { only: [] });
  const file = join(clone, sourceFiles[sourceFiles.length >> 1]);
  const runsOf = new Map(TOOLS.map(({ name }) => [name, []]));
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const tool of TOOLS) {
      rmSync(cache, { recursive: true, force: true });
      mkdirSync(cache);
      await letFilesAge();
      runsOf.get(tool.name).push(await tool.run(clone, file));
    }
  }
  console.log(`\n${basename(clone)}: ${files.length} code files\n`);
  printTable(runsOf);
}
