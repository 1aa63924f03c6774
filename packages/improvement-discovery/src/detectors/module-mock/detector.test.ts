import { checkCases } from "../../testing/cases.js";
import { moduleMock } from "./detector.js";

const testing = (test) => ({
  "src/a.ts": "export const a = 1;",
  "src/db.ts": "",
  "src/a.test.ts": `import { a } from "./a"; ${test}`,
});

checkCases(moduleMock, {
  flags: {
    "a mock of the repo's own module": [
      testing('vi.mock("./db");'),
      ["src/a.test.ts"],
      "Have `src/a.ts` take what it uses of `./db`",
    ],
  },
  demotes: { "a mock of a built-in": [testing('jest.mock("node:fs");'), ["src/a.test.ts"]] },
  leaves: { "plain stubs": testing("const db = vi.fn();") },
});
