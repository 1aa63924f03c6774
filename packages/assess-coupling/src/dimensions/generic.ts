import type { Component } from "@x/codebase";
import type { Contents } from "../context/contents.js";
import type { Crossings } from "../context/crossings.js";
import type { Declarations } from "../context/declarations.js";
import { hasGenericName } from "../model/generic-names.js";

/** The share of a generic component's files that may lean on business code, as wiring does. */
const WIRING_SHARE = 0.15;
/** A `shared` or `lib` that has grown past this is where the product lives. */
const KERNEL_FILES = 50;

interface Known extends Pick<Crossings, "crossingsFrom"> {
  declarations: Declarations;
  contentsOf(component: Component): Contents;
}

/** Generic by name, and by content too: it declares no entities and hardly uses the components that are not generic. */
export function isGeneric({ declarations, contentsOf, crossingsFrom }: Known, component: Component): boolean {
  const { subdomain } = declarations.of(component);
  if (subdomain) return subdomain === "generic";
  if (!hasGenericName(component.path)) return false;
  if (/(shared|common|lib)$/i.test(component.path) && component.files.length > KERNEL_FILES) return false;
  if (contentsOf(component).entities.length > 0) return false;
  const leaning = crossingsFrom(component).filter(
    ({ into, imported }) => !imported.typeOnly && !hasGenericName(into.path),
  );
  return new Set(leaning.map(({ file }) => file)).size <= component.files.length * WIRING_SHARE;
}
