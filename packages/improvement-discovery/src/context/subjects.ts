import { CODE_EXTENSION, isWithin, nameOf } from "@x/codebase";
import { groupBy } from "@x/core";
import type { Project } from "../project/project.js";
import { unique } from "../support/collections.js";
import { codeSpansOf } from "./markdown.js";

/** The code that a text talks about. */
export interface Subjects {
  /** In scope, and elsewhere in the repo. */
  files: string[];
  elsewhere: string[];
  /** Paths that name no file. */
  missing: string[];
  symbols: string[];
}

const PATH = new RegExp(String.raw`(?<![\w@./-])[\w@./-]*\w${CODE_EXTENSION}(?!\w)`, "g");
const PRODUCT_NAME = /^[A-Z]\w*\.js$/;

export function createSubjectFinder({ codebase, scope, sources }: Project): (text: string) => Subjects {
  const byName = groupBy(codebase.files, nameOf);
  const declaring = groupBy(
    sources.flatMap((file) => (codebase.moduleOf(file)?.declarations ?? []).map(({ name }) => ({ name, file }))),
    ({ name }) => name,
  );
  return (text) => {
    const found: Subjects = { files: [], elsewhere: [], missing: [], symbols: [] };
    for (const written of unique(text.match(PATH) ?? [])) {
      const path = written.replace(/^(\.*\/)+/, "");
      const matches = (byName.get(nameOf(path)) ?? []).filter(
        (file) => `/${file}`.endsWith(`/${path}`) || path.endsWith(`/${file}`),
      );
      const inScope = matches.filter((file) => isWithin(file, scope)).sort((a, b) => a.length - b.length);
      const [nearest, next] = inScope;
      // Of several namesakes, only one that lies higher than the rest can be meant without saying so.
      if (nearest && (!next || nearest.split("/").length < next.split("/").length)) found.files.push(nearest);
      else if (!nearest && matches[0]) found.elsewhere.push(matches[0]);
      else if (!nearest && !PRODUCT_NAME.test(path)) found.missing.push(path);
    }
    for (const span of codeSpansOf(text)) {
      const name = /^([\w$]+)(\.[\w$]+)?(\(.*\))?$/.exec(span)?.[1];
      const homes = unique((declaring.get(name ?? "") ?? []).map(({ file }) => file));
      if (!name || homes.length !== 1 || span.match(PATH)) continue;
      found.symbols.push(name);
      found.files.push(...homes);
    }
    return { ...found, files: unique(found.files) };
  };
}
