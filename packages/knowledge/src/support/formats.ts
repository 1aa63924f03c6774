import { isCodeFile, nameOf } from "@x/codebase";

export type Format = "code" | "prisma" | "env" | "yaml" | "dockerfile" | "scripts" | "task-runner" | "text";

/** How a file is read. `text` is read only for `LINT.IfChange` comments, when a change edits it. */
export function formatOf(path: string): Format {
  if (isCodeFile(path)) return "code";
  const name = nameOf(path);
  if (name.endsWith(".prisma")) return "prisma";
  if (/^\.env(\.|$)|\.env(\.(example|sample|template))?$/.test(name)) return "env";
  if (/compose.*\.ya?ml$/.test(name) || /(^|\/)\.github\/workflows\/.*\.ya?ml$/.test(path)) return "yaml";
  if (/^Dockerfile|\.dockerfile$/i.test(name)) return "dockerfile";
  return name === "package.json" ? "scripts" : name === "turbo.json" ? "task-runner" : "text";
}

/** Not worth reading, even to see whether it changed, unless a link names it. */
const NO_TEXT =
  /\.(png|jpe?g|gif|webp|avif|ico|woff2?|[ot]tf|eot|mp[34]|wav|webm|mov|pdf|zip|t?gz|wasm|node|lockb?|map|snap)$|-lock\.\w+$/i;

export const mayBeText = (path: string): boolean => !NO_TEXT.test(path);

export const isEnvExample = (path: string): boolean => formatOf(path) === "env" && /example|sample|template/.test(path);

/** It names environment variables, and no running program takes their values from it. */
export const isListOfNames = (path: string): boolean => isEnvExample(path) || formatOf(path) === "task-runner";
