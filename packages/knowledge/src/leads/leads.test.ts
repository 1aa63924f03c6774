import { expect, test } from "vitest";
import { type Changes, type Files, NEW_STATUS, report, STATUSES } from "../testing/change.js";

/** Without other files no word is rare. */
const REST: Files = Object.fromEntries(
  Array.from({ length: 40 }, (_, index) => [
    `src/other/part${index}.ts`,
    `export function part${index}(value: string) {\n  const result = value.length;\n  return result;\n}\n`,
  ]),
);
const review = (files: Files, changes: Changes, more = {}) => report({ ...REST, ...files }, changes, more);
const leadsOf = async (files: Files, changes: Changes) =>
  (await review(files, changes)).leads.map(({ untouched, reason }) => `${untouched.file}:${untouched.line} ${reason}`);

const flags = (name: string): string => `export function ${name}(target) {
  const flags = [
    \`--region=\${target.region}\`,
    \`--endpoint=\${target.endpoint}\`,
  ];
  return ${name}With(flags);
}
`;
const FLAGS = { "src/check.ts": flags("check"), "src/backup.ts": flags("backup") };
const NEW_FLAG: Changes = { "src/check.ts": ["  ];", '    "--insecure",\n  ];'] };
const QUOTED: [string, string] = ["--region=", '--region="'];
const NGINX = "listen 80;\nroot /srv/shop;\ngzip on;\nindex index.html;\nerror_page 404 /missing.html;\n";
const PAUSE = "\nconsole.log(0);".repeat(20);

test.each<[string, Files, Changes, string]>([
  [
    "a passage like the edited one",
    FLAGS,
    NEW_FLAG,
    "src/backup.ts:2 `src/backup.ts` has similar lines (`target`, `flags` and `region`), but lacks the new `insecure`",
  ],
  [
    "an edit of nothing but punctuation",
    FLAGS,
    { "src/check.ts": QUOTED },
    "src/backup.ts:2 `src/backup.ts` has similar lines",
  ],
  [
    "another place in the same file",
    { "src/check.ts": `${flags("check")}${PAUSE}\n${flags("backup")}` },
    NEW_FLAG,
    "src/check.ts:31 the same file has similar lines (`target`, `flags` and `region`), but lacks the new `insecure` in these lines",
  ],
  [
    "removed text in a document",
    { "src/cli.ts": 'run("sync-catalogue");\n', "README.md": "# Shop\n\nRun `shop SYNC_CATALOGUE` each night.\n" },
    { "src/cli.ts": ["sync-catalogue", "refresh"] },
    "README.md:3 `README.md` has similar lines (`Run`), but still has the removed `SYNC_CATALOGUE`",
  ],
  [
    "a removed pair of common words",
    { "src/a.ts": 'touch("value:result");\n', "src/b.ts": 'listen("value:result");\n' },
    { "src/a.ts": ["value:result", "value"] },
    "src/b.ts:1 `src/b.ts` has similar lines (`value`), but still has the removed `value:result`",
  ],
  [
    "a rare name that the edit starts to use",
    { "src/a.ts": "setUp();\n", "src/b.ts": 'read("csrf-token");\n' },
    { "src/a.ts": 'setUp();\nrename("csrf-token");\n' },
    "src/b.ts:1 `src/b.ts` also has `csrf-token`",
  ],
  [
    "the old path of a file",
    { "docs/guides/frameworks.md": "Some text.\n", "src/help.ts": 'open("https://shop.test/guides/frameworks");\n' },
    { "docs/guides/frameworks.md": null, "docs/setup.md": "Some text.\n" },
    "src/help.ts:1 `src/help.ts` still has `guides/frameworks`",
  ],
  [
    "some members of a set",
    {
      "src/role.ts": 'type Role = "owner" | "editor" | "viewer" | "guest";',
      "docs/roles.md": "- Owner\n- Editor\n- Viewer",
    },
    { "src/role.ts": ['"guest"', '"guest" | "auditor"'] },
    "docs/roles.md:1 `docs/roles.md` has similar lines (`Owner`, `Editor` and `Viewer`), but lacks the new `auditor`",
  ],
  [
    "the other files of a folder",
    { "docs/billing.md": "a", "docs/shipping.md": "b", "docs/returns.md": "c", "menu.json": '["billing", "returns"]' },
    { "docs/coupons.md": "d" },
    "menu.json:1 `menu.json` has the same names together, but lacks the new `coupons`",
  ],
  [
    "the caller of a function with a new result",
    {
      "src/tax.ts": "export function taxRateOf(value) {\n  return value;\n}\n",
      "src/cart.ts": 'import { taxRateOf } from "./tax";\n\ntaxRateOf(1);\n',
      "src/namesake.ts": "const taxRateOf = 1;\n",
    },
    { "src/tax.ts": ["return value", "return value * 100"] },
    "src/cart.ts:3 `src/cart.ts`",
  ],
  [
    "the caller of a route",
    {
      "src/api.ts": 'app.get("/invoices/:id/pdf", (_, res) => {\n  return res.send(1);\n});\n',
      "src/page.ts": "fetch(`/invoices/${id}/pdf`);\n",
    },
    { "src/api.ts": ["send(1)", "send({ url })"] },
    "src/page.ts:1 `src/page.ts` uses `/invoices/:id/pdf`",
  ],
  [
    "what the twin of a new file has besides",
    { "web/nginx.conf": `${NGINX}proxy_buffering off;\n` },
    { "web/nginx.cloud.conf": NGINX },
    "web/nginx.conf:6 `web/nginx.conf` is much like the new text, but has",
  ],
])("finds %s", async (_, files, changes, lead) => {
  expect((await leadsOf(files, changes))[0]).toContain(lead);
});

