import { checkCases, times } from "../../testing/cases.js";
import { anemicModel } from "./detector.js";

const manager = (line, from = "./job") =>
  `import type { Job } from "${from}";\n${times(5, (i) => `function f${i}(job: Job) { if (job.status === "queued") ${line} }`)}`;
const withJob = (file, text) => ({ [file]: text, "job.ts": "export interface Job { status: string }" });

checkCases(anemicModel, {
  flags: {
    "transitions made from outside": [
      withJob("manager.ts", manager('job.status = "done";')),
      ["manager.ts#Job"],
      "`Job` in `job.ts` a method for each transition of `status`",
    ],
  },
  leaves: {
    "checks without a write": withJob("manager.ts", manager('show(job.status === "done");')),
    "a serializer": withJob("serializer.ts", manager('job.status = "done";')),
    "an outside type": withJob("manager.ts", manager('job.status = "done";', "bullmq")),
  },
});
