import type { CouplingResult } from "@x/assess-coupling";
import { ruleBook } from "./rule.js";

export type Violation = NonNullable<CouplingResult["violations"]>[number];

export const BOUNDARY_RULES = ruleBook(
  {
    "may-import": ["Forbidden import", "A component imports something that its `mayImport` does not list."],
    public: ["Import past the public files", "Code imports a file that its component's `public` does not list."],
    cycle: ["Import cycle", "Files or components import each other, directly or through others."],
    "browser-imports-server": [
      "Server code in the browser",
      "Code that goes to the browser loads code that can run only on a server.",
    ],
  },
  "An import breaks a rule on what may import what.",
  (id) => `To live with it, put \`// poise-accept ${id}: REASON\` above the import.`,
);
