import type { Framework } from "../framework.js";

export const strapi: Framework = {
  dependency: /^@strapi\/strapi$/,
  layout: () => ({
    routes: ["api/*/{routes,controllers,services}/*"],
    entries: ["{api,extensions,middlewares,policies,config}/**", "admin/app.*"],
  }),
};
