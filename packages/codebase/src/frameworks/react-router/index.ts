import { configNamed, type Framework } from "../framework.js";

/** Remix too, which became its framework mode. */
export const reactRouter: Framework = {
  dependency: /^(@remix-run\/(dev|react)|@react-router\/dev)$/,
  config: configNamed("remix|react-router"),
  layout({ config, optionsOf }) {
    const app = config.at("appDirectory").pathOr(
      optionsOf(/^@remix-run\/dev/)
        .at("appDirectory")
        .pathOr("app"),
    );
    return { routes: [`${app}/routes/**`], entries: [`${app}/{root,routes,entry.*}.*`] };
  },
  fullStack: {
    browserViews: /^app\/(routes\/|root\.)/,
    serverExports: ["loader", "action", "headers", "middleware"],
  },
};
