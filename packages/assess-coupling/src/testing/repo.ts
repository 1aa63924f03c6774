import { asText } from "../../../../test/support/repo.js";
import { assessCoupling } from "../assess.js";
import type { CouplingOptions } from "../options.js";
import type { CouplingResult } from "../result.js";

export type Files = Record<string, string | object>;

/** A workspace in which each top folder is a package of that name, with `src/index.ts` as its entry. */
export function workspace(files: Files): Record<string, string> {
  const names = new Set(
    Object.keys(files)
      .filter((path) => /^[^.].*\/src\//.test(path))
      .map((path) => path.split("/")[0]),
  );
  const manifests = [...names].map((name) => [`${name}/package.json`, { name, main: "dist/index.js" }]);
  return asText({ "package.json": { workspaces: ["*"] }, ...Object.fromEntries(manifests), ...files });
}

export const audit = (files: Files, options: CouplingOptions = {}) =>
  assessCoupling({ files: workspace(files), ...options });

/** `changes` laid over `files`; `null` deletes. */
export function diff(files: Files, changes: Record<string, string | object | null>, options: CouplingOptions = {}) {
  const after = Object.fromEntries(Object.entries({ ...files, ...changes }).filter(([, content]) => content !== null));
  return assessCoupling({ baseFiles: workspace(files), files: workspace(after as Files), ...options });
}

export const idsOf = ({ findings }: CouplingResult) => findings.map(({ id }) => id);

/** The mechanisms found between a browser app and a server with this code. */
export async function between(web: string, server: string) {
  const { findings } = await audit({
    "web/src/view.tsx": "export const View = () => <p />",
    "web/src/a.ts": web,
    "server/src/main.ts": 'import "express"',
    "server/src/b.ts": server,
  });
  return findings.map(({ mechanism, shared }) =>
    [mechanism, ...shared.flatMap(({ difference }) => difference ?? [])].join(": "),
  );
}

export const ORDERS = {
  "orders/src/index.ts": 'export { quote } from "./quote"',
  "orders/src/quote.ts": 'import { band } from "./band";\nexport function quote() { return band(); }',
  "orders/src/band.ts": "export function band() { return 1; }",
  "shop/src/cart.ts": 'import { quote } from "orders";\nquote();',
};
export const INTRUSION = 'import { band } from "orders/src/band";\nband();';

export const REFUND = `export function refundable(order) {
  if (order.status === "cancelled") return 0;
  if (order.status === "delivered" && order.daysSinceDelivery > 30) return 0;
  if (order.status === "shipped" || order.isGift) return order.totalCents - order.shippingCents;
  return order.totalCents;
}`;
