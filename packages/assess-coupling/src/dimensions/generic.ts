import { type Codebase, type Component, nameOf } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Crossing } from "../context/crossings.js";
import type { Declarations } from "../context/declarations.js";
import { isEntity } from "../context/persistence.js";
import { singular, wordsOf } from "../model/prose.js";

const GENERIC_WORDS = new Set(
  `util utility helper common shared lib kernel kit toolkit ui component primitive icon theme style design brand asset color
   font hook log logger logging telemetry tracing metric monitoring config configuration env math i18n l10n locale
   translation polyfill infra infrastructure cache`.split(/\s+/),
);

export function hasGenericName(folder: string): boolean {
  const words = wordsOf(nameOf(folder)).map(singular);
  // `ui-preset` and `date-utils` are as generic as `ui` and `utils`; `config-editor` is a product.
  return GENERIC_WORDS.has(words.at(-1) ?? "") || /^(ui|design)$/.test(words[0] ?? "");
}

/** The share of a generic component's files that may lean on business code, as wiring does. */
const WIRING_SHARE = 0.15;
/** A `shared` or `lib` that has grown past this is where the product lives. */
const KERNEL_FILES = 50;

/** Generic by name, and by content too: it declares no entities and hardly uses the components that are not generic. */
export function findGenericComponents(
  codebase: Codebase,
  components: readonly Component[],
  crossings: readonly Crossing[],
  declarations: Declarations,
): Set<Component> {
  const byImporter = groupBy(crossings, ({ from }) => from);
  return new Set(
    components.filter((component) => {
      const { subdomain } = declarations.of(component);
      if (subdomain) return subdomain === "generic";
      if (!hasGenericName(component.path)) return false;
      if (/(shared|common|lib)$/i.test(component.path) && component.files.length > KERNEL_FILES) return false;
      if (component.files.some((file) => codebase.moduleOf(file)?.declarations.some(isEntity))) return false;
      const leaning = (byImporter.get(component) ?? []).filter(
        ({ into, imported }) => !imported.typeOnly && !hasGenericName(into.path),
      );
      return new Set(leaning.map(({ file }) => file)).size <= component.files.length * WIRING_SHARE;
    }),
  );
}
