import type { Framework } from "../framework.js";

export const gatsby: Framework = {
  dependency: /^gatsby$/,
  config: /^gatsby-config\.[cm]?[jt]s$/,
  layout: () => ({ routes: ["{pages,api}/**"], entries: ["gatsby-*.*", "templates/**", "html.*"] }),
  fullStack: {},
};
