import { checkCases } from "../../testing/cases.js";
import { deadSubsystem } from "./detector.js";

const island = {
  "src/index.ts": "",
  "src/x/a.ts": 'import { b } from "./b"; export const a = b;',
  "src/x/b.ts": "export const b = 1;",
};
const emitter = 'const SAVED = "cart:saved"; bus.emit(SAVED, {});';

checkCases(deadSubsystem, {
  flags: {
    "connected files that nothing reaches": [island, ["src/x/a.ts"], "reached by nothing"],
    "connected files that only tests reach": [
      { ...island, "src/x/a.test.ts": 'import "./a";' },
      ["src/x/a.ts"],
      "only by tests",
    ],
    "an event that only the changelog names": [
      { "src/index.ts": emitter, "CHANGELOG.md": "cart:saved" },
      ["src/index.ts#cart:saved"],
    ],
  },
  leaves: {
    "a live subsystem": { ...island, "src/index.ts": 'import "./x/a";' },
    "one file with its barrel": { ...island, "src/x/a.ts": 'export * from "./b";' },
    "an event with a listener": { "src/index.ts": `${emitter} bus.on("cart:saved", log);` },
    "a documented event": { "src/index.ts": emitter, "README.md": "Listen for `cart:saved`." },
    "a stream's event": { "src/index.ts": 'stream.emit("drain");' },
  },
});
