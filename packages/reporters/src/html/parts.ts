import { countOf, type Diagnostic } from "@x/core";
import { placeOf } from "../places.js";
import { type Content, code, html, type Markup, prose } from "./markup.js";

/** The colour of a thing. Its text always says the same. */
export type Tone = "bad" | "warn" | "mild" | "good" | "plain";

export function badge(text: string, tone: Tone): Markup {
  return html`<span class="badge ${tone}">${text}</span>`;
}

export function section(id: string, heading: string, hint: Content, body: Content): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-heading">
    <h2 id="${id}-heading">${heading}</h2>${hint && html`<p class="hint">${hint}</p>`}${body}
  </section>`;
}

export function card(body: Content): Markup {
  return html`<div class="card">${body}</div>`;
}

export function collapsed(summary: Content, body: Content): Markup {
  return html`<details class="fold"><summary>${summary}</summary>${body}</details>`;
}

const UNFOLDED = 5;

export function firstAndFolded(items: readonly Content[]): Content {
  const rest = items.slice(UNFOLDED);
  return [items.slice(0, UNFOLDED), rest.length > 0 && collapsed(`${rest.length} more`, rest)];
}

/** What the marks in a figure mean. */
export function keyTo(label: string, marks: readonly (readonly [sample: Content, meaning: string] | false)[]): Markup {
  const items = marks.map((mark) => mark && html`<li>${mark[0]} ${mark[1]}</li>`);
  return html`<ul class="key" aria-label="${label}">${items}</ul>`;
}

/** Nothing, where there are no items. */
export function list(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul class="list">${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** What may be wider than the page scrolls by itself, also by keyboard. */
export function scrollable(label: string, body: Content): Markup {
  return html`<div class="scroll" role="group" aria-label="${label}" tabindex="0">${body}</div>`;
}

export interface Row {
  cells: readonly Content[];
  attributes?: Markup;
}

export function table(label: string, header: readonly string[], rows: readonly Row[]): Markup {
  return scrollable(
    label,
    html`<table class="data">
      <thead><tr>${header.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(({ cells, attributes }) => html`<tr ${attributes}>${cells.map((cell, index) => html`<td data-label="${header[index]}">${cell}</td>`)}</tr>`)}</tbody>
    </table>`,
  );
}

export function facts(rows: readonly (readonly [string, Content])[]): Content {
  const given = rows.filter(([, value]) => value);
  return (
    given.length > 0 &&
    html`<dl class="facts">${given.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`
  );
}

export interface Verdict {
  word: string;
  tone: Tone;
  text: Content;
  figures?: readonly { value: string | number; label: string; tone?: Tone }[];
}

export function counted(value: number, noun: string): { value: number; label: string } {
  return { value, label: value === 1 ? noun : `${noun}s` };
}

export function verdictBanner({ word, tone, text, figures = [] }: Verdict): Markup {
  const tiles = figures.map(
    ({ value, label, tone }) => html`<li class="${(value && tone) || "plain"}"><b>${value}</b> ${label}</li>`,
  );
  return html`<section class="verdict ${tone}" aria-label="Verdict">
    <div><p class="word">${word}</p><p>${text}</p></div>
    ${tiles.length > 0 && html`<ul class="figures">${tiles}</ul>`}
  </section>`;
}

export function diagnosticList(diagnostics: readonly Diagnostic[]): Content {
  return list(diagnostics.map((item) => [item.level === "warning" && [badge("warning", "warn"), " "], describe(item)]));
}

/** A warning may be the reason for a clean verdict, so the first stands beside it. The section `notes` has them all. */
export function caution(diagnostics: readonly Diagnostic[], remarks: readonly Content[] = []): Content {
  const [first, ...rest] = [...remarks, ...diagnostics.filter(({ level }) => level === "warning").map(describe)];
  const more = rest.length > 0 && html` <a href="#notes">${countOf(rest.length, "more note")}</a>`;
  return first && html`<p class="notice">${first}${more}</p>`;
}

function describe({ file, line, message }: Diagnostic): Content {
  return [file && [code(placeOf({ file, line })), ": "], prose(message)];
}
