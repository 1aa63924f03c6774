import { listSome, quote } from "../source.js";
import { failAt, type Mapping, type Path, type Tree, type Value } from "../tree.js";

export interface Need {
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly fields: Mapping;
}

/** One version of a Sphinx-Needs export. */
export interface NeedsExport {
  readonly tree: Tree;
  /** Leads to `needs` in the file. */
  readonly path: Path;
  readonly needs: ReadonlyMap<string, Need>;
  /** What `needs_schema` says of a field, or else what its name suggests. */
  kindOf(field: string): "links" | "backlinks" | "other" | "unknown";
}

const EXPORT_AGAIN = "Export it again with the needs builder of Sphinx-Needs.";

export function isNeedsExport(root: Value): boolean {
  return root instanceof Map && !root.has("features") && (root.has("versions") || root.has("needs"));
}

export function openExport(tree: Tree, wantedVersion: string | undefined): NeedsExport {
  const versionPath = chooseVersion(tree, wantedVersion);
  const version = valueAt(tree.root, versionPath);
  const path = [...versionPath, "needs"];
  const listed = valueAt(version, ["needs"]);
  if (!(listed instanceof Map)) return failAt(tree, path, 'There is no "needs" object, keyed by id.', EXPORT_AGAIN);

  const needs = new Map<string, Need>();
  for (const [id, fields] of listed) {
    if (!(fields instanceof Map)) {
      return failAt(tree, [...path, id], `The need ${quote(id)} is not an object.`, EXPORT_AGAIN);
    }
    if (fields.get("is_part") === "true") continue;
    const [type, title] = [fields.get("type"), fields.get("title") ?? ""];
    if (typeof type !== "string") {
      return failAt(tree, [...path, id, "type"], `The need ${quote(id)} has no type.`, EXPORT_AGAIN);
    }
    if (typeof title !== "string") {
      return failAt(tree, [...path, id, "title"], `The title of ${quote(id)} is not text.`, EXPORT_AGAIN);
    }
    needs.set(id, { id, type, title, fields });
  }
  if (needs.size === 0) failAt(tree, path, "There are no needs in this export.", "Check the filter of the export.");

  const kindOf: NeedsExport["kindOf"] = (field) => {
    const declared = valueAt(version, ["needs_schema", "properties", field, "field_type"]);
    if (declared === "links" || declared === "backlinks") return declared;
    if (declared) return "other";
    return field.endsWith("_back") ? "backlinks" : "unknown";
  };
  return { tree, path, needs, kindOf };
}

/** The path of the one version to read. Versions are never merged: they hold the same needs at different times. */
function chooseVersion(tree: Tree, wanted: string | undefined): string[] {
  const versions = valueAt(tree.root, ["versions"]);
  const names = versions instanceof Map ? [...versions.keys()] : [];
  if (names.length === 0) {
    if (!valueAt(tree.root, ["needs"])) failAt(tree, ["versions"], "This export has no versions.", EXPORT_AGAIN);
    if (wanted === undefined) return [];
    failAt(tree, [], `There is no version ${quote(wanted)}: this export has none.`, "Do not ask for a version.");
  }
  const current = valueAt(tree.root, ["current_version"]);
  const name = wanted ?? (typeof current === "string" ? current : "");
  if (names.includes(name)) return ["versions", name];
  if (name === "" && names.length === 1) return ["versions", ...names];
  const problem =
    name === "" ? "No current_version says which version to read." : `There is no version ${quote(name)}.`;
  const mend = `Choose one of ${listSome(names.map(quote))} with --needs-version (needs.version).`;
  return failAt(tree, ["versions"], problem, mend);
}

function valueAt(start: Value | undefined, keys: readonly string[]): Value | undefined {
  return keys.reduce((value, key) => (value instanceof Map ? value.get(key) : undefined), start);
}
