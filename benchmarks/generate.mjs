// Usage: node benchmarks/generate.mjs SHAPE SIZE NEW_FOLDER
// Writes one of the made-up repos, as a git repository whose last commit edits one file.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { SHAPES } from "./shapes.mjs";

const [name, size, folder] = process.argv.slice(2);
const shape = SHAPES[name];
if (!shape || !folder) throw new Error(`Name a shape (${Object.keys(SHAPES).join(", ")}), a size and a new folder.`);

const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
const commit = (number, files) => [
  `commit refs/heads/main\ncommitter Benchmark <benchmark@example.com> ${1e9 + number * 600} +0000\n${data("Edit")}`,
  ...files.map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
];

const files = [...shape.files(Number(size))];
const code = files.filter(([path]) => path.endsWith(".ts"));
const edits = Array.from({ length: shape.commits?.(Number(size)) ?? 1 }, (_, number) => {
  const [path, text] = code[(number * 31 + 7) % code.length];
  return commit(number + 1, [[path, `${text}export const edition = ${number};\n`]]);
});

mkdirSync(folder);
const git = (args, input) => execFileSync("git", ["-C", folder, ...args], { input });
git(["init", "--quiet", "--initial-branch=main"]);
git(["fast-import", "--quiet"], Buffer.concat([commit(0, files), ...edits].flat().map((part) => Buffer.from(part))));
git(["reset", "--quiet", "--hard"]);
