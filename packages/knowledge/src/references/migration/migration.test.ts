import { describe, expect, it } from "vitest";
import { applied, brokenIn, type Changes, type Files, leftBehind, report } from "../../testing/change.js";

const found = async (files: Files, changes: Changes) =>
  (await leftBehind(files, changes)).filter(({ kind }) => kind === "migration");
const told = async (files: Files, changes: Changes) =>
  (await found(files, changes)).map(({ confidence, subject }) => `${confidence} ${subject}`);

const SCHEMA = "prisma/schema.prisma";
const NEXT = "prisma/migrations/3_next/migration.sql";
const PRISMA = {
  [SCHEMA]: `datasource db {
  provider = "postgresql"
}
enum Size {
  SMALL
  LARGE @map("large")
}
model Dog {
  id    Int    @id
  name  String @map("full_name")
  size  Size
  stays Stay[]
  @@map("dogs")
}
model Stay {
  id  Int @id
  pen String?
}`,
  "prisma/migrations/1_start/migration.sql": `CREATE TYPE "Size" AS ENUM ('SMALL', 'large');
CREATE TABLE "dogs" ("id" INT, "full_name" TEXT, "size" "Size");
CREATE TABLE "Stay" ("id" INT);`,
  "prisma/migrations/2_pen/migration.sql": 'ALTER TABLE "Stay" ADD COLUMN "pen" TEXT;',
};
const edit = (from: string, to: string): Changes => ({ [SCHEMA]: [from, to] });
const DIET = edit("pen String?", "pen String?\n  diet String?");

