import { checkCases, times } from "../../testing/cases.js";
import { godClass } from "./detector.js";

const field = (i) => `${i < 5 ? "drag" : `part${i}`}Value${i}`;
const hub = (count, decorator = "") =>
  `class Hub {\n${times(count, (i) => `${decorator} ${field(i)} = 0; m${i}() { this.${field(i)} = 1; }`)}\n}`;

checkCases(godClass, {
  flags: { "twenty fields": [hub(20), ["src/a.ts#Hub"], "`dragValue4` into `DragState`"] },
  leaves: { "nineteen fields": hub(19), "an entity's columns": hub(25, "@Column()") },
});
