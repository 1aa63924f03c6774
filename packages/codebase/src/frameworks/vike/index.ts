import type { Framework } from "../framework.js";

export const vike: Framework = {
  dependency: /^vike$/,
  layout: () => ({ routes: ["{pages,renderer}/**/+*"], entries: ["**/+*"] }),
  fullStack: {},
};
