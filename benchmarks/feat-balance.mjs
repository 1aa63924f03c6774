// Times `poise feat-balance` against two peers in the same run. Build first, then: node benchmarks/feat-balance.mjs
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FEATURES = 20_000;
const RUNS = 5;
const BUDGET = { seconds: 2, megabytes: 300 };

const cli = fileURLToPath(new URL("../packages/orchestrator/dist/cli.js", import.meta.url));
const { resolve } = createRequire(new URL("../packages/feat-balance/", import.meta.url));
const dir = mkdtempSync(join(tmpdir(), "poise-benchmark-"));

let seed = 1;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const upTo = (limit) => Math.floor(random() * limit);

/** Two to six words out of 5,000, a few of them far commoner than the rest, as in real titles. */
function variedTitle() {
  return Array.from({ length: 2 + upTo(5) }, () => `w${Math.floor(10 * 500 ** random()).toString(36)}`).join(" ");
}

function catalogue(titleOf, countOf = () => 1 + upTo(20)) {
  return Array.from({ length: FEATURES }, (_, index) => ({
    feat_id: `FEAT_${index}`,
    title: titleOf(index),
    reqs_count: countOf(),
  }));
}

const WRITERS = {
  yaml: (features) =>
    `features:\n${features.map((f) => `  - feat_id: ${f.feat_id}\n    title: "${f.title}"\n    reqs_count: ${f.reqs_count}\n`).join("")}`,
  json: (features) => JSON.stringify({ features }, null, 2),
  csv: (features) => `feat_id,title,reqs_count\n${features.map((f) => `${Object.values(f)}\n`).join("")}`,
};

function save(features, format) {
  const file = join(dir, `features.${format}`);
  writeFileSync(file, WRITERS[format](features));
  return file;
}

/** The median wall time and the highest peak memory of a whole Node process. */
function measure(args, runs = RUNS) {
  const probe = join(dir, "probe.cjs");
  writeFileSync(probe, "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
  const results = Array.from({ length: runs }, () => {
    const start = performance.now();
    const run = spawnSync(process.execPath, ["--require", probe, ...args], { cwd: dir, maxBuffer: 2 ** 30 });
    if (run.status !== 0) throw new Error(`${args.join(" ")} failed: ${run.stderr}`);
    return { seconds: (performance.now() - start) / 1000, kibibytes: Number(run.stderr), stdout: run.stdout };
  });
  return {
    seconds: results.map(({ seconds }) => seconds).sort((a, b) => a - b)[runs >> 1],
    megabytes: (Math.max(...results.map(({ kibibytes }) => kibibytes)) * 1024) / 1e6,
    pairs: results[0].stdout.toString().split("- feats:").length - 1,
  };
}

/** The definition at the default thresholds, with the cheap count test first. These titles hold no opposite words. */
function allPairs(features) {
  const start = performance.now();
  const titles = features.map(({ title }) => new Set(title.toLowerCase().split(" ")));
  const counts = features.map(({ reqs_count }) => reqs_count);
  let pairs = 0;
  for (let a = 0; a < titles.length; a++) {
    for (let b = 0; b < a; b++) {
      if (5 * Math.min(counts[a], counts[b]) < 4 * Math.max(counts[a], counts[b])) continue;
      let shared = 0;
      for (const word of titles[a]) if (titles[b].has(word)) shared++;
      if (2 * shared >= titles[a].size + titles[b].size - shared) pairs++;
    }
  }
  return { pairs, seconds: (performance.now() - start) / 1000 };
}

const poise = (features, format, runs) => measure([cli, "feat-balance", save(features, format)], runs);

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}; ${FEATURES} features\n`);
  const varied = catalogue(variedTitle);
  const plain = allPairs(varied);
  const parseWith = (library, name) => {
    const code = `require(${JSON.stringify(resolve(library))}).${name}(require("fs").readFileSync(process.argv[1], "utf8"))`;
    return measure(["-e", code, save(varied, "yaml")]);
  };
  const bare = parseWith("js-yaml", "load");
  // The rest of Poise uses this one. The gap between them is the reason for having two.
  const other = parseWith("yaml", "parse");
  const budgeted = Object.fromEntries(Object.keys(WRITERS).map((type) => [`varied, ${type}`, poise(varied, type)]));
  if (Object.values(budgeted).some(({ pairs }) => pairs !== plain.pairs)) {
    throw new Error(`The all-pairs search finds ${plain.pairs} pairs, and the command another number.`);
  }
  budgeted['"Feature N", yaml'] = poise(
    catalogue((index) => `Feature ${index}`),
    "yaml",
  );

  console.log(`Bare YAML parsing: ${bare.seconds.toFixed(2)} s, ${bare.megabytes.toFixed(0)} MB`);
  console.log(
    `The same with the library "yaml": ${other.seconds.toFixed(2)} s, ${other.megabytes.toFixed(0)} MB; ` +
      `${(other.seconds / bare.seconds).toFixed(1)}x the time and ${(other.megabytes / bare.megabytes).toFixed(1)}x the memory`,
  );
  console.log(`All-pairs search alone: ${plain.seconds.toFixed(2)} s\n`);
  for (const [name, { seconds, megabytes, pairs }] of Object.entries(budgeted)) {
    const isWithin = seconds < BUDGET.seconds && megabytes < BUDGET.megabytes;
    if (!isWithin) process.exitCode = 1;
    console.log(
      `${name}: ${pairs} pairs, ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB${isWithin ? "" : " OVER BUDGET"}; ` +
        `${(seconds / bare.seconds).toFixed(1)}x the time and ${(megabytes / bare.megabytes).toFixed(1)}x the memory ` +
        `of bare parsing, ${(seconds / plain.seconds).toFixed(2)}x the time of all pairs`,
    );
  }

  const crowded = catalogue(
    () => Array.from({ length: 8 }, () => `w${upTo(100)}`).join(" "),
    () => 8,
  );
  const hard = poise(crowded, "yaml", 3);
  console.log(
    `\nEight words out of 100, equal counts: ${hard.pairs} pairs, ${hard.seconds.toFixed(2)} s, ${hard.megabytes.toFixed(0)} MB`,
  );

  console.log("\nGroups of equal titles and counts:");
  for (const groupSize of [1, 25, 50, 100]) {
    const features = catalogue(
      (index) => `Group ${Math.floor(index / groupSize)}`,
      () => 8,
    );
    const { seconds, megabytes, pairs } = poise(features, "yaml", 3);
    console.log(`${pairs} pairs, ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`);
  }
} finally {
  rmSync(dir, { recursive: true });
}
