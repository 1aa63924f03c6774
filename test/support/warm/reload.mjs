/** These keep the state of one command: its streams, and when it last wrote to the forge. */
const PER_RUN = /\/packages\/(orchestrator|forge)\/dist\/|\/@octokit\/plugin-throttling\//;

/** A module hook. Node loads a module again when its address has a new query. */
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const run = context.parentURL?.match(/\?run=\d+$/)?.[0];
  return run && PER_RUN.test(found.url) ? { ...found, url: found.url + run } : found;
}
