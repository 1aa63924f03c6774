import { type Framework, filesIn } from "../framework.js";
import { Settings } from "../settings.js";

export const expoRouter: Framework = {
  dependency: /^expo-router$/,
  config: /^(app\.json|app\.config\.[cm]?[jt]s)$/,
  layout({ config }) {
    const plugins = [config.at("plugins"), config.at("expo", "plugins")].flatMap((list) => list.items());
    const own = plugins.filter((plugin) => Array.isArray(plugin) && plugin[0] === "expo-router");
    return { routes: [filesIn(new Settings(own).at("root").pathOr("app"))] };
  },
};
