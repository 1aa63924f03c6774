import { folderOf, isWithin } from "@x/codebase";
import { code, codeList } from "@x/core";
import type { KnownFile } from "../../claim.js";
import { isEnvExample } from "../../support/formats.js";
import { wordsOf } from "../../support/names.js";
import { mayHide } from "../../support/text.js";
import type { Edit, FileChanges, Link, Repo } from "../kind.js";
import { usesOf } from "./dropped.js";
import { ENV, type KeyClaim, nameKeyOf, roleKeyOf, SUPPLIER } from "./key.js";

const MOST_SUPPLIERS = 40;

const envIn = (file: KnownFile | undefined, role: KeyClaim["role"]): KeyClaim[] =>
  [...usesOf(file).values()].flatMap((uses) => uses.find((use) => use.role === role && use.value.via === ENV) ?? []);

/** Variables that the change starts to read with no fallback, against the files that supply those read beside them. */
export function unsuppliedKeys({ files }: FileChanges): Edit[] {
  return files.flatMap(({ before, after }) => {
    const reads = envIn(after, "reads");
    if (!after) return [];
    return reads
      .filter(({ value }) => !value.hasDefault && !usesOf(before).has(value.name) && !mayHide(before, value.name))
      .map((read): Edit => {
        const siblings = reads.filter((other) => other !== read).map(({ value }) => value.name);
        const keys = [SUPPLIER, ...siblings.map((name) => roleKeyOf("writes", name))];
        return {
          file: after.path,
          searches: [{ keys, most: MOST_SUPPLIERS }],
          lookups: [{ key: SUPPLIER, words: [], isNotInCode: true }],
          linksTo: (other, repo) => linkTo(read, siblings, after, other, repo),
        };
      });
  });
}

function linkTo(read: KeyClaim, siblings: readonly string[], reader: KnownFile, file: KnownFile, repo: Repo): Link[] {
  const { name } = read.value;
  const supplied = envIn(file, "writes");
  const [last] = supplied.slice(-1);
  if (!last || repo.holders(nameKeyOf(name)).length > 0) return [];
  const beside = supplied.filter(({ value }) => siblings.includes(value.name));
  const kin = supplied.filter(({ value }) => wordsOf(value.name)[0] === wordsOf(name)[0]);
  const isAbove = isWithin(reader.path, folderOf(file.path));
  const isExample = isEnvExample(file.path);
  if (beside.length === 0 && !(isAbove && isExample)) return [];
  const { site } = kin.at(-1) ?? beside.at(-1) ?? last;
  const examples = (beside.length > 0 ? beside : supplied).map(({ value }) => value.name);
  return [
    {
      kind: "key",
      subject: name,
      edited: read.site,
      other: site,
      mend: name,
      model: "supply",
      measures: {
        isExample,
        isAbove,
        workflow: file.path.includes(".github/"),
        siblingsSupplied: siblings.length > 0 ? beside.length / siblings.length : 0.5,
        kin: kin.length > 0,
      },
      stateIn: (version) =>
        usesOf(version).has(name)
          ? "followed"
          : (envIn(version, "writes").find((use) => use.site.line >= site.line)?.site ?? "gone"),
      difference: (place) => `${code(name)} is now read; ${place} supplies ${codeList(examples, 2)}, but not this one`,
    },
  ];
}
