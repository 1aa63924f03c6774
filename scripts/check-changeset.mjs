// Fails when a package has changed since the ref (default: the base branch) and no new changeset names it.
import { readFileSync } from "node:fs";
import { getChangedPackagesSinceRef } from "@changesets/git";
import readChangesets from "@changesets/read";

const { baseBranch, changedFilePatterns } = JSON.parse(readFileSync(".changeset/config.json", "utf8"));
const ref = process.argv[2] ?? baseBranch;
const cwd = process.cwd();

try {
  const changed = await getChangedPackagesSinceRef({ cwd, ref, changedFilePatterns });
  const changesets = await readChangesets(cwd, ref);
  const named = changesets.flatMap(({ releases }) => releases.map(({ name }) => name));
  const isWaived = changesets.some(({ releases }) => releases.length === 0);
  const missing = changed.map(({ packageJson }) => packageJson.name).filter((name) => !named.includes(name));
  if (missing.length > 0 && !isWaived) {
    console.error(`Changed since ${ref}, with no changeset: ${missing.join(", ")}.`);
    console.error("Commit one from `npm run changeset`, with `-- --empty` if users will notice nothing.");
    process.exitCode = 1;
  }
} catch (error) {
  console.error(`Cannot compare with ${ref}: ${error.message}`);
  process.exitCode = 2;
}
