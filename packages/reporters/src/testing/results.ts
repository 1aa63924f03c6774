import { assessCoupling } from "@x/assess-coupling";
import { featBalanceDetails } from "@x/feat-balance";
import { discoverImprovements } from "@x/improvement-discovery";
import { asText, commit, scratchRepo } from "../../../../test/support/repo.js";

export function pkg(name: string, files: Record<string, string>, folder = `packages/${name}`) {
  const manifest = { name: `@shop/${name}`, main: "src/index.ts" };
  const sources = Object.entries(files).map(([file, text]) => [`${folder}/src/${file}`, text]);
  return { [`${folder}/package.json`]: manifest, ...Object.fromEntries(sources) };
}

const WORKSPACE = { "package.json": { name: "shop", workspaces: ["packages/*"] } };

/** Four findings: a limit that has drifted, and three imports of unpublished code. */
export const SHOP = asText({
  ...WORKSPACE,
  ...pkg("orders", {
    "index.ts": 'export * from "./notes";\n',
    "notes.ts": [
      "export const MAX_GIFT_NOTE_LENGTH = 240;",
      "export const MIN_GIFT_NOTE_LENGTH = 10;",
      "export const fits = (note: string) => note.length <= MAX_GIFT_NOTE_LENGTH && note.length >= MIN_GIFT_NOTE_LENGTH;",
    ].join("\n"),
    "ledger.ts": "export function postEntry() {}\n",
  }),
  ...pkg("checkout", {
    "index.ts": 'export * from "./form";\nimport { postEntry } from "@shop/orders/src/ledger";\npostEntry();\n',
    "form.ts": [
      "// The gift form.",
      "const MAX_GIFT_NOTE_LENGTH = 240;",
      "const MIN_GIFT_NOTE_LENGTH = 25;",
      "export const isValid = (text: string) => text.length <= MAX_GIFT_NOTE_LENGTH && text.length >= MIN_GIFT_NOTE_LENGTH;",
    ].join("\n"),
  }),
  ...pkg("mailer", {
    "index.ts": 'import { pad } from "@shop/logger/src/pad";\nexport const send = () => pad();\n',
    "queue.ts": "export function flushQueue() {}\n",
  }),
  ...pkg("admin", {
    "index.ts":
      'import { flushQueue } from "@shop/mailer/src/queue";\nimport { log } from "@shop/logger";\nflushQueue();\nlog();\n',
  }),
  ...pkg("logger", { "index.ts": "export function log() {}\n", "pad.ts": "export function pad() {}\n" }),
  ...pkg("island", { "index.ts": "export const alone = true;\n" }),
});

const components = {
  "packages/orders": { subdomain: "core" },
  "packages/checkout": { subdomain: "core" },
  "packages/mailer": { subdomain: "supporting" },
  "packages/logger": { subdomain: "generic" },
} as const;

export const LIMIT = "copied-limit:packages/checkout:packages/orders";

export const sourcesOf = (files: Record<string, string>) => new Map(Object.entries(files));

export const audit = (options = {}) => assessCoupling({ files: SHOP, components, ...options });

/** A review, with both optional rows, of a change that adds `file` to the shop. */
export async function reviewOfAdding(file: string) {
  const result = await audit({ baseFiles: { ...SHOP, [file]: "" } });
  const smell = { id: "wide-parameters:a.ts#f", detector: "wide-parameters", file: "a.ts", line: 3 };
  const flag = { features: ["F_misc"], flag: "too_few", message: "Verify it." };
  return {
    schemaVersion: 1 as const,
    decision: "CHANGES-REQUESTED",
    architecture: { status: "assessed", result },
    smells: { status: "assessed", result: [{ ...smell, message: "`f` takes 7 parameters.", proposal: "Group them." }] },
    features: { status: "assessed", result: [{ file: "features.yaml", health: "skewed", introduced: [flag] }] },
    notices: ["This change edits `poise.yaml`, which has settings for this review."],
    diagnostics: [],
  };
}

export const FAILED_REVIEW = {
  schemaVersion: 1 as const,
  decision: "FAILED",
  architecture: { status: "failed", error: "out of memory" },
  notices: [],
  diagnostics: [],
};

/** Each package reaches into the insides of the next `reach` ones. */
export function tangle(size: number, reach: number) {
  const packages = Array.from({ length: size }, (_, index) => {
    const others = Array.from({ length: reach }, (_, step) => (index + step * 7 + 1) % size);
    const imports = others.map(
      (other) => `import { part${other} } from "@shop/sales-module-${other}/src/part";\npart${other}();\n`,
    );
    return pkg(`sales-module-${index}`, {
      "index.ts": `${imports.join("")}export function start${index}() {}\n`,
      "part.ts": `export function part${index}() {}\n`,
    });
  });
  return assessCoupling({ files: asText(Object.assign({}, WORKSPACE, ...packages)) });
}

export const FEATURES_YAML = `features:
  - { feat_id: F_csv_export_all, title: "Billing, after F_csv_export", reqs_count: 30 }
  - feat_id: F_csv_export
    title: CSV Export
    reqs_count: 8
  - title: CSV Import
    feat_id: "F_csv_import"
    reqs_count: 8
  - { feat_id: F_misc, title: Search, reqs_count: 1 }
`;

export const features = (content = FEATURES_YAML) => featBalanceDetails({ content });

const wide = (name: string) =>
  `export function ${name}(${[..."abcdefghijklmnop"].map((letter) => `${name}${letter}: number`).join(", ")}) {\n  return ${name}a;\n}\n`;
const branchy = (salt: number) =>
  `export function rate(n: number) {\n${Array.from({ length: 50 }, (_, i) => `  if (n > ${i + salt} && n % ${i + 2} === 0) { for (const k of [n]) n += k * ${i}; }\n`).join("")}  return n;\n}\n`;

/** A package with a hotspot and smells enough for a phase. */
export async function roadmap(options = {}) {
  const dir = scratchRepo({
    "package.json": { name: "tariffs", main: "src/index.ts" },
    "src/index.ts": 'export { rate, quote } from "./rate";\nexport { bill } from "./bill";\n',
    "src/bill.ts": wide("bill"),
    "src/forgotten.ts": "export const old = 1;\n",
  });
  for (let round = 0; round < 6; round++) commit(dir, { "src/rate.ts": branchy(round) + wide("quote") });
  const hypothesis = { text: "Rating and quoting are fused.", files: ["src/rate.ts"] };
  const scores = [{ id: "wide-parameters:src/rate.ts#quote", impact: 5, risk: 1 }];
  return discoverImprovements({ dir, cache: false, hypothesis, scores, ...options });
}

const ENUMS = /^(scope|verdict|severity|level|source|status|band|overall_health|causeSource|confidence|decision)$/;

/** The same result with `suffix` on every name, path and text. Paths still match each other. */
export function withSuffix<Result>(result: Result, suffix: string): Result {
  return JSON.parse(JSON.stringify(result), (key, value) =>
    typeof value === "string" && !ENUMS.test(key) && key !== "result" ? value + suffix : value,
  );
}
