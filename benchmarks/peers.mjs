// The other tools, set up to read just the given files and to run none of the repo's own configs.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { pathToFileURL } from "node:url";
import { scratch } from "./measure.mjs";

const PACKAGES = ["fallow@3.54.0", "knip@6.56.0", "dependency-cruiser@18.9.0", "typescript@6.0.3"];
const home = join(tmpdir(), "poise-benchmark-peers");
const modules = join(home, "node_modules");

export function installPeers() {
  mkdirSync(home, { recursive: true });
  const quietly = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", ["install", "--prefix", home, "--save-exact", ...quietly, ...PACKAGES], { stdio: "ignore" });
}

/** Each peer's command for the repo. `cache` is the folder that a cold run starts without. */
export async function peerCommands({ codeFiles, wanted }) {
  const ignored = coverOf(codeFiles, wanted);
  const configFile = (name, content) => {
    writeFileSync(join(scratch, name), JSON.stringify(content));
    return join(scratch, name);
  };

  // The binary itself: its npm launcher would add Node's start to a native tool.
  const fallow = join(modules, "@fallow-cli", readdirSync(join(modules, "@fallow-cli"))[0], "fallow");
  const notCode = "**/*.{md,mdx,css,scss,sass,less,html,astro,graphql,gql}";
  const fallowOptions = [
    "-c",
    configFile("fallow.json", { ignorePatterns: [...ignored, notCode] }),
    "-f",
    "json",
    "-q",
  ];

  const { pluginNames } = await import(pathToFileURL(join(modules, "knip/dist/types/PluginNames.js")));
  const noPlugins = Object.fromEntries(pluginNames.map((name) => [name, false]));
  const project = ["**/*.{ts,tsx,js,jsx,mts,cts,mjs,cjs}", ...ignored.map((glob) => `!${glob}`)];
  const ignoreWorkspaces = ignored.filter((glob) => glob.endsWith("/**"));
  const knipConfig = configFile("knip.json", { ...noPlugins, project, ignoreWorkspaces });

  const pattern = ignored.map((glob) => glob.replace(/\*\*$/, "").replace(/\\?([.$+^()[\]{}])/g, "\\$1"));
  const cruiserConfig = configFile("cruiser.json", {
    forbidden: [{ name: "no-circular", severity: "info", from: {}, to: { circular: true } }],
    options: { doNotFollow: "node_modules", exclude: pattern.map((path) => `^${path}`), tsPreCompilationDeps: true },
  });

  const node = (script, ...args) => [process.execPath, join(modules, script), ...args];
  const allowedExits = [0, 1];
  const inCache = (cache) => ({ env: { FALLOW_CACHE_DIR: cache, FALLOW_TELEMETRY: "off" }, allowedExits });
  return {
    fallow: (cache) => [[fallow, ...fallowOptions], inCache(cache)],
    "fallow audit": (cache) => [[fallow, "audit", "--base", "HEAD~1", "--no-css", ...fallowOptions], inCache(cache)],
    knip: (cache) => [
      node("knip/bin/knip.js", "-c", knipConfig, "--reporter", "json", "--cache", "--cache-location", cache),
      { allowedExits },
    ],
    "dependency-cruiser": (cache) => [
      node("dependency-cruiser/bin/dependency-cruiser.mjs", ".", "-c", cruiserConfig, "-T", "json", "--cache", cache),
      {},
    ],
  };
}

/** Few globs that match every code file but the wanted ones. */
function coverOf(codeFiles, wanted) {
  const inUse = new Set(wanted);
  for (const path of inUse) inUse.add(posix.dirname(path));
  const literal = (path) => path.replace(/[[\]{}]/g, "\\$&");
  const widest = (path) => (inUse.has(posix.dirname(path)) ? path : widest(posix.dirname(path)));
  const globs = codeFiles
    .filter((file) => !inUse.has(file))
    .map((file) => (widest(file) === file ? literal(file) : `${literal(widest(file))}/**`));
  return [...new Set(globs)];
}
