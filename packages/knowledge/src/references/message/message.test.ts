import { describe, expect, it } from "vitest";
import { applied, brokenIn, type Changes, type Files, leftBehind, placesLeft, report } from "../../testing/change.js";

const json = (value: unknown): string => JSON.stringify(value, null, 2);
const told = async (files: Files, changes: Changes): Promise<string[]> =>
  (await leftBehind(files, changes)).map(({ confidence, untouched }) => `${confidence} ${untouched.file}`);

const NESTED = { "locales/en.json": json({ cart: { title: "Cart", pay: "Pay now" }, help: "Get help" }) };
const SPACES = {
  "locales/en/shop.json": json({ cart: { title: "Cart", pay: "Pay now" } }),
  "locales/en/mail.json": json({ cart: { pay: "Please pay" } }),
};
const PLAIN = 't("cart.pay");';

it.each(["src/api/v1/cart.ts", "src/archive/cart.ts", "src/releases/cart.ts"])(
  "a key can break in %s",
  async (path) => {
    const files = {
      "locales/en.json": '{ "cart": { "empty": "Nothing here" } }',
      "src/api/v2/cart.ts": "",
      [path]: 'export const label = () => t("cart.empty");',
    };
    expect(await placesLeft(files, { "locales/en.json": ["empty", "none"] })).toEqual([`${path}:1`]);
  },
);

