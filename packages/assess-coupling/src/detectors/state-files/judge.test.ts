import { expect, it } from "vitest";
import { audit, idsOf } from "../../testing/repo.js";

const keeper = (name: string) =>
  `const statePath = join(root, "${name}"); fs.readFile(statePath); fs.writeFile(statePath, "{}"); exists(join(root, "${name}"))`;
const touch = (name: string, code: string) =>
  audit({ "jobs/src/a.ts": keeper(name), "cli/src/a.ts": code }).then(idsOf);

it.each(['fs.rm(join(root, ".app", "queue.json"))', "const file = `${root}/queue.json`; writeFileSync(file, x)"])(
  "flags %s",
  async (code) => {
    expect(await touch("queue.json", code)).toEqual(["foreign-file:cli:jobs"]);
  },
);

it.each([
  ["queue.json", 'fs.readFile("queue.json")'],
  ["queue.json", 'fs.writeFile(log, "queue.json")'],
  ["package.json", 'fs.writeFile("package.json", x)'],
])("spares %s in %s", async (name, code) => {
  expect(await touch(name, code)).toEqual([]);
});
