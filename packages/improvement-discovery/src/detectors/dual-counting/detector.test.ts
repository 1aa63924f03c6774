import { checkCases } from "../../testing/cases.js";
import { dualCounting } from "./detector.js";

const counter = (name, field) => `class ${name} { ${field} = 0; tick() { this.${field}++; } }`;

checkCases(dualCounting, {
  flags: {
    "one quantity in two classes": [
      counter("A", "toolUses") + counter("B", "toolUseCount"),
      ["tool-use"],
      "`A.toolUses` and `B.toolUseCount`",
    ],
    "a counter with a fallback": [
      `${counter("A", "turns")} show(live.turns ?? saved.turns);`,
      ["turn"],
      "live.turns ?? saved.turns",
    ],
  },
  leaves: {
    "generic counters": counter("A", "count") + counter("B", "count"),
    locals: "function a() { let turns = 0; turns++; } function b() { let turns = 0; turns++; }",
  },
});
