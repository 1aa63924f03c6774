import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

/** Writes `file` in one step: a run that is killed or fails leaves it as it was. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  // A rename would replace a device or a pipe, such as /dev/stdout.
  if (existing && !existing.isFile()) {
    writeFileSync(file, content);
    return;
  }
  // A rename would pass over the protection of a read-only file.
  if (existing) accessSync(file, constants.W_OK);
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { mode: existing?.mode });
    renameSync(draft, target);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
