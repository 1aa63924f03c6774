import { describe, expect, it } from "vitest";
import {
  type Changes,
  type Files,
  leftBehind,
  NEW_STATUS,
  placesLeft,
  report,
  STATUSES,
} from "../../testing/change.js";

const withOther = (code: string, path = "mail/labels.ts"): Files => ({
  "orders/status.ts": STATUSES["orders/status.ts"],
  [path]: code,
});
const each = (write: (status: string) => string, separator = "\n") =>
  ["draft", "placed", "shipped", "cancelled"].map(write).join(separator);

describe("a set that gains a member", () => {
  it("names the table that lacks it, in the code's own words", async () => {
    expect(await leftBehind(STATUSES, NEW_STATUS)).toEqual([
      {
        id: "left-behind:mail/labels.ts:orders/status.ts",
        subject: "OrderStatus",
        kind: "set",
        confidence: "high",
        basis: "mirror",
        edited: { file: "orders/status.ts", line: 1, symbol: "OrderStatus" },
        untouched: { file: "mail/labels.ts", line: 1, endLine: 6, symbol: "STATUS_LABELS" },
        difference: "`refunded` was added to `OrderStatus`; `STATUS_LABELS` in `mail/labels.ts` has only the other 4",
      },
    ]);
  });

  it.each([
    ["the rows of a list", "export const STATUS_TABS = [ROWS];", '{ label: "Order is KEY", value: "KEY" },'],
    ["an enum", "export enum Status {ROWS}", 'KEY = "Order is KEY",'],
  ])("names the key, and not the label, in %s", async (_, frame, row) => {
    const rows = each((status) => row.replaceAll("KEY", status));
    const files = { "orders/status.ts": frame.replace("ROWS", rows), "mail/status.ts": frame.replace("ROWS", rows) };
    const change = { "orders/status.ts": frame.replace("ROWS", `${rows}\n${row.replaceAll("KEY", "refunded")}`) };
    expect(await leftBehind(files, change)).toMatchObject([{ difference: expect.stringMatching(/^`refunded` was/) }]);
  });

  it.each([
    ["an array", `export const STATUSES = [${each((s) => `"${s}"`, ", ")}];`],
    ["a zod enum", `export const schema = z.object({ status: z.enum([${each((s) => `"${s}"`, ", ")}]) });`],
    ["an enum in another case", `export enum Status { ${each((s) => s.toUpperCase(), ", ")} }`],
    [
      "a switch",
      `export function statusIcon(status) { switch (status) { ${each((s) => `case "${s}": return ${s}Icon;`)} } }`,
    ],
    [
      "a chain of ifs",
      `export function statusIcon(status) { ${each((s) => `if (status === "${s}") return ${s}Icon;`)} }`,
    ],
    ["the rows of a list", `export const STATUS_TABS = [${each((s) => `{ value: "${s}", count: 0 },`)}];`],
    [
      "a menu",
      `export const StatusMenu = () => <select>${each((s) => `<option value="${s}" />`)}</select>;`,
      "web/Menu.tsx",
    ],
    [
      "a partial record",
      `export const STATUS_COLORS: Partial<Record<OrderStatus, number>> = { ${each((s) => `${s}: 1`, ", ")} };`,
    ],
    ["a Prisma enum", `enum OrderStatus {\n${each((s) => `  ${s.toUpperCase()}`)}\n}`, "db/schema.prisma"],
  ])("is missed in %s", async (_, code, path = "mail/labels.ts") => {
    expect(await placesLeft(withOther(code, path), NEW_STATUS)).toEqual([`${path}:1`]);
  });

  it.each([
    ["cancel", "refund"],
    ["refund", "cancel"],
  ])("tells two ends with one label apart by their functions, where %s is edited", async (edited, other) => {
    const method = (name: string, more: string) =>
      `  ${name}() { const draft = [${each((status) => `"${status}"`, ", ")}${more}]; return draft; }`;
    const code = (more = "") =>
      `export class Orders {\n${["cancel", "refund"].map((name) => method(name, name === edited ? more : "")).join("\n")}\n}`;
    const [{ difference }] = await leftBehind({ "orders.ts": code() }, { "orders.ts": code(', "returned"') });
    expect(difference).toContain(`added to \`Orders.${edited}.draft\`; \`Orders.${other}.draft\` in the same file`);
  });

  it("is missed in the same file", async () => {
    const files = { "orders/status.ts": Object.values(STATUSES).join("\n") };
    expect(await placesLeft(files, NEW_STATUS)).toEqual(["orders/status.ts:2"]);
  });

  it("is missed in a file that the change edits for another reason, at its new line", async () => {
    const changes: Changes = {
      ...NEW_STATUS,
      "mail/labels.ts": `export const SENDER = "shop";\n\n${STATUSES["mail/labels.ts"]}`,
    };
    expect(await placesLeft(STATUSES, changes)).toEqual(["mail/labels.ts:3"]);
  });

  it("is missed in a table of a folder's files", async () => {
    const names = ["stripe", "paypal", "adyen", "mollie", "klarna"];
    const files = {
      ...Object.fromEntries(names.map((name) => [`src/providers/${name}.ts`, `export const ${name} = 1;`])),
      "src/registry.ts": `export const PROVIDERS = [${names.map((name) => `"${name}"`)}];`,
    };
    expect(await placesLeft(files, { "src/providers/braintree.ts": "export const braintree = 2;" })).toEqual([
      "src/registry.ts:1",
    ]);
  });

  it.each([
    ["a docs menu", "docs/api/meta.json", (names) => JSON.stringify({ pages: names }), "docs/api/NAME.mdx"],
    [
      "a table of languages",
      "src/languages.ts",
      (names) => `export const LANGUAGES = { ${names.map((name, at) => `l${at}: { code: "${name}" }`)} };`,
      "public/locales/NAME/common.json",
    ],
  ])("is missed in %s that lists a folder", async (_, list, write, member) => {
    const names = ["de", "fr", "pl"];
    const files = Object.fromEntries(names.map((name) => [member.replace("NAME", name), "{}"]));
    expect(await placesLeft({ ...files, [list]: write(names) }, { [member.replace("NAME", "nl")]: "{}" })).toEqual([
      `${list}:1`,
    ]);
  });

  it("is no file that a language gains and English had", async () => {
    const names = ["common", "billing", "groups"];
    const filesOf = (language, all) =>
      Object.fromEntries(all.map((name) => [`locales/${language}/${name}.json`, "{}"]));
    const files = { ...filesOf("th", names), "src/pages.ts": `export const NAMESPACES = ${JSON.stringify(names)};` };
    const change = filesOf("th", ["home"]);
    expect(await placesLeft(files, change)).toEqual(["src/pages.ts:1"]);
    expect(await placesLeft({ ...files, ...filesOf("en", [...names, "home"]) }, change)).toEqual([]);
  });

  it.each([1, 4, 40])("is missed for sure in each of %i tables", async (count) => {
    const tables = Array.from({ length: count }, (_, at) => [`mail/labels${at}.ts`, STATUSES["mail/labels.ts"]]);
    const found = await leftBehind({ ...withOther(""), ...Object.fromEntries(tables) }, NEW_STATUS);
    expect(found.map(({ confidence }) => confidence)).toEqual(Array(count).fill("high"));
  });

  it("is missed for sure beside 201 other edited sets", async () => {
    const models = (more) =>
      Object.fromEntries(
        Array.from({ length: 201 }, (_, at) => [
          `db/m${at}.ts`,
          `export interface M${at} { a${at}: 1; b${at}: 1; c${at}: 1; ${more} }`,
        ]),
      );
    expect(await leftBehind({ ...STATUSES, ...models("") }, { ...models("note: 1"), ...NEW_STATUS })).toMatchObject([
      { confidence: "high", untouched: { file: "mail/labels.ts" } },
    ]);
  });

  it("is missed in a set of 301 members", async () => {
    const codes = Array.from({ length: 301 }, (_, at) => `"code${at}"`);
    const files = { "a.ts": `export type Code = ${codes.join(" | ")};`, "b.ts": `export const CODES = [${codes}];` };
    expect(await placesLeft(files, { "a.ts": [";", ' | "other";'] })).toEqual(["b.ts:1"]);
  });

  it("is found among many files that hold the same words", async () => {
    const prose = each((s) => `export const ${s}Count = count("${s}");\n`);
    const others = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`a/${at}.ts`, prose]));
    expect(await placesLeft({ ...others, ...STATUSES }, NEW_STATUS)).toEqual(["mail/labels.ts:1"]);
  });

  it.each([
    ["data for a preview", `export const PREVIEW_ORDERS = [${each((s) => `{ status: "${s}", total: 1 },`)}];`],
    ["a version that is kept as it was", `export const STATUSES_V1 = [${each((s) => `"${s}"`, ", ")}];`],
    ["a set that differed already", `export const STATUSES = [${each((s) => `"${s}"`, ", ")}, "lost"];`],
    ["a file that is made from the code", `{ "enum": [${each((s) => `"${s}"`, ", ")}] }`, "api/openapi.json"],
    ["a record that the compiler checks", STATUSES["mail/labels.ts"].replace("<string", "<OrderStatus")],
    [
      "a table that satisfies such a record",
      `export const LABELS = { ${each((s) => `${s}: 1`, ", ")} } satisfies Record<OrderStatus, number>;`,
    ],
    [
      "an exhaustive switch",
      `export function icon(s) { switch (s) { ${each((s) => `case "${s}": return 1;`)} default: assertNever(s); } }`,
    ],
    ["a list that picks some members", 'export const FINAL = ["shipped", "cancelled"];'],
    [
      "another set with two of its words",
      'export const POST = ["draft", "cancelled", "published", "archived", "scheduled"];',
    ],
    ["a set that has the member already", `export const STATUSES = [${each((s) => `"${s}"`, ", ")}, "refunded"];`],
    ["a test", STATUSES["mail/labels.ts"], "mail/labels.test.ts"],
    ["generated code", `// @generated\n${STATUSES["mail/labels.ts"]}`],
  ])("asks nothing of %s", async (_, code, path = undefined) => {
    expect(await placesLeft(withOther(code, path), NEW_STATUS)).toEqual([]);
  });

  it("names a route that lies in a folder called test", async () => {
    const route = "app/api/mail/test/route.ts";
    const files = { ...withOther(STATUSES["mail/labels.ts"], route), "package.json": '{"dependencies":{"next":"15"}}' };
    expect(await leftBehind(files, NEW_STATUS)).toMatchObject([{ untouched: { file: route } }]);
  });

  it("asks nothing where the change edits both, or deletes the other", async () => {
    expect(
      await placesLeft(STATUSES, { ...NEW_STATUS, "mail/labels.ts": ["};", '  refunded: "Paid back",\n};'] }),
    ).toEqual([]);
    expect(await placesLeft(STATUSES, { ...NEW_STATUS, "mail/labels.ts": null })).toEqual([]);
  });
});

