import { describe, expect, it } from "vitest";
import { renderRoadmap } from "../../render/roadmap.js";
import { commitsThat, longHistory, resultOf, tangledFile, times } from "../../testing/cases.js";

const withEntry = (files) => ({
  ...files,
  "src/index.ts": Object.keys(files)
    .map((file, i) => `import * as m${i} from "./${file.slice(4)}"; use(m${i});`)
    .join("\n"),
});
const check = (name, i) => `if (order.${name}${i} > ${i}) total += ${name}Fee(${i});`;
const block = (name) => `if (order.${name}) {\n${times(30, (i) => check(name, i))}\n}`;
const intricate = (name) =>
  `export function ${name}(order) {\nlet total = 0;\n${block(`${name}Tax`)}\n${block(`${name}Post`)}\n${block(`${name}Duty`)}\nreturn total;\n}`;
const fixesTo = (name, count) =>
  commitsThat(count, "fix: fee", (i) => ({ [`src/${name}.ts`]: [check(`${name}Tax`, i % 9)] }));
const plan = (files, commits, config) => resultOf(withEntry(files), { commits: longHistory(...commits), config });

describe("with a history that tells", () => {
  const files = { "src/quote.ts": intricate("quote"), "src/bill.ts": intricate("bill"), "src/big.ts": tangledFile() };

  it("plans no phase for a large file that nobody touches", async () => {
    const { gate, steps } = await plan(files, []);
    expect([gate.result, steps]).toEqual(["none", []]);
    expect(gate.reason).toContain("has cost enough");
  });

  it("says where the history is too short", async () => {
    const { gate, hypothesis } = await resultOf({ ...withEntry(files), "src/big.test.ts": 'import "./big";' });
    expect(gate.reason).toContain("rests on the shape of the code alone");
    expect(hypothesis.against).toEqual(["The history does not show what it has cost."]);
  });

  it("ranks files by their fixes, and shows what each has cost", async () => {
    const result = await plan(files, [fixesTo("bill", 5), fixesTo("quote", 20)]);
    expect(result.steps).toMatchObject([
      { title: "Break up `quote` in `src/quote.ts`", priority: 16, cost: { since: "2025-06", commits: 20, fixes: 20 } },
      { title: "Break up `bill` in `src/bill.ts`", priority: 12, cost: { commits: 5, fixes: 5 } },
    ]);
    expect(result.steps[1].cause).toBe(
      "`src/bill.ts` has taken 5 commits (5 fixes) since 2025-06. 5 commits (5 fixes) edited `bill`, which has 93 branches in 100 lines. All of them landed in one part that needs little of the rest, and could be read and tested alone.",
    );
    expect(result.steps[0].outcome).toBe("Cyclomatic complexity of `quote` in `quote.ts`: from 94 to at most 64.");
    expect(result.hypothesis.files).toEqual(["src/quote.ts"]);
    expect(renderRoadmap(result)).toContain('**Evidence:** `005cccccc` "fix: fee 0"');
  });

  it("takes no chore for a fix", async () => {
    const chores = ["chore: fix lint", "fix typo", "feat: fix-up tool", "Prefix names"].flatMap((subject) =>
      commitsThat(5, subject, (i) => ({ "src/bill.ts": [check("billTax", i)] })),
    );
    const { steps } = await plan(files, [chores, fixesTo("bill", 5)]);
    expect(steps[0].cost).toMatchObject({ commits: 25, fixes: 5 });
  });

  it.each(["churn-hotspot:src/quote.ts", "god-function:src/quote.ts#quote"])(
    "keeps to the acceptance %s",
    async (id) => {
      const { steps } = await plan(files, [fixesTo("quote", 20)], {
        accept: [{ id, reason: "It follows the tax law." }],
      });
      expect(steps.flatMap(({ findings }) => findings)).not.toContain(id);
      expect(steps.filter(({ cause }) => cause.includes("93 branches"))).toEqual([]);
    },
  );

  it("breaks up no function whose commits land outside its parts", async () => {
    const tail = (i) => `total = round${i}(total);`;
    const text = intricate("quote").replace("return total;", `${times(9, tail)}\nreturn total;`);
    const commits = commitsThat(9, "fix: round", (i) => ({ "src/quote.ts": [tail(i)] }));
    expect((await plan({ "src/quote.ts": text }, [commits])).steps).toEqual([]);
  });

  it("breaks up no function where only a few of its commits land in its parts", async () => {
    const tail = (i) => `total = round${i}(total);`;
    const text = intricate("quote").replace("return total;", `${times(14, tail)}\nreturn total;`);
    const commits = commitsThat(14, "fix: round", (i) => ({ "src/quote.ts": [tail(i)] }));
    expect((await plan({ "src/quote.ts": text }, [commits, fixesTo("quote", 3)])).steps).toEqual([]);
  });

  it("gives an import cycle as evidence for a split", async () => {
    const cyclic = {
      "src/big.ts": `import { tax } from "./tax";\n${tangledFile().replace("main() {", "main() { tax();")}`,
      "src/tax.ts": 'import main from "./big"; export const tax = () => main;',
    };
    const commits = commitsThat(8, "fix: refund", (i) => ({ "src/big.ts": [`refund += ${i};`] }));
    const told = "`src/big.ts` and `src/tax.ts` import each other, so neither loads without the other.";
    const { steps, hypothesis } = await plan(cyclic, [commits]);
    expect(steps[0].cause).toContain(told);
    expect(hypothesis.for).toContain(told);
    const stated = await plan(cyclic, [], { hypothesis: { text: "Tax has no owner", files: ["src/tax.ts"] } });
    expect(stated.hypothesis.for).toEqual([expect.stringContaining("import each other")]);
  });

  it("moves no part that is most of its file", async () => {
    const text = tangledFile(["refund"]).replace(/(main\(\) \{\n)[^}]+/, "$1refundTotalOf(1);");
    const commits = commitsThat(8, "fix: refund", (i) => ({ "src/big.ts": [`refund += ${i};`] }));
    const { steps } = await plan({ "src/big.ts": text }, [commits], { thresholds: { godFileLines: 50 } });
    expect(steps.filter(({ title }) => /^(Extract|Move)/.test(title))).toEqual([]);
  });

  it("extracts the part in which the commits land", async () => {
    const commits = commitsThat(8, "fix: refund", (i) => ({ "src/big.ts": [`refund += ${i};`] }));
    const { steps } = await plan(files, [commits]);
    expect(steps.map(({ title }) => title)).toEqual(["Extract `refund-total` from `src/big.ts`"]);
    expect(steps[0].cause).toContain("8 commits (8 fixes) edited that part, all of them without touching the rest.");
  });
});

