import { describe, expect, test } from "vitest";
import { trackAcceptances } from "../acceptances.js";
import { type Files, maskFiles, maskResult, maskText } from "./mask.js";

// Keys are put together here, so that no scanner takes this file for a leak.
const RANDOM = ["k9Xq2LmZ7v", "Rt4Wb8NcY3", "pD6sHj1Fg5"].join("");
const COMMIT = "3f2a9c1e7b4d8a6f0c5e2b9d7a1f4c8e6b3d0a95";
const masked = (path: string, text: string) => maskFiles(new Map([[path, text]])).get(path);
const version = (texts: Record<string, string>): Files => ({
  files: Object.keys(texts),
  readAll: (paths) => new Map(Object.entries(texts).filter(([path]) => paths.includes(path))),
});

describe("in code", () => {
  test.each([
    ['const DB_PASSWORD = "swordfish";', 'const DB_PASSWORD = "***";'],
    ["const jwtSecret: string =\n  'correct horse battery';", "const jwtSecret: string =\n  '***';"],
    ['connect({ "apiKey": `opensesame`, port: "5432" })', 'connect({ "apiKey": `***`, port: "5432" })'],
    ['process.env["COOKIE_SECRET"] ?? "supersecret"', 'process.env["COOKIE_SECRET"] ?? "***"'],
    ['JWT_SECRET: z.string().default("changeme"),', 'JWT_SECRET: z.string().default("***"),'],
    ['if (password === "letmein") open();', 'if (password === "***") open();'],
    ['const secret = "first-" +\n  "second";', 'const secret = "***" +\n  "***";'],
    ['const PAY_KEY = "pay_live_48213";', 'const PAY_KEY = "***";'],
    ['headers.set("Authorization", "Bearer a1b2c3d4");', 'headers.set("Authorization", "***");'],
    [
      'get("https://a.example/v1?access_token=opensesame&page=2")',
      'get("https://a.example/v1?access_token=***&page=2")',
    ],
    ['open("redis://:p@ss/w0rd@cache.example:6379")', 'open("redis://:***@cache.example:6379")'],
    [`post("https://chat.example/hooks/${RANDOM}/send")`, 'post("https://chat.example/hooks/***/send")'],
    [`post("https://chat.example/hooks/${COMMIT}")`, 'post("https://chat.example/hooks/***")'],
    ['ping("https://ping.example/0b6c1f7e-52d4-4a9b-8e37-c91d5a20f6b8")', 'ping("https://ping.example/***")'],
    [`use("ghp${"_"}${"a".repeat(35)}1"); // secretlint-disable-line`, 'use("***"); // secretlint-disable-line'],
    [`use("AKIA${"A".repeat(16)}")`, 'use("***")'],
    ['const password = "hunter22";\nlogin("anna", "hunter22");', 'const password = "***";\nlogin("anna", "***");'],
    [
      `const pem = [\n  "-----BEGIN RSA ${"PRIVATE"} KEY-----",\n  "${RANDOM}",\n  "tail==",\n  "-----END RSA PRIVATE KEY-----",\n];`,
      `const pem = [\n  "-----BEGIN RSA ${"PRIVATE"} KEY-----***\n  ***\n  ***\n  ***-----END RSA PRIVATE KEY-----",\n];`,
    ],
  ])("%s", (code, shown) => {
    expect(masked("a.ts", code)).toBe(shown);
  });

  test.each([
    "export const MAX_TOKENS = 4096;",
    'enum Mail { PASSWORD_RESET = "password_reset", RESET_PASSWORD = "auth.reset-password" }',
    'const labels = { password: "Enter it again", forgotPassword: "/login/help" };',
    'const CACHE_KEY = "cache:v2:users", token = "identifier", key = "address_1";',
    'const fields = ["password", "email"];',
    'if (typeof password === "string") save(password);',
    "const apiKey = process.env.API_KEY;",
    "const toBase64UrlSafeSha256Digest = useI18nContextForHTMLToJSON(getOAuth2TokenByUserId);",
    "function isJSDocThrowsTag() {}",
    "gl.uniformMatrix2x3fv(gl.COMPRESSED_RGB_S3TC_DXT1_EXT);",
    "class Migration20240115093000AddOrders {}",
    `import font from "./fonts/Sans-${RANDOM}.woff2";`,
    `// See https://forge.example/team/shop/commit/${COMMIT}, which reverts ${COMMIT}.`,
    'fetch("http://localhost:3000/users/@me");',
    `if (pem.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) return parse(pem);`,
  ])("%s stays", (code) => {
    expect(masked("a.ts", code)).toBe(code);
    expect(maskText(code)).toBe(code);
  });
});