describe("a key that is renamed while it is used", () => {
  it("is told once for a file, with each line that has it", async () => {
    const files = { ...NESTED, "a.ts": `${PLAIN}\nt("help");\n${PLAIN} ${PLAIN}\n${PLAIN}` };
    expect(await leftBehind(files, { "locales/en.json": ['"pay"', '"buy"'] })).toMatchObject([
      { untouched: { line: 1 }, difference: expect.stringMatching(/`cart.pay` \(also at lines 3 and 4\)$/) },
    ]);
  });

  it.each<[string, Files, string, string?]>([
    ["t", NESTED, PLAIN],
    ["i18next.t", NESTED, "i18next.t(`cart.pay`);"],
    ["a choice", NESTED, 't(isDue ? "cart.pay" : "help");'],
    ["the last of a list", NESTED, 't(["cart.payLater", "cart.pay"]);'],
    ["a selector", NESTED, "t($ => $.cart.pay);"],
    ["Trans", NESTED, '<Trans i18nKey="cart.pay" />;'],
    ["keyPrefix", NESTED, 'const { t: say } = useTranslation("translation", { keyPrefix: "cart" }); say("pay");'],
    ["getFixedT", SPACES, 'const t = i18n.getFixedT(null, "shop", "cart"); t("pay");'],
    ["a hook's namespace", SPACES, 'const [t] = useTranslation(["shop"]); t("cart.pay");'],
    ["a key's namespace", SPACES, 't("shop:cart.pay");'],
    ["an option's namespace", SPACES, 't("cart.pay", { ns: "shop" });'],
    ["Trans with a namespace", SPACES, '<Trans ns="shop" i18nKey="cart.pay" />;'],
    ["a namespace within one file", NESTED, 't("cart:pay");'],
    [
      "the default namespace, though one file has a group of that name",
      { ...NESTED, "src/i18n.ts": 'init({ defaultNS: "help" });' },
      'const { t } = useTranslation("help"); t("cart.pay");',
    ],
    ["useTranslations", NESTED, 'const t = useTranslations("cart"); t.rich("pay", { b: bold });'],
    ["getTranslations", NESTED, 'const tc = await getTranslations({ locale, namespace: "cart" }); tc("pay");'],
    ["a t that is passed in", NESTED, 'const label = (t) => t("pay");'],
    ["formatMessage", NESTED, 'intl.formatMessage({ id: "cart.pay" });'],
    ["FormattedMessage", NESTED, '<FormattedMessage id="cart.pay" />;'],
    ["defineMessages", NESTED, 'defineMessages({ pay: { id: "cart.pay" } });'],
    ["a template", NESTED, "<template><p :title=\"$t('cart.pay')\" /></template>", "src/a.vue"],
    ["keypath", NESTED, '<template><i18n-t keypath="cart.pay" /></template>', "src/a.vue"],
    ["a package of its own", { "i18n/src/lang/en.json": NESTED["locales/en.json"] }, PLAIN],
    ["flat keys", { "lang/en-US.json": json({ "cart.pay": "Pay now" }) }, PLAIN],
    [
      "extracted messages",
      { "lang/en.json": json({ pay: { defaultMessage: "Pay" } }) },
      'formatMessage({ id: "pay" });',
    ],
    ["comments and commas", { "lang/en.json": '\ufeff{ // shop\r\n"cart": { "pay": "Pay", },\r\n}' }, PLAIN],
    ["YAML", { "locales/en.yml": "en:\n  tips: [a, b]\n  cart:\n    pay: Pay now\n" }, PLAIN],
    ["TypeScript", { "i18n/en.ts": 'const en = { cart: { pay: "Pay" } } as const;\nexport default en;' }, PLAIN],
    ["CommonJS", { "i18n/en.js": 'module.exports = { cart: { pay: "Pay" } };' }, PLAIN],
    [
      "modules that an index joins",
      {
        "i18n/en/basket.ts": 'export const basket = { pay: "Pay" };',
        "i18n/en/index.ts": 'import { basket } from "./basket";\nexport default { cart: basket };',
      },
      PLAIN,
    ],
    ["a plural", { "locales/en.json": json({ pay_other: "Pay all" }) }, 't("pay", { count });'],
    ["a context", { "locales/en.json": json({ pay_card: "Pay by card" }) }, 't("pay", { context });'],
    [
      "another source language",
      {
        "locales/de.json": json({ cart: { pay: "Zahlen" } }),
        ...NESTED,
        "src/i18n.ts": 'init({ fallbackLng: "de" });',
      },
      PLAIN,
    ],
  ])("is proved for %s", async (_, catalogues, use, file = "src/a.tsx") => {
    const [source = ""] = Object.keys(catalogues);
    expect(await told({ ...catalogues, [file]: use }, { [source]: ["pay", "settle"] })).toEqual([`high ${file}`]);
  });

  it.each([
    't("cart.pay", "Pay");',
    't("cart.pay", { defaultValue: "Pay" });',
    '<Trans i18nKey="cart.pay">Pay</Trans>;',
    'formatMessage({ id: "cart.pay", defaultMessage: "Pay" });',
    'export const labels = { pay: "cart.pay" };',
  ])("stops no merge for %s", async (use) => {
    const changes: Changes = { "locales/en.json": ["pay", "settle"] };
    expect(await told({ ...NESTED, "src/a.tsx": use }, changes)).toEqual(["medium src/a.tsx"]);
  });

  it("stops no merge where the key is the text", async () => {
    const files = { "locales/en.json": json({ "Pay now.": "Pay now." }), "src/a.ts": 't("Pay now.");' };
    expect(await told(files, { "locales/en.json": ["Pay now.", "Pay"] })).toEqual(["medium src/a.ts"]);
  });

  it("names both keys", async () => {
    const [found] = await leftBehind({ ...NESTED, "src/a.ts": PLAIN }, { "locales/en.json": ["pay", "settle"] });
    expect(found).toMatchObject({
      edited: { file: "locales/en.json", line: 4 },
      difference: "The message `cart.pay` was renamed to `cart.settle`, but `src/a.ts` still asks for `cart.pay`",
    });
  });

  it.each([
    [
      "another prefix",
      'function a() { const t = useTranslations("cart"); }\nconst t = useTranslations("x"); t("pay");',
    ],
    ["a key that is built", "t(`cart.$" + "{name}`);"],
    ["a comment", '// t("cart.pay")'],
    ["a component's own messages", "<template>{{ $t('cart.pay') }}</template>\n<i18n>{}</i18n>", "src/a.vue"],
    ["a test", PLAIN, "src/a.test.ts"],
  ])("leaves alone %s", async (_, use, file = "src/a.ts") => {
    expect(await told({ ...NESTED, [file]: use }, { "locales/en.json": ["pay", "settle"] })).toEqual([]);
  });

  it("keeps the apps of a repo apart", async () => {
    const app = (name: string): Files => ({
      [`${name}/package.json`]: json({ name }),
      [`${name}/locales/en.json`]: NESTED["locales/en.json"],
      [`${name}/a.ts`]: PLAIN,
    });
    const changes: Changes = { "shop/locales/en.json": ["pay", "settle"] };
    expect(await told({ ...app("shop"), ...app("admin") }, changes)).toEqual(["high shop/a.ts"]);
  });

  it.each<[string, Files]>([
    ["locales/en.json", NESTED],
    ["locales/en.yaml", { "locales/en.yaml": "cart:\n  pay: Pay\n" }],
    ["locales/en.ts", { "locales/en.ts": 'export default { cart: { pay: "Pay" } };' }],
  ])("names %s if it does not parse, and proves nothing", async (file, catalogue) => {
    const { open, diagnostics } = await report({ ...catalogue, "src/a.ts": PLAIN }, { [file]: ["pay", '"{['] });
    expect(open).toEqual([]);
    expect(diagnostics).toContainEqual(expect.objectContaining({ code: "does-not-parse", file }));
  });
});

