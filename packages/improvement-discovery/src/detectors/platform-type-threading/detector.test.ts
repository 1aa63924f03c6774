import { checkCases, times } from "../../testing/cases.js";
import { platformTypeThreading } from "./detector.js";

const user = (name, body = "return ctx.cwd;") =>
  `import type { Context } from "host"; export function ${name}(ctx: Context) { ${body} }`;
const three = (folder, manifest = { peerDependencies: { host: "1" } }) => ({
  "package.json": manifest,
  "index.ts": times(3, (i) => `import "./${folder}/f${i}";`),
  ...Object.fromEntries([0, 1, 2].map((i) => [`${folder}/f${i}.ts`, user(`f${i}`)])),
});

checkCases(platformTypeThreading, {
  flags: {
    "a peer's type in three inner files": [three("core"), ["Context"], "Capture `cwd`"],
    "a configured type": [three("core", {}), ["Context"], "", { config: { platformTypes: ["Context"] } }],
    "a relay of three calls": [
      {
        "package.json": { peerDependencies: { host: "1" } },
        "index.ts": 'import "./a";',
        "a.ts": `${user("f3")}\n${times(3, (i) => `function f${i}(ctx: Context) { f${i + 1}(ctx); }`)}`,
      },
      ["Context"],
      "through 3 calls",
    ],
  },
  leaves: { adapters: three("adapters"), "an ordinary dependency": three("core", { dependencies: { host: "1" } }) },
});
