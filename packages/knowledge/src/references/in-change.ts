// The two ways to a proof: a use is seen to break, or a new use is never defined.
import { splitName } from "@x/codebase";
import { countOf, groupBy } from "@x/core";
import type { Certainty, Finding, State } from "../change/finding.js";
import type { Revision } from "../change/revision.js";
import type { FileChange, Sides } from "../change/sides.js";
import { furtherLines } from "./describe-loss.js";
import { type Loss, type Named, placeOf, type Reference, usersOf, usesAmong } from "./reference.js";
import { createUnderstanding } from "./understood.js";

/** With this, a definition that thousands of files use takes seconds. */
const MOST_USERS = 1500;

export function brokenByChange(reference: Reference, sides: Sides): Finding[] {
  const { before, after, files, changeOf } = sides;
  const losses = files.flatMap((file) => lossesIn(reference, file, sides));
  const usesAt = (path: string | undefined, side: Revision): Named[] => usesAmong(reference, path ? [path] : [], side);
  const earlier = new Map(files.map((file) => [file, groupBy(usesAt(file.before, before), ({ name }) => name)]));
  /** The same use before the change. Nothing where it is new. */
  const earlierOf = (use: Named): Named | undefined => {
    const file = changeOf(use.file);
    return file ? earlier.get(file)?.get(use.name)?.[0] : use;
  };

  const users = usersOfLosses(reference, losses, sides);
  const suspects = [...new Set([...files.flatMap((file) => file.after ?? []), ...users.keys()])]
    .flatMap((file) => usesAt(file, after))
    .filter((use) => users.has(use.file) || earlierOf(use)?.file !== use.file)
    .flatMap((use) => {
      const now = reference.resolve(use, after, sides);
      return now.status === "missing" ? { use, from: now.from, old: earlierOf(use) } : [];
    });

  const isUnderstood = createUnderstanding(
    reference,
    suspects.map(({ use }) => use),
    after,
  );
  /** Code that only moved brings along what was broken in it. */
  const wasBroken = ({ name }: Named): boolean =>
    [...earlier.values()].some((uses) =>
      uses.get(name)?.some((use) => reference.resolve(use, before).status === "missing"),
    );

  return suspects.flatMap(({ use, from, old }): Finding[] => {
    const was = reference.resolve(old ?? use, before);
    const shared = {
      kind: reference.kind,
      basis: "proof" as const,
      subject: use.subject ?? use.name,
      stateIn: stateOf(reference, use),
    };
    const capped = (certainty: Certainty): Certainty => (use.isDoubtful && certainty === "high" ? "medium" : certainty);
    // A use that moved may have broken by that alone.
    const nearLoss = old && old.file !== use.file ? undefined : users.get(use.file);
    const loss = was.status === "defined" && (lossOf(was.definition, losses) ?? nearLoss);
    if (loss) {
      const further = furtherLines(reference.usesIn(use.file, after).filter(({ name }) => name === use.name));
      return [
        {
          ...shared,
          certainty: capped(reference.certaintyOfLoss?.(use, loss, sides) ?? reference.certainty.lost),
          edited: loss.now ? placeOf(loss.now) : sides.placeAfter(placeOf(loss.was)),
          untouched: placeOf(use),
          difference: (place) => reference.describeLoss(use, loss, place) + further,
        },
      ];
    }
    // The use moved away from its definition.
    const isSeen = old !== undefined && was.status === "defined";
    const home = from ?? (isSeen ? sides.placeAfter(was.definition) : undefined);
    if (!home || (!isSeen && (old || wasBroken(use)))) return [];
    return [
      {
        ...shared,
        certainty: capped(isSeen ? reference.certainty.lost : isUnderstood(use) ? reference.certainty.missing : "lead"),
        edited: placeOf(use),
        untouched: placeOf(home),
        difference: (place) => reference.describeMissing(use, place),
      },
    ];
  });
}

function lossesIn(reference: Reference, file: FileChange, sides: Sides): Loss<Named>[] {
  const old = file.before ? reference.definitionsIn(file.before, sides.before) : [];
  if (old.length === 0) return [];
  const current = file.after ? reference.definitionsIn(file.after, sides.after) : [];
  const without = (ours: readonly Named[], theirs: readonly Named[]): Named[] => {
    const names = new Set(theirs.map(({ name }) => name));
    return ours.filter(({ name }) => !names.has(name));
  };
  const [lost, gained] = [without(old, current), without(current, old)];
  const byLine = groupBy(gained, ({ line }) => line);
  const successorOf = (was: Named): Named | undefined => {
    if (lost.length === 1 && gained.length === 1) return gained[0];
    // In a block that is written anew, any name may come to stand in the place of the old one.
    const inPlace = byLine.get(sides.placeAfter(was).line)?.shift();
    const words = splitName(was.name);
    return inPlace && splitName(inPlace.name).some((word) => words.includes(word)) ? inPlace : undefined;
  };
  return lost.map((was) => ({ was, now: gained.length > 0 ? successorOf(was) : undefined }));
}

/** A definition that was resolved knows more than its own file shows, such as the prefix of a route. */
function lossOf(definition: Named, losses: readonly Loss<Named>[]): Loss<Named> | undefined {
  const loss = losses.find(({ was }) => was.file === definition.file && was.name === definition.name);
  return loss && { ...loss, was: { ...definition, ...loss.was } };
}

/** The files that may use what was lost, each with the first loss that leads to it. */
function usersOfLosses(reference: Reference, losses: readonly Loss<Named>[], sides: Sides): Map<string, Loss<Named>> {
  const { after } = sides;
  const users = new Map<string, Loss<Named>>();
  for (const loss of losses)
    for (const file of usersOf(reference, loss.was, after, sides)) if (!users.has(file)) users.set(file, loss);
  const read = new Map([...users].slice(0, MOST_USERS));
  if (read.size < users.size) {
    const message = `${countOf(users.size - read.size, "file")} of the ${users.size} that may use what this change takes away went unread. Review it in parts.`;
    after.note({ level: "warning", code: "left-behind-cut-short", message });
  }
  after.preload([...read.keys()]);
  return read;
}

function stateOf(reference: Reference, { file, name }: Named): (later: Revision) => State {
  return (later) => {
    if (!later.isTextFile(file)) return "gone";
    const use = reference.usesIn(file, later).find((each) => each.name === name);
    return !use || reference.resolve(use, later).status === "defined" ? "followed" : "lags";
  };
}
