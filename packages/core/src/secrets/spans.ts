const MASK = "***";

/** A stretch of a text. `end` is not part of it. */
export interface Span {
  start: number;
  end: number;
}

/** Where `pattern` matches, or only its group `value` if it has one. Such a pattern needs the flag `d`. */
export function spansOf(
  text: string,
  pattern: RegExp,
  isWanted: (match: RegExpExecArray) => boolean = () => true,
): Span[] {
  const spans: Span[] = [];
  for (const match of text.matchAll(pattern)) {
    const [start, end] = match.indices?.groups?.value ?? [match.index, match.index + match[0].length];
    if (isWanted(match)) spans.push({ start, end });
  }
  return spans;
}

/** By character code: the alphabets of hex, base64 and its variant for addresses. */
const IN_RUN = new Uint8Array(128).map((_, code) => Number(/[\w+/-]/.test(String.fromCharCode(code))));

/** The runs of at least `least` such characters. It looks back from where one could end, and so skips most of the text. */
export function longRuns(text: string, least: number, isWanted: (run: string) => boolean): Span[] {
  const isInRun = (at: number): boolean => at >= 0 && at < text.length && IN_RUN[text.charCodeAt(at)] === 1;
  const runs: Span[] = [];
  for (let end = least; end <= text.length; ) {
    let start = end;
    while (isInRun(start - 1)) start--;
    if (end - start < least) end = start + least;
    else {
      while (isInRun(end)) end++;
      if (isWanted(text.slice(start, end))) runs.push({ start, end });
      end += least + 1;
    }
  }
  return runs;
}

export function placesOf(part: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + part.length))
    spans.push({ start, end: start + part.length });
  return spans;
}

/** A span within a part of a text, as a span of the whole. */
export function shifted({ start, end }: Span, offset: number): Span {
  return { start: start + offset, end: end + offset };
}

export function textAt(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** Puts the mask in place of each span. Line ends and indents stay, so every line keeps its number. */
export function hide(text: string, spans: readonly Span[]): string {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  let [shown, at] = ["", 0];
  for (const { start, end } of joined) {
    shown += text.slice(at, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    at = end;
  }
  return shown + text.slice(at);
}
