import { countOf } from "@x/core";
import { type Place, placeOf } from "../../places.js";
import { type Content, html, type Markup } from "../markup.js";
import type { Excerpt, Span } from "./excerpt.js";
import type { Mark } from "./marks.js";
import { type Lexeme, lexemesOf } from "./syntax.js";

const USUAL_LINES = 22;
const MOST_LINES = 60;
const OPENING_LINES = 4;
const DEEPEST_HANG = 16;

type Style = Mark["kind"] | Lexeme["kind"] | "context" | undefined;

export interface Listing {
  place: Place;
  label?: string;
  excerpt: Excerpt | undefined;
  marks: readonly Mark[];
}

export function listing({ place, label, excerpt, marks }: Listing): Markup {
  return html`<figure class="excerpt">
    <figcaption>${label && html`<b>${label}</b> `}${placeOf(place)}</figcaption>
    ${excerpt ? html`<div class="lines">${linesOf(excerpt, marks)}</div>` : html`<p class="hint">The code is not included.</p>`}
  </figure>`;
}

function linesOf({ text, cited, firstLine, linesCut }: Excerpt, marks: readonly Mark[]): Content {
  const styles: Style[] = Array.from({ length: text.length });
  for (const { start, end, kind } of [...lexemesOf(text), ...marks]) styles.fill(kind, start, end);
  styles.fill("context", 0, cited.start).fill("context", cited.end);
  let start = 0;
  const lines = text.split("\n").map(({ length }): Span & { drifted: boolean; marked: boolean } => {
    const own = styles.slice(start, start + length);
    const drifted = own.includes("drift");
    const line = { start, end: start + length, drifted, marked: drifted || own.includes("subject") };
    start += length + 1;
    return line;
  });
  const shown = linesToShow(lines.map(({ marked }) => marked));
  const gap = (count: number): Content => count > 0 && html`<div class="gap">⋯ ${countOf(count, "line")}</div>`;
  const rows = shown.map((index, position) => {
    const { start = 0, end = 0, drifted } = lines[index] ?? {};
    // A line that wraps hangs below its own indent.
    const indent = Math.min(Math.max(text.slice(start, end).search(/\S/), 0), DEEPEST_HANG);
    return [
      gap(index - (shown[position - 1] ?? -1) - 1),
      html`<div data-line="${firstLine + index}" style="--indent:${indent}"${drifted && html` class="drifted"`}>${styled(text, styles, start, end)}</div>`,
    ];
  });
  return [rows, gap(lines.length - 1 - (shown.at(-1) ?? 0) + linesCut)];
}

/** A long excerpt keeps its opening and what is marked, however far down that is. */
function linesToShow(marked: readonly boolean[]): number[] {
  const indexes = [...marked.keys()];
  const shown = new Set(
    indexes
      .filter((index) => index < OPENING_LINES || marked.slice(Math.max(0, index - 2), index + 3).includes(true))
      .slice(0, MOST_LINES),
  );
  for (const index of indexes) if (shown.size < USUAL_LINES) shown.add(index);
  return indexes.filter((index) => shown.has(index));
}

function styled(text: string, styles: readonly Style[], start: number, end: number): Content {
  const runs: Content[] = [];
  for (let from = start, to = start; from < end; from = to) {
    const style = styles[from];
    while (to < end && styles[to] === style) to++;
    const run = text.slice(from, to);
    if (style === "drift" || style === "subject") runs.push(html`<mark class="${style}">${run}</mark>`);
    else runs.push(style ? html`<span class="${style}">${run}</span>` : run);
  }
  return runs;
}
