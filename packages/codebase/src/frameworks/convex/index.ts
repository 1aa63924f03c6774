import { type Framework, filesIn } from "../framework.js";

export const convex: Framework = {
  dependency: /^convex$/,
  config: /^convex\.json$/,
  layout: ({ config }) => ({ routes: [filesIn(config.at("functions").pathOr("convex"))] }),
};
