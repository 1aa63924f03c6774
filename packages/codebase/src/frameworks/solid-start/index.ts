import { configNamed, type Framework } from "../framework.js";

export const solidStart: Framework = {
  dependency: /^@solidjs\/start$/,
  config: configNamed("app"),
  layout({ config }) {
    const root = config.at("appRoot").pathOr("src");
    return {
      routes: [`${root}/${config.at("routeDir").pathOr("routes")}/**`],
      entries: [`${root}/{app,root,entry-*}.*`],
    };
  },
  fullStack: {},
};
