import { isCodeFile } from "@x/codebase";
import { groupBy, once, oncePer } from "@x/core";
import type { Revision } from "../../change/revision.js";
import { type Step, type Steps, sqlMigration } from "../../formats/sql/steps.js";
import { mayHaveSteps, stepCollector } from "./in-code.js";

/** A column, or a value of an enum type. */
export type MadeMember = Pick<Step, "values" | "constraint"> & { name: string };

export interface Made {
  sort: Step["sort"];
  name: string;
  /** By `memberKey`. */
  members: Map<string, MadeMember>;
  /** No migration lists its members. */
  isOpen: boolean;
}

/** A folder of migrations. */
export interface History {
  folder: string;
  /** The earliest first. */
  files: string[];
  /** What they leave behind, by `relationKey`, and those that could not be followed in full. */
  replay(): { made: Map<string, Made>; unread: Set<string> };
}

/** `0001_start.sql`, `V1__start.sql`, `20250101_start/migration.sql`, `1700000000000-Start.ts` and `Migration20250101120000.ts`. */
const NUMBERED = /^(?:(.*?)\/)?(?:(?:v?\d|[a-z]+\d{12})[^/]*(\/(migration|up))?\.\w+|[^/]+\/migration\.sql)$/i;
const DOWN = /[./_-](down|undo|rollback)\.sql$/i;

// Most databases ignore the case of a name, but none that of a value.
export const relationKey = (sort: string, name: string): string => `${sort} ${name.toLowerCase()}`;
export const memberKey = (sort: string, name: string): string => (sort === "enum" ? name : name.toLowerCase());

/** The folder of the history that a file belongs to. */
export function historyFolderOf(path: string): string | undefined {
  const mayBeOne = path.endsWith(".sql") ? !DOWN.test(path) : /migrat.*\//i.test(path) && isCodeFile(path);
  const found = mayBeOne ? NUMBERED.exec(path) : undefined;
  return found ? (found[1] ?? ".") : undefined;
}

export const historiesOf: (revision: Revision) => History[] = oncePer((revision: Revision) => {
  const { snapshot, roleOf } = revision.codebase;
  const collator = new Intl.Collator("en", { numeric: true });
  const fromNumberOn = (file: string): string => file.replace(/[a-z]+(?=\d{12})/i, "");
  const compare = (a: string, b: string): number => collator.compare(fromNumberOn(a), fromNumberOn(b));
  return [...groupBy(snapshot.files, historyFolderOf)].flatMap(([folder, all]) => {
    const files = folder ? all.filter((file) => !/^(test|ignored)$/.test(roleOf(file))).sort(compare) : [];
    return folder && files.length > 0 ? { folder, files, replay: once(() => replay(files, revision)) } : [];
  });
});

function replay(files: readonly string[], revision: Revision): ReturnType<History["replay"]> {
  const [made, unread] = [new Map<string, Made>(), new Set<string>()];
  revision.preload(files);
  const inCode = new Set(files.filter((file) => isCodeFile(file) && mayHaveSteps(revision.textOf(file) ?? "")));
  revision.preloadFacts([...inCode]);
  const stepsOf = (file: string): Readonly<Steps> => {
    if (!isCodeFile(file)) return revision.parse(sqlMigration, file) ?? ["unread"];
    const steps = inCode.has(file) ? revision.factsOf(stepCollector, file) : [];
    return steps.length > 0 ? steps : ["unread"];
  };
  for (const file of files) {
    for (const step of stepsOf(file)) {
      if (step === "unread") unread.add(file);
      else apply(step, made);
    }
  }
  return { made, unread };
}

function apply({ action, sort, owner, member, to = "", values, constraint = "" }: Step, made: Map<string, Made>): void {
  const key = relationKey(sort, owner);
  const relation = made.get(key) ?? { sort, name: owner, members: new Map<string, MadeMember>(), isOpen: true };
  const { members } = relation;
  if (action === "add" || action === "derive") made.set(key, relation);
  if (member !== undefined) {
    const old = members.get(memberKey(sort, member));
    members.delete(memberKey(sort, member));
    if (action === "add") members.set(memberKey(sort, member), { name: member, values, constraint });
    if (action === "rename") members.set(memberKey(sort, to), { ...old, name: to });
  } else if (action === "release") {
    // The database names a constraint that has no name, as `orders_kind_check` or `orders_chk_1`.
    for (const column of members.values()) {
      const names = column.constraint ? [column.constraint] : [`${column.name}_check`, "_chk_"];
      if (names.some((name) => constraint.toLowerCase().includes(name.toLowerCase()))) column.values = undefined;
    }
  } else if (action === "add" || action === "derive") relation.isOpen = action === "derive";
  else if (made.delete(key) && action === "rename") made.set(relationKey(sort, to), { ...relation, name: to });
}
