import { createHash } from "node:crypto";
import { BASE_STYLES } from "./assets/base-styles.js";
import { FIGURE_STYLES } from "./assets/figure-styles.js";
import { SCRIPT } from "./assets/script.js";
import { type Content, html, Markup } from "./markup.js";
import type { HtmlOptions } from "./options.js";

export interface Page {
  kind: string;
  /** What was looked at, in a few words. */
  scope?: Content;
  /** By the id of its section. */
  contents: Record<string, string | false>;
  body: Content;
}

export function renderPage({ kind, scope, contents, body }: Page, options: HtmlOptions): string {
  const { title, commits, uncommitted } = options;
  const head = commits?.at(-1);
  // A second guard behind the escaping: the page can load nothing, and run no script but its own.
  const scriptHash = createHash("sha256").update(SCRIPT).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'; base-uri 'none'; form-action 'none'`;
  const links = Object.entries(contents).flatMap(([id, name]) => (name ? html`<a href="#${id}">${name}</a>` : []));
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title && `${title} · `}${kind} · Poise</title>
    <style>${new Markup(BASE_STYLES + FIGURE_STYLES)}</style>
    </head>
    <body>
    <header>
      <div><p class="hint">Poise${title && ` · ${kind}`}${scope && [" · ", scope]}</p><h1>${title || kind}</h1>
      ${head && html`<p id="commit" class="hint">Commit <code>${head.commit.slice(0, 7)}</code> of <time>${head.date}</time>${uncommitted && ", with uncommitted changes"}</p>`}</div>
      ${links.length > 0 && html`<nav aria-label="Sections">${links}</nav>`}
      <button id="theme" type="button" hidden>Dark theme</button>
    </header>
    <main>${body}</main>
    <script>${new Markup(SCRIPT)}</script>
    </body>
    </html>
  `.source;
}
