import type { Framework } from "../framework.js";

export const oclif: Framework = {
  dependency: /^@oclif\/(core|command)$/,
  layout: () => ({ routes: ["commands/**"], entries: ["hooks/**"] }),
};
