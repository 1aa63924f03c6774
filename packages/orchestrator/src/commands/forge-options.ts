import { PoiseError } from "@x/core";
import { InvalidArgumentError, Option } from "commander";

export function repoOption(): Option {
  return new Option(
    "--repo <owner/name>",
    "the repository on GitHub or Gitea (default: GITHUB_REPOSITORY, else the remote origin)",
  );
}

export function toPositiveInteger(text: string): number {
  if (/^[1-9]\d{0,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of 1 or more.");
}

/** Refuses flags that would do nothing without `main`. */
export function requireFlag(isGiven: unknown, main: string, dependents: Record<string, unknown>): void {
  const stray = Object.keys(dependents).find((name) => dependents[name] !== undefined);
  if (stray && !isGiven) throw new PoiseError("invalid-option", `${stray} does nothing alone.`, `Add ${main}.`);
}
