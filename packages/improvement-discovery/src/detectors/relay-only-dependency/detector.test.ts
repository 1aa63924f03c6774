import { checkCases } from "../../testing/cases.js";
import { relayOnlyDependency } from "./detector.js";

const relay = (name, more = "") =>
  `class ${name} { constructor(private runner: Runner, private exec: Exec, private registry: Registry) {} run() { this.runner.run(this.exec, { registry: this.registry }); ${more} } }`;

checkCases(relayOnlyDependency, {
  flags: {
    "two relayed fields": [
      relay("Manager"),
      ["src/a.ts#Manager"],
      "`exec` and `registry` only to pass them to `this.runner.run`",
    ],
  },
  leaves: {
    "a field that is also used": relay("Manager", "this.exec.kill();"),
    "a factory": relay("RunFactory"),
    settings: relay("Client").replace(/Exec|Registry/g, "string"),
  },
});
