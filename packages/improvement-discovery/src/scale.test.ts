import { expect, it, vi } from "vitest";
import { deadSubsystem } from "./detectors/dead-subsystem/detector.js";
import { platformTypeThreading } from "./detectors/platform-type-threading/detector.js";
import { unusedExport } from "./detectors/unused-export/detector.js";
import { branches, findingsOf, projectOf, resultOf, times } from "./testing/cases.js";

const filesOf = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, i) => file(i)));

it("cites each of many copies a few times, not once for each of the others", async () => {
  const copy = `export function price(x, order, region, coupon, rate) {\n${branches(8)}\n}`;
  const { findings } = await resultOf({
    ...filesOf(300, (i) => [`src/f${i}.ts`, copy]),
    "src/index.ts": times(300, (i) => `export { price as price${i} } from "./f${i}";`),
  });
  const of = (id) => findings.filter(({ detector }) => detector === id);
  expect(of("duplication").map(({ evidence }) => evidence.length)).toEqual([300]);
  expect(of("wide-parameters")).toHaveLength(300);
  for (const { message, evidence } of of("wide-parameters")) {
    expect(message).toContain("through 300 signatures");
    expect(evidence.length).toBeLessThanOrEqual(11);
  }
});

it("follows a value down more calls than the stack would take", async () => {
  const findings = await findingsOf(
    platformTypeThreading,
    {
      "src/index.ts": 'import "./a";',
      "src/a.ts": `import type { Ctx } from "host";\n${times(6000, (i) => `function f${i}(c: Ctx) { f${i + 1}(c); }`)}`,
    },
    { config: { platformTypes: ["host"] } },
  );
  expect(findings.map(({ measure }) => measure.value)).toEqual([6000]);
});

it("follows namespaces within namespaces deeper than the stack would take", async () => {
  const findings = await findingsOf(unusedExport, {
    ...filesOf(8000, (i) => [`src/n${i}.ts`, `export * as inner from "./n${i + 1}";`]),
    "src/n8000.ts": 'import "./other"; export const published = 1;',
    "src/other.ts": "export const spare = 1;",
    "src/index.ts": 'export * from "./n0";',
  });
  expect(findings.map(({ symbol }) => symbol)).toEqual(["spare"]);
});

it("stops reading files once every event is found in one", async () => {
  const { project } = await projectOf({
    ...filesOf(20, (i) => [`src/a${i}.ts`, ""]),
    "src/index.ts": 'import "./shop"; subscribeTo("cart:saved");',
    "src/shop.ts": 'bus.emit("cart:saved");',
  });
  const read = vi.spyOn(project.codebase.snapshot, "read");
  expect(deadSubsystem.judge(project)).toEqual([]);
  expect(read.mock.calls).toEqual([["src/index.ts"]]);
});
