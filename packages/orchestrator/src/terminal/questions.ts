import { createInterface } from "node:readline";
import type { Subdomain, SubdomainQuestion } from "@x/assess-coupling";
import { countOf, escapeTerminal } from "@x/core";

const CHOICES: readonly Subdomain[] = ["core", "supporting", "generic"];
const MOST_QUESTIONS = 8;

/** Asks on stderr. An empty line skips a question, and the end of input skips the rest. */
export async function askSubdomains(
  questions: readonly SubdomainQuestion[],
  input: NodeJS.ReadableStream = process.stdin,
  output: NodeJS.WritableStream = process.stderr,
): Promise<Map<string, Subdomain>> {
  const answers = new Map<string, Subdomain>();
  if (questions.length === 0) return answers;
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  output.write(
    "What kind of code is each of these? Core sets the product apart and keeps changing. Supporting serves the core. Generic could be bought.\n",
  );
  for (const { path, estimate, reason, findings } of questions.slice(0, MOST_QUESTIONS)) {
    output.write(
      `\n${escapeTerminal(`${path} sets the severity of ${countOf(findings, "finding")}. Estimated ${estimate}: ${reason}.`)}\n`,
    );
    let typed: string | undefined;
    while (typed !== "" && !answers.has(path)) {
      output.write("[c]ore, [s]upporting, [g]eneric, or Enter to skip: ");
      const line = await lines.next();
      if (line.done) return answers;
      const word = line.value.trim().toLowerCase();
      const choice = word && CHOICES.find((name) => name.startsWith(word));
      if (choice) answers.set(path, choice);
      typed = word;
    }
  }
  reader.close();
  return answers;
}
