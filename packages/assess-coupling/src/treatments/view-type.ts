import { type Component, nameOf } from "@x/codebase";
import type { Copy, Places, Shape } from "@x/knowledge";
import type { Survey } from "../context/survey.js";
import type { Treatment } from "../model/treatments.js";

/** A screen's own type for a response may leave fields out, and add some of its own. It must not rename any. */
export function asViewType(survey: Survey, from: Component, copy: Copy, { isStored }: Places): Treatment | undefined {
  const [view, original] = copy.sites;
  if (!copy.extra || (survey.runtimeOf(from) !== "browser" && !survey.isView(view.file))) return undefined;
  const [added, leftOut] = copy.extra;
  const expectsMore = added.some((field) => !(copy.copy.value as Shape).optional?.includes(field));
  // What a server sends need not be what it stores.
  if (expectsMore && leftOut.length > 0 && !isStored(original)) return undefined;
  const differs = expectsMore || leftOut.length > 0;
  // A file that was copied whole was meant to stay the same.
  if (view.symbol === original.symbol && differs && nameOf(view.file) === nameOf(original.file)) return undefined;
  return {
    kind: "view-type",
    reason: "it is a screen's own type for what it is sent",
    atMost: expectsMore && !isStored(original) ? "tolerable" : undefined,
  };
}
