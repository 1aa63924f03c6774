import type { Component } from "@x/codebase";
import { code } from "@x/core";
import { isAdmitted } from "../context/admissions.js";
import type { Survey } from "../context/survey.js";
import { homeFor } from "../detectors/copies/home.js";
import { endsOf, isWithinComponent, type Link } from "../model/link.js";
import type { Treatment } from "../model/treatments.js";

/** One end cannot import the other: it is published on its own, or its authors chose the copy and say so. */
export function asDeliberate(survey: Survey, link: Link): Treatment | undefined {
  const [sdk, another] = [link.from, link.to].filter((end) => isPublished(survey, end));
  // Two published packages are released together. A command that is published is the product itself, run elsewhere.
  const isLibrary =
    sdk && !another && sdk.package?.manifest.bin === undefined && survey.surfaceOf(sdk).shape !== "open";
  const reason = isLibrary
    ? `${code(sdk.path)} is published on its own`
    : endsOf(link).some((site) => isAdmitted(survey, site)) && "a comment says that it is a copy";
  if (!reason || isWithinComponent(link) || homeFor(survey, [link])) return undefined;
  return {
    kind: "deliberate",
    atMost: "tolerable",
    reason: `${reason}, and the two have no package in common that could hold it`,
    proposal: "reduce strength: keep the copies, and hold them together with a contract test that runs both",
  };
}

function isPublished(survey: Survey, component: Component): boolean {
  const manifest = component.kind === "package" ? component.package?.manifest : undefined;
  if (!manifest || manifest.private === true) return false;
  const saysSo = manifest.private === false || manifest.publishConfig !== undefined || manifest.files !== undefined;
  const isOnlyForOthers = manifest.version !== undefined && survey.dependentsOf(component).size === 0;
  const hasPrivateSibling = survey.all.some(
    (other) => other.kind === "package" && other.package?.manifest.private === true,
  );
  return saysSo || (isOnlyForOthers && hasPrivateSibling && (manifest.main ?? manifest.exports) !== undefined);
}
