import { expect, it } from "vitest";
import { read } from "../testing/read.js";

async function roleUnder(framework: string, path: string, files = {}) {
  const codebase = await read({
    "package.json": { workspaces: ["apps/*"] },
    "apps/web/package.json": { dependencies: { [framework]: "1" } },
    [`apps/web/${path}`]: "",
    ...files,
  });
  return codebase.roleOf(`apps/web/${path}`);
}

it.each([
  ["next", "app/api/mail/test/route.ts"],
  ["next", "src/app/(admin)/migrations/[id]/page.tsx"],
  ["next", "app/stories/layout.tsx"],
  ["next", "app/.well-known/generated/route.ts"],
  ["next", "pages/api/seed.ts"],
  ["next", "pages/api/mail/send-test.ts"],
  ["@sveltejs/kit", "src/routes/ab-tests/+page.svelte"],
  ["nuxt", "server/api/test/mail.post.ts"],
  ["nitropack", "routes/fixtures/index.ts"],
  ["@react-router/dev", "app/routes/testing/route.tsx"],
  ["@tanstack/react-start", "src/routes/evals/index.tsx"],
  ["astro", "src/pages/api/test.ts"],
  ["expo-router", "app/tests/index.tsx"],
  ["@medusajs/medusa", "src/api/admin/test/route.ts"],
  ["@vercel/node", "api/test/send.ts"],
  ["@oclif/core", "src/commands/migrations/run.ts"],
])("what %s serves at %s is product code", async (framework, path) => {
  expect(await roleUnder(framework, path)).toBe("source");
  expect(await roleUnder("left-pad", path)).not.toBe("source");
});

it.each([
  ["next", "app/api/mail/route.test.ts", "test"],
  ["next", "app/api/mail/test/helpers.ts", "test"],
  ["next", "app/_lib/test/route.ts", "test"],
  ["next", "pages/__tests__/home.tsx", "test"],
  ["next", "e2e/pages/home.ts", "test"],
  ["next", "app/page.stories.tsx", "example"],
  ["@vercel/node", "src/api/mocks/handlers.ts", "test"],
  ["@medusajs/medusa", "src/scripts/fill.ts", "script"],
])("beside the routes of %s, %s keeps the role %s", async (framework, path, role) => {
  expect(await roleUnder(framework, path)).toBe(role);
});

it("takes the place of the routes from the framework's config", async () => {
  const config = { "apps/web/react-router.config.ts": 'export default { appDirectory: "web" }' };
  expect(await roleUnder("@react-router/dev", "web/routes/test/route.tsx", config)).toBe("source");
  expect(await roleUnder("@react-router/dev", "app/routes/test/route.tsx", config)).toBe("test");
});

it("knows an app by its config, and leaves aside one that is an example or ignored", async () => {
  const apps = ["apps/web", "apps/old", "examples/blog"];
  const files = apps.flatMap((app) => [`${app}/next.config.js`, `${app}/app/test/route.ts`]).map((path) => [path, ""]);
  const { sourceFiles } = await read({ "package.json": {}, ...Object.fromEntries(files) }, { ignore: ["apps/old"] });
  expect(sourceFiles).toEqual(["apps/web/app/test/route.ts"]);
});
