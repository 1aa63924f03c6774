import { quote } from "../source.js";
import { failAt } from "../tree.js";
import type { Need, NeedsExport } from "./export.js";

/** A field that is absent is empty: `needs_defaults_removed` drops empty lists. */
export function linksOf({ tree, path }: NeedsExport, need: Need, field: string): string[] {
  const links = need.fields.get(field) ?? [];
  if (Array.isArray(links) && links.every((link) => typeof link === "string")) return links;
  const problem = `The field ${quote(field)} of ${quote(need.id)} is not a list of ids.`;
  return failAt(tree, [...path, need.id, field], problem, 'Name a link field, whose values look like ["ID"].');
}

/** Follows `ID`, `ID.part` or either with a `[condition]`, which is not evaluated. */
export function resolveLink({ needs }: NeedsExport, link: string): { need: Need; lacksPart: boolean } | undefined {
  const address = needs.has(link) ? link : (link.split("[", 1)[0] ?? "").trim();
  const whole = needs.get(address);
  if (whole) return { need: whole, lacksPart: false };
  // The last dot first, since an id may hold dots of its own.
  for (const dot of [address.lastIndexOf("."), address.indexOf(".")]) {
    const need = dot > 0 ? needs.get(address.slice(0, dot)) : undefined;
    if (!need) continue;
    const parts = need.fields.get("parts");
    return { need, lacksPart: !(parts instanceof Map && parts.has(address.slice(dot + 1))) };
  }
  return undefined;
}
