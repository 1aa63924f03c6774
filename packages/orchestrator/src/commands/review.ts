import { relative, sep } from "node:path";
import { type Command, Option } from "commander";
import { pullRequestBase } from "../config/pull-request.js";
import { EXIT_GATE, printJson, printResult, printWarnings } from "../terminal/output.js";
import { terminalPalette } from "../terminal/palette.js";
import { withProgress } from "../terminal/progress.js";
import { baseOption, cacheOption, configOption, formatOption, headOption } from "./shared-options.js";

interface Flags {
  base?: string;
  head?: string;
  skip?: string;
  format: "text" | "markdown" | "json";
  config?: string;
  cache: boolean;
}

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("review a change: does it add harmful coupling, where, and what to do about it")
    .argument("[dir]", "the repo, or a folder in it", ".")
    .addOption(baseOption())
    .addOption(headOption())
    .addOption(new Option("--skip <row>", 'show a row as "not assessed"').choices(["architecture"]))
    .addOption(formatOption(["text", "markdown", "json"]))
    .addOption(configOption())
    .addOption(cacheOption())
    .addHelpText(
      "after",
      `
Examples:
  poise review                              This branch, uncommitted work included
  poise review --base HEAD                  Only what is not committed yet
  poise review --base HEAD~1 --head HEAD    The last commit
  poise review ../shop --format markdown    Another repo, as a pull request comment

Exit codes: 0 APPROVED or TECH-DEBT, 1 CHANGES-REQUESTED, 2 bad input or a failure.`,
    )
    .action(run);
}

async function run(dir: string, flags: Flags): Promise<void> {
  const { couplingConfigSchema } = await import("@x/assess-coupling");
  const { loadConfig } = await import("../config/load.js");
  const { reviewConfigSchema } = await import("../review/config.js");
  const { renderReviewMarkdown, renderReviewText, review } = await import("../index.js");
  const config = loadConfig(dir, flags.config);
  const { base, skip } = config.section("review", reviewConfigSchema);
  const options = {
    dir,
    base: flags.base ?? pullRequestBase() ?? base,
    head: flags.head,
    cache: flags.cache,
    coupling: config.section("assess-coupling", couplingConfigSchema),
    configFile: relative(dir, config.file).replaceAll(sep, "/"),
    capabilities: flags.skip || skip?.includes("architecture") ? {} : undefined,
  };
  const result = await withProgress((controls) => review({ ...options, ...controls }));

  printWarnings(result.diagnostics);
  if (flags.format === "json") printJson(result);
  else
    printResult(
      flags.format === "markdown" ? renderReviewMarkdown(result) : renderReviewText(result, terminalPalette()),
    );
  if (result.decision === "CHANGES-REQUESTED") process.exitCode = EXIT_GATE;
  if (result.decision === "FAILED") throw new Error(result.architecture.error);
}