describe("a long file without a seam between its declarations", () => {
  const body = (name) =>
    times(45, (i) => `if (x > ${i}) await this.${name}Store.save${i}(x);`).replaceAll(/if \(x > \d*[1-9]\) /g, "");
  const methods = (topic) =>
    ["add", "remove", "list"].map((verb) => `async ${verb}${topic}(x) {\n${body(verb + topic)}\n}`).join("\n");
  const service = (heritage) =>
    `export class TeamService ${heritage} {\n${["Member", "Invoice", "Avatar"].map(methods).join("\n")}\n}`;
  const commits = commitsThat(8, "fix: members", (i) => ({
    "src/team.ts": [`await this.addMemberStore.save${i + 1}(x);`],
  }));

  it("has its class split by subject", async () => {
    const [step] = (await plan({ "src/team.ts": service("") }, [commits])).steps;
    expect(step.title).toBe("Split `TeamMemberService` off `TeamService`");
    expect(step.actions[0]).toContain("Move `addMember`, `removeMember` and `listMember` (141 lines)");
  });

  it("is not split where its methods may be routes", async () => {
    const text = service("").replace("async addMember(", "@Post() async addMember(");
    const { steps } = await plan({ "src/team.ts": text, "src/other.ts": "export {};" }, [commits]);
    expect(steps.map(({ title }) => title)).toEqual(["What keeps changing `src/team.ts`?"]);
  });

  it("is not split where the rest calls into the subject", async () => {
    const text = service("").replace("async addAvatar(x) {", "async addAvatar(x) { this.listMember(x);");
    const { steps } = await plan({ "src/team.ts": text, "src/other.ts": "export {};" }, [commits]);
    expect(steps.map(({ title }) => title)).toEqual(["What keeps changing `src/team.ts`?"]);
  });

  it("is asked about with the file that it keeps changing with", async () => {
    const joint = commits.map((commit) => ({ ...commit, wrote: { ...commit.wrote, "src/other.ts": [] } }));
    const files = { "src/team.ts": service("implements Teams"), "src/other.ts": "export {};" };
    const [step] = (await plan(files, [joint])).steps;
    expect(step.actions[0]).toContain("8 of its 8 commits also edited `src/other.ts`.");
  });

  it("is asked about with its fixes alone, and with no cycle that the question leaves as it is", async () => {
    const mixed = commits.map((commit, i) => (i < 2 ? commit : { ...commit, subject: "run the formatter" }));
    const files = {
      "src/team.ts": `import { other } from "./other"; ${service("implements Teams")} other();`,
      "src/other.ts": 'import { TeamService } from "./team"; export const other = () => new TeamService();',
    };
    const [step] = (await plan(files, [mixed, ...Array(3).fill(mixed.slice(2))])).steps;
    expect(step.title).toBe("What keeps changing `src/team.ts`?");
    expect(`${step.cause} ${step.actions}`).not.toMatch(/formatter|import each other/);
  });

  it("shares one question with the others that have no change to propose", async () => {
    const elsewhere = commitsThat(7, "fix: avatars", (i) => ({
      "src/crew.ts": [`await this.addAvatarStore.save${i + 1}(y);`],
    }));
    const files = {
      "src/team.ts": service("implements Teams"),
      "src/crew.ts": service("implements Crews").replaceAll(/\bx\b/g, "y"),
    };
    const { steps } = await plan(files, [commits, elsewhere]);
    expect(steps).toMatchObject([{ title: "What keeps changing `src/team.ts` and `src/crew.ts`?", unconfirmed: true }]);
    expect(steps[0].actions[0]).toContain(
      "`TeamService.addMember` (lines 2-48) took 8 commits (8 fixes). Read `000cccccc`",
    );
  });
});

