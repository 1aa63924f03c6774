import { describe, expect, it } from "vitest";
import { applied, brokenIn, type Changes, type Files, leftBehind, report } from "../../testing/change.js";

const found = async (files: Files, changes: Changes) =>
  (await leftBehind(files, changes)).filter(({ kind }) => kind === "key");
const told = async (files: Files, changes: Changes) =>
  (await found(files, changes)).map(({ confidence, untouched }) => `${confidence} ${untouched.file}`);

describe("a name that two ends spell", () => {
  const PAIRS = [
    ['bus.emit("cart_id", 1);', 'bus.on("cart_id", send);'],
    ["this.server.to(room).emit(`cart_id`);", "socket.once('cart_id', send);"],
    ['this.events.emitAsync("cart_id");', 'class Mail { @OnEvent("cart_id") send() {} }'],
    ['window.dispatchEvent(new CustomEvent("cart_id"));', 'window.addEventListener("cart_id", send);'],
    ['new Queue("cart_id");', 'new Worker("cart_id", send);'],
    ['producer.send({ topic: "cart_id" });', 'consumer.subscribe({ topic: "cart_id" });'],
    ['mailQueue.add("cart_id", {});', 'switch (job.name) { case "cart_id": send(); }'],
    ['ipcRenderer.send("cart_id");', 'ipcMain.on("cart_id", send);'],
    ['localStorage.setItem("cart_id", id);', 'const id = localStorage.getItem("cart_id");'],
    ['reply.cookie("cart_id", id);', 'const id = request.cookies["cart_id"];'],
    ['setCookie(context, "cart_id", id);', "const id = request.cookies?.cart_id;"],
    ['cookies().set({ name: "cart_id", value });', 'const id = cookieStore.get("cart_id");'],
  ];
  const CLOSED = [
    ['ipcMain.handle("cart_id", load);', 'ipcRenderer.invoke("cart_id");'],
    ['useQuery({ queryKey: ["cart_id", id] });', 'client.invalidateQueries({ queryKey: ["cart_id"] });'],
    ['queryOptions({ queryKey: ["shop", "cart_id"] });', 'client.setQueryData(["shop", "cart_id", id], 1);'],
    ['useSWR(id ? "cart_id" : null);', 'import { mutate } from "swr"; mutate("cart_id");'],
    ['commands.registerCommand("cart_id", run);', 'vscode.commands.executeCommand("cart_id");'],
  ];
  const RENAME: [string, string] = ["cart_id", "basket_id"];

  it.each([...PAIRS, ...CLOSED])("is missed once %s is renamed", async (a, b) => {
    const files = { "a.ts": a, "b.ts": b };
    expect(await told(files, { "a.ts": RENAME })).toEqual(["high b.ts"]);
    expect(await told(files, { "a.ts": RENAME, "b.ts": RENAME })).toEqual([]);
    expect(await told(files, { "b.ts": "" })).toEqual([]);
  });

  it.each(PAIRS)("is missed by %s once the other end is renamed", async (a, b) => {
    expect(await told({ "a.ts": a, "b.ts": b }, { "b.ts": RENAME })).toEqual(["medium a.ts"]);
  });

  const EVENT = { "pay.ts": 'bus.emit("order.paid", 1);', "mail.ts": 'bus.on("order.paid", send);' };
  const SETTLED: Changes = { "pay.ts": ["paid", "settled"] };

  it("is told in the code's words", async () => {
    expect(await found(EVENT, SETTLED)).toMatchObject([
      { difference: "The event or queue `order.paid` became `order.settled`; `mail.ts` still listens to `order.paid`" },
    ]);
  });

  it.each<[string, Changes, string[], Files?]>([
    ["loses its last emitter", { "pay.ts": "" }, ["medium mail.ts"]],
    ["is spelled by something else too", SETTLED, ["medium mail.ts"], { "gift.ts": 'announce("order.paid");' }],
    ["has another emitter", SETTLED, [], { "gift.ts": 'bus.emit("order.paid");' }],
    ["may be built", SETTLED, [], { "gift.ts": "bus.emit(`order.$" + "{state}`);" }],
    ["moves to another file", { "pay.ts": "", "events.ts": EVENT["pay.ts"] }, []],
    ["becomes a constant", { "pay.ts": 'const PAID = "order.paid";\nbus.emit(PAID);' }, []],
    ["comes from a variable", { "pay.ts": "bus.emit(event.name);" }, []],
    ["is one of two", SETTLED, [], { "gift.ts": 'bus.emit(isFree ? "order.given" : "order.paid");' }],
    ["goes to a helper", { "pay.ts": 'announce("order.paid");' }, []],
    ["is exchanged for one that exists", { "mail.ts": ["paid", "sent"] }, [], { "ship.ts": 'bus.emit("order.sent");' }],
    ["lies in a file with a syntax error", { "pay.ts": "bus.emit((" }, []],
    [
      "is a word that streams use",
      { "pay.ts": ["data", "row"] },
      [],
      { "pay.ts": 'this.emit("data");', "mail.ts": 'file.on("data", send);' },
    ],
    [
      "is a word on the same bus",
      { "pay.ts": ["paid", "done"] },
      ["medium mail.ts"],
      { "pay.ts": 'bus.emit("paid");', "mail.ts": 'bus.on("paid", send);' },
    ],
  ])("that %s", async (_, changes, expected, more) => {
    expect(await told({ ...EVENT, ...more }, changes)).toEqual(expected);
  });

  it.each([
    ['export const Names = "order.paid";', "Names"],
    ['export enum Names { Paid = "order.paid" }', "Names.Paid"],
    ['export const Names = { order: { paid: "order.paid" } } as const;', "Names.order.paid"],
  ])("is followed through %s", async (declaration, use) => {
    const by = (call: string): string => `import { Names } from "./names";\nbus.${call}(${use}, send);`;
    const files = { ...EVENT, "names.ts": declaration };
    const changes: Changes = { "names.ts": ['paid"', 'settled"'] };
    expect(await told({ ...files, "pay.ts": by("emit") }, changes)).toEqual(["high mail.ts"]);
    expect(await told({ ...files, "mail.ts": by("on") }, SETTLED)).toEqual(["high mail.ts"]);
    expect(await told({ ...files, "pay.ts": by("emit"), "mail.ts": by("on") }, changes)).toEqual([]);
  });

  it("may be read under its old name on purpose", async () => {
    const files = { "a.ts": 'localStorage.setItem("cart_id", id);', "b.ts": 'localStorage.getItem("cart_id");' };
    const both = 'localStorage.getItem("basket_id") ?? localStorage.getItem("cart_id");';
    expect(await told(files, { "a.ts": RENAME, "b.ts": both })).toEqual([]);
  });
});

