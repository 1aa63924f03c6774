// Made-up repos for the scale benchmark. Each shape takes a size and yields [path, text], the same on every run.

function randomFrom(start) {
  let seed = start * 7919 + 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  random();
  return (limit) => Math.floor(random() * limit);
}

const SYLLABLES = "ba ce di fo gu ha ke li mo nu pa re si to vu wa ze bri clo dra".split(" ");
const wordAt = (index) => [1, 20, 400].map((unit) => SYLLABLES[Math.floor(index / unit) % 20]).join("");
const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** A type, an enum and a rule about them. The same `seed` gives the same code under another `name`. */
function rule(name, seed) {
  const upTo = randomFrom(seed);
  // A few words are far commoner than the rest, as in real code.
  const word = () => wordAt(upTo(upTo(upTo(8000) + 1) + 1));
  const fields = [...new Set(Array.from({ length: 9 }, () => word() + capital(word())))];
  const states = [...new Set(Array.from({ length: 4 }, word))];
  const field = () => `item.${fields[upTo(fields.length)]}`;
  const steps = [
    () =>
      `if (${field()} > ${5 + upTo(900)}) {\n    throw new Error("The ${word()} has too many ${word()} here");\n  }`,
    () => `if (state === "${states[upTo(states.length)]}" && ${field()} < ${field()}) {\n    return total;\n  }`,
    () => `for (const part of parts) {\n    total += part.${fields[0]} * ${field()};\n  }`,
    () => `total += parts\n    .filter((part) => part.${fields[1]} !== ${field()})\n    .length;`,
    () => `total = Math.max(total, ${field()} - ${field()});`,
    () => `report("${word()}", {\n    ${word()}: ${field()},\n    total,\n  });`,
  ];
  const Name = capital(name);
  return `export interface ${Name} {\n${fields.map((each) => `  ${each}: number;`).join("\n")}
}

export type ${Name}State = ${states.map((state) => `"${state}"`).join(" | ")};

export function ${name}(item: ${Name}, parts: ${Name}[], state: ${Name}State): number {
  let total = 0;
${Array.from({ length: 6 + upTo(6) }, () => `  ${steps[upTo(steps.length)]()}`).join("\n")}
  return total;
}
`;
}

const ROOT = ["package.json", JSON.stringify({ name: "root", private: true, workspaces: ["packages/*"] })];
const manifest = (name, dependencies = []) => [
  `packages/${name}/package.json`,
  JSON.stringify({
    name: `@made/${name}`,
    exports: { ".": "./dist/index.js" },
    dependencies: Object.fromEntries(dependencies.map((other) => [`@made/${other}`, "workspace:*"])),
  }),
];

/** `files` of 90 lines, each using earlier ones and other packages. One rule in 25 is copied from elsewhere. */
function* packageOf(index, files, filesPerFolder) {
  const upTo = randomFrom(index + 1);
  const nameOf = (pkg, file) => wordAt(pkg) + capital(wordAt(file)) + (file >= 8000 ? Math.floor(file / 8000) : "");
  const pathOf = (file) => `part${Math.floor(file / filesPerFolder)}/${nameOf(index, file)}`;
  const others = [...new Set(Array.from({ length: index > 0 ? 6 : 0 }, () => upTo(upTo(index) + 1)))];
  const folder = `packages/${wordAt(index)}`;
  const published = Array.from({ length: files / 10 }, (_, tenth) => tenth * 10 + 9);
  yield manifest(wordAt(index), others.map(wordAt));
  yield [`${folder}/src/index.ts`, published.map((file) => `export * from "./${pathOf(file)}.js";\n`).join("")];
  for (let file = 0; file < files; file++) {
    const name = nameOf(index, file);
    const used = new Map(
      file > 0 ? [file - 1, upTo(file)].map((own) => [nameOf(index, own), `../${pathOf(own)}.js`]) : [],
    );
    for (const other of others.filter(() => upTo(3) === 0)) used.set(nameOf(other, 9), `@made/${wordAt(other)}`);
    const seed = (upTo(25) === 0 ? upTo(index + 1) * files + upTo(files) : index * files + file) * 2;
    const imports = [...used].map(([symbol, from]) => `import { ${symbol} } from "${from}";\n`).join("");
    const uses = `export const ${name}Steps = [${[...used.keys(), `${name}Rest`].join(", ")}];\n`;
    const rest = rule(`${name}Rest`, (index * files + file) * 2 + 1).replaceAll("export ", "");
    yield [`${folder}/src/${pathOf(file)}.ts`, [imports, rule(name, seed), rest, uses].join("\n")];
  }
}

function* chain(length, isClosed) {
  yield* [ROOT, manifest("chain"), manifest("user", ["chain"])];
  yield ["packages/chain/src/index.ts", 'export * from "./link0.js";\n'];
  for (let link = 0; link < length; link++) {
    const next = link + 1 < length || isClosed ? `export * from "./link${(link + 1) % length}.js";\n` : "";
    const inner = link + 2 < length ? `import { value${link + 2} } from "./link${link + 1}.js";\n` : "";
    yield [
      `packages/chain/src/link${link}.ts`,
      `${inner}${next}export const value${link} = ${inner ? `value${link + 2}` : 1};\n`,
    ];
    yield [`packages/user/src/use${link}.ts`, `import { value${link} } from "@made/chain";\nreport(value${link});\n`];
  }
}

/** Each file calls the next. Browser code calls the first and the last is server code, so all lie on a breach's way. */
function* importsInAChain(length) {
  yield ["package.json", JSON.stringify({ name: "chain" })];
  yield ["app/page.ts", '"use client";\nimport { step0 } from "../shared/link0.js";\nstep0();\n'];
  for (let link = 0; link < length; link++) {
    const [next, from] = link + 1 < length ? [`step${link + 1}`, `./link${link + 1}.js`] : ["connect", "pg"];
    yield [
      `shared/link${link}.ts`,
      `import { ${next} } from "${from}";\nexport const step${link} = () => ${next}();\n`,
    ];
  }
}

/** Each with the larger of the two sizes at which the benchmark runs it. */
export const SHAPES = {
  packages: {
    size: 700,
    *files(count) {
      yield ROOT;
      for (let index = 0; index < count; index++) yield* packageOf(index, 100, 10);
    },
  },
  "files-in-one-folder": {
    size: 10_000,
    *files(count) {
      yield* [ROOT, ...packageOf(0, 100, 10), ...packageOf(1, count, count)];
    },
  },
  "copies-of-one-function": {
    size: 5000,
    *files(count) {
      yield ROOT;
      for (let copy = 0; copy < count; copy++) {
        if (copy < 50) yield manifest(wordAt(copy));
        yield [`packages/${wordAt(copy % 50)}/src/copy${copy}.ts`, rule("price", 1)];
      }
    },
  },
  "imports-in-a-chain": { size: 6000, files: importsInAChain },
  "barrels-in-a-chain": { size: 5000, files: (count) => chain(count, false) },
  "barrels-in-a-cycle": { size: 5000, files: (count) => chain(count, true) },
  commits: { size: 100_000, files: () => SHAPES.packages.files(5), commits: (count) => count },
};