describe("two sets that were equal", () => {
  const list = (name, more = "") => `export const ${name} = ["created", "assigned", "closed"${more}];`;
  const sizes = (name, more = "") => `export interface ${name} { size: "sm" | "md" | "lg"${more} }`;
  const cases = (name, more = "") =>
    `export function ${name}(f) { switch (f.type) { ${["Text", "Date", "Radio", more]
      .filter(Boolean)
      .map((m) => `case Field.${m}: return 1;`)
      .join("")} } }`;
  const call = (name, more = "") =>
    `export const ${name} = () => send({ method: 1, path: 2, body: 3, query: 4, summary: 5${more} });`;

  it.each([
    ["two lists of one name", list, "taskEvents", "TASK_EVENTS", ', "moved"', ["b.ts:1"]],
    ["the lists of two siblings", list, "slackEvents", "discordEvents", ', "moved"', []],
    ["the sizes of two components", sizes, "ButtonProps", "BadgeProps", ' | "xl"', []],
    ["two picks from one enum", cases, "fill", "check", "Email", []],
    ["two calls with the same options", call, "list", "create", ", deprecated: true", []],
  ])("and are %s", async (_, write, ours, theirs, more, places) => {
    expect(await placesLeft({ "a.ts": write(ours), "b.ts": write(theirs) }, { "a.ts": write(ours, more) })).toEqual(
      places,
    );
  });

  it("are not held together where the other lies in an older version of an API", async () => {
    const files = {
      "api/v2/events.ts": list("events"),
      "api/v1/events.ts": list("events"),
      "web/events.ts": list("events"),
    };
    expect(await placesLeft(files, { "api/v2/events.ts": list("events", ', "moved"') })).toEqual(["web/events.ts:1"]);
  });

  it("are not held together where the change handles the new member beside the other", async () => {
    const handled = `${STATUSES["mail/labels.ts"]}\nexport const labelOf = (s) => (s === "refunded" ? "Paid back" : STATUS_LABELS[s]);`;
    expect(await placesLeft(STATUSES, { ...NEW_STATUS, "mail/labels.ts": handled })).toEqual([]);
  });
});

