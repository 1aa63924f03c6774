import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ts } from "ts-morph";
import { describe, expect, it } from "vitest";
import { scratchDir } from "../../../../test/support/repo.js";
import { discoverImprovements } from "../discover.js";
import { tangledFile, times } from "../testing/cases.js";

const TSCONFIG = {
  compilerOptions: { strict: true, lib: ["es2022"], types: [], jsx: "preserve", noUnusedLocals: true },
};
const thresholds = { godFunctionLines: 30, godFunctionComplexity: 100 };

/** Plans for the finding `id` as if a person had scored it highest, and applies its patch with git. */
async function carryOut(files, id, options = {}) {
  const dir = scratchDir({ "package.json": { name: "shop" }, "tsconfig.json": TSCONFIG, ...files });
  const settings = { dir, cache: false, thresholds, confirm: [id], scores: [{ id, impact: 5 }], ...options };
  const result = await discoverImprovements(settings);
  const step = result.steps.find(({ findings }) => findings.includes(id));
  const read = (file) => readFileSync(join(dir, file), "utf8");
  if (step?.patch.diff)
    execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], {
      cwd: dir,
      input: step.patch.diff,
    });
  return { step, result, read, dir };
}

const RUN = "god-function:src/index.ts#run";
const breakUp = (text, options) => carryOut({ "src/index.ts": text }, RUN, options);

/** What `run` of a module gives for each input. */
function resultsOf(text, inputs) {
  const exports = {};
  new Function("exports", ts.transpile(text, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 }))(
    exports,
  );
  return inputs.map((input) => exports.run(input));
}

const checks = (target, indent = "      ") => times(20, (i) => `${indent}if (${target} > ${i}) log.push("over ${i}");`);
const switchOn = `type Event = { kind: "paid"; amount: number } | { kind: "sent"; weight: number } | { kind: "lost" };

export function run(event: Event): string[] {
  const log: string[] = [];
  switch (event.kind) {
    case "paid": {
      if (event.amount < 0) break;
${checks("event.amount")}
      break;
    }
    case "sent": {
${checks("event.weight")}
      return log.reverse();
    }
  }
  log.push("done");
  return log;
}
`;
const EVENTS = [
  { kind: "paid", amount: -1 },
  { kind: "paid", amount: 3 },
  { kind: "sent", weight: 2 },
  { kind: "lost" },
];

