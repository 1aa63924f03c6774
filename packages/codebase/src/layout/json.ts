import type { Diagnostic } from "@x/core";
import jsonc, { type ParseError } from "jsonc-parser";
import type { Snapshot } from "../snapshot/snapshot.js";

export type JsonObject = Readonly<Record<string, unknown>>;

export function asObject(value: unknown): JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonObject) : {};
}

/** The strings of a value that may be one string or a list. */
export function asStrings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

const LAYOUT_FILE = /(^|\/)(package|lerna|rush|[jt]sconfig[^/]*)\.json$/;

/** Reads manifests and tsconfigs, comments allowed. Of a broken one it gives what can be read, and a warning. */
export function createJsonReader(
  snapshot: Snapshot,
  warn: (diagnostic: Diagnostic) => void,
): (path: string) => JsonObject | undefined {
  const texts = snapshot.readAll(snapshot.files.filter((path) => LAYOUT_FILE.test(path)));
  const parsed = new Map<string, JsonObject>();
  return (file) => {
    if (parsed.has(file)) return parsed.get(file);
    const text = texts.get(file) ?? snapshot.read(file);
    if (text === undefined) return undefined;
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    const content = asObject(text instanceof Error ? undefined : jsonc.parse(text, errors, options));
    if (text instanceof Error) {
      warn({ level: "warning", code: "unreadable-file", file, message: `Not read: ${text.message}.` });
    } else if (errors[0]) {
      const line = text.slice(0, errors[0].offset).split("\n").length;
      warn({
        level: "warning",
        code: "invalid-json",
        file,
        line,
        message: "Invalid JSON. Imports that rely on it may not resolve.",
      });
    }
    parsed.set(file, content);
    return content;
  };
}
