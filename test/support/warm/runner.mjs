// A process that runs the built command line once for each message, so that its libraries are loaded only once.
import { Console } from "node:console";
import { once } from "node:events";
import { openSync } from "node:fs";
import { register } from "node:module";
import { devNull } from "node:os";
import { Writable } from "node:stream";

register("./reload.mjs", import.meta.url);
const cli = new URL("../../../packages/orchestrator/dist/cli.js", import.meta.url);
const fd = openSync(devNull, "w");
let runs = 0;

function capture(name) {
  const chunks = [];
  const stream = new Writable({ write: (chunk, _, done) => done(void chunks.push(chunk)) });
  Object.defineProperty(process, name, { value: Object.assign(stream, { fd }) });
  return () => Buffer.concat(chunks).toString();
}

process.on("message", async ({ args, cwd, env }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
  process.exitCode = 0;
  const [stdout, stderr] = [capture("stdout"), capture("stderr")];
  globalThis.console = new Console(process.stdout, process.stderr);

  // As in a process of its own, the command has ended when nothing is left to wait for.
  process.channel.unref();
  await import(`${cli}?run=${++runs}`);
  await once(process, "beforeExit");
  process.channel.ref();
  process.send({ status: process.exitCode, signal: null, stdout: stdout(), stderr: stderr() });
});
process.on("disconnect", () => process.exit());
