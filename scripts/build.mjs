// Builds every package. Stdout stays free for the result of `npm start`, so the log shows only on failure.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
// Turbo runs pnpm, which only an npm script would find by itself.
const PATH = [fileURLToPath(new URL("../node_modules/.bin", import.meta.url)), process.env.PATH].join(delimiter);
// The type declarations take most of the time, and the command needs none.
const task = process.argv.includes("--no-types") ? "bundle" : "build";
// Side by side with the build, since the type check alone would leave a core idle.
const checks = process.argv.includes("--and-check") ? ["lint", "typecheck"] : [];
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", task, ...checks, "--output-logs=errors-only"],
  {
    encoding: "utf8",
    env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" },
  },
);
if (status !== 0) {
  process.stderr.write(`${stdout}${stderr}`);
  process.exitCode = 2;
}
