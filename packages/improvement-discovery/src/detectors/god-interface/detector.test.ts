import { checkCases, times } from "../../testing/cases.js";
import { godInterface } from "./detector.js";

const members = (count, type = "() => void") => times(count, (i) => `m${i}: ${type};`);
const consumers = "function a(deps: Deps) { deps.m0(); } function b({ m1, m2 }: Deps) {}";

checkCases(godInterface, {
  flags: {
    "a bag, with what each consumer reads": [
      `interface Deps { ${members(10)} } ${consumers}`,
      ["src/a.ts#Deps"],
      "give `b` only `m1` and `m2` and `a` only `m0`",
    ],
    "a type alias": [`type Deps = { ${members(10)} };`, ["src/a.ts#Deps"]],
    "an inline parameter type": [`function run(io: { ${members(10)} }) {}`, ["src/a.ts#run"]],
  },
  demotes: {
    "a data record": [`interface Palette { ${members(12, "string")} }`, ["src/a.ts#Palette"], "data record"],
    "a type that the document accepts": [
      {
        "src/a.ts": `interface Deps { ${members(10)} }`,
        "docs/architecture.md": "# A\n\n`Old` was split; `Deps` is accepted as-is.",
      },
      ["src/a.ts#Deps"],
      "accepts it",
    ],
  },
  leaves: { "nine members": `interface Deps { ${members(9)} }` },
});
