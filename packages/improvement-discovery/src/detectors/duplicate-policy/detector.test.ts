import { checkCases } from "../../testing/cases.js";
import { duplicatePolicy } from "./detector.js";

const two = (p, q = p) => ({
  "p/package.json": { name: "p" },
  "p/a.ts": p,
  "q/package.json": { name: "q" },
  "q/a.ts": q,
});
const set = 'export const RISKY = new Set(["bash", "write", "edit"]); RISKY.has(tool);';

checkCases(duplicatePolicy, {
  flags: {
    "one set in two packages": [two(set), ["p#bash,edit,write"]],
    "one config key": [
      two("config.disallowedTools.includes(tool);"),
      ["p#disallowedTools"],
      "`p` and `q`",
      { scope: "p" },
    ],
    "one hook that refuses": [two('host.on("tool_call", () => ({ block: true }));'), ["p#tool_call"]],
  },
  leaves: {
    "a shared definition": two(set, 'import { RISKY } from "../p/a"; RISKY.has(tool);'),
    "one package": { "a.ts": set, "b.ts": set },
  },
});