test.each<[string, Files, Changes]>([
  ["a comment", FLAGS, { "src/check.ts": ["  ];", "    // More may follow.\n  ];"] }],
  ["a new layout", FLAGS, { "src/check.ts": ["[\n    ", "["] }],
  ["an import", FLAGS, { "src/check.ts": ["export", 'import {\n  target,\n} from "./flags";\nexport'] }],
  ["a place that got the same edit", FLAGS, { ...NEW_FLAG, "src/backup.ts": NEW_FLAG["src/check.ts"] }],
  ["the same edit of punctuation", FLAGS, { "src/check.ts": QUOTED, "src/backup.ts": QUOTED }],
  ["both ends of a set", STATUSES, { ...NEW_STATUS, "mail/labels.ts": ["};", '  refunded: "Paid back",\n};'] }],
  ["a place that is a warning", STATUSES, NEW_STATUS],
  ...["src/backup.test.ts", "CHANGELOG.md", "db/0012_backup.sql", "fixtures/backup.ts"].map(
    (path): [string, Files, Changes] => [path, { "src/check.ts": flags("check"), [path]: flags("backup") }, NEW_FLAG],
  ),
  [
    "a translation",
    { "src/a.ts": 'say("gift-wrap");', "lang/en.json": "{}", "lang/de.json": '{ "gift-wrap": "Geschenk" }' },
    { "src/a.ts": ["gift-wrap", "paper"] },
  ],
  [
    "a place that a comment accepts",
    { ...FLAGS, "src/backup.ts": `// poise-accept left-behind: backups are always verified\n${flags("backup")}` },
    NEW_FLAG,
  ],
])("has no lead for %s", async (_, files, changes) => {
  expect(await leadsOf(files, changes)).toEqual([]);
});

test("a name that is no longer imported is no leftover where others use it", async () => {
  const files = {
    "src/a.ts": 'import { clamp } from "lib";\nclamp(value);\nrun("trim");',
    "src/b.ts": "clamp;",
    "c.md": "trim",
  };
  expect(await leadsOf(files, { "src/a.ts": null })).toEqual([expect.stringContaining("c.md:1")]);
});

