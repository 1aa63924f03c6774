import { type Framework, routeOfFolders } from "../framework.js";

const HANDLER = /(?:^|\/)(?:src|server)\/(api\/.+?)\/route\.[jt]s$/;

export const medusa: Framework = {
  dependency: /^@medusajs\/(framework|medusa)$/,
  layout: () => ({
    routes: ["api/**/{route,middlewares}.*", "admin/routes/**/page.*"],
    entries: [
      "{subscribers,jobs,links,scripts}/**",
      "admin/widgets/**",
      "{,modules/*/}{models,services,repositories}/*",
      "modules/*/index.*",
    ],
    autoImports: ["workflows/**"],
  }),
  routeOfFile(path) {
    const folders = HANDLER.exec(path)?.[1];
    return folders ? { path: routeOfFolders(folders), isPage: false } : undefined;
  },
};
