import { configNamed, type Framework, routeOfFolders } from "../framework.js";

const APP_ROUTER = /(?:^|\/)app\/(.+)\/(route|page)\.[jt]sx?$/;
const PAGES_ROUTER = /(?:^|\/)pages\/(?!_)(.+)\.[jt]sx?$/;
const SEGMENT_FILES =
  "page,layout,loading,error,global-error,not-found,global-not-found,forbidden,unauthorized,template,default,route";
const METADATA_FILES = "sitemap,robots,manifest,icon*,apple-icon*,opengraph-image*,twitter-image*";

export const next: Framework = {
  dependency: /^(next|blitz)$/,
  config: configNamed("next"),
  layout({ config }) {
    const extensions = config.at("pageExtensions");
    const endings = extensions.isKnown ? extensions.strings() : ["*"];
    return {
      routes: [
        ...endings.flatMap((ending) => [`app/**/{${SEGMENT_FILES}}.${ending}`, `pages/**/*.${ending}`]),
        `app/**/{${METADATA_FILES}}.*`,
      ],
      entries: ["{middleware,proxy,instrumentation,instrumentation-client,mdx-components}.*"],
      except: ["app/**/_*/**"],
    };
  },
  routeOfFile(path) {
    const [, folders, file] = APP_ROUTER.exec(path) ?? [];
    if (folders) return { path: routeOfFolders(folders), isPage: file === "page" };
    const name = PAGES_ROUTER.exec(path)?.[1];
    return name ? { path: routeOfFolders(name), isPage: !name.startsWith("api/") } : undefined;
  },
  fullStack: {
    browserViews: /^(src\/)?pages\/(?!api\/|_document\.)/,
    serverExports: ["getServerSideProps", "getStaticProps", "getStaticPaths"],
  },
};
