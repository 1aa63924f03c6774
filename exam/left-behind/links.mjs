// Reads what real commits left behind, however unlikely, with the measures that the built library takes.
import { openRepo } from "../../packages/codebase/dist/index.js";
import { modelOf, walkHistory } from "../../packages/knowledge/dist/index.js";

export async function linksOf(dir, steps) {
  const repo = openRepo(dir);
  const commits = [];
  for await (const { step, traces, measure } of walkHistory(repo, steps, { dir })) {
    const lagging = traces.filter(({ state }) => typeof state !== "string");
    const links = lagging.map((trace) => ({
      model: modelOf(trace.link),
      edited: `${trace.edited.path}:${trace.link.edited.line}`,
      other: `${trace.other.path}:${trace.state.line}`,
      measures: measure(trace),
    }));
    commits.push({ commit: step.commit, links });
  }
  repo.save();
  return commits;
}
