import { type Framework, filesIn } from "../framework.js";

export const qwik: Framework = {
  dependency: /^@builder\.io\/qwik-city$/,
  layout: ({ optionsOf }) => ({
    routes: [
      filesIn(
        optionsOf(/qwik-city/)
          .at("routesDir")
          .pathOr("routes"),
      ),
    ],
    entries: ["{root,entry.*}.*"],
  }),
  fullStack: {},
};
