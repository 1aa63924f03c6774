import { describe, expect, it } from "vitest";
import { brokenIn, type Changes, type Files, leftBehind, placesLeft } from "../../testing/change.js";

const manifest = (name: string, dependencies = {}, more = {}) =>
  JSON.stringify({ name, dependencies, ...more }, null, 2);

describe("an import", () => {
  const REPO: Files = {
    "package.json": manifest("shop", { zod: "4", got: "1" }, { devDependencies: { "@types/estree": "1" } }),
    "src/a.ts": 'import { z } from "zod";\nexport const a = z;',
    "scripts/ping.js": 'const got = await import("got/core");',
  };

  it("that is new is missed in the manifest", async () => {
    const added = { "src/b.ts": 'import "left-pad";' };
    expect(await leftBehind(REPO, added)).toMatchObject([
      { kind: "dependency", confidence: "medium", subject: "left-pad", untouched: { file: "package.json" } },
    ]);
    expect((await brokenIn({ ...REPO, ...added })).open).toEqual([]);
  });

  it("misses a dependency that is removed", async () => {
    expect(await leftBehind(REPO, { "package.json": [',\n    "got": "1"', ""] })).toMatchObject([
      { confidence: "high", difference: "`got` is gone from `package.json`; `scripts/ping.js` still imports `got`" },
    ]);
  });

  it.each<[string, string, Files?]>([
    ["built in", 'import "fs"; import "node:test"; import "bun:ffi"; import "virtual:icons"; import "server-only";'],
    ["of declared types", 'import type { Node } from "estree";'],
    ["only of types, which the compiler checks", 'import type { Property } from "csstype";'],
    ["of the package itself", 'import "shop/a";'],
    ["a path of the tsconfig", 'import "a";', { "tsconfig.json": '{ "compilerOptions": { "baseUrl": "src" } }' }],
    ["a bundler's alias", 'import "kit";', { "vite.config.ts": "export default { resolve: { alias: { kit: x } } };" }],
    ["a declared module", 'import "kit";', { "src/kit.d.ts": 'declare module "kit";' }],
    ["in an import map", 'import "kit";', { "deno.json": '{ "imports": { "kit": "jsr:@a/kit" } }' }],
    ["as undeclared as before", 'import "kit";', { "src/c.ts": 'import "kit";' }],
  ])("is not missed where it is %s", async (_, text, more) => {
    expect(await placesLeft({ ...REPO, ...more }, { "src/b.ts": text })).toEqual([]);
  });
});

describe("an import that only another package declares", () => {
  const REPO: Files = {
    "package.json": manifest("shop", {}, { workspaces: ["*"] }),
    "a/package.json": manifest("a", { zod: "4" }),
    "a/old.ts": 'import "zod";',
    "b/package.json": manifest("b", { got: "1", ky: "1" }),
  };

  it("is missed, unless the package relies on hoisting already", async () => {
    const added = { "a/new.ts": 'import "got";' };
    expect(await placesLeft(REPO, added)).toEqual(["a/package.json:4"]);
    expect(await placesLeft({ ...REPO, "a/other.ts": 'import "ky";' }, added)).toEqual([]);
  });

  it("after its file moves is missed in the new manifest", async () => {
    expect(await leftBehind(REPO, { "a/old.ts": null, "b/old.ts": REPO["a/old.ts"] })).toMatchObject([
      { confidence: "medium", untouched: { file: "b/package.json" } },
    ]);
  });
});

describe("a new dependency within the workspace", () => {
  const API = "apps/api/package.json";
  const REPO: Files = {
    "package.json": manifest("shop", {}, { workspaces: ["apps/*", "libs/*"] }),
    [API]: manifest("api", { db: "*" }),
    "libs/db/package.json": manifest("db"),
    "libs/mail/package.json": manifest("mail"),
  };
  const NEED: Changes = { [API]: manifest("api", { db: "*", mail: "*" }) };
  const MANIFESTS = `COPY ${API} apps/api/\nCOPY libs/db/package.json libs/db/\n`;

  it.each([
    [`${MANIFESTS}RUN npm ci\nCOPY . .`, 3],
    ["COPY apps/api apps/api\nCOPY libs/db/ libs/db/\nRUN yarn", 3],
    ["COPY ./apps/api .\nRUN pnpm i --filter api", 2],
    [`RUN --mount=type=bind,source=${API},target=a \\\n --mount=source=libs/db/package.json,target=b pnpm i`, 3],
    [`${MANIFESTS}COPY libs/mail/package.json x\nRUN npm ci\nCOPY apps/api a\nCOPY libs/db b`, 7],
  ])("is missed in an image that has %s", async (text, line) => {
    const files = { ...REPO, "apps/api/Dockerfile": `FROM node\n${text}` };
    expect(await leftBehind(files, NEED)).toMatchObject([{ confidence: "high", subject: "mail", untouched: { line } }]);
  });

  it("is missed where another package brings it", async () => {
    const files = { ...REPO, Dockerfile: `FROM node\n${MANIFESTS}RUN npm ci` };
    expect(await placesLeft(files, { "libs/db/package.json": manifest("db", { mail: "*" }) })).toEqual([
      "Dockerfile:3",
    ]);
  });

  it.each<[string, Changes]>([
    ["COPY . .\nRUN npm ci", NEED],
    [`${MANIFESTS}COPY libs libs\nRUN npm ci`, NEED],
    [`${MANIFESTS}COPY --parents libs/*/package.json .\nRUN npm ci`, NEED],
    ["COPY libs/db/package.json libs/db/\nRUN npm ci", NEED],
    [
      `${MANIFESTS}RUN pnpm install --prod`,
      { [API]: manifest("api", { db: "*" }, { devDependencies: { mail: "*" } }) },
    ],
  ])("is not missed in an image that has %s", async (text, changes) => {
    expect(await placesLeft({ ...REPO, Dockerfile: `FROM node\n${text}` }, changes)).toEqual([]);
  });
});
