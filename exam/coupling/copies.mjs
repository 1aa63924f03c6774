// The labelled copies, with the measures that the built library takes of them.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { measureCopies } from "../../packages/assess-coupling/dist/index.js";

const textOf = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Each is `{ repo, model, measures, label }`. A label whose places are no longer matched gives none. */
export async function labelledCopies(corpus) {
  const rows = textOf("labels.tsv").trim().split("\n").slice(1);
  const labels = new Map(rows.map((row) => [row.slice(2), Number(row[0])]));
  const copies = [];
  for (const [name, { repo, commit }] of Object.entries(JSON.parse(textOf("repos.json")))) {
    const dir = join(corpus, name);
    const head = existsSync(dir) && execFileSync("git", ["-C", dir, "rev-parse", "HEAD"], { encoding: "utf8" });
    if (!head?.startsWith?.(commit)) throw new Error(`${dir} must be a checkout of ${repo} at ${commit}.`);
    console.log(`Reading ${name}`);
    // One thing that is copied into thirty plugins is one example.
    const seen = new Set();
    for (const { sites, origin, subject, grounds } of await measureCopies({ dir })) {
      const idOf = ({ file, line }) => `${name}\t${file}:${line}\t${origin.file}:${origin.line}`;
      const label = sites.map((site) => labels.get(idOf(site))).find((each) => each !== undefined);
      if (label === undefined || seen.has(`${grounds.model} ${subject}`)) continue;
      seen.add(`${grounds.model} ${subject}`);
      copies.push({ repo: name, ...grounds, label });
    }
  }
  return copies;
}