describe("a key that was never defined", () => {
  const files = { ...NESTED, "locales/de.json": json({ help: "Hilfe" }), "src/a.ts": 't("help");\nt("cart.title");' };
  const adding = (use: string): Changes => ({ "src/b.ts": use });

  it.each(['t("cart.empty");', 't("cart");'])("is proved and audited for %s", async (use) => {
    expect(await told(files, adding(use))).toEqual(["high locales/en.json"]);
    expect((await brokenIn(applied(files, adding(use)))).open).toMatchObject([{ use: { file: "src/b.ts" } }]);
  });

  it.each([
    PLAIN,
    't("cart.empty", "Nothing here");',
    't("Nothing here");',
    't("cart", { returnObjects: true });',
    'const t = useExtracted(); t("empty");',
    'export const job = { name: "cart.cleanup" };',
  ])("is no fault in %s", async (use) => {
    expect(await told(files, adding(use))).toEqual([]);
    expect((await brokenIn(applied(files, adding(use)))).open).toEqual([]);
  });

  it("is told for a table of keys", async () => {
    const table = 'export const labels = { a: "cart.pay", b: "cart.title", c: "cart.pay", d: "cart.title" };';
    const changes: Changes = { "src/labels.ts": [" }", ', e: "cart.empty" }'] };
    expect(await told({ ...files, "src/labels.ts": table }, changes)).toEqual(["medium locales/en.json"]);
    const fileName: Changes = { "src/labels.ts": [" }", ', template: "page.html" }'] };
    expect(await told({ ...files, "src/labels.ts": table.replace(" }", ', f: "cart.pay" }') }, fileName)).toEqual([]);
  });

  it("may lie in a part of the catalogue that cannot be read", async () => {
    const open = { "i18n/en.ts": 'export default { help: "Help", ...load() };', "src/a.ts": 't("help");' };
    expect(await told(open, adding(PLAIN))).toEqual([]);
  });
});

