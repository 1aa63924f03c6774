import { fork } from "node:child_process";
import { text } from "node:stream/consumers";

const idle = [];

function startRunner() {
  const child = fork(new URL("./runner.mjs", import.meta.url), {
    execArgv: [],
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  return { child, crashReport: text(child.stderr) };
}

/** Runs `{ args, cwd, env }` in a runner that is free, or in a new one. A runner that dies is not used again. */
export function runWarm(command) {
  const runner = idle.pop() ?? startRunner();
  const { child, crashReport } = runner;
  const done = new Promise((resolve) => {
    const onExit = async (status, signal) => resolve({ status, signal, stdout: "", stderr: await crashReport });
    child.once("exit", onExit).once("message", (result) => {
      child.off("exit", onExit);
      idle.push(runner);
      resolve(result);
    });
  });
  child.send(command);
  return Object.assign(done, { child });
}
