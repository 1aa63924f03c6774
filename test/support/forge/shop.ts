export const RULE = `export function shippingFee(order) {
  if (order.status === "cancelled") throw new Error("ORDER_CANCELLED");
  if (order.customer.tier === "gold" && order.total > 50) return 0;
  if (order.destination.country !== "DE") return order.weightKg * 4.5 + 12;
  if (order.express && order.weightKg > 20) return 29;
  return order.total > 100 ? 0 : 5.9;
}
`;

/** Two packages, with the rule in one of them. Orders is core, so a copy of its rule is critical. */
export const SHOP = {
  "package.json": { name: "shop", private: true, workspaces: ["packages/*"] },
  "poise.yaml": "assess-coupling:\n  output: false\n  components:\n    packages/orders: { subdomain: core }\n",
  "packages/orders/package.json": { name: "@shop/orders", exports: "./src/index.ts" },
  "packages/orders/src/index.ts": 'export { shippingFee } from "./fee.js";\n',
  "packages/orders/src/fee.ts": RULE,
  "packages/orders/src/ledger.ts": "export function postEntry(entry) {\n  return [entry];\n}\n",
  "packages/checkout/package.json": { name: "@shop/checkout", exports: "./src/index.ts" },
  "packages/checkout/src/index.ts": 'import { shippingFee } from "@shop/orders";\nexport const quote = shippingFee;\n',
};

export const COPY = { "packages/checkout/src/fee.ts": `// The fee at checkout.\n\n${RULE}` };
export const NO_COPY = { "packages/checkout/src/fee.ts": null };

/** A package that reaches into orders, which is one finding. */
export function intruder(folder: string, file = "index.ts") {
  return {
    [`packages/${folder}/package.json`]: { name: `p${Buffer.from(folder).toString("hex")}` },
    [`packages/${folder}/src/${file}`]:
      'import { postEntry } from "../../orders/src/ledger.js";\nexport const book = (entry) => postEntry(entry);\n',
  };
}

export function intruders(count: number) {
  return Object.assign({}, ...Array.from({ length: count }, (_, index) => intruder(`desk${index}`)));
}
