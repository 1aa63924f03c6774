import type { Framework } from "../framework.js";

export const vercel: Framework = {
  dependency: /^(vercel|@vercel\/node)$/,
  config: /^vercel\.json$/,
  layout: () => ({ routes: ["api/**"], except: ["src/**"] }),
};
