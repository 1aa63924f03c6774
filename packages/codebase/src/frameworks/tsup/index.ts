import { folderOf, isWithin, joinPath, pathBelow } from "../../paths.js";
import { withoutCodeExtension } from "../../syntax/language.js";
import { configNamed, type Framework, type Output, outputsIn } from "../framework.js";
import { Settings } from "../settings.js";

/** tsdown too, which takes the same options. */
export const tsup: Framework = {
  config: configNamed("tsup|tsdown"),
  outputs: (config) =>
    config.items().flatMap((item) => {
      const build = new Settings([item]);
      const [entry, outDir] = [build.at("entry"), build.at("outDir").pathOr("dist")];
      return [...outputsIn(entry, outDir), ...outputsOfList(entry.paths(), outDir)];
    }),
};

/** Listed entries keep their paths, from the deepest folder that holds them all. */
function outputsOfList(sources: readonly string[], outDir: string): Output[] {
  if (sources.some((source) => source.includes("*") || !isWithin(source, "."))) return [];
  let base = folderOf(sources[0] ?? ".");
  while (!sources.every((source) => isWithin(source, base))) base = folderOf(base);
  return sources.map((source) => [joinPath(outDir, withoutCodeExtension(pathBelow(source, base))), source]);
}
