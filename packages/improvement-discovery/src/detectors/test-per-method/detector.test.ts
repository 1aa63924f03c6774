import { checkCases } from "../../testing/cases.js";
import { testPerMethod } from "./detector.js";

const titled = (...titles) =>
  `describe("resolve", () => { ${titles.map((title) => `it("${title}", () => {});`).join("")} });`;

checkCases(testPerMethod, {
  flags: {
    "titles that name methods": [
      titled("getUser", "save()", "calls flush", "works", "denies a guest"),
      ["src/a.test.ts"],
      "4 of the 5",
    ],
  },
  leaves: {
    behaviours: titled("denies a guest", "allows an owner", "calls back after a retry", "expires", "works"),
    "few tests": titled("getUser", "works"),
  },
});
