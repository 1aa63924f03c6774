import type { Framework } from "../framework.js";

export const redwood: Framework = {
  dependency: /^@redwoodjs\/\w+$/,
  layout: () => ({
    routes: ["functions/**"],
    entries: ["{graphql,services,directives,pages}/**", "{Routes,entry.*}.*"],
  }),
  fullStack: {},
};
