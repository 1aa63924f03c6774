// Usage, after a build, on Node 22 or later: node benchmarks/speed.mjs [--rounds N] [--fallow-only] REPO...
// Runs Poise and its peers in turn on each repo's source and test files, and prints medians and ratios to fallow.
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { readCodebase, snapshotOfWorkTree } from "../packages/codebase/dist/index.js";
import { cli, measure, median, scratch } from "./measure.mjs";
import { installPeers, peerCommands } from "./peers.mjs";

const { values: options, positionals: repos } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, "fallow-only": { type: "boolean" } },
});

const poise =
  (...args) =>
  (cache) => [[process.execPath, cli, ...args], { env: { POISE_CACHE_DIR: cache }, allowedExits: [0, 1] }];

installPeers();
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, medians of ${options.rounds}`);
for (const repo of repos.map((path) => resolve(path))) {
  const { files, roleOf } = await readCodebase(snapshotOfWorkTree(repo), { collectorsFor: () => undefined });
  const wanted = files.filter((file) => ["source", "test"].includes(roleOf(file)));
  const peers = await peerCommands({ codeFiles: files, wanted });
  const others = options["fallow-only"] ? [] : ["knip", "dependency-cruiser"];
  const tools = [
    { name: "fallow", command: peers.fallow },
    { name: "poise assess-coupling", command: poise("assess-coupling", "--output", scratch, "--format", "json") },
    { name: "poise improvement-discovery", command: poise("improvement-discovery", "--format", "json") },
    ...others.map((name) => ({ name, command: peers[name] })),
    { name: "fallow audit", command: peers["fallow audit"] },
    { name: "poise review", command: poise("review", "--base", "HEAD~1", "--format", "json"), peer: "fallow audit" },
  ].map((tool) => ({ peer: tool.name === "fallow audit" ? tool.name : "fallow", ...tool, cold: [], warm: [] }));

  for (let round = 0; round < Number(options.rounds); round++) {
    for (const tool of tools) {
      const cache = join(scratch, "cache");
      rmSync(cache, { recursive: true, force: true });
      const [command, settings] = tool.command(cache);
      for (const state of ["cold", "warm"]) tool[state].push(measure(command, { cwd: repo, ...settings }));
    }
  }

  const secondsOf = (tool, state) => median(tool[state].map(({ seconds }) => seconds));
  console.log(`\n${basename(repo)}: ${wanted.length} source and test files\n`);
  console.log("| | Cold | ÷ fallow | Warm | ÷ fallow | Peak memory |\n|---|---|---|---|---|---|");
  for (const tool of tools) {
    const peer = tools.find(({ name }) => name === tool.peer);
    const times = ["cold", "warm"].flatMap((state) => [
      `${secondsOf(tool, state).toFixed(2)} s`,
      (secondsOf(tool, state) / secondsOf(peer, state)).toFixed(2),
    ]);
    const peak = Math.max(...[...tool.cold, ...tool.warm].map(({ megabytes }) => megabytes));
    console.log(`| ${[tool.name, ...times, `${peak.toFixed(0)} MB`].join(" | ")} |`);
  }
}
