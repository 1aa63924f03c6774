// Usage, after a build: node benchmarks/coupling.mjs REPO...
// Times the coupling check against a peer: TypeScript's bare parser, reading and walking the same source files.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readCodebase, snapshotOfWorkTree } from "../packages/codebase/dist/index.js";

const ROUNDS = 3;
const cli = fileURLToPath(new URL("../packages/orchestrator/dist/cli.js", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "poise-benchmark-"));
const [peakFile, listFile, cache] = ["peak", "files.json", "cache"].map((name) => join(scratch, name));

const RECORD_PEAK = `import { writeFileSync } from "node:fs";
  process.on("exit", () => writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`;
const PEER = `const ts = require("typescript"), { readFileSync } = require("node:fs");
  const walk = (node) => void ts.forEachChild(node, walk);
  for (const file of require(${JSON.stringify(listFile)})) walk(ts.createSourceFile(file, readFileSync(file, "utf8"), 99));`;

function measure(args) {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(RECORD_PEAK)}`, ...args],
    {
      env: { ...process.env, POISE_CACHE_DIR: cache },
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  // A review that requests changes exits with 1.
  if (status !== 0 && !(status === 1 && args[1] === "review")) throw new Error(`A run failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(readFileSync(peakFile, "utf8")) / 1024 };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  for (const repo of process.argv.slice(2)) {
    const { sourceFiles } = await readCodebase(snapshotOfWorkTree(repo));
    writeFileSync(listFile, JSON.stringify(sourceFiles.map((file) => join(repo, file))));
    const audit = [cli, "assess-coupling", repo, "--output", scratch];
    const runs = {
      "bare parser": ["--input-type=commonjs", "-e", PEER],
      "audit, cold": audit,
      "audit, warm": audit,
      "review of one commit, warm": [cli, "review", repo, "--base", "HEAD~1", "--head", "HEAD"],
    };
    const rounds = Array.from({ length: ROUNDS }, () => {
      rmSync(cache, { recursive: true, force: true });
      return Object.values(runs).map(measure);
    });
    const rows = Object.keys(runs).map((name, index) => ({
      name,
      seconds: median(rounds.map((round) => round[index].seconds)),
      megabytes: median(rounds.map((round) => round[index].megabytes)),
    }));
    console.log(`${repo}: ${sourceFiles.length} source files`);
    for (const { name, seconds, megabytes } of rows) {
      const ratio = (seconds / rows[0].seconds).toFixed(2);
      console.log(`  ${name.padEnd(28)}${seconds.toFixed(2)} s  ${ratio}× the peer  ${megabytes.toFixed(0)} MB`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