describe("a Prisma schema", () => {
  it("needs no migration for what another app's migrations make", async () => {
    const otherApp = {
      "apps/web/package.json": '{ "name": "web" }',
      "apps/web/migrations/1_start/migration.sql": 'CREATE TABLE "Stay" ("id" INT, "pen" TEXT, "diet" TEXT);',
    };
    expect(await told({ ...PRISMA, ...otherApp }, DIET)).toEqual([]);
    expect(await told({ ...PRISMA, ...otherApp }, edit("  pen String?\n", ""))).toEqual(["medium Stay.pen"]);
  });

  it("needs no migration for a table in a schema that no migration makes", async () => {
    const job = edit("model Stay {", 'model Job {\n  id Int @id\n  @@schema("cron")\n}\nmodel Stay {');
    expect(await told(PRISMA, job)).toEqual([]);
    expect((await brokenIn(applied(PRISMA, job))).open).toEqual([]);
    expect(await told({ ...PRISMA, [NEXT]: 'CREATE SCHEMA IF NOT EXISTS "cron";' }, job)).toEqual(["high Job"]);
    const extension = "CREATE EXTENSION IF NOT EXISTS pg_cron;\nCREATE SCHEMA IF NOT EXISTS cron;";
    expect(await told({ ...PRISMA, [NEXT]: extension }, job)).toEqual([]);
  });

  it("that gains a field asks for a new migration", async () => {
    expect(await found(PRISMA, DIET)).toMatchObject([
      {
        confidence: "high",
        edited: { file: SCHEMA, line: 18 },
        untouched: { file: "prisma/migrations/2_pen/migration.sql" },
        difference: "No migration makes the column `Stay.diet`; add a new one to `prisma/migrations`",
      },
    ]);
  });

  it.each<[string, Changes, string[]]>([
    ["a renamed field", edit("pen String", "run String"), ["high Stay.run"]],
    ["a renamed table", edit('"dogs"', '"hounds"'), ["high hounds"]],
    ["a new value", edit("SMALL", "SMALL\n  TINY"), ["high Size.TINY"]],
    ["an ignored field", edit("pen String?", "pen String?\n  old Int @ignore"), ["high Stay.old"]],
    ["a model in a new file", { "prisma/vet.prisma": "model Vet {\n  id Int @id\n}" }, ["high Vet"]],
    ["a relation of two lists", edit("pen String?", "pen String?\n  dogs Dog[]"), ["high _DogToStay"]],
    ["a dropped field", edit("pen String?", ""), ["medium Stay.pen"]],
    ["a deleted migration", { "prisma/migrations/2_pen/migration.sql": null }, ["high Stay.pen"]],
    ["a migration that drops what it has", { [NEXT]: 'ALTER TABLE "Stay" DROP "pen";' }, ["high Stay.pen"]],
    ["a migration of something else", { ...DIET, [NEXT]: 'ALTER TABLE "dogs" ADD "diet" TEXT;' }, ["high Stay.diet"]],
    ["a migration with no number", { ...DIET, "prisma/migrations/next/migration.sql": "SELECT 1" }, ["high Stay.diet"]],
    ["its migration", { ...DIET, [NEXT]: 'ALTER TABLE "Stay" ADD "diet" TEXT;' }, []],
    ["a new name for the same column", edit("pen String?", 'run String? @map(name: "pen")'), []],
    ["a relation", edit("pen String?", "pen String?\n  dog Dog @relation(fields: [id], references: [id])"), []],
    ["comments", edit("SMALL", "SMALL /* a\r\n  Refunds\r\n } */\r\n  // TINY"), []],
    ["a migration in code", { ...DIET, "prisma/migrations/3_next/migration.ts": "export const up = run;" }, []],
    ["an app that alters its table", { ...DIET, "src/boot.ts": 'run(`ALTER TABLE "Stay" ADD diet TEXT`);' }, []],
  ])("with %s", async (_, changes, expected) => expect(await told(PRISMA, changes)).toEqual(expected));

  it("misses every one of many new fields", async () => {
    const fields = Array.from({ length: 9 }, (_, index) => `\n  extra${index} Int`).join("");
    expect(await found(PRISMA, edit("pen String?", `pen String?${fields}`))).toHaveLength(9);
  });

  it.each<[string, Changes]>([
    [NEXT, { ...DIET, [NEXT]: 'ALTER TABLE "Stay ADD' }],
    [SCHEMA, edit("pen String?\n}", "diet String?")],
  ])("proves nothing where %s does not parse, and names it", async (file, changes) => {
    const { open, diagnostics } = await report(PRISMA, changes);
    expect(open).toEqual([]);
    expect(diagnostics).toContainEqual(expect.objectContaining({ code: "does-not-parse", file }));
  });

  it("needs no migration where there are none, or only those of another database", async () => {
    const alone = { [SCHEMA]: PRISMA[SCHEMA] };
    expect(await told(alone, DIET)).toEqual([]);
    expect(await told({ ...alone, "migrations/1.sql": "create table visits (id int)" }, DIET)).toEqual([]);
  });

  it("is held against the migrations of its own provider", async () => {
    const schema = PRISMA[SCHEMA].replace("postgresql", "mysql");
    const files = {
      ...PRISMA,
      "mysql/schema.prisma": schema,
      "mysql/migrations/1_start/migration.sql":
        "CREATE TABLE `dogs` (`id` INT, `full_name` TEXT, `size` ENUM('SMALL', 'large')); CREATE TABLE `Stay` (`id` INT, `pen` TEXT);",
    };
    const tiny: [string, string] = ["SMALL", "SMALL\n  TINY"];
    const changes = { [SCHEMA]: tiny, "mysql/schema.prisma": tiny, [NEXT]: `ALTER TYPE "Size" ADD VALUE 'TINY'` };
    expect(await found(files, changes)).toMatchObject([
      { subject: "dogs.size.TINY", untouched: { file: "mysql/migrations/1_start/migration.sql" } },
    ]);
  });

  it("is audited, and its old faults are no fault of a change", async () => {
    const files = applied(applied(PRISMA, DIET), edit("SMALL", "SMALL\n  TINY"));
    expect((await brokenIn(files)).open.map(({ name }) => name)).toEqual(["Size.TINY", "Stay.diet"]);
    expect((await brokenIn(PRISMA)).open).toEqual([]);
    expect(await told(files, edit("model Stay", "// Stays\nmodel Stay"))).toEqual([]);
  });
});

