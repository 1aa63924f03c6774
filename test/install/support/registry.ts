import { once } from "node:events";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { writeFiles } from "../../support/repo.js";
import { PACKAGES, readJson, run } from "./run.js";

/** A Verdaccio on loopback, for the `@x` scope alone. Other packages come from wherever npm is set to get them. */
export async function startRegistry(dir: string) {
  const server = await runServer({
    self_path: join(dir, "config.yaml"),
    storage: join(dir, "storage"),
    auth: { htpasswd: { file: join(dir, "htpasswd") } },
    uplinks: {},
    packages: { "@x/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${server.address().port}/`;
  return {
    url: `http:${address}`,
    /** npm wants a token before it publishes, although this registry asks for none. */
    useIn: (project: string) =>
      writeFiles(project, { ".npmrc": `@x:registry=http:${address}\n${address}:_authToken=none\n` }),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Runs `changeset publish` in `project`, unless any setting would send a package elsewhere than `url` on loopback. */
export async function publishTo(url: string, project: string, env = {}) {
  const options = { env: { ...env, npm_config_registry: url } };
  const targets = PACKAGES.flatMap((name) =>
    Object.entries(readJson(project, "packages", name, "package.json").publishConfig ?? {})
      .filter(([key]) => key.endsWith("registry"))
      .map(([, target]) => target),
  );
  for (const tool of ["npm", "pnpm"]) {
    for (const key of ["registry", "@x:registry"]) {
      targets.push((await run(project, tool, ["config", "get", key], options)).stdout);
    }
  }
  if (new URL(url).hostname !== "127.0.0.1" || targets.some((target) => target !== url)) {
    throw new Error(
      `Refusing to publish: every target must be ${url} on loopback, but they are ${targets.join(", ")}.`,
    );
  }
  await run(project, "changeset", ["publish"], options);
}
