import { JSDOM } from "jsdom";
import { Lexer } from "marked";

/** What Mermaid's own parser makes of the diagram in `markdown`. */
export async function parseMermaid(markdown) {
  // Its sanitizer wants a DOM as soon as it is imported.
  globalThis.window ??= new JSDOM("").window;
  globalThis.document ??= globalThis.window.document;
  const { default: mermaid } = await import("mermaid");
  const { text } = Lexer.lex(markdown).find(({ lang }) => lang === "mermaid");
  await mermaid.parse(text);
  const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
  return { nodes: [...db.getVertices().keys()], edges: db.getEdges().map(({ start, end }) => `${start}>${end}`) };
}