describe("a set that loses a member", () => {
  it("names the table that keeps the old name", async () => {
    expect(await leftBehind(STATUSES, { "orders/status.ts": ["shipped", "dispatched"] })).toMatchObject([
      {
        confidence: "high",
        difference:
          "`shipped` became `dispatched` in `OrderStatus`; `STATUS_LABELS` in `mail/labels.ts` still has `shipped`",
      },
    ]);
  });

  it("leaves `Enum.Member` to the compiler", async () => {
    const files = {
      "a.ts": "export enum Plan { Hobby, Team, Scale }",
      "b.ts": "export const PLANS = [Plan.Hobby, Plan.Team, Plan.Scale];",
    };
    expect(await placesLeft(files, { "a.ts": ["Team, ", ""] })).toEqual([]);
  });

  it("is no edit where the members are only sorted", async () => {
    expect(await placesLeft(STATUSES, { "orders/status.ts": ['"draft" | "placed"', '"placed" | "draft"'] })).toEqual(
      [],
    );
  });
});

describe("fields", () => {
  const FIELDS = ["invoiceNumber", "issuedOn", "totalCents", "vatRate", "customerName"];
  const all = (write: (field: string) => string) => FIELDS.map(write).join("\n");
  const model = { "db/schema.prisma": `model Invoice {\n${all((f) => `  ${f} String`)}\n}` };
  const newColumn: Changes = { "db/schema.prisma": ["\n}", "\n  purchaseOrder String?\n}"] };
  const handler = {
    "api/invoice.ts": `export const getInvoice = (row) => json({ ${all((f) => `${f}: format(row, 1),`)} });`,
  };

  it.each([
    ["a validation schema", `export const invoiceSchema = z.object({ ${all((f) => `${f}: z.string(),`)} });`],
    ["a copy field by field", `export const duplicateInvoice = (old) => save({ ${all((f) => `${f}: old.${f},`)} });`],
    ["a pick list", `export const invoiceSelect = { ${all((f) => `${f}: true,`)} };`],
    ["a type", `export interface InvoiceDto { ${all((f) => `${f}: string;`)} }`],
  ])("a new column leads to %s", async (_, code) => {
    expect(await report({ ...model, "api/a.ts": code }, newColumn)).toMatchObject({
      open: [],
      leads: [{ untouched: { file: "api/a.ts" }, reason: expect.stringContaining("`purchaseOrder` was added") }],
    });
  });

  it.each([
    ["the client's own type", `export interface Invoice { ${all((f) => `${f}: string;`)} }`],
    ["the client's schema", `export const reply = z.object({ ${all((f) => `${f}: z.string(),`)} });`],
  ])("a renamed field of a payload is missed in %s", async (_, code) => {
    const found = await leftBehind(
      { ...handler, "web/a.ts": code },
      { "api/invoice.ts": ["totalCents", "amountCents"] },
    );
    expect(found).toMatchObject([{ difference: expect.stringContaining("`totalCents` became `amountCents`") }]);
  });

  it("leaves a required field of a type to the compiler", async () => {
    const files = {
      "a.ts": `export interface Invoice { ${all((f) => `${f}: string;`)} }`,
      "b.ts": `export const blank: Invoice = { ${all((f) => `${f}: "",`)} };`,
    };
    expect(await placesLeft(files, { "a.ts": ["vatRate: string;", "vatRate: string; dueOn: string;"] })).toEqual([]);
  });

  it("asks nothing of a narrow view of the same record", async () => {
    const view = "export interface Row { invoiceNumber: string; totalCents: number; selected: boolean }";
    expect(await placesLeft({ ...model, "web/a.ts": view }, newColumn)).toEqual([]);
  });
});

