import type { Snapshot } from "../snapshot/snapshot.js";
import { digest } from "../store/folder.js";
import type { Store } from "../store/store.js";
import type { HiddenMember, MemberQuestion } from "./question.js";
import { filesBehind, filesBetween, type Graph } from "./reach.js";

/** Answers in the order asked. The type checker is loaded only for a question that the imports leave open. */
export async function findHiddenMembers(
  snapshot: Snapshot,
  graph: Graph,
  store: Store,
  questions: readonly MemberQuestion[],
): Promise<(HiddenMember | undefined)[]> {
  const answers: (HiddenMember | undefined)[] = [];
  for (const question of questions) {
    const files = (question.deep ? filesBehind : filesBetween)(graph, question.file, new Set(question.suspects));
    const key = `member ${digest(JSON.stringify([question, files, files.map(snapshot.contentId)]))}`;
    let answer = files.length > 0 ? store.get<HiddenMember | null>(key) : null;
    if (answer === undefined) {
      const { askChecker } = await import("./program.js");
      answer = (await askChecker(snapshot, graph, files, question)) ?? null;
      store.set(key, JSON.stringify(answer));
    }
    answers.push(answer ?? undefined);
  }
  return answers;
}
