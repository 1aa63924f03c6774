import { once } from "@x/core";
import type { Comment, ParseResult, Program } from "oxc-parser";
import { loadPackage } from "../load-package.js";
import { type Language, scriptBlocks } from "./language.js";
import { salvage } from "./salvage.js";

export interface Tree {
  text: string;
  program: Program;
  comments: Comment[];
  childKeys: Readonly<Record<string, readonly string[]>>;
  /** Set where parts of the file had to be left out. */
  syntaxError?: { message: string; line: number };
}

type Lang = Exclude<Language, "component">;

/** Loaded only now, so that a run on a warm cache never pays for it. */
const loadOxc = once((): typeof import("oxc-parser") => loadPackage("oxc-parser"));
let rawTransferWorks: boolean | undefined;

function parseAs(code: string, lang: Lang): ParseResult {
  const oxc = loadOxc();
  const options = { lang, sourceType: "unambiguous", astType: "ts", preserveParens: false } as const;
  rawTransferWorks ??= oxc.rawTransferSupported();
  if (rawTransferWorks) {
    try {
      return oxc.parseSync("file", code, { ...options, rawTransfer: true });
    } catch (error) {
      // Raw transfer reserves gigabytes of address space, which `ulimit -v` refuses.
      if (error instanceof RangeError && error.message.includes("call stack")) throw error;
      rawTransferWorks = false;
    }
  }
  return oxc.parseSync("file", code, options);
}

const gaveUp = ({ errors, program }: ParseResult): boolean => errors.length > 0 && program.body.length === 0;

function treeOf(text: string, { program, comments }: ParseResult): Tree {
  return { text, program, comments, childKeys: loadOxc().visitorKeys };
}

export function parse(source: string, language: Language): Tree {
  const { code, lang } = language === "component" ? scriptBlocks(source) : { code: source, lang: language };
  const result = parseAs(code, lang);
  if (!gaveUp(result)) return treeOf(code, result);

  // Flow annotations mostly read as TypeScript.
  const typedLang = lang === "jsx" ? "tsx" : lang;
  const typed = typedLang === lang ? result : parseAs(code, typedLang);
  if (!gaveUp(typed)) return treeOf(code, typed);

  const rest = salvage(code, typedLang === "tsx", (part) => !gaveUp(parseAs(part, typedLang)));
  const [error] = result.errors;
  const line = code.slice(0, error?.labels[0]?.start ?? 0).split("\n").length;
  return {
    ...treeOf(rest, parseAs(rest, typedLang)),
    syntaxError: { message: error?.message ?? "Syntax error", line },
  };
}
