import { checkCases } from "../../testing/cases.js";
import { outboundBridge } from "./detector.js";

const repo = (file, text, dependencies = { "the-core": "*" }) => ({
  "package.json": { workspaces: ["*"] },
  "core/package.json": { name: "the-core" },
  "core/index.ts": `import "./${file}";  export const a = 1;`,
  [`core/${file}.ts`]: text,
  "guard/package.json": { name: "the-guard", dependencies },
  "guard/index.ts": "export const g = 1; export type G = 1;",
});

checkCases(outboundBridge, {
  flags: {
    "an import of a consumer": [repo("notify", 'import { g } from "the-guard"; g;'), ["core#the-guard"]],
    "a bridge through a global key": [
      repo("guard-bridge", 'globalThis[Symbol.for("the-guard:service")];', {}),
      ["core#the-guard"],
    ],
  },
  leaves: {
    "a supplier": repo("notify", 'import { g } from "the-guard"; g;', {}),
    "its own key": repo("bridge", 'Symbol.for("the-core:service");'),
    "types alone": repo("notify", 'import type { G } from "the-guard";'),
  },
});
