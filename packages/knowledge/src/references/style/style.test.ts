import { describe, expect, it } from "vitest";
import { brokenIn, type Changes, type Files, leftBehind, report } from "../../testing/change.js";

const told = async (files: Files, changes: Changes): Promise<string[]> =>
  (await leftBehind(files, changes)).map(({ untouched }) => untouched.file);
/** Keeps a template's hole out of this file's own strings. */
const hole = (name: string): string => `\${${name}}`;

describe("a class of a CSS module", () => {
  const importing = (type: string, use: string): string => `import styles from "./a.module.${type}";\n${use}`;

  it.each([
    ["css", ".seat { color: red }", "styles.seat;"],
    ["css", "@media print { a > .row.seat:hover {} }", 'styles["seat"];'],
    ["css", ".seat-row {}", "styles.seatRow;"],
    ["css", ".seat {}", "const { seat: own } = styles;"],
    ["css", ":global(.dark) .seat {}", "styles?.seat;"],
    ["css", ":global .dark :local(.seat) {}", "styles.seat;"],
    ["css", "@keyframes seat { 0.5% { top: 0 } }", "styles.seat;"],
    ["scss", "// rows\n.row { @include wide { &-seat { top: 0 } } }", 'styles["row-seat"];'],
    ["scss", ".a, .row { &__big { &--seat { top: 0 } } }", "styles.rowBigSeat;"],
    ["scss", ":export { seat: $gap }", "styles.seat;"],
    ["less", "@gap: 1px;\n.row { .mixin(); &-seat { top: @gap } }", "styles.rowSeat;"],
  ])("is seen to break in %s: %s", async (type, sheet, use) => {
    const files = { [`a.module.${type}`]: sheet, "a.tsx": importing(type, use) };
    expect(await told(files, { [`a.module.${type}`]: ["seat", "place"] })).toEqual(["a.tsx"]);
  });

  it.each([
    ["b.ts", 'import { seat } from "./a.module.css";'],
    ["b.js", 'const css = require("./a.module.css");\ncss.seat;'],
    ["b.module.css", '.own { composes: seat from "./a.module.css"; }'],
    ["b.svelte", '<script>import css from "./a.module.css";</script>\n<p class={css.seat} />'],
  ])("is followed into %s", async (file, use) => {
    const files = { "a.module.css": ".seat {}", [file]: use };
    expect(await told(files, { "a.module.css": ["seat", "place"] })).toEqual([file]);
  });

  it("is read from a Vue component's own block", async () => {
    const files = { "a.vue": '<template><p :class="$style.seat" /></template>\n<style module>\n.seat {}\n</style>' };
    expect(await leftBehind(files, { "a.vue": [".seat {", ".place {"] })).toMatchObject([
      { edited: { line: 3 }, untouched: { line: 1 } },
    ]);
  });

  it.each([":global(.seat) {}", ":global { .seat {} }", "/* .seat {} */", '[href=".seat"] {}'])(
    "is not defined by %s",
    async (sheet) => {
      const files = { "a.module.scss": `.row {}\n${sheet}`, "a.tsx": importing("scss", "styles.row;") };
      expect(await told(files, { "a.tsx": [";\n", ";\nstyles.seat;"] })).toEqual(["a.module.scss"]);
    },
  );

  it.each<[string, string, Files]>([
    ["a partial", "styles.seat;", { "a.module.scss": '@use "./rows";', "_rows.scss": ".seat {}" }],
    ["a loop", "styles.seat;", { "a.module.scss": "@each $name in $names { .#{$name} { top: 0 } }" }],
    ["a parameter of the same name", "(styles) => styles.seat;", { "a.module.scss": "" }],
    ["a name that is built", "styles[seat];", { "a.module.scss": "" }],
  ])("may come from %s", async (_, use, changes) => {
    expect(await told({ "a.module.scss": ".seat {}", "a.tsx": importing("scss", use) }, changes)).toEqual([]);
  });

  it("proves nothing if the module does not parse", async () => {
    const files = { "a.module.css": ".seat {}", "a.tsx": importing("css", "styles.seat;") };
    expect(await report(files, { "a.module.css": ".place {" })).toMatchObject({
      open: [],
      diagnostics: [{ code: "does-not-parse", file: "a.module.css", line: 1 }],
    });
  });

  it("is not audited, since an old gap is mostly harmless", async () => {
    const files = { "a.module.css": ".row {}", "a.tsx": importing("css", "styles.row; styles.seat;") };
    expect((await brokenIn(files)).open).toEqual([]);
  });
});

