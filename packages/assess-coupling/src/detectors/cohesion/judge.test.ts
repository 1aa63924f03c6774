import { expect, it } from "vitest";
import { audit, idsOf } from "../../testing/repo.js";

function part(owner: string, topic: string) {
  const file = (n: number) =>
    `${n < 3 ? `import { ${topic}${n + 1} } from "./${n + 1}";` : ""}${"\n".repeat(60)}export const ${topic}${n} = () => ${n < 3 ? `${topic}${n + 1}` : 0};`;
  return Object.fromEntries([0, 1, 2, 3].map((n) => [`${owner}/src/${topic}/${n}.ts`, file(n)]));
}
const shop = (owner: string, extra = {}) => ({
  ...part(owner, "payroll"),
  ...part(owner, "maps"),
  [`${owner}/src/index.ts`]: 'export * from "./payroll/0"; export * from "./maps/0"',
  "hr/src/a.ts": `import { payroll0 } from "${owner}"`,
  "fleet/src/a.ts": `import { maps0 } from "${owner}"`,
  ...extra,
});

it("flags parts that share nothing and serve different consumers, and proposes a move", async () => {
  expect((await audit(shop("office"))).findings).toMatchObject([
    {
      id: "low-cohesion:office:office",
      imbalance: "low-cohesion",
      distance: { level: "low" },
      proposal: expect.stringMatching(/^reduce distance: move `office\/src\/payroll` next to `hr`/),
    },
  ]);
});

it.each([
  ["a common consumer", shop("office", { "hr/src/b.ts": 'import { maps0 } from "office"' })],
  [
    "code that joins them",
    shop("office", {
      "office/src/both.ts":
        'import { maps0 } from "./maps/0"; import { payroll0 } from "./payroll/0"; export const both = [maps0, payroll0]',
    }),
  ],
  [
    "separate entry points",
    shop("office", {
      "office/package.json": { name: "office", exports: { ".": "./dist/index.js", "./maps": "./dist/maps/0.js" } },
    }),
  ],
  ["a generic package", shop("utils")],
])("spares %s", async (_, files) => {
  expect(idsOf(await audit(files))).toEqual([]);
});
