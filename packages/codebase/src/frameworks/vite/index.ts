import { aliasesIn, configNamed, type Framework, moduleAt, outputsIn } from "../framework.js";
import { Settings } from "../settings.js";

export const vite: Framework = {
  dependency: /^vite$/,
  config: configNamed("vite"),
  layout({ config }) {
    const inputs = [
      config.at("build", "lib", "entry"),
      config.at("build", "rollupOptions", "input"),
      config.at("build", "ssr"),
    ];
    const named = inputs.flatMap((input) => [input, ...input.entries().map(([, each]) => each)]);
    return { entries: ["entry-{client,server}.*", ...named.flatMap((input) => input.paths()).flatMap(moduleAt)] };
  },
  outputs(config) {
    const build = config.at("build");
    const inputs = [build.at("lib", "entry"), build.at("rollupOptions", "input")];
    return inputs.flatMap((input) => outputsIn(input, build.at("outDir").pathOr("dist")));
  },
  aliases(config) {
    const table = config.at("resolve", "alias");
    const rows = table.items().map((row) => new Settings([row]));
    return rows.flatMap((row) => {
      const [prefix] = row.at("find").strings();
      return prefix
        ? row
            .at("replacement")
            .paths()
            .map((path): [string, string] => [prefix, path])
        : aliasesIn(row);
    });
  },
};
