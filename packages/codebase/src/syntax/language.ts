export type Language = "ts" | "tsx" | "dts" | "jsx" | "component";

const CODE_FILE = /\.([cm]?[jt]s|[jt]sx|vue|svelte)$/;

export function isCodeFile(path: string): boolean {
  return CODE_FILE.test(path);
}

export function languageOf(path: string): Language {
  if (/\.d\.[cm]?ts$/.test(path)) return "dts";
  if (/\.[cm]?ts$/.test(path)) return "ts";
  if (path.endsWith(".tsx")) return "tsx";
  // Plenty of `.js` files hold JSX.
  return /\.(vue|svelte)$/.test(path) ? "component" : "jsx";
}

const COMMENT_OR_SCRIPT =
  /<!--[\s\S]*?-->|(<script(?=[\s>])(?:"[^"]*"|'[^']*'|[^'">])*?(?<!\/)>)([\s\S]*?)<\/script\s*>/g;

/** The script blocks of a Vue or Svelte file, each on the lines that it has there. */
export function scriptBlocks(text: string): { code: string; lang: "ts" | "tsx" } {
  let code = "";
  let lang: "ts" | "tsx" = "ts";
  for (const { 1: tag, 2: script, index } of text.matchAll(COMMENT_OR_SCRIPT)) {
    if (!tag || /\btype=["'][^"']*json/.test(tag)) continue;
    if (/\blang=["']?[jt]sx/.test(tag)) lang = "tsx";
    code += `${blank(text.slice(code.length, index + tag.length - 1))};${script}`;
  }
  return { code, lang };
}

/** Spaces in place of everything but the line ends. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
