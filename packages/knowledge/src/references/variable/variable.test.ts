import { describe, expect, it } from "vitest";
import { type Changes, type Files, leftBehind, placesLeft, report } from "../../testing/change.js";

const REPO: Files = {
  "src/mail.ts": "export const mailer = connect(process.env.SMTP_HOST, process.env.SMTP_USER);",
  ".env.example": "DATABASE_URL=\nSMTP_HOST=hunter2\nSMTP_USER=\n",
};
const TO_MAIL: [string, string] = ["SMTP_HOST", "MAIL_HOST"];
const RENAME: Changes = { "src/mail.ts": TO_MAIL, ".env.example": TO_MAIL };
const READERS = [
  "const { SMTP_HOST = 'a' } = process.env;",
  "use(process.env?.['SMTP_HOST']);",
  "use(import.meta.env.SMTP_HOST);",
  "use(Bun.env.SMTP_HOST);",
  "use(Deno.env.get('SMTP_HOST'));",
  "use(c.env.SMTP_HOST);",
  "use(this.configService.getOrThrow<string>('SMTP_HOST'));",
  "import { SMTP_HOST } from '$env/static/private';",
  "export const env = createEnv({ server: { SMTP_HOST: z.string().min(1) } });",
  "export class Environment { @IsString() SMTP_HOST: string; }",
];