describe("a large component in the file of another", () => {
  const row = (name, i) => `{order.${name}${i} && <p>${name} ${i}</p>}`;
  const component = (name, count, more = "") =>
    `function ${name}({ order }) {\nreturn <div>${more}\n${times(count, (i) => row(name, i))}\n</div>;\n}`;
  const commits = commitsThat(8, "fix: panel", (i) => ({ "src/page.tsx": [row("SidePanel", i)] }));
  const stepsFor = async (more, wrap = (panel) => panel) => {
    const text = `export ${wrap(component("SidePanel", 150, more))}\nexport default ${component("Page", 400)}`;
    return (await plan({ "src/page.tsx": text }, [commits])).steps;
  };

  it("gets a file of its own", async () => {
    const [step] = await stepsFor();
    expect(step.title).toBe("Move `SidePanel` out of `src/page.tsx`");
    expect(step.cause).toContain("8 commits (8 fixes) edited that part, all of them without touching the rest.");
  });

  it("gets one inside `memo` too", async () => {
    const [step] = await stepsFor("", (panel) => `const SidePanel = memo(${panel});`);
    expect(step.title).toMatch(/^(Move `SidePanel` out of|Extract `SidePanel` from)/);
  });

  it("stays where it shows the other", async () => {
    expect((await stepsFor("<Page />")).filter(({ title }) => title.startsWith("Move"))).toEqual([]);
  });
});

describe("a fix that came with no test", () => {
  const guard = "if (!invite.expiresAt) {";
  const files = {
    "src/invite.ts": `export function accept(invite) {\n${guard}\nthrow new Error("no");\n}\nconst label = "Accept it";\nreturn label;\n}`,
    "src/invite.test.ts": 'import "./invite";',
  };
  const others = commitsThat(7, "fix: gone", () => ({ "src/invite.ts": ["rewritten since"] }));
  const fix = (subject, line) => [{ subject, wrote: { "src/invite.ts": [line] } }];
  const subject = "fix: refuse invites that never expire";
  const actionsOf = async (given, ...commits) =>
    (
      await resultOf(
        {
          ...given,
          "src/index.ts": 'import { accept } from "./invite"; import "./other"; accept();',
          "src/other.ts": "start();",
        },
        { commits: longHistory(...commits, others) },
      )
    ).steps.flatMap(({ actions, unconfirmed }) => (unconfirmed ? [] : actions));

  it("gets one, with the check to pin and the place to put it", async () => {
    expect(await actionsOf(files, fix(subject, guard))).toEqual([
      `Test \`accept\` for the bug of \`000cccccc\` ("${subject}"). The test must fail with that commit reverted. Its check is now at line 2: \`${guard}\`.`,
      "Add the test to `src/invite.test.ts`.",
    ]);
  });

  it.each([
    [
      "it alone would need a new test file",
      {
        "src/invite.ts": `import "./other";\n${files["src/invite.ts"]}`,
        "src/team.ts": 'import "./other";',
        "src/team.test.ts": 'import "./team";',
      },
      [fix(subject, guard)],
    ],
    ["it wrote no check", files, [fix(subject, 'const label = "Accept it";')]],
    ["its subject says too little", files, [fix("fix: invites (#12)", guard)]],
    ["no test is near", { "src/invite.ts": files["src/invite.ts"] }, [fix(subject, guard)]],
    [
      "the function has been tested since",
      { ...files, "src/invite.test.ts": 'import { accept } from "./invite";' },
      [[["src/invite.test.ts"]], fix(subject, guard)],
    ],
  ])("gets none where %s", async (_, given, commits) => expect(await actionsOf(given, ...commits)).toEqual([]));
});

it("ends the outcomes of its steps at the phase's target", async () => {
  const files = { ...withEntry({ "src/big.ts": tangledFile() }), "src/big.test.ts": 'import "./big";' };
  const { steps, metrics } = await resultOf(files, { commits: Array(6).fill(["src/big.ts"]) });
  expect(steps.map(({ outcome }) => outcome.match(/\d+/g).map(Number))).toEqual([
    [726, 605],
    [605, 484],
    [484, 363],
    [363, 242],
  ]);
  expect(metrics).toMatchObject([{ baseline: 726, target: 242 }]);
});
