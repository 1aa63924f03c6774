import type { Evidence } from "@x/core";
import { code } from "@x/core";
import type { KnownFile, Site } from "../../claim.js";
import { named } from "../../support/text.js";
import type { Edit, FileChanges } from "../kind.js";
import { unitsOf } from "../logic/hunks.js";
import { findPassage, plainLines } from "./formatting.js";

/** A single line stands for the declaration around it. */
function extentOf(file: KnownFile, { line, endLine, symbol }: Evidence): Site {
  const units = endLine === undefined ? unitsOf(file).map(({ site }) => site) : [];
  return (
    units.find((site) => symbol !== undefined && site.symbol === symbol) ??
    units.find((site) => site.line <= line && line <= (site.endLine ?? site.line)) ?? { line, endLine, symbol }
  );
}

function isEdited(place: Evidence, before: KnownFile, after: KnownFile): boolean {
  const { line, endLine = line } = extentOf(before, place);
  const content = plainLines(before.text)
    .slice(line - 1, endLine)
    .join("");
  return content !== "" && findPassage(plainLines(after.text), content).length === 0;
}

export function suppliedEdits({ files, supplied }: FileChanges): Edit[] {
  return supplied.flatMap(({ subject, evidence, isRestated }) =>
    evidence.flatMap((place): Edit[] => {
      const { before, after } = files.find((file) => file.before?.path === place.file) ?? {};
      if (!before || (after ? !isEdited(place, before, after) : isRestated)) return [];
      const edited = after ?? before;
      const others = evidence.filter((other) => other !== place);
      const linksTo: Edit["linksTo"] = (file) =>
        others
          .filter((other) => other.file === file.path)
          .map((other) => ({
            kind: isRestated ? "logic" : "declared",
            model: isRestated ? "restated" : undefined,
            subject,
            edited: extentOf(edited, place),
            other: extentOf(file, other),
            mend: "",
            measures: {},
            stateIn: (version) => (isEdited(other, file, version) ? "followed" : extentOf(version, other)),
            difference: (at) =>
              isRestated
                ? `${code(place.symbol ?? subject)} now decides otherwise; ${named(other.symbol, at)} has the same rule, and is as it was`
                : `This end of ${code(subject)} ${after ? "changed" : "was deleted"}; the config ties it to ${named(other.symbol, at)}, which did not${after ? "" : " change"}`,
          }));
      return [{ file: edited.path, searches: [], targets: others.map(({ file }) => file), linksTo }];
    }),
  );
}
