/** Files that a framework or tool loads by their path, as globs below the package or its `src` folder. */
interface Convention {
  /** Applies where the package, or the repo's root, has such a dependency. */
  dependency: RegExp;
  files: string[];
}

const NEXT_FILES =
  "page,layout,loading,error,global-error,not-found,global-not-found,forbidden,unauthorized,template,default,route,sitemap,robots,manifest,icon*,apple-icon*,opengraph-image*,twitter-image*";

/** A package's usual starting points, whatever its manifest says. */
export const USUAL_ENTRIES = ["{index,main,cli}.*", "bin/*"];

/** Loaded by a host or a platform, in any package. */
export const HOSTED_FILES = [
  "{server,app,App,worker,sw,service-worker,serviceWorker,middleware,instrumentation,polyfills,setupProxy}.*",
  "*.{config,conf}.*",
  "**/{eslint,postcss,tailwind,vite,vitest,jest,webpack,rollup,babel,next,react-router,playwright}.config.*",
  "**/scripts/*",
  "{netlify/functions,netlify/edge-functions}/**",
  "supabase/functions/*/index.*",
];

/** The folder of such a file is an app of its own, even without a manifest, as in an Nx repo. */
export const APP_CONFIG =
  /(^|\/)((vite|next|nuxt|nitro|svelte|astro|remix|react-router|docusaurus|stencil|wxt|metro)\.config|gatsby-config)\.[cm]?[jt]s$/;

export const CONVENTIONS: readonly Convention[] = [
  {
    dependency: /^(next|blitz)$/,
    files: [`app/**/{${NEXT_FILES}}.*`, "pages/**", "{proxy,instrumentation-client,mdx-components}.*"],
  },
  { dependency: /^next-intl$/, files: ["i18n.*", "i18n/request.*"] },
  {
    dependency: /^(nuxt3?|@nuxt\/kit)$/,
    files: [
      "{,app/,layers/*/,layers/*/app/}{pages,layouts,components,composables,middleware,plugins,modules,server,shared,utils,stores,store}/**",
      "{,app/}{app,error,app.config,router.options}.*",
      "runtime/**",
    ],
  },
  { dependency: /^(nitro|nitropack)$/, files: ["{,server/}{routes,api,plugins,middleware,utils,tasks}/**"] },
  { dependency: /^unplugin-vue-components$/, files: ["components/**/*.vue"] },
  { dependency: /^unplugin-auto-import$/, files: ["{composables,stores,utils}/**"] },
  { dependency: /^(unplugin-vue-router|vite-plugin-pages|@generouted\/.*)$/, files: ["{pages,layouts}/**"] },
  {
    dependency: /^@sveltejs\/kit$/,
    files: ["routes/**/+*", "hooks{,.server,.client}.*", "params/*", "service-worker/index.*"],
  },
  { dependency: /^@sveltejs\/package$/, files: ["lib/index.*"] },
  {
    dependency: /^(@remix-run\/(dev|react)|@react-router\/dev)$/,
    files: ["app/{root,routes,entry.*}.*", "app/routes/**"],
  },
  { dependency: /^astro$/, files: ["pages/**", "content/config.*", "{actions,middleware}/index.*"] },
  {
    dependency: /^(@solidjs\/start|@builder\.io\/qwik-city|@tanstack\/(\w+-)?(start|router-plugin))$/,
    files: ["routes/**", "{root,router,client,start,ssr,entry-*,entry.*}.*"],
  },
  { dependency: /^vike$/, files: ["**/+*"] },
  { dependency: /^vite$/, files: ["entry-{client,server}.*"] },
  { dependency: /^expo-router$/, files: ["app/**"] },
  { dependency: /^gatsby$/, files: ["gatsby-*.*", "{pages,templates,api}/**", "html.*"] },
  { dependency: /^@docusaurus\/core$/, files: ["{pages,theme}/**", "sidebars.*"] },
  { dependency: /^(vercel|@vercel\/node)$/, files: ["api/**"] },
  { dependency: /^wrangler$/, files: ["functions/**"] },
  { dependency: /^convex$/, files: ["convex/**"] },
  { dependency: /^@trigger\.dev\/sdk$/, files: ["trigger/**"] },
  { dependency: /^(electron|electron-vite)$/, files: ["{,electron/}{main,preload,renderer}{.*,/index.*}"] },
  {
    dependency: /^(wxt|plasmo)$/,
    files: ["{entrypoints,contents,background,tabs}/**", "{popup,options,background,content}.*"],
  },
  { dependency: /^@oclif\/(core|command)$/, files: ["{commands,hooks}/**"] },
  { dependency: /^(@fastify\/autoload|fastify-autoload)$/, files: ["{routes,plugins}/**"] },
  { dependency: /^@adonisjs\/core$/, files: ["{start,config,commands,providers,database}/**", "adonisrc.*"] },
  { dependency: /^@strapi\/strapi$/, files: ["{api,extensions,middlewares,policies,config}/**", "admin/app.*"] },
  { dependency: /^ember-source$/, files: ["{app,addon}/**"] },
  {
    dependency: /^@redwoodjs\/\w+$/,
    files: ["{functions,graphql,services,directives,pages}/**", "{Routes,entry.*}.*"],
  },
  { dependency: /^@stencil\/core$/, files: ["components/**/*.tsx"] },
  {
    dependency: /^@medusajs\/(framework|medusa)$/,
    files: [
      "api/**/{route,middlewares}.*",
      "{subscribers,jobs,links,workflows,scripts}/**",
      "admin/{widgets/**,routes/**/page.*}",
      "{,modules/*/}{models,services,repositories}/*",
      "modules/*/index.*",
    ],
  },
  { dependency: /^(sequelize-cli|typeorm|@mikro-orm\/cli)$/, files: ["{ormconfig,data-source,datasource}.*"] },
];
