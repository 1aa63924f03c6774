// What the builds do beyond tsup's defaults, so that a command loads a few files instead of two hundred.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Every package takes zod from the one copy in `@x/core`. Their types still come from zod itself. */
export const zodFromCore: Plugin = {
  name: "zod-from-core",
  setup: (build) => build.onResolve({ filter: /^zod$/ }, () => ({ path: "@x/core", external: true })),
};

/** Half of zod is its messages in other languages. */
export const zodInEnglish: Plugin = {
  name: "zod-in-english",
  setup: (build) =>
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/** For Node, yaml offers only CommonJS. Its build for browsers is the same code in ES modules, which load sooner. */
export const yamlAsModules: Plugin = {
  name: "yaml-as-modules",
  setup: (build) =>
    build.onResolve({ filter: /^yaml$/ }, async ({ resolveDir, kind }) => {
      const { path } = await build.resolve("yaml/package.json", { resolveDir, kind });
      return { path: join(dirname(path), "browser/index.js"), sideEffects: false };
    }),
};

/** Writes the licence of each library that the bundle holds, and fails the build where one has none. */
export const licences: Plugin = {
  name: "licences",
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
      );
      if (folders.length === 0) return;
      mkdirSync("dist", { recursive: true });
      // With "LICENSE" in its name, pnpm would not pack the licence of Poise itself.
      writeFileSync("dist/THIRD-PARTY-NOTICES.txt", [...new Set(folders)].sort().map(licenceIn).join("\n\n"));
    });
  },
};

function licenceIn(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled. List it under "dependencies".`);
  return `===== ${name} ${version} =====\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}