describe("a break-up", () => {
  it("gives each case a function, and the code does what it did", async () => {
    const { step, read } = await breakUp(switchOn);
    expect(step.patch).toMatchObject({ status: "checked", note: "it adds no type error, import cycle or route" });
    expect(read("src/index.ts")).toContain('case "paid": {\n      handlePaid(event, log);\n      break;');
    expect(read("src/index.ts")).toContain("return handleSent(event, log);");
    expect(resultsOf(read("src/index.ts"), EVENTS)).toEqual(resultsOf(switchOn, EVENTS));
  });

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["tabs", (text) => text.replaceAll("  ", "\t")],
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["no last line end", (text) => text.trimEnd()],
  ])("keeps %s", async (_, saved) => {
    const [plain, other] = [await breakUp(switchOn), await breakUp(saved(switchOn))];
    expect(other.step.patch.status).toBe("checked");
    expect(other.read("src/index.ts")).toBe(saved(plain.read("src/index.ts")));
  });

  it("has no patch for a file that is not UTF-8", async () => {
    const { step } = await breakUp(Buffer.from(`\ufeff${switchOn}`, "utf16le"));
    expect(step.patch).toEqual({ status: "none", note: "`src/index.ts` is not saved as UTF-8" });
  });

  const withValue = (after = "") => `export function run(limit: number): string[] {
  const labels = [1, 2].map((size) => {
    const log: string[] = [];
${checks("size * limit", "    ")}
    return () => log.join() + limit;
  });
${after}
${times(18, "  void limit;")}
  return labels.map((label) => label());
}
`;

  it("makes a function of one long value", async () => {
    const text = withValue();
    const { read } = await breakUp(text);
    expect(read("src/index.ts")).toContain("const labels = buildLabels(limit);");
    expect(resultsOf(read("src/index.ts"), [0, 3])).toEqual(resultsOf(text, [0, 3]));
  });

  it("makes no function of plain data", async () => {
    const list = `  const labels = [\n${times(22, (i) => `    "label ${i}",`)}\n  ];`;
    const { step } = await breakUp(withValue().replace(/ {2}const labels.*?\n {2}\}\);/s, list));
    expect(step.patch).toMatchObject({ status: "none", note: expect.stringContaining("too little of it") });
  });

  it("leaves lines whose copy of a variable would go stale", async () => {
    const { step } = await breakUp(withValue("  limit += 1;"));
    expect(step.patch).toMatchObject({ status: "none", note: expect.stringContaining("too little of it") });
  });

  it("leaves lines that rely on what a condition tells of a property", async () => {
    const text = (test) =>
      `import type { User } from "absent";\nexport function run(user: User, log: string[]) {\n  if (${test}) {\n    for (const member of user.all) {\n${checks("user.team.size + member")}\n    }\n    void 0;\n  } else {\n${times(30, "    void user;")}\n  }\n}\n`;
    expect((await breakUp(text("log"))).step.actions.join()).toContain("processMember");
    expect((await breakUp(text("user.team"))).step.patch.status).toBe("none");
  });

  it.each([
    ["let total: Money;", false],
    ["let total: Money | undefined;", true],
    ["let total: Money = start;", true],
  ])("passes no variable that has no value yet, though its type is not installed: %s", async (declaration, isMade) => {
    const { step } = await breakUp(`import type { Money } from "absent";
export function run(kind: string, start: Money, log: string[]) {
  ${declaration}
  switch (kind) {
    case "paid": {
${checks("start")}
      total = start;
      break;
    }
    default:
${times(18, "      total = start;")}
  }
  return total;
}
`);
    expect(step.actions.join().includes("handlePaid")).toBe(isMade);
  });

  it.each([
    ["let region: unknown = null;", false],
    ["const region: unknown = { current: null };", true],
  ])("copies no variable that markup assigns through `ref`: %s", async (declaration, isMade) => {
    const text = `export function run(rows: string[], later: (then: () => unknown) => void) {
  ${declaration}
  later(() => region);
${times(18, "  void rows;")}
  return (
    <main>
      {rows.map((row) => (
        <p ref={region}>
${times(20, "          <b>{row}</b>")}
        </p>
      ))}
    </main>
  );
}
`;
    const { step } = await carryOut({ "src/index.tsx": text }, "god-function:src/index.tsx#run");
    expect(step.actions.join().includes("RowItem")).toBe(isMade);
  });

  it("takes out the handlers that a long function registers", async () => {
    const handler = (name) =>
      `  on("${name}", (size) => {\n${checks(`size + "${name}".length`, "    ")}\n${checks(`-"${name}".length`, "    ")}\n  });`;
    const { read } = await breakUp(
      `export function run(on: (name: string, then: (size: number) => void) => void, log: string[]) {\n${["order:paid", "order:sent"].map(handler).join("\n")}\n}\n`,
    );
    expect(read("src/index.ts")).toContain('on("order:paid", (size) => {\n    handleOrderPaid(size, log);\n  });');
  });

  it("gives markup a component, and a memo with a ref of its own a hook", async () => {
    const text = `declare const useMemo: <T>(make: () => T, on: unknown[]) => T;
declare const useRef: () => { current: string };
export function run({ size, rows }: { size: number; rows: string[] }) {
  const note = useRef();
  note.current = "";
  const last = useRef();
  const warnings = useMemo(() => {
    const log = [note.current, last.current];
${checks("size", "    ")}
    return log;
  }, [size]);
  return (
    <main>
      {rows.map((row) => (
        <p key={row}>
${times(20, "          <b>{row}{warnings}</b>")}
        </p>
      ))}
    </main>
  );
}
`;
    const { read } = await carryOut({ "src/index.tsx": text }, "god-function:src/index.tsx#run");
    expect(read("src/index.tsx")).toContain("const warnings = useWarnings(note, size);");
    expect(read("src/index.tsx")).toContain("}, [size, note]);");
    expect(read("src/index.tsx")).toMatch(/<RowItem\s+key=\{row\}\s+row=\{row\}\s+warnings=\{warnings\}\s+\/>/);
  });

  it("makes a plain function, and no hook, of what React only keeps", async () => {
    const { read } = await breakUp(`declare const useCallback: <T>(run: T, on: unknown[]) => T;
export function run(log: string[]) {
  const weigh = useCallback((size: number) => {
${checks("size", "    ")}
${checks("-size", "    ")}
  }, [log]);
${times(30, (i) => `  weigh(${i});`)}
}
`);
    expect(read("src/index.ts")).toContain("useCallback((size: number) => {\n    runWeigh(size, log);\n  }, [log]);");
  });

  it("leaves a cut of which another function of the file has a copy", async () => {
    const { step } = await breakUp(
      `${switchOn}\n${switchOn.replace("type Event", "type Other").replace("run(", "replay(")}`,
    );
    expect(step.patch).toMatchObject({ status: "none", note: expect.stringContaining("too little of it") });
  });

  it("sees the types that a returned object loses, though the service is shown a `throw` in its place", async () => {
    const { step, result } =
      await breakUp(`declare const serve: (name: string, find: (size: number) => { weigh(by: number): number }) => void;
export function run(log: string[]) {
  serve("account", (size) => {
${checks("size", "    ")}
${checks("-size", "    ")}
    return { weigh: (by) => by * size };
  });
${times(30, (i) => `  log.push("${i}");`)}
}
`);
    expect(step).toBeUndefined();
    expect(result.nextPhase[0].reason).toContain("adds a type error at `by`");
  });

  it("stays a step, without a patch, where the compiler prints a type that it could not find", async () => {
    const files = {
      "src/rates.ts": 'import type { Static } from "absent";\nexport const rates: { zones: Static<"zones"> }[] = [];',
      "src/index.ts": `import { rates } from "./rates.js";\n${switchOn}`
        .replace("  switch (", "  const [rate] = rates;\n  switch (")
        .replace("event.amount < 0", "!rate")
        .replace("event.weight > 0", "rate"),
    };
    const { step } = await carryOut(files, RUN);
    expect(step.actions).toHaveLength(2);
    expect(step.patch).toEqual({ status: "none", note: "some of its variables have types that a person has to name" });
  });

  it("promises the lines that are left, also where a value starts below its name", async () => {
    const text = `export function run(size: number) {
  const sizes =
    [
${times(25, (i) => `      Math.max(size, ${i}),`)}
    ];
${times(25, (i) => `  String(sizes[${i}]);`)}
}
`;
    const { result, read } = await breakUp(text);
    expect(read("src/index.ts")).toContain("buildSizes(size)");
    expect(result.metrics).toMatchObject([{ target: read("src/index.ts").split("\n").indexOf("}") + 1 }]);
  });

  it("keeps the negation of a comment in the name", async () => {
    const { step } = await breakUp(`export function run(size: number, log: string[]) {
  // Log the not weighed parcels
  for (let at = 0; at < 1; at++) {
${checks("size", "    ")}
  }
${times(20, (i) => `  log.push("${i}");`)}
}
`);
    expect(step.actions.join()).toContain("`logNotWeighedParcels`");
  });

  it("gives a long type that was inferred one name for all its cuts", async () => {
    const text = switchOn
      .replace("  switch (", `  const taxRates = { ${times(12, (i) => `zone${i}: ${i}`, ", ")} };\n  switch (`)
      .replace("event.amount < 0", "event.amount < taxRates.zone0")
      .replace("event.weight > 0", "event.weight > taxRates.zone0");
    const { step, read } = await breakUp(text);
    expect(step.patch.status).toBe("checked");
    expect(read("src/index.ts").match(/^type TaxRates = \{ zone0: number; .*\};$/gm)).toHaveLength(1);
    expect(read("src/index.ts").match(/taxRates: TaxRates\b/g)).toHaveLength(2);
    expect(read("src/index.ts")).toMatch(/^type /);
  });

  it.each([
    ["() =>", "ReturnType<typeof api.open>"],
    ["<T = 1>(mode?: T) =>", "Client"],
  ])("names a long type after the call that made the value, unless that is generic: %s", async (head, type) => {
    const members = times(12, (i) => `member${i}: ${i}`, ", ");
    const files = {
      "src/api.ts": `export const api = { open: ${head} ({ ${members} }) };`,
      "src/index.ts": `import { api } from "./api.js";\n${switchOn}`
        .replace("  switch (", "  const client = api.open();\n  switch (")
        .replace("event.amount < 0", "event.amount < client.member0")
        .replace('log.push("done")', 'log.push("done" + client.member1)'),
    };
    expect((await carryOut(files, RUN)).read("src/index.ts")).toContain(`client: ${type}`);
  });

  it.each([
    [{}, true],
    [{ "babel-plugin-react-compiler": "1" }, false],
  ])("hides no reading of a live object in a hook that React Compiler would cache: %j", async (needs, isMade) => {
    const text = `declare const useMemo: <T>(make: () => T, on: unknown[]) => T;
declare const useId: () => string;
export function run(form: { watch(): number }) {
  const id = useId();
  const warnings = useMemo(() => {
    const log = [id];
${checks("form.watch()", "    ")}
    return log;
  }, [form.watch()]);
${times(20, (i) => `  warnings.push("${i}");`)}
}
`;
    const files = { "package.json": { name: "shop", devDependencies: needs }, "src/index.ts": text };
    expect((await carryOut(files, RUN)).read("src/index.ts").includes("useWarnings(form)")).toBe(isMade);
  });

  it.each([
    ["new Shop().run(event)", true],
    ["(Shop.prototype as any).run.call({ log: [] }, event)", false],
  ])("adds no method that a stand-in for the class would lack: %s", async (call, isMade) => {
    const text = switchOn
      .replace("export function run", "export class Shop {\nlog: string[] = [];\nrun")
      .replace("  const log: string[] = [];\n", "")
      .replace(/(?<!\n)\blog\b/g, "this.log");
    const test = `import { Shop } from "./index";\nit("runs", () => ${call});`;
    const files = { "src/index.ts": `${text}}\n`, "src/index.test.ts": test };
    const { read } = await carryOut(files, "god-function:src/index.ts#Shop.run");
    expect(read("src/index.ts").includes("this.handlePaid(event)")).toBe(isMade);
  });

  it("gives no function to each of two copies", async () => {
    const { result } = await breakUp(switchOn.replaceAll("weight", "amount"), {
      thresholds: { ...thresholds, duplicateLines: 50 },
    });
    expect(result.steps.map(({ patch }) => patch)).toEqual([
      { status: "none", note: expect.stringContaining("too little") },
    ]);
  });

  it("names a section after its comment, unless that only explains", async () => {
    const under = async (comment) => {
      const text = `export function run(size: number): string[] {\n  const log = [""].slice(1);\n  void size;\n  // ${comment}\n${checks("size", "  ")}\n  // Done\n${times(18, "  void size;")}\n  return log.sort();\n}\n`;
      return (await breakUp(text)).step.actions.join();
    };
    expect(await under("Step 2: Collect the warnings, if any")).toContain("`collectWarnings`");
    expect(await under("This is slow for large sizes")).not.toContain("the section");
  });

  it("is not offered as checked where a dependency is not installed", async () => {
    const { step } = await breakUp(`import type { Event } from "events-kit";\n${switchOn.replace(/.*/, "")}`);
    expect(step.patch).toMatchObject({
      status: "unchecked",
      note: expect.stringContaining("`events-kit` are not installed"),
    });
    expect(step.patch.note).toContain("may fail your type check. Install the repo's dependencies");
  });

  describe("under a tsconfig that extends another", () => {
    const text = `export function run(paths: string[]): string[] {
  const first = paths[0];
  const log: string[] = [];
${checks("String(first).length", "  ")}
${times(20, "  void first;")}
  return log;
}
`;
    const repo = (base) => ({
      "package.json": { name: "shop", workspaces: ["config"] },
      "tsconfig.json": { ...TSCONFIG, extends: base },
      "config/package.json": { name: "@shop/config" },
      "config/plain.json": {},
      "config/strict.json": { extends: "./indexes.json" },
      "config/indexes.json": { compilerOptions: { noUncheckedIndexedAccess: true } },
      "src/index.ts": text,
    });
    const patchUnder = async (base) => (await carryOut(repo(base), RUN)).step?.patch;

    it("is checked with the options of a sibling package", async () => {
      const checkedWith = (text) => ({ status: "checked", diff: expect.stringContaining(text) });
      expect(await patchUnder("@shop/config/plain.json")).toMatchObject(checkedWith("(first: string)"));
      expect(await patchUnder("@shop/config/strict.json")).toMatchObject(checkedWith("(first: string | undefined)"));
    });

    it("is not offered as checked where that is not installed", async () => {
      expect(await patchUnder("@tsconfig/strictest")).toMatchObject({
        status: "unchecked",
        note: expect.stringContaining("extends one that is not installed"),
      });
    });
  });

  it("moves a closure whole only if it needs nothing around it", async () => {
    const text = (bound) => `/** The entry. */
export function run(size: number): string[] {
  // Says what is too large.
  const warningsFor = (amount: number): string[] => {
    const log: string[] = [];
${times(30, (i) => `    if (amount > ${bound} + ${i}) log.push("over ${i}");`)}
    return log;
  };

${times(25, "  void size;")}
  return warningsFor(2 * size);
}
`;
    const moved = (await breakUp(text("1"))).read("src/index.ts");
    expect(moved).toMatch(/^\/\/ Says what is too large.\nconst warningsFor = .*\n {2}const log/);
    expect(moved).toContain("};\n\n/** The entry. */\nexport function run(size: number): string[] {\n  void size;");
    expect(resultsOf(moved, [0, 5])).toEqual(resultsOf(text("1"), [0, 5]));

    // It would stay only to forward, which a reader has to ask for.
    const unasked = (await breakUp(text("size"))).read("src/index.ts");
    expect(unasked).toContain("\n  const warningsFor = ");
    expect(unasked).not.toContain("runWarningsFor");
    const answer = ({ questions }) =>
      questions.filter(({ id }) => id.startsWith("cut:")).map(({ id }) => ({ id, choice: "yes", reason: "One job." }));
    const forwarded = (await breakUp(text("size"), { answer })).read("src/index.ts");
    expect(forwarded).toContain("return runWarningsFor(amount, size);");
    expect(resultsOf(forwarded, [0, 5])).toEqual(resultsOf(text("size"), [0, 5]));
  });

  it("takes an answer's name, and leaves the cut that an answer refuses", async () => {
    const answer = ({ questions }) =>
      questions
        .filter(({ id }) => id.startsWith("cut:"))
        .map(({ id, text }) => ({
          id,
          choice: text.includes("paid") ? "yes" : "no",
          reason: "Read it.",
          name: "logPayment",
        }));
    const { read, result } = await breakUp(switchOn, { answer });
    expect(read("src/index.ts")).toContain("logPayment(event, log);");
    expect(read("src/index.ts")).not.toContain("handleSent");
    expect(result.opinions.map(({ choice }) => choice).sort()).toEqual(["no", "yes"]);
  });

  it("takes no code for a name", async () => {
    const answer = ({ questions }) =>
      questions.map(({ id }) => ({ id, choice: "yes", reason: "", name: "a(); steal" }));
    expect((await breakUp(switchOn, { answer })).step.patch.diff).not.toContain("steal");
  });
});