describe("a variable that is renamed", () => {
  it("is told once for a file, with each line that has it", async () => {
    const files = { ...REPO, "src/mail.ts": `${REPO["src/mail.ts"]}\nlog(process.env.SMTP_HOST);` };
    expect(await leftBehind(files, { ".env.example": TO_MAIL })).toMatchObject([
      { difference: expect.stringMatching(/still reads `SMTP_HOST` \(also at line 2\)$/) },
    ]);
  });

  it("may only lose a prefix that an object of settings puts back", async () => {
    const files = { ...REPO, "src/mail.ts": "connect(env.SMTP_HOST);" };
    expect(await placesLeft(files, { "src/mail.ts": "connect(smtpEnv.HOST);" })).toEqual([]);
    expect(await placesLeft(files, { "src/mail.ts": "connect(env.MAIL_HOST);" })).toEqual([".env.example:2"]);
    expect(await placesLeft(REPO, { "src/mail.ts": ["SMTP_HOST", "HOST"] })).toEqual([".env.example:2"]);
  });

  it.each<[string, string, number]>([
    [".env.test", "# Mail\r\nexport SMTP_HOST=a", 2],
    ["deploy/prod.env", "# SMTP_HOST=a", 1],
    ["compose.yml", "services:\n  a:\n    environment:\n      - SMTP_HOST=${SMTP_HOST}", 4],
    ["compose.yml", "services:\n  a:\n    environment:\n      - SMTP_HOST", 4],
    ["compose.yml", "services:\n  a:\n    environment:\n      RELAY: ${SMTP_HOST:-a}", 4],
    ["Dockerfile", "FROM a\nENV PORT=1 \\\n  SMTP_HOST=a", 3],
    ["Dockerfile", "FROM a\nARG SMTP_HOST", 2],
    [".github/workflows/ci.yml", "env:\n  SMTP_HOST: ${{ secrets.SMTP_HOST }}", 2],
    ["chart/templates/app.yaml", "{{- if .Values.a }}\n- name: SMTP_HOST\n  value: {{ .Values.a }}", 2],
    ["turbo.jsonc", '// Tasks\n{ "globalEnv": ["A", "SMTP_HOST"] }', 2],
    ["prisma/schema.prisma", 'datasource db {\n  url = env("SMTP_HOST")\n}', 2],
    ["package.json", '{ "scripts": { "dev": "cross-env SMTP_HOST=a node ." } }', 1],
    ["fly.toml", '[env]\n  SMTP_HOST = "a"', 2],
    ["render.yaml", "envVars:\n  - key: SMTP_HOST", 2],
    ["go.sh", "docker run -e SMTP_HOST app", 1],
    ["infra/stack.ts", "new Task({ environment: { SMTP_HOST: host } });", 1],
    ...READERS.map((text): [string, string, number] => ["src/health.ts", text, 1]),
  ])("is surely missed in %s: %s", async (file, text, line) => {
    expect(await leftBehind({ ...REPO, [file]: text }, RENAME)).toMatchObject([
      { kind: "key", subject: "SMTP_HOST", confidence: "high", untouched: { file, line } },
    ]);
  });

  it.each([
    ["docs/setup.md", "| SMTP_HOST | The server |"],
    ["turbo.json", '{ "globalEnv": ["SMTP_*"] }'],
    ["src/env.d.ts", "interface ImportMetaEnv { SMTP_HOST: string }"],
  ])("is less surely missed in %s", async (file, text) => {
    expect(await leftBehind({ ...REPO, [file]: text }, RENAME)).toMatchObject([
      { confidence: "medium", untouched: { file } },
    ]);
  });

  it.each(READERS)("by %s is missed where it is set, whose value is not told", async (reader) => {
    expect(await leftBehind({ ...REPO, "src/mail.ts": reader }, { "src/mail.ts": TO_MAIL })).toMatchObject([
      { confidence: "high", difference: "`SMTP_HOST` became `MAIL_HOST`; `.env.example` still sets `SMTP_HOST`" },
    ]);
  });

  it("only where it is set is missed by its reader", async () => {
    expect(await placesLeft(REPO, { ".env.example": TO_MAIL })).toEqual(["src/mail.ts:1"]);
  });

  it("by one of its readers is missed by the other, and where it is set", async () => {
    const files = { ...REPO, "src/health.ts": READERS[0] };
    expect(await placesLeft(files, { "src/mail.ts": TO_MAIL })).toEqual([".env.example:2", "src/health.ts:1"]);
  });

  it.each<[string, Files, Changes?]>([
    ["a changelog or a guide", { "CHANGELOG.md": "SMTP_HOST", "docs/upgrading.md": "SMTP_HOST" }],
    ["a document that tells of both", { "README.md": "MAIL_HOST was SMTP_HOST" }],
    ["the name of a secret", { "ci.yml": "RELAY: ${{ secrets.SMTP_HOST }}" }],
    [
      "a longer name, a constant or a comment",
      { ".env": "OLD_SMTP_HOST=\n# no SMTP_HOST", "a.ts": "const SMTP_HOST = 1;" },
    ],
    ["a wildcard that fits both", { "turbo.json": '{ "globalEnv": ["*_HOST"] }' }],
    ["a reader of both", { "a.ts": "use(process.env.MAIL_HOST ?? process.env.SMTP_HOST);" }],
    ["another app", { "b/package.json": '{ "name": "b" }', "b/a.ts": READERS[0], "b/.env": "SMTP_HOST=" }],
    [
      "one half of a split",
      { "a.ts": READERS[0] },
      { ...RENAME, ".env.example": ["SMTP_USER", "MAIL_HOST=\nSMTP_USER"] },
    ],
    ["a reader with a fallback", {}, { "src/mail.ts": ["process.env", "process.env.MAIL_HOST ?? process.env"] }],
  ])("is not missed in %s", async (_, files, changes = RENAME) => {
    expect(await placesLeft({ ...REPO, ...files }, changes)).toEqual([]);
  });

  it("in one service is not missed in another, where the repo sets it nowhere", async () => {
    const service = (name) => ({ [`${name}/package.json`]: `{ "name": "${name}" }`, [`${name}/mail.ts`]: READERS[1] });
    const files = { ...service("a"), ...service("b"), "a/health.ts": READERS[0] };
    expect(await placesLeft(files, { "a/mail.ts": TO_MAIL })).toEqual(["a/health.ts:1"]);
  });

  it("with many readers gives a short answer", async () => {
    const readers = Array.from({ length: 40 }, (_, index) => [`src/${index}.ts`, READERS[0]]);
    const found = await leftBehind({ ...REPO, ...Object.fromEntries(readers) }, RENAME);
    expect(found).toHaveLength(12);
    expect(found[0].difference).toContain("40 files in all");
  });
});

