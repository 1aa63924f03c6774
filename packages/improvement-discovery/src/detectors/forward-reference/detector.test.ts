import { checkCases } from "../../testing/cases.js";
import { forwardReference } from "./detector.js";

checkCases(forwardReference, {
  flags: {
    "a capture before the assignment": [
      "function f() {\nlet widget;\nconst manager = new Manager(() => widget.update());\nwidget = new Widget(manager);\n}",
      ["src/a.ts#widget"],
      "captured at line 3, but first assigned at line 4",
    ],
  },
  leaves: {
    "an assignment first": "let w; w = new W(); use(() => w.update());",
    recursion: "let walk; const start = () => walk(0); walk = (n) => walk(n + 1);",
    "a timer": "let t; const stop = () => clearTimeout(t); t = setTimeout(stop);",
    "a subscription": "let off; const done = () => off(); off = store.subscribe(done);",
  },
});
