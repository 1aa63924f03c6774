import { readFileSync } from "node:fs";
import { type Diagnostic, mendForWrite, messageOf, PoiseError } from "@x/core";
import type { DiscoveryOptions } from "@x/improvement-discovery";
import { type Command, Option } from "commander";
import { printJson, printResult, printStatus, printWarnings, reportFailure } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { printReport } from "../terminal/reports.js";
import { writeWhole } from "../terminal/whole-file.js";
import { repoOption, requireFlag } from "./forge-options.js";
import { outOption, REPORT_FORMATS, reportRequestOf } from "./report-options.js";
import { cacheOption, configOption, formatOption } from "./shared-options.js";

interface Flags {
  package?: string;
  hypothesis?: string;
  issues?: string;
  sweep?: true;
  label?: string;
  repo?: string;
  coverage?: string;
  fallow?: string | true;
  previous?: string;
  ask?: true;
  verify?: string;
  record?: true;
  metric?: string;
  format: string;
  out?: string;
  config?: string;
  cache: boolean;
}

const PLANNING_FLAGS = ["hypothesis", "issues", "sweep", "label", "fallow", "previous", "ask"];

export function addImprovementDiscoveryCommand(program: Command): void {
  program
    .command("improvement-discovery")
    .description("write a roadmap of the refactorings most worth doing next: at most nine steps, or none")
    .argument("[dir]", "the repo", ".")
    .option("--package <path>", "the folder or package name to plan for (default: the whole repo)")
    .option("--hypothesis <text>", "the structural problem that you suspect; name its files in the text")
    .option("--issues <file>", "plan with these open issues too, as JSON from `gh issue list`")
    .addOption(
      new Option("--sweep", "plan with the open issues labelled pkg:NAME too, from GitHub or Gitea").conflicts(
        "issues",
      ),
    )
    .addOption(
      new Option("--label <label>", "like --sweep, for this label").implies({ sweep: true }).conflicts("issues"),
    )
    .addOption(repoOption())
    .option("--coverage <file>", "read test coverage from this Istanbul JSON or lcov report")
    .option("--fallow [file]", "cross-check with the analyser fallow: run it, or read its saved JSON")
    .option("--previous <roadmap>", "the last roadmap, if it is not in docs/architecture/history")
    .option("--ask", "ask the questions that the roadmap leaves to you, and keep the answers in poise.yaml")
    .addOption(
      new Option("--verify <roadmap>", "compare what a roadmap predicted with the code as it is now").conflicts(
        PLANNING_FLAGS,
      ),
    )
    .option("--record", "with --verify: append the result to the roadmap")
    .addOption(
      new Option("--metric <key>", "print today's value of a metric that a roadmap names").conflicts([
        ...PLANNING_FLAGS,
        "verify",
      ]),
    )
    .addOption(formatOption(["markdown", "findings", "json", ...REPORT_FORMATS]))
    .addOption(outOption())
    .addOption(configOption())
    .addOption(cacheOption())
    .addHelpText(
      "after",
      `
Examples:
  poise improvement-discovery --package packages/api > roadmap.md
  poise improvement-discovery --format findings         Every finding, with its id
  poise improvement-discovery --issues issues.json --coverage coverage/lcov.info
  poise improvement-discovery --package api --sweep     With the open issues labelled pkg:api
  poise improvement-discovery --verify roadmap.md --record
  poise improvement-discovery --previous roadmap.md     Plan again, with what the last one left undone`,
    )
    .action(run);
}

async function run(dir: string, flags: Flags): Promise<void> {
  const report = reportRequestOf(flags);
  const { verify: roadmap, metric, fallow, previous, coverage, cache } = flags;
  if (flags.record && roadmap === undefined)
    throw new PoiseError("invalid-option", "--record has nothing to record.", "Add --verify ROADMAP.");
  if (report && (roadmap ?? metric) !== undefined) {
    throw new PoiseError(
      "invalid-option",
      `--verify and --metric have no ${report.format} form.`,
      "Use --format json.",
    );
  }
  requireFlag(flags.sweep, "--sweep", { "--repo": flags.repo });
  const skill = await import("@x/improvement-discovery");
  const { openConfig } = await import("../config/open.js");
  const readOptions = () => {
    const section = openConfig(dir, flags).section("improvement-discovery", skill.discoveryConfigSchema);
    const hypothesis = flags.hypothesis === undefined ? section.hypothesis : { text: flags.hypothesis };
    return { ...section, dir, cache, coverage, hypothesis, package: flags.package ?? section.package };
  };
  const print = (result: { diagnostics: Diagnostic[] }, text: () => string): void => {
    printWarnings(result.diagnostics);
    if (flags.format === "json") printJson(result);
    else printResult(text());
  };

  if (metric !== undefined) {
    const reading = await withProgress((controls) => skill.measureMetric({ ...readOptions(), ...controls, metric }));
    return print(reading, () => String(reading.value));
  }
  if (roadmap !== undefined) {
    const verification = await withProgress((controls) =>
      skill.verifyRoadmap({ ...readOptions(), ...controls, roadmap }),
    );
    print(verification, () => skill.renderVerification(verification));
    return flags.record && record(roadmap, skill.renderVerification(verification));
  }
  let issues: DiscoveryOptions["issues"] = flags.issues;
  const discover = () =>
    withProgress((controls) => skill.discoverImprovements({ ...readOptions(), ...controls, issues, fallow, previous }));
  let result = await discover();
  // The first pass has found the package that names the label, and stands if the forge fails.
  const tracker = { dir, repo: flags.repo, label: flags.label, log: printStatus };
  const sweep = flags.sweep && (await (await import("@x/forge")).fetchSweep(result.package, tracker));
  if (sweep?.issues) {
    issues = sweep.issues;
    result = await discover();
  }
  if (flags.ask) {
    const { askForDecisions } = await import("./improvement-discovery-ask.js");
    if (await askForDecisions(result.decisions, openConfig(dir, flags).file)) result = await discover();
  }
  if (sweep) result.diagnostics.push(...sweep.diagnostics);
  if (report) {
    printWarnings(result.diagnostics);
    await printReport(result, { ...report, dir });
  } else
    print(result, () => (flags.format === "findings" ? skill.renderFindings(result) : skill.renderRoadmap(result)));
  if (sweep?.failure) reportFailure(sweep.failure);
}

function record(roadmap: string, section: string): undefined {
  try {
    writeWhole(roadmap, Buffer.concat([readFileSync(roadmap), Buffer.from(`\n${section}`)]));
  } catch (error) {
    const mend = mendForWrite(error, "Check its permissions.");
    throw new PoiseError("unwritable", `Cannot append to ${roadmap} (${messageOf(error)}).`, mend);
  }
}
