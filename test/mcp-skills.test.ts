import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connect, fixture } from "../packages/mcp/src/testing/client.js";
import { poise, projectRoot } from "./support/cli.js";
import { scratchDir } from "./support/repo.js";

test.each(["assess-coupling", "feat-balance", "improvement-discovery"])(
  "the skill %s fits the product",
  async (name) => {
    const skill = readFileSync(join(projectRoot, "packages", name, "SKILL.md"), "utf8");
    expect(skill).toMatch(new RegExp(`^---\nname: ${name}\ndescription: [^\n:]{1,1024}\n---\n`));

    const root = scratchDir();
    cpSync(fixture("bookshop"), root, { recursive: true });
    const { call } = await connect(root);
    const example = JSON.parse(/```json\n(.*?)```/s.exec(skill)[1]);
    expect(await call(name.replace("-", "_"), example)).toHaveProperty("totals");

    const commands = [...skill.matchAll(/`poise ([\w-]+)([^`]*)`/g)];
    expect(commands.map(([, command]) => command)).toContain(name);
    for (const [, command, rest] of commands) {
      const help = poise(["help", command]).stdout;
      for (const word of [`poise ${command}`, ...(rest.match(/--[\w-]+/g) ?? [])]) expect(help).toContain(word);
    }
  },
);