describe("a variable that is not renamed", () => {
  it("but no longer read is less surely missed", async () => {
    expect(await leftBehind(REPO, { "src/mail.ts": ["process.env.SMTP_HOST, ", ""] })).toMatchObject([
      { confidence: "medium", difference: "`SMTP_HOST` is no longer read; `.env.example` still sets it" },
    ]);
  });

  it("is not missed where a library may read it, unless it bears the name of the product", async () => {
    const files = {
      "package.json": '{ "dependencies": { "next-auth": "4" } }',
      ".env": "NEXTAUTH_URL=",
      "a.ts": "use(process.env.NEXTAUTH_URL);",
    };
    expect(await placesLeft(files, { "a.ts": "" })).toEqual([]);
    const own = { ...files, "b/package.json": '{ "name": "nextauth-server" }' };
    expect(await placesLeft(own, { "a.ts": "" })).toEqual([".env:1"]);
  });

  it.each<[string, Files, Changes]>([
    ["is no longer listed", {}, { ".env.example": "" }],
    ["is read in a form that is not understood", {}, { "src/mail.ts": 'need("SMTP_HOST", "SMTP_USER");' }],
    [
      "is read in another language",
      { "a.go": 'must("SMTP_HOST")' },
      { "src/mail.ts": ["process.env.SMTP_HOST, ", ""] },
    ],
    [
      "joins another's line",
      { Dockerfile: "FROM a\nENV A=1\nENV SMTP_HOST=a" },
      { Dockerfile: ["\nENV SMTP", " \\\n SMTP"] },
    ],
    [
      "is new, and fits a wildcard",
      { "turbo.json": '{ "globalEnv": ["SMTP_*"] }' },
      { "src/b.ts": "use(process.env.SMTP_PORT);" },
    ],
    ["gives way to a wildcard", { "turbo.json": '{ "globalEnv": ["SMTP_HOST"] }' }, { "turbo.json": ["HOST", "*"] }],
  ])("is not missed where it %s", async (_, files, changes) => {
    expect(await placesLeft({ ...REPO, ...files }, changes)).toEqual([]);
  });
});

it("a variable that an image still reads on another line than it declares it is not gone", async () => {
  const files = { ...REPO, Dockerfile: "FROM a\nARG SMTP_HOST\nENV RELAY=${SMTP_HOST}" };
  expect(await placesLeft(files, { "src/mail.ts": ["process.env.SMTP_HOST, ", ""] })).toEqual([]);
});

describe("a new variable", () => {
  const READ_PORT: Changes = { "src/mail.ts": [");", ", process.env.SMTP_PORT);"] };
  const leadsOf = async (files: Files, changes: Changes) => {
    const { leads, open } = await report({ ...REPO, ...files }, changes);
    expect(open).toEqual([]);
    return leads.filter(({ reason }) => reason.includes("nowhere the new")).map(({ untouched }) => untouched.file);
  };

  it("leads to the lists of its package's other variables", async () => {
    const files = {
      "compose.yml": "services:\n  a:\n    environment:\n      SMTP_HOST: a\n",
      "docs/setup.md": "| SMTP_HOST | The server |\n| SMTP_USER | Its user |\n",
      "db/compose.yml": "services:\n  db:\n    environment:\n      POSTGRES_USER: a\n",
    };
    expect((await leadsOf(files, READ_PORT)).sort()).toEqual([".env.example", "compose.yml", "docs/setup.md"]);
  });

  it("leads to no list that has it, by name or by a pattern", async () => {
    const files = { "turbo.json": '{ "globalEnv": ["SMTP_HOST", "SMTP_USER", "SMTP_*"] }' };
    expect(await leadsOf(files, { ...READ_PORT, ".env.example": ["SMTP_USER=", "SMTP_USER=\nSMTP_PORT="] })).toEqual(
      [],
    );
  });

  it("is none if it only replaces another", async () => {
    expect(await leadsOf({ "docs/setup.md": "Set SMTP_USER.\n" }, RENAME)).toEqual([]);
  });
});
