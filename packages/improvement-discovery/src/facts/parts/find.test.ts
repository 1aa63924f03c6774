import { describe, expect, it } from "vitest";
import { godFunction } from "../../detectors/god-function/detector.js";
import { findingsOf, times } from "../../testing/cases.js";

const checks = (subject, count = 20) => times(count, (i) => `if (${subject}.n > ${i}) report(${i});`);
const filler = times(200, (i) => `if (ready${i}) go();`);
const rows = (count = 30) => times(count, "<br />");
const proposalOf = async (body, markup = "null") => {
  const files = { "src/a.tsx": `function Page(order, user) {\n${body}\n${filler}\nreturn (${markup});\n}` };
  return (await findingsOf(godFunction, files)).find(({ symbol }) => symbol === "Page").proposal;
};
const NOTHING = /^In `Page`/;

describe("statements", () => {
  it("leave with what flows in and out", async () => {
    expect(
      await proposalOf(
        `// Add up the fees\nlet fee = 0;\n${times(20, (i) => `if (order.n > ${i}) fee++;`).replace(/^/, "{\n")}\n}\nsave(fee);`,
      ),
    ).toContain('("Add up the fees", from `let fee`). It takes `order`');
  });

  it("become a method where they use `this`", async () => {
    expect(await proposalOf(`if (user) {\n${checks("this")}\n}`)).toMatch(/^Make a method of lines 2-23/);
  });

  it("leave section by section, where comments set those apart", async () => {
    const loop = (tag) => `// Rewrite each ${tag}\nfor (const each of page.all("${tag}")) {\n${checks("each", 30)}\n}`;
    const proposal = await proposalOf(`const page = load(order);\n${loop("image")}\n${loop("video")}\nsave(page);`);
    expect(proposal.match(/"Rewrite each \w+"/g)).toEqual(['"Rewrite each image"', '"Rewrite each video"']);
    expect(proposal).not.toContain("returns `page`");
  });

  it("leave as a long case, even without a branch", async () => {
    const arm = (kind) => `if (order.kind === "${kind}") {\n${times(30, (i) => `${kind}(user, ${i});`)}\n}`;
    expect(await proposalOf(["pay", "ship", "refund"].map(arm).join(" else "))).toMatch(/^Make a function/);
    expect(await proposalOf(arm("pay"))).toMatch(NOTHING);
  });

  it("hand back the new value of what they assign", async () => {
    const body = `let fee = 0;\nshow(fee);\nwait();\nif (user) {\n${times(20, (i) => `if (order.n > ${i}) fee++;`)}\n}\nsave(fee);`;
    expect(await proposalOf(body)).toContain("returns the new `fee`");
  });

  it.each([
    ["may return", `if (user) {\n${checks("order")}\nif (late) return;\n}`],
    [
      "leave a loop around them",
      `for (;;) {\nif (user) {\n${checks("order")}\nif (late) break;\n}\n${times(120, "go();")}\n}`,
    ],
    ["read what a closure assigns", `let n;\nlisten(() => { n = 1; });\nwait();\nif (user) {\n${checks("n")}\n}`],
  ])("stay where they %s", async (_, body) => expect(await proposalOf(body)).toMatch(NOTHING));
});

it("gives a long callback a name", async () => {
  expect(await proposalOf(`send(order.items.map((item) => {\n${checks("item", 40)}\nreturn user;\n}));`)).toBe(
    "Move the callback of `map` (lines 2-44) out of `Page`, as a function with a name that also takes `user`.",
  );
});

describe("a handler with a mutation of its own", () => {
  const body = `const save = useMutation({\n${times(40, (i) => `key${i}: order,`)}\n});\nconst onDrop = () => {\n${times(10, "save.run();")}\n};`;

  it("becomes a hook", async () => {
    expect(await proposalOf(body, "<List onDrop={onDrop} />")).toBe(
      "Make a hook of lines 44-55 of `Page` (from `const onDrop`). It takes `order`, and returns `onDrop`. Move `save` (line 2) into it: nothing else uses that.",
    );
  });

  it("does not after an early return", async () => {
    const late = body.replace("const onDrop", "if (!user) return null;\nconst onDrop");
    expect(await proposalOf(late, "<List onDrop={onDrop} />")).toMatch(NOTHING);
  });
});

describe("state", () => {
  const state = "const [rows, setRows] = useState([]);";
  const load = `useEffect(() => {\n${times(20, (i) => `setRows(order.rows${i});`)}\n}, [order]);`;
  const clear = `const clear = () => {\n${times(20, (i) => `setRows([${i}]);`)}\n};`;
  const list = "<List rows={rows} onClear={clear} />";

  it("becomes a hook with all that sets it", async () => {
    expect(await proposalOf([state, load, clear].join("\n"), list)).toBe(
      "Make a hook that owns the state `rows` of `Page`, out of `rows` (line 2), the effect (line 3) and `clear` (line 25). Call it at line 25. It takes `order`, and returns `rows` and `clear`.",
    );
  });

  it("warns where its effect would pass another", async () => {
    expect(await proposalOf([state, load, "useEffect(track);", clear].join("\n"), list)).toContain(
      "That changes the order of the effects",
    );
  });
});

describe("markup", () => {
  const state = "const [isOpen, setIsOpen] = useState(false);";
  const picker = `<Picker open={isOpen} onOpen={setIsOpen}>\n${rows()}\n</Picker>`;

  it("takes along the state that only it uses", async () => {
    expect(await proposalOf(state, `<main>\n${rows(200)}\n${picker}\n</main>`)).toContain(
      "Move `isOpen` (line 2) into it",
    );
  });

  it("leaves the state where a condition would reset it", async () => {
    expect(await proposalOf(state, `<main>\n${rows(200)}\n{user && ${picker}}\n</main>`)).toMatch(
      /\(`<Picker>`\)\. It needs `isOpen` and `setIsOpen`\.$/,
    );
  });

  it("leaves as a row of like siblings", async () => {
    const modals = times(4, `<Modal>\n${rows(8)}\n</Modal>`);
    expect(await proposalOf("", `<main>\n${rows(200)}\n${modals}\n</main>`)).toContain(
      "(4 `<Modal>` elements in a row)",
    );
  });

  it.each([
    ["its parent looks into it", `<Tabs>\n${rows(200)}\n${times(3, `<Tab>\n${rows()}\n</Tab>`)}\n</Tabs>`],
    [
      "it is an only child, which may get a ref",
      `<Tip text={[\n${times(200, "1,")}\n]}>\n<button>\n${rows()}\n</button>\n</Tip>`,
    ],
    [
      "it would only pass many props on",
      `<main>\n${rows(200)}\n<p a={order} b={user} c={c} d={d}>\n${rows()}\n</p>\n{c}{d}</main>`,
    ],
  ])("stays where %s", async (_, markup) => expect(await proposalOf("const c = 1, d = 2;", markup)).toMatch(NOTHING));
});
