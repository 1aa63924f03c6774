import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { escapeTerminal, messageOf, PoiseError } from "@x/core";
import type { Decision } from "@x/improvement-discovery";
import { isCollection, parseDocument } from "yaml";
import { writeWhole } from "../terminal/whole-file.js";

const SECTION = "improvement-discovery";

/** Asks on stderr, so that the roadmap can go to a file. Each answer is saved at once. Says whether there was any. */
export async function askForDecisions(decisions: readonly Decision[], configFile: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, terminal: false });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    process.stderr.write(prompt);
    return ((await lines.next()).value ?? "").trim();
  };
  let answered = false;
  try {
    for (const { id, question, options } of decisions.filter(({ answer }) => !answer)) {
      process.stderr.write(`\n${escapeTerminal(question)}\n`);
      let decision: string;
      do decision = await ask(`${options.join(", ")}, or nothing to leave it open: `);
      while (decision !== "" && !options.includes(decision));
      const reason = decision && (await ask("Why? (nothing leaves it open) "));
      if (!reason) continue;
      saveAnswer(configFile, { id, decision, reason });
      answered = true;
    }
  } finally {
    terminal.close();
  }
  return answered;
}

/** Through the document model, so that comments and the other sections stay. */
function saveAnswer(file: string, answer: Record<string, string>): void {
  try {
    const document = parseDocument(existsSync(file) ? readFileSync(file, "utf8") : "");
    if (!isCollection(document.get(SECTION))) document.set(SECTION, document.createNode({}));
    if (document.hasIn([SECTION, "decisions"])) document.addIn([SECTION, "decisions"], answer);
    else document.setIn([SECTION, "decisions"], document.createNode([answer]));
    writeWhole(file, document.toString({ lineWidth: 0 }));
  } catch (error) {
    const mend = `Add it under "decisions" yourself: ${JSON.stringify(answer)}`;
    throw new PoiseError("unwritable", `Cannot save the answer in ${file} (${messageOf(error)}).`, mend);
  }
}
