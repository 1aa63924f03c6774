import { expect, it } from "vitest";
import { resultOf } from "../testing/cases.js";

it("traces each module from the entry point inward", async () => {
  const { trace } = await resultOf({
    "src/index.ts": 'import { Store } from "./store";\nconst store = new Store();\nserve({ size: () => store.size });',
    "src/store.ts": 'import "./disk"; import "./sum";\nexport class Store { size = 0; add() { this.size++; } }',
    "src/disk.ts":
      'import { readFileSync } from "node:fs";\nexport const read = readFileSync;\nexport const other = 1;',
    "src/sum.ts": 'import { join } from "node:path";\nexport const sum = join;',
  });
  expect(trace.entries).toEqual([
    { file: "src/index.ts", lines: 3, wiringPercent: 30, touches: 1, adapterClosures: 1, forwardReferences: 0 },
  ]);
  expect(trace.modules.map(({ file, depth, exports, fanOut, kind }) => [file, depth, exports, fanOut, kind])).toEqual([
    ["src/index.ts", 0, 0, 1, "pure"],
    ["src/store.ts", 1, 1, 2, "stateful"],
    ["src/disk.ts", 2, 2, 0, "adapter"],
    ["src/sum.ts", 2, 1, 0, "pure"],
  ]);
});
