import { listOf, sumOf } from "@x/core";
import type { FunctionFact, Part } from "../../facts/function-shape.js";
import { spanOf } from "../../support/collections.js";
import { code, codeList } from "../../support/prose.js";

/** The parts that can leave a function, and what it loses by that. */
export interface BreakUp {
  parts: Part[];
  outcome: { key: string; reduction: number };
}

const MOST_PARTS = 4;
const MOST_PARAMETERS = 6;
/** The call that takes the place of a part, before its arguments and results. */
const LINES_OF_A_CALL = 3;

export const sizeOf = (part: Part): number => sumOf([part, ...(part.along ?? [])], spanOf);

/**
 * Nothing where it has no part that could stand alone. `byBranches` aims at its complexity rather than its length, if the
 * parts bear on that. The parts with the greatest `worthOf` are taken.
 */
export function breakUp(
  file: string,
  fn: FunctionFact,
  byBranches: boolean,
  worthOf: (part: Part) => number = sizeOf,
): BreakUp | undefined {
  const parts = (fn.parts ?? [])
    .filter((part) => worthOf(part) > 0)
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .slice(0, MOST_PARTS)
    .sort((a, b) => a.line - b.line);
  if (parts.length === 0) return undefined;
  // The condition around a call may stay.
  const branches = sumOf(parts, (part) => Math.max(0, part.branches - Number(!part.within)));
  const lines = sumOf(parts, (part) => sizeOf(part) - LINES_OF_A_CALL - part.takes.length - part.gives.length);
  const subject = `${file}#${fn.holder ?? fn.name}`;
  return {
    parts,
    outcome:
      byBranches && branches * 4 >= fn.cyclomatic
        ? { key: `cyclomatic:${subject}`, reduction: branches }
        : { key: `function-lines:${subject}`, reduction: lines },
  };
}

/** A callback is known by what holds its call, or else by that call. */
export function titleOf({ name, holder }: Pick<FunctionFact, "name" | "holder">): string {
  if (holder) return code(holder);
  return name.endsWith(")") ? `the callback of ${code(name)}` : name === "anonymous" ? "the function" : code(name);
}

export function describePart(fn: FunctionFact, part: Part): string {
  const { kind, name, takes, gives } = part;
  const lines = `lines ${part.line}-${part.endLine}`;
  const names = codeList(takes, takes.length);
  const taken = kind !== "markup" && takes.length > MOST_PARAMETERS ? `an object with ${names}` : names;
  const form = kind === "hook" ? "hook" : part.usesThis ? "method" : "function";
  if (kind === "state") return describeState(fn, part);
  if (name && kind === "markup")
    return `Move ${code(name)} (${lines}) out of ${titleOf(fn)}, as a component.${taken && ` It needs ${taken} from there.`}`;
  if (name)
    return `Move ${code(name)} (${lines}) out of ${titleOf(fn)}${taken ? `, and pass it ${taken}` : ". It needs none of its variables"}.`;
  if (kind === "callback")
    return `Move the callback of ${code(part.start)} (${lines}) out of ${titleOf(fn)}, as a ${form} with a name${taken && ` that also takes ${taken}`}.`;
  const what = `${lines} of ${titleOf(fn)} (${landmarkOf(part)})`;
  const along = (part.along ?? []).map((each) => `${code(each.name)} (line ${each.line})`);
  const given = gives.map((each) => (takes.includes(each) ? `the new ${code(each)}` : code(each)));
  const result = part.returns ? "the result, for the caller to return" : listOf(given);
  const flow = [taken && `takes ${taken}`, result && `returns ${result}`].filter(Boolean);
  return [
    kind === "markup"
      ? `Make a component of ${what}.${taken && ` It needs ${taken}.`}`
      : `Make a ${form} of ${what}.${flow.length > 0 ? ` It ${flow.join(", and ")}.` : ""}`,
    along.length > 0 &&
      `Move ${listOf(along, along.length)} into it: nothing else uses ${along.length > 1 ? "them" : "that"}.`,
    part.stateLastsWith && `Its state then lasts only while ${code(`<${part.stateLastsWith}>`)} shows it.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeState(fn: FunctionFact, part: Part): string {
  const { line, start, along = [], around = [], takes, gives } = part;
  const members = [...along, { name: start, line }]
    .sort((a, b) => a.line - b.line)
    .map((each) => `${each.name ? code(each.name) : "the effect"} (line ${each.line})`);
  const flow = [
    takes.length > 0 && `takes ${codeList(takes)}`,
    gives.length > 0 && `returns ${codeList(gives)}`,
  ].filter(Boolean);
  return [
    `Make a hook that owns the state ${codeList(around, 3)} of ${titleOf(fn)}, out of ${listOf(members, members.length)}.`,
    `Call it at line ${line}.`,
    flow.length > 0 && `It ${flow.join(", and ")}.`,
    part.reordersEffects && "That changes the order of the effects: check that none counts on it.",
  ]
    .filter(Boolean)
    .join(" ");
}

function landmarkOf({ kind, start, remark, within, itemOf, count, around = [] }: Part): string {
  if (count) return `${count} ${code(start)} elements in a row`;
  const inner = around.length > 0 ? ` around ${listOf(around.map((tag) => code(`<${tag}>`)))}` : "";
  const place = within
    ? `the body of ${code(within)}`
    : kind === "markup"
      ? code(start) + (itemOf ? `, one item of ${code(itemOf)}` : inner)
      : `from ${code(start)}`;
  return remark && !within ? `"${remark}", ${place}` : place;
}
