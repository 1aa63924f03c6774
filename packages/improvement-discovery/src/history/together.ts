import type { Some } from "../support/collections.js";
import type { Edits, Place } from "./edits.js";

const LEAST_JOINT_COMMITS = 3;

const meet = (a: Place, b: Place): boolean =>
  a.file === b.file && a.line <= (b.endLine ?? b.line) && b.line <= (a.endLine ?? a.line);

/** The groups of places that are alike, and that commits kept having to edit together. Each starts with the one that `leads`. */
export function editedTogether<Each extends Place>(
  edits: Edits,
  places: readonly Each[],
  leads: (place: Each) => boolean,
  areAlike: (lead: Each, other: Each) => boolean,
): Some<Each>[] {
  const commitsOf = new Map(places.map((place) => [place, edits.at([place])]));
  const left = new Set(places.filter((place) => commitsOf.get(place)?.length));
  const groups: Some<Each>[] = [];
  for (const lead of left) {
    const commits = new Set(commitsOf.get(lead));
    if (commits.size < 2 || !leads(lead)) continue;
    const group: Some<Each> = [lead];
    for (const other of left) {
      const hasJointCommit = commitsOf.get(other)?.some((commit) => commits.has(commit));
      if (hasJointCommit && !group.some((place) => meet(place, other)) && areAlike(lead, other)) group.push(other);
    }
    if (edits.across(group).length < LEAST_JOINT_COMMITS) continue;
    for (const place of group) left.delete(place);
    groups.push(group);
  }
  return groups;
}
