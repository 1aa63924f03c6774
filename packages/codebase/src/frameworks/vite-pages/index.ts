import { type Framework, filesIn } from "../framework.js";

/** The plugins that give a Vite app file routes and layouts. */
export const vitePages: Framework = {
  dependency: /^(unplugin-vue-router|vite-plugin-pages|vite-plugin-vue-layouts(-next)?|@generouted\/.*)$/,
  layout({ optionsOf }) {
    const options = optionsOf(/^(unplugin-vue-router|vite-plugin-pages|vite-plugin-vue-layouts)/);
    const moved = [...options.at("dirs").paths("dir"), ...options.at("routesFolder").paths("src")];
    return {
      routes: ["pages", ...moved].map(filesIn),
      entries: ["layouts", ...options.at("layoutsDirs").paths()].map(filesIn),
    };
  },
};
