import type { Framework } from "../framework.js";

export const wrangler: Framework = {
  dependency: /^wrangler$/,
  layout: () => ({ routes: ["functions/**"], except: ["src/**"] }),
};
