import { branches, checkCases, times } from "../../testing/cases.js";
import { complexTestFactory } from "./detector.js";

const shared = (body, users = 2) => ({
  "test/kit.ts": `export function makeHost(x) { ${body} }`,
  ...Object.fromEntries(Array.from({ length: users }, (_, i) => [`test/t${i}.test.ts`, 'import "./kit";'])),
});
const stubs = (count) => `return { ${times(count, (i) => `m${i}: vi.fn(),`)} };`;

checkCases(complexTestFactory, {
  flags: {
    "ten stubs": [shared(stubs(10)), ["test/kit.ts#makeHost"], "stubs 10 members"],
    "a complex one": [shared(`${branches(9)} return new Host(x);`), ["test/kit.ts#makeHost"], "complexity of 10"],
    "one with tests of its own": [
      { ...shared(stubs(2)), "test/kit.test.ts": 'import "./kit";' },
      ["test/kit.ts#makeHost"],
      "tests of its own",
    ],
  },
  leaves: { "one importer": shared(stubs(10), 1), "a data builder": shared(`${branches(12)} return { x };`) },
});
