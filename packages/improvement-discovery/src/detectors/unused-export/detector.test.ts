import { checkCases } from "../../testing/cases.js";
import { unusedExport } from "./detector.js";

const lib = "export const a = 1; export const b = 2;";
const using = (main, more) => ({ "src/index.ts": main, "src/lib.ts": lib, ...more });
const onlyB = ["src/lib.ts#b"];
const cjs = (exported, main) => ({ "index.js": main, "lib.js": `function a() {}\nfunction b() {}\n${exported}` });

checkCases(unusedExport, {
  flags: {
    "an export of a module that a test mocks": [
      using('import { a } from "./lib"; a;', { "src/a.test.ts": 'vi.mock("./lib");' }),
      onlyB,
    ],
    "a value in a file of which only the types are published": [
      using('import { a } from "./lib"; a;', {
        "package.json": { exports: { ".": "./src/index.ts", "./*": { types: "./dist/types/*.d.ts" } } },
        "src/lib.ts": `${lib} export type C = 1;`,
      }),
      onlyB,
    ],
    "an export without an importer": [using('import { a } from "./lib"; a;'), onlyB, "used nowhere"],
    "one that a barrel only passes on": [
      using('import { a } from "./all"; a;', { "src/all.ts": 'export * from "./lib";' }),
      onlyB,
    ],
    "one that is imported only to be exported again": [
      using('import { a } from "./all"; a;', { "src/all.ts": 'import { a, b } from "./lib"; export { a, b };' }),
      onlyB,
    ],
    "an unread member of a namespace": [using('import * as lib from "./lib"; lib.a;'), onlyB],
    "an unread member of a dynamic import": [using('const { a } = await import("./lib"); a;'), onlyB],
    "a CommonJS export": [cjs("module.exports = { a, b };", 'const { a } = require("./lib"); a();'), ["lib.js#b"]],
    "one that no other workspace package takes": [
      {
        "package.json": { workspaces: ["*"] },
        "p/package.json": { name: "p" },
        "p/index.ts": "",
        "p/lib.ts": lib,
        "q/package.json": { name: "q" },
        "q/index.ts": 'import { a } from "p/lib"; a;',
      },
      ["p/lib.ts#b"],
      "",
      { scope: "p" },
    ],
  },
  demotes: {
    "a value that registers itself": [
      using('import { a } from "./lib"; a;', { "src/lib.ts": "export const a = 1; export const b = register({});" }),
      onlyB,
      "keeping the call to `register`",
    ],
    "one that its own file uses": [
      using('import { a } from "./lib"; a;', { "src/lib.ts": `${lib} console.log(b);` }),
      onlyB,
      "its own file",
    ],
    "one that only tests import": [
      using('import { a } from "./lib"; a;', { "src/index.test.ts": 'import { b } from "./lib"; b;' }),
      onlyB,
      "only by tests",
    ],
  },
  leaves: {
    "the API of an entry point": using('export * from "./lib";'),
    "a namespace that is handed on whole": using('import * as lib from "./lib"; register(lib);'),
    "an export under @public": using('import { a } from "./lib"; a;', {
      "src/lib.ts": "export const a = 1;\n/** @public */\nexport const b = 2;",
    }),
    "the exports of an unused file": using(""),
    "a CommonJS module that is imported as a default": cjs(
      "exports.a = a; exports.b = b;",
      'import lib from "./lib"; lib.a();',
    ),
    "what a framework reads from a route": {
      "package.json": { dependencies: { next: "15" } },
      "app/x/page.tsx": "export const metadata = {}; export default function Page() {}",
    },
    "a member that only a template reads": using('import "./A.vue";', {
      "src/A.vue": '<script setup>import * as lib from "./lib"; lib.a;</script><template>{{ lib.b }}</template>',
    }),
    "what an ignored file uses": [
      using('import { a } from "./lib"; a;', { "src/old/x.ts": 'import { b } from "../lib"; b;' }),
      { config: { ignore: ["src/old"] } },
    ],
  },
});
