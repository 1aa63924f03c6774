import { checkCases } from "../../testing/cases.js";
import { bluntFlag } from "./detector.js";

const options = (flag, list) =>
  `interface Options { ${flag}: boolean; ${list}: string[] } if (options.${flag}) skip();`;

checkCases(bluntFlag, {
  flags: { "a flag beside a list": [options("noTools", "deniedTools"), ["src/a.ts#Options.noTools"], "`deniedTools`"] },
  leaves: { "an unrelated list": options("noTools", "paths"), "a logging switch": options("noLogs", "logLevels") },
});
