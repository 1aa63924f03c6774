import type { Command } from "commander";

export function addImprovementDiscoveryCommand(program: Command): void {
  program.command("improvement-discovery");
}