describe("the values of environment variables", () => {
  test.each([".env", "apps/web/.env.production", "prod.env", ".env.example", ".envrc"])("in %s", (path) => {
    const text = '# Mail\nHOST=mail\nexport NOTE="one\nTWO=2\n# three"\n# OLD=left\nEMPTY=\nstray\n';
    expect(masked(path, text)).toBe("# Mail\nHOST=***\nexport NOTE=***\n***\n***\n# OLD=***\nEMPTY=\n***\n");
  });

  test("in a workflow or a compose file", () => {
    const reference = ["$", "{{ secrets.DEPLOY }}"].join("");
    const lines = [
      ["x-shared: &shared"],
      ["  REGION: north", "  REGION: ***"],
      ["environment: production"],
      ["env:"],
      ["  host: mail # old: post", "  host: ***"],
      ["# GONE: old", "# GONE: ***"],
      [`  DEPLOY: ${reference}`],
      ["  NOTE: |"],
      ["    first: line", "    ***"],
      ["steps:"],
      [`  - uses: actions/checkout@${COMMIT}`],
      ["  - env: { a: b }", "  - env: ***"],
      ["    run: npm test"],
      ["  - environment:"],
      ["    - mode=fast", "    - mode=***"],
      ['    - "SIZE=big"', '    - "SIZE=***'],
      ["    - INHERITED"],
      ["    - name: COLOUR"],
      ["      value: red", "      value: ***"],
      ["    image: node"],
    ];
    const [text = "", shown] = [0, -1].map((side) => lines.map((line) => line.at(side)).join("\n"));
    expect(masked("compose.yaml", text)).toBe(shown);
  });

  test("in a Dockerfile", () => {
    const text = 'FROM node\nENV A=one B="two three" \\\n  C=four\nENV D five six\nARG E\nARG F=seven\nRUN make';
    expect(masked("Dockerfile", text)).toBe(
      "FROM node\nENV A=*** B=*** \\\n  C=***\nENV D ***\nARG E\nARG F=***\nRUN make",
    );
  });
});

describe("a result", () => {
  const before = version({
    "a.ts": `const password = "Tr0ub4dor&3-horse";\nconst id = "${RANDOM}";\nuse(passwordField);`,
  });
  const after = version({ "a.ts": "", [`chunks/${RANDOM.toLowerCase()}x.ts`]: "" });
  const shown = (message: string) => maskResult({ file: "a.ts", message }, [before, after]).message;

  test.each([
    ['`"Tr0ub4dor&3-horse"` was removed', '`"***"` was removed'],
    ["`send(k9Xq2LmZ7v…` was removed", "`send(***…` was removed"],
    ['`send("Tr0ub…` and `…horse")`', '`send("***…` and `…***")`'],
    ["it tests for `tr0ub4dor&3`", "it tests for `***`"],
    ["it has the words k9 xq2 lm z7 v", "it has the words ***"],
  ])("loses what is left of a secret that only the base has: %s", (message, expected) => {
    expect(shown(message)).toBe(expected);
  });

  test("keeps its paths and commits, and words that a secret shares with the code or with the message", () => {
    const path = `chunks/${RANDOM.toLowerCase()}x.ts`;
    const result = {
      file: "b.ts",
      commit: COMMIT,
      id: `left-behind:b.ts:${path}`,
      text: "This component has `password`",
    };
    const files = version({ "b.ts": `const password = "component-password"; // "${COMMIT}"` });
    expect(maskResult(result, [files, after])).toEqual(result);
  });

  test("is accepted by its id as it was stored, and as it is printed", () => {
    const id = `copied-logic:a:b#post(/hooks/${RANDOM})`;
    expect(maskResult({ id }, []).id).toBe("copied-logic:a:b#post(/hooks/***)");
    for (const entry of [id, maskText(id)].map((stored) => ({ id: stored, reason: "Known." }))) {
      expect(trackAcceptances([entry]).inConfig([id])).toBe(entry);
      expect(trackAcceptances([]).inComments([{ ...entry, line: 1 }], [id], () => true)).toMatchObject(entry);
    }
  });
});

test.each([
  "a",
  "aB1",
  "key",
  'secret="',
  "://a:",
  "\\",
  " ",
  "ENV a \\\n",
  "-----BEGIN PRIVATE KEY-----",
  "eyJ-",
  'A="\n',
])("a huge row of %j is masked to its end", (unit) => {
  for (const path of ["a.ts", ".env", "a.yml", "Dockerfile"])
    expect(masked(path, `${unit.repeat(200_000 / unit.length)}\n"\n${RANDOM}\n`)).not.toContain(RANDOM);
});
