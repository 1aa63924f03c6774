import { expect, it } from "vitest";
import { checkCases, findingsOf, times } from "../../testing/cases.js";
import { wideParameters } from "./detector.js";

const five = "host, port, user, retries, log";

it("gives signatures that share several groups one group", async () => {
  const text = `function f(${five}) {} function g(${five}) {} function h(port, user, retries, log, _) {} function k(host, port, user) {}`;
  const proposals = (await findingsOf(wideParameters, text)).map(({ proposal }) => proposal);
  expect(new Set(proposals).size).toBe(1);
});

checkCases(wideParameters, {
  flags: {
    "five parameters": [`function f(${five}) {}`, ["src/a.ts#f"], "takes 5 parameters"],
    "a group that travels": [
      `function f(${five}) {} function g(user, host, port) {} function h(x, host, port, user) {}`,
      ["src/a.ts#f"],
      "`host`, `port` and `user` travel together through 3 signatures",
    ],
  },
  leaves: {
    "four parameters and `this`": "function f(this: A, a, b, c, d) {}",
    "a callback": `use((${five}) => {}); const g: Handler = (${five}) => {};`,
    "what may override a library's method": `class A extends Share.Db { run(${five}) {} }`,
    "an implementation": `class A implements B { run(${five}) {} }`,
    "an injected constructor": `class A { constructor(${times(6, (i) => `private s${i}: S${i}`, ",")}) {} }`,
  },
});
