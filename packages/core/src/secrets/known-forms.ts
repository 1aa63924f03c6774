import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { once } from "../collections.js";
import { longRuns, type Span, spansOf } from "./spans.js";

// secretlint's rules for these three pass over a key in several strings, and a password that looks like a test's.
const PRIVATE_KEY =
  /-----BEGIN[A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----(?<value>(?:[\s"'`,+]|\\[rn])*[\w+/:-]{9}[\s\S]*?)(?:-----END|$)/dg;
const PASSWORD_IN_ADDRESS = /:\/\/[^\s:/@"'`]{0,200}:(?<value>(?!\$\{|\d+\/)[^\s"'`]{1,200})@[\w[$-]/dg;
const WEB_TOKEN = /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;

/** The first two would hide the host too, `gcp` reads files, and no comment may switch masking off. */
const UNUSED_RULES = /-(basicauth|database-connection-string|privatekey|gcp|filter-comments)$/;

interface Report {
  range: readonly [number, number];
  message: { KEY?: string };
}
type Scan = (source: { content: string }) => void;

/** secretlint's own runner is asynchronous, and rendering is not. Its rules need only these two functions. */
const secretlint = once(() => {
  let reports: Report[] = [];
  const context = {
    createTranslator:
      () =>
      (_: string, data: Report["message"] = {}) =>
        data,
    report: (report: Report) => reports.push(report),
  };
  const scans = rules
    .filter(({ meta }) => !UNUSED_RULES.test(meta.id))
    .map((rule) => rule.create(context as never, { enableIDScanRule: true }).file as Scan);
  return (content: string): Report[] => {
    reports = [];
    for (const scan of scans) scan({ content });
    return reports;
  };
});

const SHORTEST_KEY = 20;
const mayBeKey = (run: string): boolean =>
  /\d|[a-z][A-Z]{2}|[A-Z]{2}(?:[a-z]|[A-Z]{14})/.test(run) || (run.length >= 34 && /[A-Za-z]{34}/.test(run));

/** Every key that the rules know has a long run that is no name or path. Few lines do, and the rules are slow. */
function linesWithKeys(text: string): Span[] {
  const lines: Span[] = [];
  for (const run of longRuns(text, SHORTEST_KEY, mayBeKey)) {
    if (run.start < (lines.at(-1)?.end ?? 0)) continue;
    const end = text.indexOf("\n", run.end);
    lines.push({ start: text.lastIndexOf("\n", run.start) + 1, end: end < 0 ? text.length : end });
  }
  return lines;
}

/** The secrets that are told by their form: the keys of well-known services, private keys, and passwords in addresses. */
export function secretsOfKnownForm(text: string): Span[] {
  const ofServices = linesWithKeys(text).flatMap((line) => {
    const content = text.slice(line.start, line.end);
    return secretlint()(content).map(({ range, message: { KEY } }) => {
      // The range of an AWS key starts at the name before it.
      const start = KEY && content.includes(KEY, range[0]) ? content.indexOf(KEY, range[0]) : range[0];
      return { start: line.start + start, end: line.start + start + range[1] - range[0] };
    });
  });
  return [...ofServices, ...[PRIVATE_KEY, PASSWORD_IN_ADDRESS, WEB_TOKEN].flatMap((form) => spansOf(text, form))];
}