it("gives a move the target that its patch reaches", async () => {
  const text = `import { strict } from "./strict";\n\n${tangledFile().replaceAll("\nfunction", "\n\n// A part.\nfunction")}\nstrict();\n`;
  const files = { "tsconfig.json": {}, "src/index.ts": text, "src/strict.ts": "export const strict = () => 1;\n" };
  const { step, result, read } = await carryOut(files, "god-file:src/index.ts", { thresholds: {} });
  expect(step.patch.status).toBe("checked");
  expect(result.metrics).toMatchObject([{ target: read("src/index.ts").split("\n").length - 1 }]);
});

describe("a merge", () => {
  const helper = `function rate(size: number): string[] {\n  const log: string[] = [];\n${checks("size", "  ")}\n  return log;\n}\n`;
  const COPIES = "duplication:src/a.ts+src/b.ts";
  const index = { "src/index.ts": 'export * from "./a.js";\nexport * from "./b.js";\n' };
  const user = (name, head = "", copy = helper) => `${head}${copy}\nexport const ${name} = rate(1);\n`;

  it("keeps one copy, in a module that both import", async () => {
    const { step, read } = await carryOut({ ...index, "src/a.ts": user("a"), "src/b.ts": user("b") }, COPIES);
    expect(step.patch.status).toBe("checked");
    expect(read("src/rate.ts")).toBe(`export ${helper}`);
    expect(read("src/b.ts")).toBe('import { rate } from "./rate.js";\n\nexport const b = rate(1);\n');
  });

  it("is left to a person where one name means two things", async () => {
    const copy = helper.replace("return log", "return allow(log)");
    const lists = Object.fromEntries(
      ["x", "y"].map((name) => [`src/${name}.ts`, "export const allow = (log: string[]) => log;"]),
    );
    const [a, b] = [
      ["a", "x"],
      ["b", "y"],
    ].map(([name, from]) => user(name, `import { allow } from "./${from}.js";\n`, copy));
    const { step } = await carryOut({ ...index, ...lists, "src/a.ts": a, "src/b.ts": b }, COPIES);
    expect(step.patch).toEqual({ status: "none", note: "the copies differ, in their text or in what they import" });
  });

  it("is not proposed where it would add an import cycle", async () => {
    const copy = helper.replace("return log", "return [...log, base]");
    const head = 'import { base } from "./base.js";\n';
    const base = 'import { a } from "./a.js";\nexport const base = "";\nexport const late = () => a;';
    const files = {
      ...index,
      "src/base.ts": base,
      "src/a.ts": user("a", head, copy),
      "src/b.ts": user("b", head, copy),
    };
    const { step, result } = await carryOut(files, COPIES);
    expect(step).toBeUndefined();
    expect(result.nextPhase.map(({ reason }) => reason).join()).toContain("adds an import cycle");
  });

  it("leaves the break in each case that had a copy", async () => {
    const copy = (kind) => `    case "${kind}": {\n      log.push("${kind}");\n${checks("size")}\n      break;\n    }`;
    const text = `export function run(kind: string) {\n  const [size, log] = [kind.length, [kind]];\n  switch (kind) {\n${copy("paid")}\n${copy("returned")}\n  }\n  return log;\n}\n`;
    const { read } = await carryOut({ "src/index.ts": text }, "duplication:src/index.ts");
    expect(read("src/index.ts").match(/\(size, log\);\n {6}break;/g)).toHaveLength(2);
    expect(resultsOf(read("src/index.ts"), ["paid", "returned"])).toEqual(resultsOf(text, ["paid", "returned"]));
  });

  it("makes one function of statements that two functions repeat", async () => {
    const copy = (name, end) =>
      `function ${name}(size: number) {\n  const log: string[] = [];\n${checks("size", "  ")}\n  return ${end};\n}\n`;
    const text = `${copy("first", "log[0]")}\n${copy("count", "log.length")}\nexport const run = (size: number) => [first(size), count(size)];\n`;
    const { read } = await carryOut({ "src/index.ts": text }, "duplication:src/index.ts");
    expect(read("src/index.ts").match(/= getLog\(size\)/g)).toHaveLength(2);
    expect(resultsOf(read("src/index.ts"), [0, 5])).toEqual(resultsOf(text, [0, 5]));
  });
});

