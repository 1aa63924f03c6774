import { library } from "../../tsup.base.js";

// commander is CommonJS, and loads Node's own modules with `require`.
const js = 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);';

// Split, so that a command loads only the skill that it runs.
export default { ...library, entry: ["src/index.ts", "src/cli.ts"], splitting: true, banner: { js } };
