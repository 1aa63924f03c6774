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
