import { checkCases, commitsThat, longHistory } from "../../testing/cases.js";
import { mirroredList } from "./detector.js";

const KINDS = ["rating", "ranking", "matrix", "consent", "upload"];
const [member, row] = [(kind) => `| "${kind}"`, (kind) => `${kind}: "${kind.toUpperCase()}-icon",`];
const filesWith = (type) => ({
  "src/kind.ts": `export type Kind =\n${KINDS.map(member).join("\n")}\n;`,
  "src/icons.ts": `export const ICONS${type} = {\n${KINDS.map(row).join("\n")}\n};`,
});
const added = commitsThat(3, "Add a kind", (i) => ({
  "src/kind.ts": [member(KINDS[i])],
  "src/icons.ts": [row(KINDS[i])],
}));
const elsewhere = commitsThat(3, "Reword", () => ({ "src/kind.ts": ["// gone since"], "src/icons.ts": ["// gone"] }));

checkCases(mirroredList, {
  flags: {
    "a table that had to follow its union three times": [
      filesWith(""),
      ["src/kind.ts#Kind"],
      "of `Kind` are listed in 2 places, of which 3 commits had to edit two or more",
      { commits: longHistory(added) },
    ],
  },
  leaves: {
    "a table with a key that the union lacks": [
      { ...filesWith(""), "src/icons.ts": filesWith("")["src/icons.ts"].replace("};", `${row("other")}\n};`) },
      { commits: longHistory(added) },
    ],
    "an object that a function builds": [
      {
        ...filesWith(""),
        "src/icons.ts": `function draw() {\n${filesWith("")["src/icons.ts"].replace("export ", "")}\n}`,
      },
      { commits: longHistory(added) },
    ],
    "a table that the compiler checks": [filesWith(": Record<Kind, string>"), { commits: longHistory(added) }],
    "files that changed together in other lines": [filesWith(""), { commits: longHistory(elsewhere) }],
  },
});
