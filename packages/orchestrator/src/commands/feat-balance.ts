import type { Command } from "commander";

export function addFeatBalanceCommand(program: Command): void {
  program.command("feat-balance");
}
