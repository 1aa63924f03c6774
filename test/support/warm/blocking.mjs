import { isMainThread, MessageChannel, parentPort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { runWarm } from "./pool.mjs";

const LONGEST_RUN_MS = 120_000;
let thread;

/** `runWarm` without a promise: another thread waits for the runner, while this one sleeps. */
export function runWarmSync(command) {
  thread ??= new Worker(new URL(import.meta.url), { execArgv: [] });
  thread.unref();
  const { port1, port2 } = new MessageChannel();
  const ended = new Int32Array(new SharedArrayBuffer(4));
  thread.postMessage({ command, port: port2, ended }, [port2]);
  if (Atomics.wait(ended, 0, 0, LONGEST_RUN_MS) === "timed-out") throw new Error(`poise ${command.args[0]} hangs.`);
  return receiveMessageOnPort(port1).message;
}

if (!isMainThread) {
  parentPort.on("message", async ({ command, port, ended }) => {
    port.postMessage(await runWarm(command));
    port.close();
    Atomics.store(ended, 0, 1);
    Atomics.notify(ended, 0);
  });
}
