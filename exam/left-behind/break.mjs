// Usage, after a build: node exam/left-behind/break.mjs KIND,KIND|all REPO...
// For each kind, breaks 20 definitions at random, one at a time, and counts those for which a review names a place that
// is left behind. Each edit is made in the repo's work tree and then taken back, so use clones that you can spare.
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { review } from "../../packages/orchestrator/dist/index.js";
import { KINDS, openRepo } from "./breakages.mjs";

const TRIALS = 20;

const [wanted = "", ...dirs] = process.argv.slice(2);
const kinds = wanted === "all" ? Object.keys(KINDS) : wanted.split(",");
if (dirs.length === 0 || !kinds.every((kind) => kind in KINDS))
  throw new Error(`Usage: node exam/left-behind/break.mjs KIND,KIND|all REPO... The kinds: ${Object.keys(KINDS)}`);
const repos = dirs.map((dir) => openRepo(resolve(dir)));

/** By a hash, so that the same repos give the same draw. The repos take turns, so that no large one decides. */
function draw(kind) {
  const lotOf = ({ file, name }) => createHash("sha1").update(`${file} ${name}`).digest("hex");
  const decks = repos.map((repo) =>
    KINDS[kind](repo)
      .map((each) => ({ ...each, dir: repo.dir, lot: lotOf(each) }))
      .sort((a, b) => a.lot.localeCompare(b.lot)),
  );
  const drawn = [];
  while (drawn.length < TRIALS && decks.some(({ length }) => length > 0))
    for (const deck of decks) {
      const at = deck.findIndex(({ users }) => users().length > 0);
      if (at >= 0) drawn.push(deck[at]);
      deck.splice(0, at < 0 ? deck.length : at + 1);
    }
  return drawn.slice(0, TRIALS);
}

/** Makes the edit or the move, and returns what takes it back. */
function carryOut({ dir, file, edit, movesTo }) {
  const path = join(dir, file);
  if (movesTo) {
    renameSync(path, join(dir, movesTo));
    return () => renameSync(join(dir, movesTo), path);
  }
  const saved = readFileSync(path);
  writeFileSync(path, edit(saved.toString()));
  return () => writeFileSync(path, saved);
}

for (const kind of kinds) {
  const drawn = draw(kind);
  let named = 0;
  for (const breakage of drawn) {
    const { dir, file, name } = breakage;
    const users = breakage.users();
    const takeBack = carryOut(breakage);
    const { architecture } = await review({ dir, base: "HEAD" }).finally(takeBack);
    const { oneSidedEdits, leads } = architecture.result.change;
    const isUser = ({ untouched }) => users.includes(untouched.file);
    if (oneSidedEdits.some(isUser)) named++;
    else console.log(`  ${leads.some(isUser) ? "a lead" : "missed"}: ${basename(dir)} ${file} ${name} → ${users[0]}`);
  }
  console.log(`${kind}: ${named} of ${drawn.length}`);
}
