import { isCodeFile, readCodebase, snapshotOfFiles } from "@x/codebase";
import { PoiseError, parseOptions, type RunControls } from "@x/core";
import type { Claim, KnownFile } from "../claim.js";
import { type Matches, type SimilarOptions, similarOptionsSchema } from "../model.js";
import { readKnownFiles } from "../store/files.js";
import { findMatches } from "./matches.js";
import { repoPathOf, requireFile, requireReadable } from "./place.js";

/** To use a key or a route that exists is no repetition. */
const isRepeatable = ({ kind }: Claim): boolean => !/^(key|route|declared)$/.test(kind);
const LOOSE_STATEMENT = /^(if|for|while|switch|try|return|throw|await)\b/m;
const OBJECT_NAME = /(?<![\w$.'"`])(?!(?:this|super|import|console|process|window|document)\b)[a-z][\w$]*(?=\??\.\w)/g;

/** Does this code exist already? */
export async function similar(input: SimilarOptions): Promise<Matches> {
  const { signal, onProgress, repo, ...options } = input;
  const settings = parseOptions(similarOptionsSchema, options);
  const { dir, file: typed, code } = settings;
  if (code === undefined ? typed === undefined : code.trim() === "")
    throw new PoiseError("invalid-input", "There is no code to look for.", "Give a file, or the code itself.");
  if (code === undefined && !isCodeFile(typed ?? "") && !typed?.endsWith(".prisma"))
    throw new PoiseError(
      "invalid-input",
      `"${typed}" is no TypeScript or JavaScript file.`,
      "Name one, or ask what is related to it.",
    );
  const draft = code === undefined ? undefined : await readDraft(code, typed, { signal });
  return findMatches(settings, { signal, onProgress, repo }, (view, codebase) => {
    const file = draft
      ? { ...draft, path: typed ? repoPathOf(typed, dir, view) : "" }
      : requireFile(typed ?? "", dir, view, codebase);
    return { file, claims: file.claims.filter(isRepeatable), withinFile: false };
  });
}

async function readDraft(code: string, name: string | undefined, controls: RunControls): Promise<KnownFile> {
  const read = async (path: string, text: string): Promise<KnownFile | undefined> =>
    readKnownFiles(await readCodebase(snapshotOfFiles({ [path]: text }), { ...controls, only: [] }), [path]).get(path);
  const ending = name && isCodeFile(name) ? name.slice(name.lastIndexOf(".")) : undefined;
  let path = `draft${ending ?? ".ts"}`;
  const plain = await read(path, code);
  if (plain?.syntaxError && !ending && /<\/|\/>/.test(code)) path = "draft.tsx";
  const file = requireReadable("The code", await read(path, code));
  if (!LOOSE_STATEMENT.test(code.trim())) return file;
  // Lines from inside a function are read as one, with the objects that they use as its variables.
  const inFunction = await read(path, `async (${[...new Set(code.match(OBJECT_NAME))]}) => { ${code}\n}`);
  return { ...file, claims: [...file.claims, ...(inFunction?.syntaxError ? [] : (inFunction?.claims ?? []))] };
}