describe("a channel that is invoked", () => {
  const FILES = {
    "main.ts": 'ipcMain.handle("scores:list", list);',
    "preload.ts": 'ipcRenderer.invoke("scores:list");',
  };
  const NEW = { "preload.ts": `${FILES["preload.ts"]}\nipcRenderer.invoke("scores:copy");` };

  it("needs a handler, in a change and in an audit", async () => {
    expect(await told(FILES, NEW)).toEqual(["high main.ts"]);
    expect((await brokenIn(applied(FILES, NEW))).open).toMatchObject([{ kind: "key", name: "scores:copy" }]);
  });

  it.each(["for (const name in handlers) ipcMain.handle(name, handlers[name]);", 'serve("scores:copy", copy);'])(
    "may be handled by %s",
    async (text) => expect(await told({ ...FILES, "more.ts": text }, NEW)).toEqual([]),
  );

  it.each([
    "export const serve = (name: Name, run) => ipcMain.handle(name, run);",
    "export function serve(name, run) { app.whenReady().then(() => ipcMain.handle(name, run)); }",
  ])("is followed through %s", async (wrapper) => {
    const files = {
      ...FILES,
      "ipc.ts": wrapper,
      "main.ts": 'import { serve } from "./ipc";\nserve("scores:list", list);',
    };
    expect(await told(files, { "main.ts": ["scores:list", "scores:all"] })).toEqual(["high preload.ts"]);
    expect(await told(files, { "main.ts": ["list)", "listAll)"] })).toEqual([]);
  });

  it("is not followed through a function that hands on another name", async () => {
    const wrapper = "export const serve = (name, all) => all.forEach((name) => ipcMain.handle(name, run));";
    const files = { ...FILES, "main.ts": `${wrapper}\nserve("scores:list", []);` };
    expect(await told(files, { "main.ts": ["scores:list", "scores:all"] })).toEqual([]);
  });

  it("is handled in Rust, or by a plugin", async () => {
    const files = {
      "src-tauri/src/lib.rs": '#[tauri::command(rename_all = "snake_case")]\npub async fn list_scores() {}',
      "src/app.ts": 'import { invoke } from "@tauri-apps/api/core";\ninvoke("list_scores");',
    };
    expect(await told(files, { "src-tauri/src/lib.rs": ["list_", "all_"] })).toEqual(["high src/app.ts"]);
    expect(await told(files, { "src/app.ts": [");", '); invoke("copy");'] })).toEqual(["high src-tauri/src/lib.rs"]);
    expect(await told(files, { "src/app.ts": [");", '); invoke("plugin:fs|read");'] })).toEqual([]);
  });
});

