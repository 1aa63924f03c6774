import type { Component } from "@x/codebase";
import { isInSchema } from "../context/schemas.js";
import type { Survey } from "../context/survey.js";
import type { Link, Site } from "../model/link.js";
import type { Treatment } from "../model/treatments.js";

const placeOf = ({ file, line }: Site): string => `${file}:${line}`;

/** Tells which of these copies are a form's early check of what a server enforces anyway. */
export function createPrecheckTest(survey: Survey, copies: readonly Link[]): (link: Link) => Treatment | undefined {
  const isInBrowser = (component: Component, { file }: Site): boolean =>
    survey.isView(file) || survey.runtimeOf(component) === "browser";
  const isForm = (component: Component, site: Site): boolean => {
    if (!isInBrowser(component, site)) return false;
    // Such as `const name = v.pipe(v.string(), v.maxLength(50))`.
    const isBuilt = survey.declarationAt(site.file, site.line)?.madeBy !== undefined;
    const isBound = site.checks === "bound" && (isBuilt || survey.isView(site.file));
    return isBound || site.checks === "format" || isInSchema(survey, site);
  };
  const isEnforced = ({ to, origin }: Link): boolean => !isInBrowser(to, origin);
  // Two forms that check what one server enforces are alike for that reason.
  const backed = new Set(copies.filter(isEnforced).flatMap(({ sites }) => sites.map(placeOf)));

  return (link) => {
    const { from, sites, origin, difference } = link;
    // A difference is that of the first site.
    if (
      !sites.slice(0, difference ? 1 : undefined).every((site) => isForm(from, site)) ||
      !(isEnforced(link) || backed.has(placeOf(origin)))
    )
      return undefined;
    return difference
      ? {
          kind: "form-precheck",
          atMost: "significant",
          reason: "the server has the last word on what this form checks",
        }
      : { kind: "form-precheck", atMost: "tolerable", reason: "a form checks early what the server enforces anyway" };
  };
}
