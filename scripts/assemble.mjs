// A git dependency is one package. This copies the built ones into dist/, each with its own layout, and points their
// imports of each other at the copies. The root package.json lists their third-party dependencies.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import picomatch from "picomatch";

const packages = fileURLToPath(new URL("../packages", import.meta.url));
const dist = fileURLToPath(new URL("../dist", import.meta.url));
const SIBLING_IMPORT = /(?<=\b(?:from |import ?\(?)["'])@x\/([a-z-]+)(?=["'])/g;

rmSync(dist, { recursive: true, force: true });
for (const name of readdirSync(packages)) {
  const { files } = JSON.parse(readFileSync(join(packages, name, "package.json"), "utf8"));
  for (const entry of readdirSync(join(packages, name)).filter((entry) => picomatch.isMatch(entry, files))) {
    cpSync(join(packages, name, entry), join(dist, name, entry), { recursive: true });
  }
}

for (const path of readdirSync(dist, { recursive: true }).filter((path) => /\.(js|d\.ts)$/.test(path))) {
  const file = join(dist, path);
  const pathTo = (_, name) => relative(dirname(file), join(dist, name, "dist/index.js")).replaceAll(sep, "/");
  writeFileSync(file, readFileSync(file, "utf8").replace(SIBLING_IMPORT, pathTo));
}
