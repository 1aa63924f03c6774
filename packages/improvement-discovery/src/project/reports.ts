/** Poise's HTML, its audit, and its list of findings. */
const OWN_TEXT = /· Poise<\/title>$|^# Coupling audit\b|^\d+ findings?\. Not shown: \d+ demoted/m;
/** Its settings name what they accept. */
const OWN_SETTINGS = /^(improvement-discovery|assess-coupling):/m;
/** Lines of code, as any analyser or coverage tool saves them, or a result of Poise's that has none. */
const LOCATIONS = /"(line|startLine|start_line)": ?\d|^\{\s*"schemaVersion": ?\d+,\s*"diagnostics"/;
const ROADMAP = /^(#+) Improvement roadmap\b/i;

/**
 * A file's text, less whatever is a report on the code. A report names dead code without using it, so that saving one
 * in the repo would make its findings vanish.
 */
export function withoutReports(path: string, text: string): string {
  if (/\.jsonc?$/.test(path)) return LOCATIONS.test(text) || isIssueList(text) ? "" : text;
  if (/\.ya?ml$/.test(path)) return OWN_SETTINGS.test(text) ? "" : text;
  if (OWN_TEXT.test(text)) return "";
  return text.includes("# Improvement roadmap") ? withoutRoadmaps(text) : text;
}

function isIssueList(json: string): boolean {
  return /^\s*\[/.test(json) && /"number": ?\d/.test(json) && json.includes('"title":');
}

/** A roadmap may be a section of the architecture document, whose other sections still count. */
function withoutRoadmaps(markdown: string): string {
  let roadmapDepth = 0;
  const kept = markdown.split("\n").filter((line) => {
    const depth = /^#+(?= )/.exec(line)?.[0].length;
    if (depth !== undefined && depth <= roadmapDepth) roadmapDepth = 0;
    roadmapDepth ||= ROADMAP.exec(line)?.[1]?.length ?? 0;
    return roadmapDepth === 0;
  });
  return kept.join("\n");
}
