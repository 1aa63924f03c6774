import { checkCases, times } from "../../testing/cases.js";
import { giantTest } from "./detector.js";

checkCases(giantTest, {
  flags: {
    "a hundred lines": [
      `it("does it all", () => {\n${times(98, "f();")}\n});`,
      ["src/a.test.ts#does-it-all"],
      "100 lines",
    ],
  },
  leaves: {
    "a long suite": `describe("a", () => {\n${times(200, 'it("b", () => {});')}\n});`,
    "a long table": `it.each([\n${times(200, "1,")}\n])("a", () => {});`,
  },
});
