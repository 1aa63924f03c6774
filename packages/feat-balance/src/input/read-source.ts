import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isPoiseError, messageOf, PoiseError } from "@x/core";
import type { Content } from "../model/options.js";
import { inputError, overLimit, type Source } from "./source.js";

const MIB = 2 ** 20;
const MOST_MIB = 128;
/** YAML and tables take many times their size in memory, and 16 MiB hold some 200,000 features. */
const MOST_MIB_UNLESS_JSON = 16;

const CAUSES: Record<string, [cause: string, mend: string]> = {
  ENOENT: ["there is no such file", "Check the path."],
  EISDIR: ["it is a folder", "Name the file of features, or the needs.json, in it."],
  EACCES: ["permission is denied", "Make the file readable."],
};

/** Reads `content`, or without it the file called `name`. */
export async function readSource(name: string, content: Content | undefined, signal?: AbortSignal): Promise<Source> {
  const text = legacyHookDecode(await readBytes(name, content, signal));
  if (text.includes("\0")) {
    const mend = "Save it as UTF-8; from a spreadsheet, as CSV UTF-8.";
    throw inputError(name, undefined, "This is a binary file, or text in an encoding that cannot be read.", mend);
  }
  if (text.trim() === "") throw inputError(name, undefined, "There is nothing in it.", "List at least one feature.");
  return { name, text: text.replace(/\r\n?/g, "\n") };
}

export function checkSizeUnlessJson({ name, text }: Source): void {
  if (Buffer.byteLength(text) <= MOST_MIB_UNLESS_JSON * MIB) return;
  const limit = `${MOST_MIB_UNLESS_JSON} MiB for YAML, CSV and TSV`;
  throw overLimit(name, undefined, limit, "Drop the other fields, or save it as JSON.");
}

async function readBytes(name: string, content: Content | undefined, signal?: AbortSignal): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // A stream, since a pipe or a device has no size to check beforehand.
    const input = content ?? createReadStream(name, { signal });
    for await (const chunk of typeof input === "string" || input instanceof Uint8Array ? [input] : input) {
      signal?.throwIfAborted();
      const bytes: Uint8Array = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      size += bytes.length;
      if (size > MOST_MIB * MIB)
        throw overLimit(name, undefined, `${MOST_MIB} MiB`, "Export one version, or fewer fields.");
      chunks.push(bytes);
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (isPoiseError(error)) throw error;
    const code = String((error as NodeJS.ErrnoException).code);
    const [cause, mend] = CAUSES[code] ?? [messageOf(error), "Check the path and its permissions."];
    const problem = `Cannot read ${name}: ${cause}.`;
    throw new PoiseError(code === "ENOENT" ? "not-found" : "unreadable", problem, mend, { cause: error });
  }
  return Buffer.concat(chunks);
}