describe("a placeholder", () => {
  const withMessage = (text: string, use: string, file = "src/a.tsx"): Files => ({
    "locales/en.json": json({ hi: text }),
    [file]: use,
  });
  const RENAME: Changes = { "locales/en.json": ["user", "guest"] };

  it.each([
    ["Hi {{user}}", 't("hi", { user });'],
    ["Hi {{- user.name, uppercase}}", '<Trans i18nKey="hi" values={{ user }} />;'],
    ["Hi {user}", 'formatMessage({ id: "hi" }, { user });'],
    ["{n, plural, one {friend} other {{user} and friends}}", 't("hi", { n, user });'],
    ["{user} has {n} | {user} has all {n}", 't("hi", { user }, 2);'],
    ["Hi {user}", "<template>{{ t('hi', { user: me.name }) }}</template>", "src/a.vue"],
  ])("that %s renames is missed by %s", async (text, use, file = "src/a.tsx") => {
    expect(await told(withMessage(text, use, file), RENAME)).toEqual([`high ${file}`]);
    expect((await brokenIn(withMessage(text, use, file))).open).toEqual([]);
  });

  it("that a call no longer passes is proved and audited", async () => {
    const files = { ...withMessage("Hi {{user}}", 't("hi", { user });'), "src/b.ts": 't("hi", { user });' };
    const changes: Changes = { "src/a.tsx": ["user", "guest"] };
    expect(await told(files, changes)).toEqual(["high locales/en.json"]);
    expect((await brokenIn(applied(files, changes))).open.map(({ message }) => message)).toEqual([
      "The call passes no `user`, which the message `hi` in `locales/en.json` shows",
    ]);
  });

  it.each(['t("hi", values);', 't("hi", { ...values });', 't("hi").replace(hole, name);', 't("hi", { user, guest });'])(
    "may be filled by %s",
    async (use) => expect(await told(withMessage("Hi {{user}}", use), RENAME)).toEqual([]),
  );

  it("that is handed on to be filled is not audited", async () => {
    expect((await brokenIn(withMessage("Hi {{user}}", 'fill(t("hi")); t("Bye now", { user });'))).open).toEqual([]);
  });

  describe("in a translation", () => {
    const files = {
      "locales/en.json": json({ hi_one: "{{user}} and a friend", hi_other: "Many friends" }),
      "locales/pl.json": json({ hi_few: "{{user}} i znajomi" }),
      "locales/ja.json": json({}),
      "src/a.ts": 't("hi", { count, user });',
    };

    it("may lag where no code asks for the message", async () => {
      expect(await told({ ...files, "src/a.ts": "" }, RENAME)).toEqual([]);
    });

    it("must follow a new name", async () => {
      expect(await told(files, { ...RENAME, "src/a.ts": ["user", "guest"] })).toEqual(["high locales/pl.json"]);
    });

    it("may stay while the call fills it", async () => {
      expect(await told(files, { "locales/en.json": ["{{user}}", "You"] })).toEqual([]);
    });
  });
});

it("lets languages differ in their keys and plural forms", async () => {
  const catalogue = 'export default { welcome: "a", baskets: "b", weigh: "c", ladder: "d", closing: "e" };';
  const files = { "i18n/en.ts": catalogue, "i18n/pl.ts": catalogue, "i18n/ja.ts": catalogue };
  const changes: Changes = {
    "i18n/en.ts": ["baskets:", 'tea: "t", baskets_one: "b", baskets_other:'],
    "i18n/pl.ts": ["baskets:", 'baskets_few: "b", baskets:'],
  };
  const signs = 'export const signs = [t("welcome"), t("baskets", { count }), t("weigh"), t("ladder"), t("closing")];';
  expect(await told({ ...files, "src/a.ts": signs }, changes)).toEqual([]);
});

it("a missing key is asked of the catalogue that its namespace names", async () => {
  const { open } = await brokenIn({
    "locales/en/chat.json": json({ common: { save: "Save" }, title: "Chat" }),
    "locales/en/common.json": json({ save: "Save", close: "Close" }),
    "src/a.ts": 'import { t } from "i18next";\nt("common:save");\nt("common:close");\nt("common:open");',
  });
  expect(open).toMatchObject([{ definedIn: { file: "locales/en/common.json" } }]);
});
