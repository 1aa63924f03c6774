import type { Framework } from "../framework.js";

export const fastify: Framework = {
  dependency: /^(@fastify\/autoload|fastify-autoload)$/,
  layout: () => ({ routes: ["routes/**"], entries: ["plugins/**"] }),
};
