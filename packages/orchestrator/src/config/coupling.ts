import { join, posix } from "node:path";
import { type ConfigOrigin, type CouplingConfig, componentEntries, couplingConfigSchema } from "@x/assess-coupling";
import { folderOf } from "@x/codebase";
import type { Config } from "./load.js";
import { type ConfigSource, openConfig, type Place, placeOf } from "./open.js";

export type CouplingSettings = CouplingConfig & { origin: ConfigOrigin };

/** The `assess-coupling` section for `dir`. */
export function couplingSettings(dir: string, source: ConfigSource): CouplingSettings {
  const own = ownSettings(openConfig(dir, source));
  return withConfigsAbove(own, { ...source, place: placeOf(dir, source.confined) }, (above) =>
    openConfig(above, source),
  );
}

export function ownSettings(config: Config): CouplingSettings {
  const origin: ConfigOrigin = { placeOf: (path) => config.placeOf?.(["assess-coupling", ...path]), above: [] };
  return { ...config.section("assess-coupling", couplingConfigSchema), origin };
}

/**
 * In a folder of a repo, the components outside it are what the configs above declare them to be, and their rules
 * hold too. Not so where the config stands alone, as one that a flag names does.
 */
export function withConfigsAbove(
  own: CouplingSettings,
  { config, place }: ConfigSource & { place: Place },
  configOf: (dir: string) => Config,
): CouplingSettings {
  if (config !== undefined || own.folderOnly) return own;
  const withRules: ConfigOrigin["above"] = [];
  const { root, folder } = place;
  let { components } = own;
  for (let above = folder; above !== "."; ) {
    above = folderOf(above);
    const { origin, ...section } = ownSettings(configOf(join(root, above)));
    if (hasRules(section)) withRules.push({ folder: above, config: section, placeOf: origin.placeOf });
    const outside = componentEntries(section)
      .map(([key, settings]) => [key, settings && { ...settings, mayImport: undefined, public: undefined }] as const)
      .map(([key, settings]) => [posix.relative(`/${folder}`, posix.join("/", above, key)), settings] as const)
      .filter(([key]) => key.startsWith("../") && !key.endsWith(".."));
    components = { ...Object.fromEntries(outside), ...components };
  }
  return { ...own, components, origin: { ...own.origin, above: withRules } };
}

function hasRules({ cycles, browserImportsServer, components }: CouplingConfig): boolean {
  return (
    [cycles, browserImportsServer].includes("forbid") ||
    Object.values(components ?? {}).some((settings) => settings?.mayImport || settings?.public)
  );
}
