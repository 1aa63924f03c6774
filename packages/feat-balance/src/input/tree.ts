import { inputError, lineAt, type Source } from "./source.js";

/** Every scalar but null is the text that was typed, so `1.10` stays `1.10`. Maps keep numeric keys in file order. */
export type Value = string | null | Value[] | Mapping;
export type Mapping = Map<string, Value>;
export type Path = readonly (string | number)[];

export const DEEPEST_NESTING = 100;

/** A parsed YAML or JSON file. */
export interface Tree extends Source {
  readonly root: Value;
  /** Where the deepest key or item along `path` starts. Slow: only errors need it. */
  offsetOf(path: Path): number;
}

export function lineOf(tree: Tree, path: Path): number {
  return lineAt(tree.text, tree.offsetOf(path));
}

export function failAt(tree: Tree, path: Path, problem: string, mend: string): never {
  throw inputError(tree.name, lineOf(tree, path), problem, mend);
}
