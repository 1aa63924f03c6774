import { licences, zodInEnglish } from "../../scripts/bundling.js";
import { library } from "../../tsup.base.js";

export default { ...library, esbuildPlugins: [zodInEnglish, licences] };
