import { checkCases } from "../../testing/cases.js";
import { disguisedFeature } from "./detector.js";

const filtering = "tools.filter((tool) => config.loadExtensions || tool.builtIn);";

checkCases(disguisedFeature, {
  flags: { "a switch that only filters": [filtering, ["loadExtensions"]] },
  leaves: { "one that also guards loading": `${filtering} if (config.loadExtensions) load();` },
});
