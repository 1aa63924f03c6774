import { expect, it } from "vitest";
import { parse } from "yaml";
import { renderAuditReport } from "../render/report.js";
import { renderCoupling } from "../render/verdict.js";
import { audit, INTRUSION, ORDERS } from "../testing/repo.js";

const SUBDOMAINS = ".pair/adoption/product/subdomain";
const CONTEXTS = ".pair/adoption/tech/boundedcontext";
const MATRIX = ".pair/adoption/tech/risk-matrix.md";
const adopt = (files: object, options = {}) => audit({ ...ORDERS, "shop/src/use.ts": INTRUSION, ...files }, options);
const core = {
  [`${SUBDOMAINS}/orders.md`]: "# Orders (Core Subdomain)\n\n> Classification: **Core**",
  [`${SUBDOMAINS}/README.md`]: "# Index",
};

it.each([
  ["its name", core],
  ["a listed path", { [`${SUBDOMAINS}/x.md`]: "# Selling\n\n> **Classification:** core\n\nCode: `./orders/`" }],
  [
    "a file saved on Windows",
    {
      [`${SUBDOMAINS}/x.md`]:
        "\ufeff# Order\r\n\r\n> Classification: **Generic**\r\n> Volatility: **High** (a provider)\r\n",
    },
  ],
])("maps a subdomain by %s", async (_, files) => {
  const result = await adopt(files);
  expect(result).toMatchObject({
    findings: [{ severity: "critical", volatility: { source: "declared" } }],
    diagnostics: [],
  });
  expect(renderCoupling(result)).toContain("Basis:     KB model + subdomain/boundedcontext adoption");
});

it("lets the config overrule the adoption files", async () => {
  expect((await adopt(core, { components: { orders: { subdomain: "generic" } } })).verdict).toBe("tolerable");
});

it("takes distance from the bounded contexts", async () => {
  const context = (name: string, ...covers: string[]) => ({
    [`${CONTEXTS}/${name}.md`]: `# ${name} Context\n\n> Type: **Core**\n\n## Subdomains Covered\n\n${covers.map((item) => `- [${item}](dead.md)`).join("\n")}`,
  });
  expect((await adopt({ ...core, ...context("Sales", "Orders"), ...context("Front", "Shop") })).findings).toMatchObject(
    [{ distance: { level: "high", source: "declared" } }],
  );
  expect((await adopt({ ...core, ...context("Sales", "Orders", "Shop") })).verdict).toBe("balanced");
});

it("guesses nothing for a name that only resembles a component, and gives the lines to paste", async () => {
  const result = await adopt({ [`${SUBDOMAINS}/x.md`]: "# Orders and Billing\n> Classification: **Core**" });
  expect(result.findings[0].volatility.source).toBe("estimated");
  const [, lines] = /```yaml\n([^`]+)```/.exec(renderAuditReport(result));
  expect(parse(lines)).toEqual({ "assess-coupling": { components: { "path/to/folder": { subdomain: "core" } } } });
});

it("applies the risk matrix's overrides, below those of the config", async () => {
  const files = {
    ...core,
    [MATRIX]:
      "# Risk\n\n## Overrides\n\n- security.level: 3\n- `coupling.severity.high`: significant\n\n## Notes\n\n- coupling.other: x",
  };
  expect(await adopt(files)).toMatchObject({ verdict: "significant", basis: { overrides: true }, diagnostics: [] });
  expect((await adopt(files, { severity: { high: "tolerable" } })).verdict).toBe("tolerable");
});

it.each([
  [`${SUBDOMAINS}/orders.md`, "# Orders\n> Classification: **Vital**"],
  [`${CONTEXTS}/x.md`, "nothing"],
  [MATRIX, "## Overrides\n- coupling.severity.medium: tolerable\n- coupling.severity.high: fatal"],
])("warns of a wrong %s and takes it for absent", async (file, text) => {
  expect(await adopt({ [file]: text })).toMatchObject({
    verdict: "significant",
    basis: { adoption: false, overrides: false },
    diagnostics: [{ level: "warning", code: "invalid-adoption", file }],
  });
});

it.each([
  ["longer than", "x".repeat(100_001)],
  ["nested too deeply", `${"> - - ".repeat(4000)}x`],
])("warns of a file that is too much to read: %s", async (problem, text) => {
  const { diagnostics } = await adopt({ [`${SUBDOMAINS}/x.md`]: text });
  expect(diagnostics).toMatchObject([{ code: "invalid-adoption", message: expect.stringContaining(problem) }]);
});
