import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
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
  viaTempFile(target, content, existing?.mode, (draft) => renameSync(draft, target));
}

/** The same for a new file. Fails with EEXIST where there is one, however late it appeared. */
export function createWhole(file: string, content: string): void {
  viaTempFile(file, content, undefined, (draft) => copyFileSync(draft, file, constants.COPYFILE_EXCL));
}

function viaTempFile(
  target: string,
  content: string | Uint8Array,
  mode: number | undefined,
  publish: (draft: string) => void,
): void {
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { mode });
    // The umask may have taken permissions from a new file.
    if (mode !== undefined && statSync(draft).mode !== mode) chmodSync(draft, mode);
    publish(draft);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}
