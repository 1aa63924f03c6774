import { spawn } from "node:child_process";
import { cliPath, type Env, environment, needsNewProcess } from "../cli.js";
import { runWarm } from "../warm/pool.mjs";

export function onLoopback(env: Env) {
  if (!/^http:\/\/(\S+@)?127\.0\.0\.1:\d+/.test(env.GITHUB_API_URL ?? "")) throw new Error("Name a forge on loopback.");
  return environment(env);
}

/** Starts a program that knows nothing of the CI service that the tests run in, and no forge off this machine. */
export function start(program: string, args: string[], cwd: string, env: Env) {
  const child = spawn(program, args, { cwd, env: onLoopback(env) });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      output[stream] += chunk;
    });
  }
  const done = new Promise<typeof output & { status: number | null }>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => resolve({ ...output, status }));
  });
  return Object.assign(done, { child });
}

/** Does not block, so that a server in this process can answer. */
export function poiseIn(dir: string, args: string[], env: Env) {
  if (needsNewProcess(env)) return start(process.execPath, [cliPath, ...args], dir, env);
  return runWarm({ args, cwd: dir, env: onLoopback(env) });
}

/** The commands that GitHub's runner would obey in this output. */
export function workflowCommands(output: string) {
  const decode = (text: string) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);
  return output.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, pairs = "", message = ""] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? [];
    const properties = pairs.split(",").map((pair) => pair.split(/=(.*)/, 2).map(decode));
    return name ? [{ name, message: decode(message), ...Object.fromEntries(properties.filter(([key]) => key)) }] : [];
  });
}
