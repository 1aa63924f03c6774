import { checkCases, times } from "../../testing/cases.js";
import { parallelMethods } from "./detector.js";

const methods = (names) =>
  `class Agent { state = 0;\n${names.map((name) => `${name}() {\n${times(7, "this.state++;")}\n}`).join("\n")} }`;
const pairs = (verbs) => verbs.flatMap((verb) => [`${verb}Run`, `${verb}Resume`]);

checkCases(parallelMethods, {
  flags: { "three pairs": [methods(pairs(["start", "fail", "complete"])), ["src/a.ts#Agent"], "`failRun/failResume`"] },
  leaves: {
    "two pairs": methods(pairs(["start", "fail"])),
    "getters and setters": methods(["Name", "Age", "Role"].flatMap((noun) => [`get${noun}`, `set${noun}`])),
  },
});