describe("a Drizzle schema", () => {
  const IMPORT = 'import { pgEnum, pgSchema, pgTable, pgTableCreator, text } from "drizzle-orm/pg-core";\n';
  const repo = (table: string, name = "dogs"): Files => ({
    "src/schema.ts": `${IMPORT}export const size = pgEnum("size", ["small", "large"]);\n${table}`,
    "drizzle/0000_start.sql": `CREATE TYPE size AS ENUM ('small', 'large'); CREATE TABLE ${name} (id text, full_name text);`,
  });
  const COLUMNS = '{ id: text("id").primaryKey(), fullName: text(), }';
  const PLAIN = repo(`export const dogs = pgTable("dogs", ${COLUMNS});`);

  it.each<[string, Files]>([
    ["pgTable", PLAIN],
    ["a schema", repo(`const app = pgSchema("app");\nexport const dogs = app.table("dogs", ${COLUMNS});`, "app.dogs")],
    [
      "a creator",
      repo(`const make = pgTableCreator((n) => "k9_" + n);\nexport const dogs = make("dogs", ${COLUMNS});`, "k9_dogs"),
    ],
    ["a callback", repo(`export const dogs = pgTable("dogs", (t) => (${COLUMNS.replaceAll("text", "t.text")}));`)],
  ])("misses a column of a table made by %s", async (_, files) => {
    const changes: Changes = { "src/schema.ts": ["{ id:", "{ chipId: text().unique(), id:"] };
    expect(await told(files, changes)).toEqual(["high dogs.chipId"]);
    const migration = `ALTER TABLE ${/TABLE (\S+)/.exec(files["drizzle/0000_start.sql"])?.[1]} ADD chip_id text`;
    expect(await told(files, { ...changes, "drizzle/0001_chip.sql": migration })).toEqual([]);
  });

  it.each<[string, Changes, string[]]>([
    ["a new value", { "src/schema.ts": ['"large"', '"large", "huge"'] }, ["high size.huge"]],
    ["a new file", { "src/vets.ts": `${IMPORT}export const vets = pgTable("vets", { id: text() });` }, ["high vets"]],
    ["a column of a helper", { "src/schema.ts": ["{ id:", "{ owner: userRef(), id:"] }, ["medium dogs.owner"]],
    ["columns moved to a spread", { "src/schema.ts": ["fullName: text()", "...names"] }, []],
    [
      "a table of a schema that others manage",
      { "src/auth.ts": `${IMPORT}export const users = auth.table("users", { id: text() });` },
      [],
    ],
    ["a generator's copy", { "auth.ts": `${IMPORT}export const dogs = pgTable("dogs", { chip: text() });` }, []],
    ["a syntax error", { "src/schema.ts": ["fullName: text(), }", "("] }, []],
  ])("with %s", async (_, changes, expected) => expect(await told(PLAIN, changes)).toEqual(expected));
});

