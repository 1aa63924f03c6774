import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describeViolation, messageOf, PoiseError } from "@x/core";
import type { Document } from "yaml";
import { z } from "zod";

const SECTIONS = ["review", "assess-coupling", "improvement-discovery", "feat-balance"] as const;
const sectionsSchema = z.strictObject(Object.fromEntries(SECTIONS.map((name) => [name, z.unknown().optional()])));

/** Only where there is a config: loading it is a noticeable part of a short run. */
const loadYaml = (): typeof import("yaml") => createRequire(import.meta.url)("yaml");

export interface Config {
  /** Where the config is, or would be. */
  readonly file: string;
  /** Each command checks the sections that it uses, so that it need not load the other skills. */
  section<Schema extends z.ZodType>(name: (typeof SECTIONS)[number], schema: Schema): z.output<Schema>;
}

/** Reads `explicitFile`, or else the `poise.yaml` in `dir`, which may be absent. */
export function loadConfig(dir: string, explicitFile?: string): Config {
  const file = explicitFile ?? join(dir, "poise.yaml");
  const misnamed = join(dir, "poise.yml");
  if (explicitFile === undefined && !existsSync(file) && existsSync(misnamed)) {
    throw new PoiseError("invalid-config", `${misnamed} would be ignored.`, "Rename it to poise.yaml.");
  }
  if (explicitFile === undefined && !existsSync(file)) return { file, section: (_, schema) => schema.parse({}) };
  const text = readText(file);
  const { LineCounter, parseDocument } = loadYaml();
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const fail = (offset: number, problem: string, mend: string): never => {
    throw new PoiseError("invalid-config", `${file}:${lineCounter.linePos(offset).line}: ${problem}`, mend);
  };
  const check = <Schema extends z.ZodType>(schema: Schema, value: unknown, prefix: string[]): z.output<Schema> => {
    const parsed = schema.safeParse(value ?? {});
    if (parsed.success) return parsed.data;
    const { path, problem, mend } = describeViolation(schema, parsed.error, prefix);
    return fail(offsetOf(document, path), problem, mend);
  };

  const [syntaxError] = document.errors;
  if (syntaxError) fail(syntaxError.pos[0], `${syntaxError.message}.`, "Correct the YAML there.");
  let content: unknown;
  try {
    content = document.toJS();
  } catch (error) {
    fail(0, `${messageOf(error)}.`, "Correct the aliases, and put quotes around a glob that starts with *.");
  }
  const sections = check(sectionsSchema, content, []);
  return { file, section: (name, schema) => check(schema, sections[name], [name]) };
}

function readText(file: string): string {
  try {
    const bytes = readFileSync(file);
    // PowerShell's `>` writes UTF-16.
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
    // Text pasted from a web page has no-break spaces where YAML needs plain ones.
    return text.replace(/\r\n?/g, "\n").replace(/(?<=^[ \u00a0]*|[:-])\u00a0/gm, " ");
  } catch (error) {
    throw new PoiseError("unreadable", `Cannot read the config ${file} (${messageOf(error)}).`, "Check the path.");
  }
}

/** The start of the deepest key or item along `path` that the file really has. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const { isMap, isNode, isScalar, isSeq } = loadYaml();
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker) && marker.range) offset = marker.range[0];
  }
  return offset;
}
