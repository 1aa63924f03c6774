import { library } from "../../tsup.base.js";

// Split, so that a command loads only the skill that it runs.
export default { ...library, entry: ["src/index.ts", "src/cli.ts"], splitting: true };
