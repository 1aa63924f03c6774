import { lstatSync } from "node:fs";
import { join } from "node:path";
import { countOf, escapeTerminal, messageOf, PoiseError } from "@x/core";
import type { Command } from "commander";
import { printResult, printWarnings } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { askSubdomains } from "../terminal/questions.js";
import { writeWhole } from "../terminal/whole-file.js";
import { cacheOption } from "./shared-options.js";

export function addInitCommand(program: Command): void {
  program
    .command("init")
    .description("write a commented poise.yaml from what was inferred; on a terminal, ask what would change a verdict")
    .argument("[dir]", "the repo, or a folder in it", ".")
    .option("--print", "print it instead, and ask nothing")
    .addOption(cacheOption())
    .addHelpText(
      "after",
      "\nExamples:\n  poise init\n  poise init --print      Beside a poise.yaml that already exists",
    )
    .action(run);
}

async function run(dir: string, { print, cache }: { print?: boolean; cache: boolean }): Promise<void> {
  const { assessCoupling, renderStarterConfig, subdomainQuestions } = await import("@x/assess-coupling");
  const result = await withProgress((controls) => assessCoupling({ dir, cache, output: false, ...controls }));
  printWarnings(result.diagnostics);
  if (print) return printResult(renderStarterConfig(result));

  const file = join(dir, "poise.yaml");
  if (lstatSync(file, { throwIfNoEntry: false })) {
    throw new PoiseError(
      "unwritable",
      `${file} already exists.`,
      "Run `poise init --print` to see what a new one would hold.",
    );
  }
  const answers = await askSubdomains(process.stdin.isTTY && process.stderr.isTTY ? subdomainQuestions(result) : []);
  try {
    writeWhole(file, renderStarterConfig(result, answers));
  } catch (error) {
    throw new PoiseError(
      "unwritable",
      `Cannot write ${file} (${messageOf(error)}).`,
      "Check the folder, or pass --print.",
    );
  }
  printResult(
    `Wrote ${escapeTerminal(file)}: ${countOf(result.components.length, "component")}, ${answers.size} declared.`,
  );
}
