import { expect, it } from "vitest";
import { audit, diff, idsOf, REFUND } from "../../testing/repo.js";

const APP = {
  "app/src/features/orders/refund.ts": REFUND,
  "app/src/features/support/index.ts": "export const greeting = 'hello';",
  "other/src/index.ts": "export const one = 1;",
};
const COPY = { "app/src/features/support/refund.ts": REFUND };
const ID = "copied-logic:app/src/features/orders:app/src/features/support";

it("finds a rule that two modules of one component have", async () => {
  const { findings, components, relationships } = await audit({ ...APP, ...COPY });
  expect(findings).toMatchObject([{ id: ID, severity: "significant", distance: { level: "moderate" } }]);
  expect(components.map(({ path }) => path)).toEqual(["app", "other"]);
  expect(relationships).toEqual([]);
});

it("blames the change that adds such a copy", async () => {
  expect(idsOf(await diff(APP, COPY))).toEqual([ID]);
  expect(idsOf(await diff({ ...APP, ...COPY }, { "other/src/index.ts": "export const two = 2;" }))).toEqual([]);
});

it("never makes it critical, even where the copies differ in a core component", async () => {
  const drifted = { "app/src/features/support/refund.ts": REFUND.replace("30", "14") };
  const { findings } = await audit({ ...APP, ...drifted }, { components: { app: { subdomain: "core" } } });
  expect(findings).toMatchObject([{ id: ID, severity: "significant", volatility: { level: "high" } }]);
});

it("says nothing of a copy within one module", async () => {
  expect(idsOf(await audit({ ...APP, "app/src/features/orders/again.ts": REFUND }))).toEqual([]);
});

it("shows the rule once where another component has it too", async () => {
  const { findings } = await audit({ ...APP, ...COPY, "other/src/refund.ts": REFUND });
  expect(findings.map(({ id }) => id)).toEqual(["copied-logic:app:other"]);
});

it("is accepted by its id", async () => {
  const { findings } = await audit({ ...APP, ...COPY }, { accept: [{ id: ID, reason: "Support's copy goes soon." }] });
  expect(findings).toEqual([]);
});
