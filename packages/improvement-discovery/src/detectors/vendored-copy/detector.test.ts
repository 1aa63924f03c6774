import { checkCases, times } from "../../testing/cases.js";
import { vendoredCopy } from "./detector.js";

checkCases(vendoredCopy, {
  flags: {
    "a large copy": [
      {
        "src/index.ts": 'import { used } from "./a"; used();',
        "src/a.ts": `// Vendored from left-pad.\n\nexport function used() {}\n${times(300, "f();")}`,
      },
      ["src/a.ts"],
      "`used`, which needs 1 of its 303 lines",
    ],
  },
  demotes: { "a short copy": ['// Copied from left-pad.\nimport "x";', ["src/a.ts"]] },
  leaves: {
    "a copy that has grown": ['// Copied from a gist.\nimport "x";', { commits: Array(5).fill(["src/a.ts"]) }],
    "a remark on one function": "// Copied from an answer online.\nfunction pad() {}",
    "a remark further down": "f();\n// Vendored from x\n\ng();",
  },
});
