// Builds every package. Stdout stays free for the result of `npm start`, so the log shows only on failure.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
// The type declarations take most of the time, and the command needs none.
const task = process.argv.includes("--no-types") ? "bundle" : "build";
// Side by side with the build, since the type check alone would leave a core idle.
const checks = process.argv.includes("--and-check") ? ["lint", "typecheck"] : [];
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", task, ...checks, "--output-logs=errors-only"],
  {
    encoding: "utf8",
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  },
);
if (status !== 0) {
  process.stderr.write(`${stdout}${stderr}`);
  process.exitCode = 2;
}
