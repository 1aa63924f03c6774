import { asText } from "../../../../test/support/repo.js";
import { type CodebaseOptions, readCodebase } from "../codebase.js";
import { snapshotOfFiles } from "../snapshot/memory.js";

export function read(files: Record<string, string | object>, options?: CodebaseOptions) {
  return readCodebase(snapshotOfFiles(asText(files)), options);
}
