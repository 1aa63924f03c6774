// Runs the built review, audit and discovery on the current folder. Exit 1 lists what must be mended in the code.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { baseOfChange } from "./base-of-change.mjs";

const cli = fileURLToPath(new URL("../packages/orchestrator/dist/cli.js", import.meta.url));
const DEAD_CODE = ["unused-export", "unused-file", "dead-subsystem"];

function resultOf(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args, "--format", "json"], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return JSON.parse(stdout);
  console.error(stderr);
  process.exit(2);
}

/** Prints the review as a user would see it, and gives its exit code. */
function review(base) {
  const args = [cli, "review", "--base", base, "--fail-on", "left-behind"];
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 2;
}

const base = baseOfChange(".");
if (!base)
  console.log(
    "Not reviewed: this clone has one commit and no edit. To review that commit, run `git fetch --deepen=1`.",
  );
const reviewed = base ? review(base) : 0;
if (reviewed > 1) process.exit(2);

const audit = resultOf("assess-coupling", "--no-report");
const roadmap = resultOf("improvement-discovery");
// A warning means that something went unchecked. Only the one that no edit can mend is let through.
const warnings = [...audit.diagnostics, ...roadmap.diagnostics].filter(({ level }) => level === "warning");
const isOfClone = ({ code }) => code === "shallow-clone";
const lineOf = ({ file, message }) => `warning: ${file ? `${file}: ` : ""}${message}`;
for (const warning of warnings.filter(isOfClone)) console.log(lineOf(warning));

const faults = [
  ...(reviewed === 1 ? ["review: it requests changes, as printed above."] : []),
  ...audit.findings
    .filter(({ severity }) => severity !== "tolerable")
    .map(({ severity, id, proposal }) => `${severity}: ${id}\n  ${proposal}`),
  ...audit.violations.map(({ summary, proposal }) => `rule: ${summary}\n  ${proposal}`),
  ...roadmap.steps.filter(({ band }) => band === "must-fix").map(({ title }) => `must-fix: ${title}`),
  ...roadmap.findings
    .filter(({ detector, status }) => DEAD_CODE.includes(detector) && status === "open")
    .map(({ id, proposal }) => `dead code: ${id}\n  ${proposal}`),
  ...[...audit.accepted, ...audit.acceptedViolations, ...roadmap.accepted].map(
    ({ id }) => `accepted: ${id}\n  Mend the code instead.`,
  ),
  ...warnings.filter((warning) => !isOfClone(warning)).map(lineOf),
];

const passed = `Poise passes its own checks, on ${audit.coverage.sourceFiles} source files.`;
console.log(`\n${faults.length > 0 ? faults.join("\n") : passed}`);
process.exitCode = faults.length > 0 ? 1 : 0;
