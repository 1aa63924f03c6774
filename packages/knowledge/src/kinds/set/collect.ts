import { type Collector, joinCollectors, mapCollector, readPrismaSchema } from "@x/codebase";
import { type Shape, shapeCollector } from "../shape/collect.js";
import { listCollector } from "./lists.js";
import { objectCollector } from "./objects.js";
import { type SetClaim, setClaim } from "./set.js";

function claimsOfShape(shape: Shape): SetClaim[] {
  const { kind, name, line, endLine, values, names, fields = [], optional } = shape;
  const site = { line, endLine, symbol: name };
  const form = kind === "union" ? "enum" : kind;
  const members = values ?? fields.map(([field]) => field);
  return [members, names ?? []].flatMap((each) =>
    setClaim(site, { form, members: each, optional, isOpen: shape.extends }),
  );
}

/** A declared set is also met as a plain array, union or object. It counts once, as what it was declared to be. */
function withoutRepeats(claims: readonly SetClaim[]): SetClaim[] {
  const byContent = new Map<string, SetClaim>();
  for (const claim of claims) {
    const id = `${claim.site.endLine} ${claim.keys}`;
    const first = byContent.get(id);
    if (!first) byContent.set(id, claim);
    else first.value.isChecked ||= claim.value.isChecked;
  }
  return [...byContent.values()];
}

export const setCollector: Collector<SetClaim[]> = mapCollector(
  joinCollectors("sets", [
    mapCollector(shapeCollector, (shapes) => shapes.flatMap(claimsOfShape)),
    objectCollector,
    listCollector,
  ]),
  withoutRepeats,
);

export function setsInPrisma(text: string): SetClaim[] {
  return readPrismaSchema(text).flatMap(({ kind, name, line, endLine, members }) =>
    setClaim(
      { line, endLine, symbol: name },
      {
        form: kind === "enum" ? "enum" : "schema",
        members: members.map((member) => member.name),
        optional: members.filter(({ isOptional }) => isOptional).map((member) => member.name),
      },
    ),
  );
}
