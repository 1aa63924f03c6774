// Readers and suppliers may lie outside the repo, so a variable can only be seen to break.
import { code, covers, groupBy } from "@x/core";
import type { Finding } from "../../change/finding.js";
import type { Sides } from "../../change/sides.js";
import { isTurboConfig } from "../../formats/recipes.js";
import { furtherLines } from "../describe-loss.js";
import type { Proof } from "../proof.js";
import { placeOf } from "../reference.js";
import { variableCollector } from "./collect.js";
import { type Drop, dropsIn } from "./drops.js";
import { judgeRemoval, judgeRename } from "./judge.js";
import { listsThatLack, newcomersIn } from "./newcomers.js";
import { isReader, isTest, type Place, placesIn, placesOf, wildcardsFor } from "./occurrences.js";

const MOST_FILES = 12;
/** The system, Node or the CI service gives these their meaning. */
const STANDARD =
  /^(CI|HOME|PATH|PWD|TZ|LANG|USER|TERM|DEBUG|NODE_(ENV|OPTIONS)|(GITHUB|GH)_(TOKEN|SHA|REF|ENV|OUTPUT))$/;

const verbOf = (place: Place): string =>
  isReader(place) ? "reads" : place.role === "sets" && !isTurboConfig(place.file) ? "sets" : "lists";

function findingsFor(name: string, drops: readonly Drop[], sides: Sides): Finding[] {
  const { after } = sides;
  const rankOf = ({ was, now }: Drop): number => (now ? 0 : 2) + (isReader(was) ? 0 : 1);
  const { was, now } = drops.reduce((best, drop) => (rankOf(drop) < rankOf(best) ? drop : best));
  const all = placesOf(name, after);
  // A schema that keeps the name for its users may fill it from another variable.
  const isAlias = all.some(({ file, role }) => file === now?.file && role === "schema");
  const places = all.filter(({ role }) => !isAlias || (role !== "takes" && role !== "schema"));
  const judge = now ? judgeRename(drops, now.name, places, sides) : judgeRemoval(drops, name, places, sides);

  const passing = now ? wildcardsFor(now.name, after).map(({ file }) => file) : [];
  const lagging = [...places, ...wildcardsFor(name, after)].filter(
    (place) => judge(place) && !passing.includes(place.file),
  );
  const files = groupBy(lagging, ({ file }) => file);
  const rest = files.size > MOST_FILES ? ` (${files.size} files in all have it)` : "";
  const edit = now ? `${code(name)} became ${code(now.name)}` : `${code(name)} is no longer read`;
  // An object of settings may put the prefix back, as one that fills `db.URL` from `DB_URL` does.
  const mayBePrefixed = now !== undefined && name.endsWith(`_${now.name}`) && isReader(now) && now.role !== "reads";
  const rankOfPlace = (place: Place): number => Number(place.role === "mention" || isTest(place.file, after));
  const shown = [...files.values()].flatMap((list) => list.slice(0, 1)).sort((a, b) => rankOfPlace(a) - rankOfPlace(b));
  return shown.slice(0, MOST_FILES).map((place) => {
    const certainty = mayBePrefixed ? "lead" : (judge(place) ?? "lead");
    const further = furtherLines(files.get(place.file) ?? []);
    const isDoubtful = rankOfPlace(place) > 0 || place.name !== name;
    return {
      kind: "key",
      basis: "proof",
      certainty: isDoubtful && certainty === "high" ? "medium" : certainty,
      subject: name,
      edited: now ? placeOf(now) : sides.placeAfter(placeOf(was)),
      untouched: placeOf(place),
      difference: (short) =>
        `${edit}; ${short} still ${verbOf(place)} ${now ? code(place.name) : "it"}${further}${rest}`,
      stateIn: stateOf(place),
    };
  });
}

function stateOf({ file, name }: Place): Finding["stateIn"] {
  return (later) => {
    if (!later.isTextFile(file)) return "gone";
    const places = [...placesIn(file, later), ...wildcardsFor(name, later)];
    return places.some((place) => place.file === file && place.name === name) ? "lags" : "followed";
  };
}

export const variables: Proof = {
  collectors: [variableCollector],
  inChange(sides) {
    const drops = sides.files.flatMap((file) => dropsIn(file, sides)).filter(({ was }) => !STANDARD.test(was.name));
    const newcomers = sides.files
      .flatMap((file) => newcomersIn(file, sides))
      .filter(({ name }) => !STANDARD.test(name) && !drops.some(({ now }) => now?.name === name));
    return [
      ...[...groupBy(drops, ({ was }) => was.name)].flatMap(([name, ofName]) => findingsFor(name, ofName, sides)),
      ...listsThatLack(newcomers, sides),
    ];
  },
  endsOf(here, revision) {
    const names = new Set(placesIn(here.file, revision).flatMap((place) => (covers(here, place) ? place.name : [])));
    return [...names]
      .flatMap((name) => (STANDARD.test(name) ? [] : placesOf(name, revision)))
      .filter(({ file }) => file !== here.file)
      .map((place) => ({ place: placeOf(place), kind: "key", reason: `${verbOf(place)} ${code(place.name)}` }));
  },
};