test("the config accepts the leads between two files", async () => {
  const accept = [{ id: "left-behind:src/backup.ts:src/check.ts", reason: "They differ." }];
  expect((await review(FLAGS, NEW_FLAG, { accept })).leads).toEqual([]);
});

test("an id stays the same when lines move", async () => {
  const idsOf = async (files: Files) => (await review(files, NEW_FLAG)).leads.map(({ id }) => id);
  expect(await idsOf(FLAGS)).toEqual(["lead:src/check.ts:src/backup.ts"]);
  expect(await idsOf({ ...FLAGS, "src/backup.ts": `${PAUSE}\n${flags("backup")}` })).toEqual(await idsOf(FLAGS));
});

test.each<[string, Files, Changes]>([
  ["edited", { ".env.ci": "DB_PASS=tulip\n", "src/db.ts": 'connect("tulip");' }, { ".env.ci": ["tulip", "poppy"] }],
  ["other", { "app.yaml": "db:\n  pass: tulip\n", "src/db.ts": 'connect("tulip");' }, { "src/db.ts": ["tulip", "x"] }],
])("quotes no value of the %s file of settings", async (_, files, changes) => {
  const leads = await leadsOf(files, changes);
  expect(leads).toHaveLength(1);
  expect(leads[0]).not.toMatch(/tulip|poppy/);
});

test("names a generated file that it passes over", async () => {
  const files = { "src/check.ts": flags("check"), "data/flags.txt": `${flags("backup")}${"x".repeat(20_000)}` };
  for (const changes of [NEW_FLAG, { "data/flags.txt": ["region", "zone"] } satisfies Changes]) {
    const { leads, diagnostics } = await review(files, changes);
    expect([leads, diagnostics]).toMatchObject([[], [{ level: "info", file: "data/flags.txt" }]]);
  }
});

test("an edit with many leads starves no other, and the cap is told", async () => {
  const copies = Array.from({ length: 30 }, (_, index) => [`src/copy${index}.ts`, flags(`copy${index}`)]);
  const files = { ...FLAGS, ...Object.fromEntries(copies), "src/cli.ts": 'run("sync-all");', "README.md": "sync-all" };
  const { leads, diagnostics } = await review(files, { ...NEW_FLAG, "src/cli.ts": ["sync-all", "refresh"] });
  expect(leads).toHaveLength(20);
  expect(leads.slice(0, 3).map(({ untouched }) => untouched.file)).toContain("README.md");
  expect(diagnostics).toMatchObject([{ level: "info", code: "many-leads" }]);
});

test("what a change moves within a file is called neither removed nor new", async () => {
  const body = ["weighParcel(order.carrier);", "printLabel(order.address);", "bookCourier(order.slot);"].join("\n");
  const filler = Array.from({ length: 12 }, (_, i) => `export const rate${i} = ${i};`).join("\n");
  const ship = (steps: string) =>
    `export function ship(order) {\ncheckStock(order);\n${steps}\nnotify(order);\n}\n${filler}\n`;
  const files = { "src/ship.ts": ship(body), "src/return.ts": ship(body).replace("ship", "takeBack") };
  const leads = await leadsOf(files, {
    "src/ship.ts": `${ship("dispatch(order);")}function dispatch(order) {\n${body}\n}\n`,
  });
  expect(String(leads)).toContain("src/return.ts");
  expect(String(leads)).not.toMatch(/removed|the new `(weighParcel|printLabel|bookCourier)/);
});

test("code that only moves to another file gives no lead, unless it is edited on the way", async () => {
  const files = { ...FLAGS, "src/check.ts": `export const NAME = "check";\n\n${flags("check")}` };
  const moveTo = (text: string): Changes => ({
    "src/check.ts": 'export const NAME = "check";\n',
    "src/flags.ts": text,
  });
  expect(await leadsOf(files, moveTo(flags("check")))).toEqual([]);
  expect(String(await leadsOf(files, moveTo(flags("check").replaceAll("region", "zone"))))).toContain("src/backup.ts");
});
