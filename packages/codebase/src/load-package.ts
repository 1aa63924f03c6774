import { createRequire } from "node:module";

/** Loads a dependency at the moment that it is needed. Facts are read on demand, by callers that cannot wait for an `import()`. */
export const loadPackage: NodeJS.Require = createRequire(import.meta.url);
