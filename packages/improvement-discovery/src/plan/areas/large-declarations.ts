import { reachableFrom, sumOf } from "@x/core";
import type { Unit } from "../../detectors/god-file/clusters.js";
import { mainOf, movableUnits } from "../../detectors/god-file/detector.js";
import { destinationFor, nameFor } from "../../detectors/god-file/extractions.js";
import { linesOf, type Project } from "../../project/project.js";
import { maxBy } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";
import { tryMove } from "../../trial/move.js";
import { LINES_LEFT_BEHIND } from "../from-findings.js";
import type { Mend } from "./mend.js";
import { groundsFor } from "./move-out.js";

const LEAST_LINES = 60;
/** What both halves use gets a module of its own. With more of it, they are one thing. */
const [MOST_SHARED, MOST_SHARED_LINES, MOST_SHARED_SHARE] = [3, 60, 0.25];

const linesIn = (units: readonly Unit[]): number => sumOf(units, ({ lines }) => lines);
const namesOf = (units: readonly Unit[]): string[] => units.map(({ name }) => name);

/** Moves a large component, class or function out of a long file that is about something else, with what only it uses. */
export function largeDeclarationsIn(project: Project, file: string): Mend[] {
  if (linesOf(project, file) < project.limits.godFileLines) return [];
  const units = movableUnits(project, file);
  const isMain = mainOf(project, file);
  // In a file that is named after none of them, the largest stays.
  const named = units.filter(({ name, isLogic }) => isLogic && isMain(name));
  const main = maxBy(named.length > 0 ? named : units, ({ lines }) => lines);
  // The `CardInner` behind a thin `Card` is what the file is about too.
  const stays = (unit: Unit): boolean =>
    unit === main || isMain(unit.name) || (!!main && unit.lines > main.lines && unit.name.includes(main.name));
  return units.flatMap((unit) =>
    unit.isLogic && unit.lines >= LEAST_LINES && main && !stays(unit)
      ? (moveOut(project, file, units, unit, main) ?? [])
      : [],
  );
}

function moveOut(project: Project, file: string, units: readonly Unit[], lead: Unit, main: Unit): Mend | undefined {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const usedBy = ({ uses }: Unit): Unit[] => uses.flatMap((name) => byName.get(name) ?? []);
  const reached = reachableFrom([lead], usedBy);
  if (reached.has(main)) return undefined;
  const staying = units.filter((unit) => !reached.has(unit));
  const { declarations = [], exports = [], jsx, directive } = project.codebase.moduleOf(file) ?? {};
  const isExported = ({ name }: Unit): boolean => exports.some(({ local, from }) => local === name && !from);
  const offered = [...reached].filter((unit) => unit !== lead && !unit.isType && isExported(unit));
  const neededByRest = reachableFrom([...staying, ...offered], (unit) => (unit === lead ? [] : usedBy(unit)));
  const leaving = units.filter((unit) => reached.has(unit));
  const common = leaving.filter((unit) => unit !== lead && neededByRest.has(unit));
  // Types alone can go along, and be imported back.
  const shared = common.every(({ isType }) => isType) ? [] : common;
  const own = leaving.filter((unit) => !shared.includes(unit));
  const isSound =
    shared.filter(({ isType }) => !isType).length <= MOST_SHARED &&
    linesIn(shared) <= Math.max(MOST_SHARED_LINES, MOST_SHARED_SHARE * linesIn(own)) &&
    (shared.length === 0 || directive !== "use server") &&
    !shared.some(({ uses }) => uses.includes(lead.name));
  if (!isSound) return undefined;

  const places = declarations.flatMap(({ name, line, endLine }) =>
    namesOf(own).includes(name) ? { file, line, endLine } : [],
  );
  const { commits, told, isModest, isApart } = groundsFor(project, file, places) ?? {};
  const isComponent = jsx && /^(\p{Lu}+\p{Ll}|use\p{Lu})/u.test(lead.name);
  // A component is expected in a file of its own. For anything else, the file must be very long and the commits apart.
  if (!commits || !(isComponent || (isApart && linesOf(project, file) >= 2 * project.limits.godFileLines)))
    return undefined;
  const destination = destinationFor(project, file, nameFor([lead], staying, file) ?? [], new Set());
  const further = tryMove(project, file, namesOf(leaving)) && tryMove(project, file, namesOf(own));
  if (!destination || !further) return undefined;

  const helpers = own.filter((unit) => unit !== lead);
  const action = [
    `Move ${codeList(namesOf([lead, ...helpers]), 30)} (${linesIn(own)} lines) from ${code(file)} to ${code(destination)}.`,
    shared.length > 0 &&
      `It shares ${codeList(namesOf(shared), 12)} with other code: put ${shared.length > 1 ? "those" : "that"} in a third module, so that no import points back.`,
    shared.some(isExported) && `Re-export ${codeList(namesOf(shared.filter(isExported)))} from the old file.`,
    ...further,
  ];
  return {
    title: `Move ${code(lead.name)} out of ${code(file)}`,
    stage: "extract",
    cause: `Of its ${linesOf(project, file)} lines, ${linesIn(own)} are ${code(lead.name)}${helpers.length > 0 ? " and what only that needs" : ""}. ${told}`,
    commits,
    isModest,
    targets: own.map(({ name }) => ({ file, symbol: name })),
    actions: [action.filter(Boolean).join(" ")],
    outcomes: [{ key: `lines:${file}`, reduction: linesIn(leaving) - LINES_LEFT_BEHIND }],
    replaces: [],
  };
}