describe("a custom property", () => {
  const [THEME, READ] = [":root { --brand-ink: red }", "a { color: var(--brand-ink) }"];
  const RENAME: [string, string] = ["ink", "text"];

  it.each([
    ["theme.css", THEME],
    ["theme.css", "@property --brand-ink { inherits: true }"],
    ["theme.tsx", '<p style={{ "--brand-ink": ink }} />;'],
    ["theme.ts", 'root.style.setProperty("--brand-ink", value);'],
    ["theme.vue", `<style>${THEME}</style>`],
    ["theme.svelte", "<p style:--brand-ink={value} />"],
  ])("is defined in %s by %s", async (file, text) => {
    expect(await told({ [file]: text, "a.css": READ }, { [file]: RENAME })).toEqual(["a.css"]);
  });

  it.each(['"var(--brand-ink)";', '<p className="text-(--brand-ink)" />;', 'style.getPropertyValue("--brand-ink");'])(
    "is read by %s",
    async (use) => expect(await told({ "theme.css": THEME, "a.tsx": use }, { "theme.css": RENAME })).toEqual(["a.tsx"]),
  );

  it("is missed where its like are defined", async () => {
    const files = { "theme.css": THEME, "a.css": READ };
    expect(await told(files, { "b.css": "b { color: var(--brand-inc) }" })).toEqual(["theme.css"]);
  });

  it.each<[string, Files, Changes?]>([
    ["a fallback", { "a.css": "a { color: var(--brand-ink, red) }" }],
    ["a comment", { "a.css": `/* ${READ} */` }],
    ["a second definition", { "dark.css": THEME }],
    ["a name that is now built", {}, { "theme.ts": `set(\`--brand-${hole("name")}\`);` }],
  ])("is no fault with %s", async (_, more, changes) => {
    expect(await told({ "theme.css": THEME, "a.css": READ, ...more }, { "theme.css": RENAME, ...changes })).toEqual([]);
  });

  it("may be deleted where it bears a library's name, but not renamed", async () => {
    const files = {
      "theme.css": THEME,
      "a.css": READ,
      "package.json": '{ "dependencies": { "@brand/core": "1.0.0" } }',
    };
    expect(await told(files, { "theme.css": "" })).toEqual([]);
    expect(await told(files, { "b.css": "b { color: var(--brand-paper) }" })).toEqual([]);
    expect(await told(files, { "theme.css": RENAME })).toEqual(["a.css"]);
  });

  it("may be deleted beside a theme from outside, which it may have overridden, but not renamed", async () => {
    const files = { "theme.css": THEME, "a.css": `${READ} b { top: var(--gap); left: var(--edge) }` };
    expect(await told(files, { "theme.css": "" })).toEqual([]);
    expect(await told(files, { "theme.css": RENAME })).toHaveLength(1);
  });
});

describe("a test id", () => {
  const [BUTTON, QUERY] = ['<button data-testid="pay-now" />;', 'screen.getByTestId("pay-now");'];
  const RENAME: Changes = { "a.tsx": ["pay-now", "settle"] };

  it.each([
    [BUTTON, QUERY],
    [BUTTON, "page.locator('[data-testid=\"pay-now\"] svg').click();"],
    [BUTTON, 'expect(queryByTestId(container, "pay-now")).not.toBeNull();'],
    ["<button data-cy='pay-now' />;", 'cy.get("[data-cy=pay-now]");'],
    ['<Button testID={isDue ? "pay-now" : "later"} />;', "await findAllByTestId(`pay-now`);"],
    ['const props = { "data-testid": "pay-now" };', QUERY],
  ])("of %s is missed by %s", async (markup, test) => {
    expect(await told({ "a.tsx": markup, "a.test.tsx": test }, RENAME)).toEqual(["a.test.tsx"]);
  });

  it.each<[string, string, Changes]>([
    ["a test that it is absent", 'expect(screen.queryByTestId("pay-now")).not.toBeInTheDocument();', RENAME],
    ["a mock", `${BUTTON}\n${QUERY}`, RENAME],
    ["a move", QUERY, { ...RENAME, "b.tsx": BUTTON }],
    ["a constant", QUERY, { "a.tsx": 'const ID = "pay-now";\n<button data-testid={ID} />;' }],
    ["an id that is now built", QUERY, { "a.tsx": `<button data-testid={\`pay-${hole("when")}\`} />;` }],
    ["an id that was never seen", QUERY, { "b.test.tsx": 'getByTestId("CloseIcon");' }],
  ])("is no fault with %s", async (_, test, changes) => {
    expect(await told({ "a.tsx": BUTTON, "a.test.tsx": test }, changes)).toEqual([]);
  });
});

it("does not call a property renamed because another stands on its line in a block that is written anew", async () => {
  const files = {
    "theme.css": ":root {\n  --interactive: blue;\n  --text-main: black;\n}",
    "page.css": "a { color: var(--interactive); }\np { color: var(--text-main); }",
  };
  const found = await leftBehind(files, { "theme.css": ":root {\n  --card: white;\n  --text-body: black;\n}" });
  expect(found.map(({ difference }) => difference).join()).toMatch(/`--interactive` was removed/);
});
