import { code, type Evidence } from "@x/core";
import type { Finding } from "../../change/finding.js";
import type { Sides } from "../../change/sides.js";
import { drizzleCollector } from "../../kinds/table/drizzle.js";
import type { Proof } from "../proof.js";
import { placeOf } from "../reference.js";
import { changedMigrations, type Gap, gapsInSchemas, missingFrom, schemasIn } from "./gaps.js";
import { type History, historiesOf } from "./history.js";
import { stepCollector } from "./in-code.js";
import { describe, type Item, isMade, lookUp, namesOf } from "./items.js";
import { historiesFor, mayBeMadeElsewhere } from "./pairs.js";
import { schemaFilesOf } from "./schemas.js";
import { entityCollector } from "./typeorm.js";
import { listCollector, valuesNotAllowed } from "./values.js";

export const migrations: Proof = {
  collectors: [drizzleCollector, entityCollector, stepCollector, listCollector],
  inChange: (sides) =>
    [...gapsInSchemas(sides), ...valuesNotAllowed(sides).map((found): Gap => ({ ...found, certainty: "medium" }))]
      .filter((gap) => isProved(gap, sides))
      .map((gap) => findingOf(gap, sides)),
  brokenIn: (revision) =>
    schemasIn([...schemaFilesOf(revision).keys()], revision)
      .flatMap((schema) => historiesFor(schema, revision).flatMap((history) => missingFrom(history, schema)))
      .filter((gap) => gap.certainty === "high" && !mayBeMadeElsewhere(gap, revision))
      .map(({ item, history }) => ({
        kind: "migration",
        name: namesOf(item).join("."),
        use: placeOf(item),
        definedIn: latestOf(history),
        message: `No migration in ${code(history.folder)} makes ${describe(item)}`,
      })),
};

const latestOf = ({ files, folder }: History): Evidence => ({ file: files.at(-1) ?? folder, line: 1 });

function isProved(gap: Gap, sides: Sides): boolean {
  const [{ history }, { after }] = [gap, sides];
  const isRead = (file: string): boolean =>
    history.files.includes(file) && !history.replay().unread.has(file) && !after.codebase.moduleOf(file)?.syntaxError;
  const file = changedMigrations(history, sides).find((each) => after.isTextFile(each) && !isRead(each));
  const message = "This migration could not be followed, so the schema was not checked against the migrations.";
  if (file) after.note({ level: "warning", code: "migration-not-followed", message, file });
  return !file && !mayBeMadeElsewhere(gap, after);
}

function findingOf({ item, history, certainty, isDropped = false, undoneBy }: Gap, sides: Sides): Finding {
  const { folder } = history;
  const declaredAt = placeOf(isDropped ? sides.placeAfter(item) : item);
  const what = describe(item);
  const lack = isDropped ? `The code no longer has ${what}, but no migration drops it` : `No migration makes ${what}`;
  return {
    kind: "migration",
    basis: "proof",
    certainty,
    subject: namesOf(item).join("."),
    edited: undoneBy ? { file: undoneBy, line: 1 } : declaredAt,
    untouched: undoneBy ? declaredAt : latestOf(history),
    difference: (place) =>
      undoneBy
        ? `The migrations no longer make ${what}, which ${place} still has`
        : `${lack}; add a new one to ${code(folder)}`,
    stateIn: stateOf(item, folder, isDropped),
  };
}

function stateOf(item: Item, folder: string, isDropped: boolean): Finding["stateIn"] {
  return (later) => {
    const history = historiesOf(later).find((each) => each.folder === folder);
    if (!history) return "gone";
    return (isDropped ? isMade(item, history) : lookUp(item, history) === "missing") ? "lags" : "followed";
  };
}
