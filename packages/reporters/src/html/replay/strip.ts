// The timeline at a glance. It is placed in percent, so it fits any screen with its marks at their full size.
import { countOf } from "@x/core";
import { toneOfConfidence } from "../left-behind.js";
import { anchorOf } from "../links.js";
import { type Content, html } from "../markup.js";
import type { HtmlOptions } from "../options.js";
import { badge, card, keyTo } from "../parts.js";
import { type Commit, type History, shortHash } from "./history.js";

export function commitAnchor({ hash }: Commit): string {
  return anchorOf(`commit:${shortHash(hash)}`);
}

export function strip({ commits, commitOf }: History, log: HtmlOptions["commits"] = []): Content {
  if (log.length < 2) return undefined;
  const percent = (position: number): string => `${((position / (log.length - 1)) * 100).toFixed(2)}%`;
  const marks = commits.map((commit) => {
    const { hash, title, position, warnings, fixes } = commit;
    if (position === undefined) return undefined;
    const mark = (kind: string, text: string, size = 1): Content => {
      const label = `${shortHash(hash)} ${title}: ${text}`;
      return html`<a class="${kind}" href="#${commitAnchor(commit)}" style="left:${percent(position)};--size:${size}" aria-label="${label}" title="${label}"></a>`;
    };
    const starts = new Set(fixes.flatMap((warning) => commitOf(warning.commit)?.position ?? []));
    return [
      [...starts].map(
        (start) => html`<i class="arc good" style="left:${percent(start)};width:${percent(position - start)}"></i>`,
      ),
      warnings[0] &&
        mark(`tick ${toneOfConfidence(warnings[0].confidence)}`, countOf(warnings.length, "warning"), warnings.length),
      fixes.length > 0 && mark("dot good", `fixes ${fixes.length}`),
    ];
  });
  return [
    keyTo("Key to the timeline", [
      [html`<i class="tick plain"></i>`, "a commit with warnings, taller for more"],
      [[badge("high", "warn"), badge("medium", "mild"), badge("low", "plain")], "confidence of its surest"],
      [html`<i class="dot good"></i>`, "a later commit that made the missing edit"],
    ]),
    card(
      html`<div class="strip">${marks}</div><p class="axis hint"><time>${log[0]?.date}</time><time>${log.at(-1)?.date}</time></p>`,
    ),
  ];
}
