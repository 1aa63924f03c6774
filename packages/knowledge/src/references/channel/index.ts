import { code, sumOf } from "@x/core";
import type { Certainty } from "../../change/finding.js";
import type { Revision } from "../../change/revision.js";
import type { Sides } from "../../change/sides.js";
import { wordsAsSpelled } from "../../support/words.js";
import type { Proof } from "../proof.js";
import { proofOf } from "../prove.js";
import type { Reference, Resolution } from "../reference.js";
import type { Channel, Role } from "./apis.js";
import { channelCollector } from "./collect.js";
import {
  endsAmong,
  endsOf,
  filesAbout,
  filesNaming,
  fits,
  isKnown,
  isSpelledElsewhere,
  type PlacedEnd,
} from "./ends.js";
import { certaintyOf, lostEndsOf } from "./losses.js";
import { namedCallCollector } from "./wrappers.js";

/** With the verb for each role. */
interface Family extends Record<Role, string> {
  channel: Channel;
  noun: string;
  /** Only where the repo has all that is offered: every file with an end has one of these. */
  words?: string;
}

const FAMILIES: readonly Family[] = [
  { channel: "event", noun: "event or queue", offers: "sends", uses: "listens to" },
  { channel: "job", noun: "job", offers: "adds", uses: "handles" },
  { channel: "storage", noun: "storage key", offers: "writes", uses: "uses" },
  { channel: "cookie", noun: "cookie", offers: "sets", uses: "uses" },
  { channel: "query", noun: "key", offers: "queries", uses: "uses", words: "queryKey useQuery queryClient swr" },
  { channel: "ipc", noun: "channel", offers: "handles", uses: "invokes", words: "ipc tauri" },
  {
    channel: "command",
    noun: "command",
    offers: "registers",
    uses: "names",
    words: "contributes registerCommand executeCommand",
  },
  { channel: "setting", noun: "setting", offers: "declares", uses: "reads", words: "contributes getConfiguration" },
];

/** Either end can be renamed, so each family is read both ways. */
export const channels: readonly Proof[] = FAMILIES.flatMap((family) => [
  proofOf(referenceOf(family, "offers", "uses")),
  proofOf(referenceOf(family, "uses", "offers")),
]);

function referenceOf(family: Family, defining: Role, using: Role): Reference<PlacedEnd, PlacedEnd> {
  const { channel, noun } = family;
  const words = defining === "offers" ? family.words?.split(" ") : undefined;
  // A library may run a query, and a key may be used only to keep data in the cache.
  const missing: Certainty = words ? (channel === "query" ? "medium" : "high") : "lead";
  const endsIn = (files: readonly string[], role: Role, revision: Revision): PlacedEnd[] =>
    endsAmong(files, revision).filter((end) => end.channel === channel && end.role === role);
  const find = (name: string, role: Role, revision: Revision): PlacedEnd | undefined =>
    endsIn(filesNaming(revision)(name), role, revision).find((end) => isKnown(end) && fits(end, name));
  const isLost = (name: string, change: Sides): boolean =>
    lostEndsOf(change).some(
      (end) => end.channel === channel && end.role === defining && isKnown(end) && fits(end, name),
    );

  const resolve = (use: PlacedEnd, revision: Revision, change?: Sides): Resolution<PlacedEnd> => {
    const { name } = use;
    if (change && !words && !isLost(name, change)) return { status: "unknown" };
    const spelled = find(name, defining, revision);
    if (spelled) return { status: "defined", definition: spelled };
    const files = words ? filesAbout("", revision, words) : filesBuilding(name, revision);
    const all = endsIn(files, defining, revision);
    const fitting = all.filter((end) => fits(end, name));
    const definition = fitting.find(isKnown);
    if (definition) return { status: "defined", definition };
    const mayBeBuilt = fitting.some((end) => end.name !== "*" || channel === "setting");
    if (mayBeBuilt || (change && hasSyntaxError(change))) return { status: "unknown" };
    const isClosed = words && fitting.length === 0 && isOwn(use, all, revision) && !isSpelledElsewhere(use, revision);
    return { status: "missing", from: isClosed ? likest(use, all.filter(isKnown)) : undefined };
  };

  return {
    kind: "key",
    certainty: { lost: "medium", missing },
    certaintyOfLoss(use, loss, change) {
      const { was, now } = loss;
      // To stop using a name, or to use another that exists, is no fault of whoever offers it.
      const isRenamed = now !== undefined && now.via === was.via && !find(now.name, using, change.after);
      // In a closed set, a renamed use shows as a new one that nothing offers.
      const isToldAlready = family.words !== undefined && was.role !== "names";
      if (defining === "uses" && (!isRenamed || isToldAlready)) return "lead";
      return certaintyOf(use, loss, change, missing === "high");
    },
    collectors: [channelCollector, namedCallCollector],
    usesIn: (file, revision) => endsIn([file], using, revision).filter(isKnown),
    // Any constant may be what an end in another file is named by.
    definitionsIn: (file, revision) =>
      [...endsIn([file], defining, revision), ...endsOf(revision)(file).filter(({ symbol }) => symbol)].filter(isKnown),
    resolve,
    usersOf: ({ name }, revision, change) => (change && !isLost(name, change) ? [] : filesNaming(revision)(name)),
    allUsers: words && ((revision) => filesAbout("", revision, words)),
    describeLoss: ({ name }, { now }, place) =>
      now
        ? `The ${noun} ${code(name)} became ${code(now.name)}; ${place} still ${family[using]} ${code(name)}`
        : `Nothing ${family[defining]} the ${noun} ${code(name)} any more; ${place} still ${family[using]} it`,
    describeMissing: ({ name }, place) =>
      `Nothing ${family.offers} the ${noun} ${code(name)}; ${place} ${family.offers} others`,
  };
}

/** Those with a template that starts as the name does. */
function filesBuilding(name: string, revision: Revision): string[] {
  const [first = ""] = wordsAsSpelled(name);
  return filesAbout(first, revision).filter((file) => revision.textOf(file)?.includes(`\`${first}`));
}

const hasSyntaxError = ({ files, after }: Sides): boolean =>
  files.some(({ after: file }) => file && after.codebase.moduleOf(file)?.syntaxError);

/** The editor, other extensions and Tauri's plugins have names of their own, each under a prefix. */
function isOwn({ channel, name, via }: PlacedEnd, offered: readonly PlacedEnd[], revision: Revision): boolean {
  if (channel !== "command" && channel !== "setting") return !name.startsWith("plugin:");
  const ends = endsAmong(filesAbout("contributes", revision), revision);
  const declared = channel === "setting" ? offered : ends.filter((end) => end.via === "commands");
  return via === "commands" || declared.some((end) => end.name.startsWith(`${name.split(".")[0]}.`));
}

/** The one whose name starts most alike. */
function likest({ name }: PlacedEnd, ends: readonly PlacedEnd[]): PlacedEnd | undefined {
  const shared = (end: PlacedEnd): number =>
    sumOf([...name].keys(), (at) => Number(end.name.startsWith(name.slice(0, at + 1))));
  return ends.toSorted((a, b) => shared(b) - shared(a))[0];
}
