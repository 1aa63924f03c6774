import { expect, test } from "vitest";
import { refusal, startGitHub } from "./support/forge/github.js";
import { poiseIn } from "./support/forge/run.js";
import { SHOP } from "./support/forge/shop.js";
import { scratchRepo } from "./support/repo.js";

async function tracker() {
  const github = await startGitHub({ pageSize: 2 });
  const dir = scratchRepo(SHOP);
  const plan = (...flags: string[]) =>
    poiseIn(dir, ["improvement-discovery", "--package", "packages/orders", ...flags], github.env);
  const swept = async (...flags: string[]) => JSON.parse((await plan("--format", "json", ...flags)).stdout).sweep;
  return { github, plan, swept };
}

test("reads every page of the package's open issues, and no pull request", async () => {
  const { github, swept } = await tracker();
  const labels = ["pkg:orders"];
  github.addIssue({ title: "Wrong quote", body: "See packages/checkout/src/index.ts", labels });
  github.addIssue({ title: "A pull request", labels, pull_request: {} });
  github.addIssue({ title: "Done", labels, state: "closed" });
  github.addIssue({ title: "Of checkout", labels: ["pkg:checkout"] });
  github.addIssue({ title: "Unlabelled" });
  github.addIssue({ title: "Under both names", labels: [...labels, "pkg:@shop/orders"] });
  github.addIssue({ title: "Under the full name", labels: ["pkg:@shop/orders"] });
  github.addIssue({ title: "Without a body", body: null, labels });
  expect((await swept("--sweep")).issues).toMatchObject([
    { number: 1, disposition: "other-package" },
    { number: 6 },
    { number: 7 },
    { number: 8 },
  ]);
});

test("takes another label, whatever it calls the package", async () => {
  const { github, swept } = await tracker();
  github.addIssue({ title: "Ours", labels: ["pkg:backend"] });
  github.addIssue({ title: "Not asked for", labels: ["pkg:orders"] });
  expect((await swept("--label", "pkg:backend")).issues).toMatchObject([{ title: "Ours" }]);
});

test("warns of a label that nothing carries", async () => {
  const { plan } = await tracker();
  const warning = 'warning: No open issue in team/shop has the label "ordres".';
  expect(await plan("--label", "ordres")).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
});

test("asks the forge nothing unless told to", async () => {
  const { github, swept } = await tracker();
  expect(await swept()).toBeUndefined();
  expect(github.log).toEqual([]);
});

test("a refusal on a later page gives the roadmap unswept, and a clear message", async () => {
  const { github, plan } = await tracker();
  for (const title of ["a", "b", "c"]) github.addIssue({ title, labels: ["pkg:orders"] });
  github.fail("GET /issues", (work) => work());
  github.fail("GET /issues", refusal(403, "Resource not accessible by integration"));
  expect(await plan("--sweep")).toEqual({
    signal: null,
    status: 2,
    stdout: expect.stringMatching(/not swept/i),
    stderr: expect.stringMatching(/poise: Cannot list the issues: .*"issues: read"/),
  });
});
