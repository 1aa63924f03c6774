import { branches, checkCases } from "../../testing/cases.js";
import { trappedPureLogic } from "./detector.js";

const logic = (more = "") => `(x) {\n${branches(14)}\n${more}\nreturn Math.max(x, 0);\n}`;

checkCases(trappedPureLogic, {
  flags: {
    "a private method": [`class A { private rank${logic("x += this.bias;")} }`, ["src/a.ts#A.rank"], "takes `bias`"],
    "an inner function": [
      `function outer() { function rank${logic("const out = []; out.push(x);")} }`,
      ["src/a.ts#rank"],
    ],
  },
  leaves: {
    "a write to this": `class A { private rank${logic("this.last = x;")} }`,
    "an unknown call": `class A { private rank${logic("save(x);")} }`,
    "a change to an argument": `class A { private rank${logic("x.push(1);")} }`,
    "a captured let": `function outer() { let n = 0; function rank${logic("x += n;")} }`,
    "a public method": `class A { rank${logic()} }`,
  },
});
