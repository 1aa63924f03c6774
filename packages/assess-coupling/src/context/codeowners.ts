import type { Component, Snapshot } from "@x/codebase";
import { groupBy, isSafeGlob } from "@x/core";
import picomatch from "picomatch";

const LOCATIONS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
const SAMPLE_SIZE = 50;

/** Finds the owners of most of a component's files, by GitHub's rules: the first file found, and its last matching line. */
export function readCodeowners(snapshot: Snapshot): (component: Component) => string[] {
  // A folder that has a file of its own goes by that.
  const vantage = LOCATIONS.some(snapshot.has) ? undefined : snapshot.vantage;
  const source = vantage?.repo ?? snapshot;
  const file = LOCATIONS.find(source.has);
  const rules = ((file && source.read(file)) || "").split("\n").flatMap(parseRule).reverse();
  return ({ files }) => {
    if (rules.length === 0) return [];
    const step = Math.ceil(files.length / SAMPLE_SIZE);
    const owners = files
      .filter((_, index) => index % step === 0)
      .map((path) => rules.find(({ matches }) => matches(vantage?.toRepo(path) ?? path))?.owners ?? []);
    const [commonest] = [...groupBy(owners, String).values()].sort((a, b) => b.length - a.length);
    return commonest?.[0] ?? [];
  };
}

function parseRule(line: string): { matches: (path: string) => boolean; owners: string[] }[] {
  const [written, ...owners] = line
    .replace(/(^|\s)#.*/, "")
    .trim()
    .split(/(?<!\\)\s+/);
  // GitHub knows neither negation nor ranges, and skips such a line.
  if (!written || /^!|(?<!\\)\[/.test(written)) return [];
  if (!isSafeGlob(written) || written.includes("//")) return [];
  const pattern = written.replaceAll("\\ ", " ").replace(/[(){}+@|]/g, "\\$&");
  const isAnchored = pattern.slice(0, -1).includes("/");
  const glob = `${isAnchored ? "" : "**/"}${pattern.replace(/^\/|\/$/g, "")}`;
  // Unlike in .gitignore, `docs/*` stops at the files directly in `docs`.
  const globs = pattern.endsWith("/*") ? [glob] : [glob, `${glob}/**`];
  return [{ matches: picomatch(globs, { dot: true }), owners: owners.map((owner) => owner.toLowerCase()).sort() }];
}
