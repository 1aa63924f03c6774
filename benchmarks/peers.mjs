// The other tools, as npm installs them, set up to read only code files and to run none of the repo's own configs.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "./measure.mjs";

const PACKAGES = ["fallow@3.54.0", "knip@6.56.0", "dependency-cruiser@18.9.0", "typescript@6.0.3"];
const home = join(tmpdir(), "poise-benchmark-peers");
const modules = join(home, "node_modules");

function configFile(name, content) {
  writeFileSync(join(scratch, name), JSON.stringify(content));
  return join(scratch, name);
}

/** Whether a command of fallow reads the history. Where it cannot, it only warns. */
export function readsHistory([program, ...args], cwd) {
  const env = { ...process.env, FALLOW_CACHE_DIR: join(scratch, "probe"), FALLOW_TELEMETRY: "off" };
  rmSync(env.FALLOW_CACHE_DIR, { recursive: true, force: true });
  const report = execFileSync(program, args, { cwd, env, stdio: "pipe", maxBuffer: 2 ** 28 });
  return JSON.parse(report).health.hotspot_summary !== undefined;
}

/** Installs the peers. Each command takes the folder that a cold run starts without. */
export async function peerCommands() {
  mkdirSync(home, { recursive: true });
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", home, "--save-exact", ...quietly, ...PACKAGES], { stdio: "ignore" });

  const notCode = "**/*.{md,mdx,css,scss,sass,less,html,astro,graphql,gql}";
  const fallowOptions = ["-c", configFile("fallow.json", { ignorePatterns: [notCode] }), "-f", "json", "-q"];
  const { pluginNames } = await import(pathToFileURL(join(modules, "knip/dist/types/PluginNames.js")));
  const knipConfig = configFile("knip.json", Object.fromEntries(pluginNames.map((name) => [name, false])));
  const cruiserConfig = configFile("cruiser.json", {
    forbidden: [{ name: "no-circular", severity: "info", from: {}, to: { circular: true } }],
    options: { doNotFollow: "node_modules", tsPreCompilationDeps: true },
  });

  const node = (name, ...args) => [process.execPath, join(modules, ".bin", name), ...args];
  return {
    fallow: () => node("fallow", ...fallowOptions),
    // Most of a cold run is `git log` for its hotspots, which it skips where it finds no git.
    "fallow without history": () => ["env", `PATH=${scratch}`, ...node("fallow", ...fallowOptions)],
    "fallow audit": () => node("fallow", "audit", "--base", "HEAD~1", "--no-css", ...fallowOptions),
    knip: (cache) => node("knip", "-c", knipConfig, "--reporter", "json", "--cache", "--cache-location", cache),
    "dependency-cruiser": (cache) => node("depcruise", ".", "-c", cruiserConfig, "-T", "json", "--cache", cache),
  };
}
