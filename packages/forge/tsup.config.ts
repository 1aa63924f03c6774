import { library } from "../../tsup.base.js";

// Split, so that Octokit is loaded only to reach a forge.
export default { ...library, splitting: true };