describe("a deletion", () => {
  it("takes along what only the export used", async () => {
    const files = {
      "src/index.ts": 'import { live } from "./a.js";\nlive();\n',
      "src/b.ts": "export const one = 1;\nexport const two = 2;\n",
      "src/a.ts":
        'import { one, two } from "./b.js";\n\nconst twice = () => two;\n\n/** Old. */\nexport const dead = () => twice();\n\nexport const live = () => one;\n',
    };
    const { read } = await carryOut(files, "unused-export:src/a.ts#dead");
    expect(read("src/a.ts")).toBe('import { one } from "./b.js";\n\nexport const live = () => one;\n');
  });

  it("leaves one blank line where neighbours stood", async () => {
    const text = "const one = 1;\n\nconst two = 2;\nexport const dead = two;\n\nexport const live = one;\n";
    const files = { "src/index.ts": 'import { live } from "./a.js";\nlive;\n', "src/a.ts": text };
    const { read } = await carryOut(files, "unused-export:src/a.ts#dead");
    expect(read("src/a.ts")).toBe("const one = 1;\n\nexport const live = one;\n");
  });

  it("is not held up by an empty file", async () => {
    const live = Object.fromEntries(["a", "b", "c"].map((name) => [`src/${name}.ts`, "export {};"]));
    const index = ["a", "b", "c"].map((name) => `import "./${name}.js";\n`).join("");
    const files = { ...live, "src/index.ts": index, "src/old.ts": "export const a = 1;", "src/blank.ts": "" };
    const { read, step } = await carryOut(files, "unused-file:src/old.ts");
    expect(() => read("src/old.ts")).toThrow("ENOENT");
    expect(step.patch.note).toContain("Delete the empty `src/blank.ts` yourself");
  });

  it("removes a file, whatever its name", async () => {
    const { read } = await carryOut(
      { "src/index.ts": "", "src/größe x.ts": "export const a = 1;" },
      "unused-file:src/größe-x.ts",
    );
    expect(() => read("src/größe x.ts")).toThrow("ENOENT");
  });
});
