import { type Alias, aliasesIn, configNamed, type Framework, moduleAt, routeOfFolders } from "../framework.js";

const ROUTE = /(?:^|\/)routes\/(.+)\/\+(server\.[jt]s|page\.svelte)$/;

export const sveltekit: Framework = {
  dependency: /^@sveltejs\/(kit|package)$/,
  config: configNamed("svelte"),
  layout({ config }) {
    const files = config.at("kit", "files");
    const source = files.at("src").pathOr("src");
    const place = (name: string): string => files.at(name).pathOr(`${source}/${name}`);
    const moved = [
      files.at("serviceWorker"),
      ...files
        .at("hooks")
        .entries()
        .map(([, hook]) => hook),
    ];
    return {
      routes: [`${place("routes")}/**/+*`],
      entries: [
        `${place("params")}{/*,.*}`,
        `${place("lib")}/index.*`,
        `${source}/{hooks,hooks.server,hooks.client,instrumentation.server,service-worker}{.*,/index.*}`,
        ...moved.flatMap((setting) => setting.paths()).flatMap(moduleAt),
      ],
    };
  },
  aliases: (config) => [
    ...aliasesIn(config.at("kit", "alias")),
    ...config
      .at("kit", "files", "lib")
      .paths()
      .map((path): Alias => ["$lib", path]),
  ],
  routeOfFile(path) {
    const [, folders, file] = ROUTE.exec(path) ?? [];
    return folders ? { path: routeOfFolders(folders), isPage: file === "page.svelte" } : undefined;
  },
  fullStack: { browserViews: /\.svelte$/ },
};