describe("what is equal by chance", () => {
  const declared = (name: string) => `export enum ${name} { Running, Completed, Failed, Invalid }`;
  const afterNewMember = (other: string) =>
    placesLeft({ "a/build.ts": declared("BuildStatus"), "b/other.ts": other }, { "a/build.ts": [" }", ", Lost }"] });

  it("a few statuses of one thing are not those of another", async () => {
    expect(await afterNewMember(declared("BuildState"))).toEqual(["b/other.ts:1"]);
    expect(await afterNewMember(declared("PaymentStatus"))).toEqual([]);
  });

  it("a switch follows the enum that it names", async () => {
    const cases = (name: string) =>
      `switch (a) { ${["Running", "Completed", "Failed", "Invalid"].map((each) => `case ${name}.${each}: go();`).join(" ")} }`;
    expect(await afterNewMember(cases("BuildStatus"))).toEqual(["b/other.ts:1"]);
    expect(await afterNewMember(cases("Phase"))).toEqual([]);
  });

  it("code that names an enum's members picks from it, unless it is a table or a switch without a default", async () => {
    const members = ["Draft", "Placed", "Shipped", "Cancelled"];
    const told = (code: string) =>
      placesLeft(
        { "a/status.ts": `export enum Status { ${members} }`, "b/other.ts": code },
        { "a/status.ts": [" }", ",Lost }"] },
      );
    const cases = members.map((member) => `case Status.${member}: return show${member}();`).join(" ");
    expect(await told(`export function show(status) { switch (status) { ${cases} } }`)).toEqual(["b/other.ts:1"]);
    expect(await told(`export function show(status) { switch (status) { ${cases} default: hide(); } }`)).toEqual([]);
    const rows = members.map((member) => `[Status.${member}]: 1`);
    expect(await told(`export const ranks = { ${rows} };`)).toEqual(["b/other.ts:1"]);
    expect(await told(`export const shown = [${members.map((member) => `Status.${member}`)}];`)).toEqual([]);
  });

  it("two lists whose names have nothing in common must be long", async () => {
    const told = (members: string) =>
      placesLeft(
        { "a/list.ts": `export const columns = [${members}];`, "b/list.ts": `export const tags = [${members}];` },
        { "a/list.ts": ["]", ', "subscribed"]'] },
      );
    expect(await told('"email", "firstName", "lastName"')).toEqual([]);
    expect(await told('"email", "firstName", "lastName", "company", "locale"')).toEqual(["b/list.ts:1"]);
  });

  it("a list that is mostly replaced is a new list", async () => {
    const list = 'export const pick = (kind) => ["draft", "placed", "shipped", "cancelled"].includes(kind);';
    const files = { "a/list.ts": list, "b/list.ts": list };
    const told = async (to: string) =>
      (await leftBehind(files, { "a/list.ts": ['"shipped", "cancelled"', to] })).filter(({ kind }) => kind === "set");
    expect(await told('"shipped", "cancelled", "lost"')).toHaveLength(1);
    expect(await told('"lost", "found"')).toEqual([]);
  });
});
