import type { ts as TypeScript } from "ts-morph";
import { loadPackage } from "../load-package.js";

/** TypeScript's own tree of the code, however broken. It is slow to load, and throws a RangeError on deep nesting. */
export function parseForgivingly(code: string, jsx: boolean): { ts: typeof TypeScript; file: TypeScript.SourceFile } {
  const { ts }: typeof import("ts-morph") = loadPackage("ts-morph");
  const parse = (text: string): TypeScript.SourceFile =>
    ts.createSourceFile(jsx ? "file.tsx" : "file.ts", text, ts.ScriptTarget.Latest, true);
  try {
    return { ts, file: parse(code) };
  } catch (error) {
    // The parser has global state, which only a parse that ends clears.
    parse("");
    throw error;
  }
}