it("doubts a new key that no query has", async () => {
  const files = { "a.ts": 'useQuery({ queryKey: ["hires"] });', "b.ts": 'client.invalidateQueries(["hires"]);' };
  expect(await told(files, { "b.ts": [";", '; client.invalidateQueries(["hire"]);'] })).toEqual(["medium a.ts"]);
});

describe("the manifest of an extension", () => {
  const contributes = {
    commands: [{ command: "chords.up" }, { command: "chords.down" }],
    keybindings: [{ command: "workbench.action.files.save" }],
    menus: { "editor/title": [{ command: "chords.up" }] },
    configuration: [{ properties: { "chords.view.size": {}, "chords.key": {} } }],
  };
  const FILES = {
    "package.json": `\uFEFF${JSON.stringify({ name: "chords", contributes }, null, 2).replaceAll("\n", "\r\n")}`,
    "src/main.ts": `commands.registerCommand("chords.up", up);
commands.registerCommand("chords.down", down);
const config = vscode.workspace.getConfiguration("chords");
config.get<number>("view.size");
workspace.getConfiguration().get("chords.key");`,
  };
  const more = (text: string): Changes => ({ "src/main.ts": `${FILES["src/main.ts"]}\n${text}` });

  it.each<[string, Changes, string[]]>([
    ["a command renamed in the code", { "src/main.ts": ["chords.up", "chords.raise"] }, ["high package.json"]],
    ["a command renamed in it", { "package.json": ["chords.down", "chords.lower"] }, ["high src/main.ts"]],
    ["a key for no command", { "package.json": ["workbench.action.files.save", "chords.save"] }, ["high src/main.ts"]],
    ["a setting renamed in it", { "package.json": ["view.size", "view.zoom"] }, ["high src/main.ts"]],
    ["a setting renamed in the code", { "src/main.ts": ["view.size", "view.zoom"] }, ["high package.json"]],
    ["a command that it need not list", more('commands.registerCommand("chords.inner", run);'), []],
    [
      "the editor's own names",
      more('commands.executeCommand("vscode.open"); getConfiguration("editor").get("tabSize");'),
      [],
    ],
    ["a section of its settings", more('config.get("view"); event.affectsConfiguration("chords");'), []],
  ])("with %s", async (_, changes, expected) => expect(await told(FILES, changes)).toEqual(expected));

  it("proves nothing where it does not parse, and is named", async () => {
    const { open, diagnostics } = await report(FILES, { "package.json": ['"chords.key"', "chords"] });
    expect(open).toEqual([]);
    expect(diagnostics).toContainEqual(expect.objectContaining({ code: "does-not-parse", file: "package.json" }));
  });
});