describe("a TypeORM entity", () => {
  const migration = (up: string): string => `export class Next implements MigrationInterface {
  async up(runner: QueryRunner) { ${up} }
  async down(runner: QueryRunner) { await runner.query("DROP TABLE dog_owner"); }
}`;
  const FILES = {
    "src/owner.ts": `import { Column, Entity } from "typeorm";
export enum Plan { Free = "free", Paid = "paid" }
@Entity()
export class DogOwner {
  @PrimaryGeneratedColumn() id: number;
  @Column({ type: "enum", enum: Plan }) plan: Plan;
}`,
    "src/migrations/1-Start.ts": migration(
      "await runner.query(`CREATE TYPE dog_owner_plan_enum AS ENUM ('free', 'paid'); CREATE TABLE dog_owner (id int, plan dog_owner_plan_enum)`);",
    ),
  };
  const field = (text: string): Changes => ({ "src/owner.ts": ["id: number;", `id: number;\n${text}`] });
  const PHONE = field("@Column() phoneNumber: string;");
  const next = (up: string): Changes => ({ ...PHONE, "src/migrations/2-Next.ts": migration(up) });

  it.each<[string, Changes, string[]]>([
    ["a new column", PHONE, ["high DogOwner.phoneNumber"]],
    ["a named column", field('@Column("text", { name: "tel" }) phone: string;'), ["high DogOwner.tel"]],
    ["a relation", field("@ManyToOne(() => Vet) vet: Vet;"), ["medium DogOwner.vetId"]],
    ["a new value", { "src/owner.ts": ['"paid"', '"paid", Gift = "gift"'] }, ["medium dog_owner_plan_enum.gift"]],
    [
      "what is no column",
      field("@OneToMany(() => Dog) dogs: Dog[]; @Column(() => Address) home: Address; age: number;"),
      [],
    ],
    ["a query", next('await runner.query("ALTER TABLE dog_owner ADD phone_number text");'), []],
    ["the builder", next('await runner.addColumn("dog_owner", new TableColumn({ name: "phoneNumber" }));'), []],
    [
      "the builder for another column",
      next('await runner.addColumns("dog_owner", [new TableColumn({ name: "fax" })]);'),
      ["high DogOwner.phoneNumber"],
    ],
    ["a migration that cannot be followed", next("await runner.query(statement); await addAll(runner);"), []],
  ])("with %s", async (_, changes, expected) => expect(await told(FILES, changes)).toEqual(expected));

  it("needs no migration where it is always synchronized", async () => {
    const source = "export const options = { entities, synchronize: true };";
    expect(await told({ ...FILES, "src/db.ts": source }, PHONE)).toEqual([]);
    expect(await told({ ...FILES, "src/db.ts": source.replace("true", "isDevelopment") }, PHONE)).toHaveLength(1);
  });
});

describe("a list with the values of a CHECK constraint", () => {
  const START = "create table firings (kind text check (kind in ('bisque', 'glaze', 'raku')));";
  const FILES = { "db/1.sql": START, "src/kinds.ts": 'export type Kind = "bisque" | "glaze" | "raku";' };
  const SODA: Changes = { "src/kinds.ts": ['"raku"', '"raku" | "soda"'] };
  const DROP = "alter table firings drop constraint firings_kind_check";

  it.each<[string, Changes, string[]]>([
    ["gains one", SODA, ["medium firings.kind.soda"]],
    ["gains one with the constraint", { ...SODA, "db/2.sql": `${DROP}, add check (kind in ('raku', 'soda'))` }, []],
    ["gains one as the constraint goes", { ...SODA, "db/2.sql": DROP }, []],
    ["loses one", { "src/kinds.ts": [' | "raku"', ""] }, []],
  ])("that %s", async (_, changes, expected) => expect(await told(FILES, changes)).toEqual(expected));

  it.each([
    ["migrations/Migration20250101120000.ts", (sql) => `class M { async up() { this.addSql(${sql}); } }`],
    ["migrations/20250101-start.js", (sql) => `exports.up = (db, done) => db.runSql(${sql}, done);`],
    ["migrations/20250101_start.ts", (sql) => `export const up = (knex) => knex.raw(${sql});`],
  ])("is held against the SQL in %s", async (file, migration) => {
    const down = `\nexports.down = (db) => db.runSql("drop table firings");`;
    const files = { "src/kinds.ts": FILES["src/kinds.ts"], [file]: migration(JSON.stringify(START)) + down };
    const next = file.replace("20250101", "20250202").replace("Migration", "Allow");
    expect(await told(files, SODA)).toEqual(["medium firings.kind.soda"]);
    expect(await told(files, { ...SODA, [next]: migration(JSON.stringify(DROP)) })).toEqual([]);
    expect(await told(files, { ...SODA, [next]: migration("allow(KINDS)") })).toEqual([]);
  });

  it("is no copy of them where it had only some", async () => {
    expect(await told({ ...FILES, "src/kinds.ts": 'export type Kind = "glaze" | "raku";' }, SODA)).toEqual([]);
  });
});
