import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { projectRoot } from "./cli.js";

const fromDiscovery = createRequire(join(projectRoot, "packages/improvement-discovery/package.json"));
const { marked } = await import(pathToFileURL(fromDiscovery.resolve("marked")).href);

export function parsePage(path: string, text: string) {
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  const all = (...types: string[]) => tokens.filter(({ type }) => types.includes(type));
  return {
    path,
    text,
    links: all("link", "image").map(({ href }) => href as string),
    headings: all("heading").map((heading) => heading.text as string),
    spans: all("codespan").map((span) => span.text as string),
    blocks: (language: string) => all("code").flatMap((code) => (code.lang === language ? (code.text as string) : [])),
  };
}
export type Page = ReturnType<typeof parsePage>;

const inDocs = readdirSync(join(projectRoot, "docs"), { recursive: true, encoding: "utf8" });

export const PACKAGES = readdirSync(join(projectRoot, "packages"));
export const PAGES = [
  "README.md",
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ...inDocs.filter((path) => path.endsWith(".md")).map((path) => `docs/${path.replaceAll("\\", "/")}`),
].map((path) => parsePage(path, readFileSync(join(projectRoot, path), "utf8")));

/** What follows `poise` in each command line of the page's shell blocks. */
export function commandsIn(page: Page) {
  const lines = page.blocks("sh").flatMap((block) => block.split("\n"));
  return lines.flatMap((line) => /^(?:(?:npx )?poise|npm start -s --) (.*?)(?: +# .*)?$/.exec(line)?.[1] ?? []);
}
