import type { ImportGraph } from "@x/codebase";
import { type Codebase, folderOf } from "@x/codebase";
import { moduleNameOf } from "../support/names.js";

export const TEST_FILE = /[.-](test|spec|e2e|e2e-spec|cy)\.\w+$|(^|\/)__tests__\/[^/]+$/;
export const END_TO_END = /e2e|end-to-end|integration|acceptance|playwright|cypress|\.cy\./i;

/** The source file that a test file is named after, or the only one that it imports. */
export function subjectOfTest(
  { graph, codebase }: { graph: ImportGraph; codebase: Codebase },
  test: string,
): string | undefined {
  const imported = graph.suppliersOf(test).filter((file) => codebase.roleOf(file) === "source");
  const name = moduleNameOf(test).replace(/-(test|spec)$/, "");
  const namesake = imported.find(
    (file) => moduleNameOf(file) === name || (name === "__tests__" && folderOf(file) === folderOf(folderOf(test))),
  );
  return namesake ?? (imported.length === 1 ? imported[0] : undefined);
}
