import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));
export const cliPath = fileURLToPath(new URL("../../packages/orchestrator/dist/cli.js", import.meta.url));

/** Runs the built command line, blind to the CI service that the tests themselves may run in. */
export function poise(args: string[], { cwd = projectRoot, env = {}, input = undefined as string | undefined } = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(GITHUB_|CI_|BITBUCKET_|SYSTEM_|BUILDKITE_|CHANGE_|FORCE_COLOR)/.test(name),
  );
  return spawnSync(process.execPath, [cliPath, ...args], {
    cwd,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...Object.fromEntries(inherited), ...env },
  });
}
