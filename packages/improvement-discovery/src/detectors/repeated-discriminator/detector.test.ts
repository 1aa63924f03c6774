import { checkCases, times } from "../../testing/cases.js";
import { repeatedDiscriminator } from "./detector.js";

const spread = (check) => ({
  "a.ts": `if (${check}) f(); if (${check.replace("===", "!==")}) g();`,
  "b.ts": `if (${check}) h();`,
});

checkCases(repeatedDiscriminator, {
  flags: { "three sites in two files": [spread('job.status === "running"'), ["status=running"], "`isRunning`"] },
  demotes: {
    "a variable that could hold anything": [spread('val === "true"'), ["val=true"], "different things"],
    "a union's tag": [spread('part.type === "text"'), ["type=text"], "tag"],
  },
  leaves: {
    typeof: spread('typeof x === "string"'),
    "an owner's own checks": spread('this.status === "running"'),
    "one file": times(5, 'if (job.status === "running") f();'),
  },
});
