// Usage, after a build: node exam/left-behind/score.mjs CORPUS
// CORPUS holds a clone of each repo in repos.json, under its name there.
import { changedFiles, openRepo } from "../../packages/codebase/dist/index.js";
import { findLeftBehind, HISTORY_LENGTH, openCodebase, walkHistory } from "../../packages/knowledge/dist/index.js";
import { INCIDENTS, reposIn, stepsOf } from "./corpus.mjs";

const FIRST_FILES = 3;

/** The files that a review of the commit names, the surest first. `withheld` is taken as it was before. */
async function filesLeftBy(repo, { commit, parent }, withheld) {
  const [before, whole] = [parent, commit].map((ref) => repo.snapshot(ref));
  const sideOf = (path) => (path === withheld ? before : whole);
  const after = {
    ...whole,
    contentId: (path) => sideOf(path).contentId(path),
    read: (path) => sideOf(path).read(path),
    readAll: (paths) =>
      new Map([...whole.readAll(paths), ...before.readAll(paths.filter((path) => path === withheld))]),
  };
  const [base, head] = [await openCodebase(repo, before, {}), await openCodebase(repo, after, {})];
  const history = () => repo.history(parent, { limit: HISTORY_LENGTH });
  const { open } = await findLeftBehind({ base, head, changed: changedFiles(before, after), history });
  return [...new Set(open.map(({ untouched }) => untouched.file))];
}

/** Up to three files in which a commit repeated an edit of another file. */
function followersIn(traces, before) {
  const followed = traces.filter(({ state, edited, other }) => state === "followed" && edited.path !== other.path);
  return [...new Set(followed.map(({ other }) => other.path))].filter(before.has).sort().slice(0, 3);
}

const [corpus] = process.argv.slice(2);
if (!corpus) throw new Error("Usage: node exam/left-behind/score.mjs CORPUS");
const results = { "incidents caught": [], "ordinary commits warned of": [], "withheld edits named": [] };
const [caught, warned, named] = Object.values(results);

for (const { name, dir, ordinary } of reposIn(corpus)) {
  const repo = openRepo(dir);
  for (const { id, kind, break: commit, forgotten } of INCIDENTS.filter(({ repo }) => repo === name)) {
    const files = await filesLeftBy(repo, stepsOf(dir, "-1", commit)[0]);
    caught.push(files.slice(0, FIRST_FILES).includes(forgotten.file));
    console.log(`${caught.at(-1) ? "caught" : "missed"}: ${id} (${kind})`);
  }
  for await (const { step, traces } of walkHistory(repo, ordinary(), { dir })) {
    warned.push((await filesLeftBy(repo, step)).length > 0);
    for (const file of followersIn(traces, repo.snapshot(step.parent)))
      named.push((await filesLeftBy(repo, step, file)).slice(0, FIRST_FILES).includes(file));
  }
  repo.save();
}

for (const [what, all] of Object.entries(results))
  console.log(`${all.filter(Boolean).length} of ${all.length} ${what}`);
