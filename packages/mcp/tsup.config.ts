import { library } from "../../tsup.base.js";

export default { ...library, entry: ["src/index.ts", "src/cli.ts"], dts: { entry: "src/index.ts" }, splitting: true };
