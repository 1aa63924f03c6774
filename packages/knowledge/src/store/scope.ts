import {
  createJsonReader,
  createRoleFinder,
  findPackages,
  findRoutes,
  joinPath,
  type RoleOptions,
  type Snapshot,
} from "@x/codebase";
import { memoize } from "@x/core";
import type { RepoSettings } from "../model.js";
import { formatOf } from "../support/formats.js";

/** Tells which files the index holds: product code, and the files that configure it. */
export async function findScope(snapshot: Snapshot, options: RoleOptions): Promise<(path: string) => boolean> {
  // Whoever judges the manifests reports the broken ones.
  const quietly = (): void => undefined;
  const roleByName = createRoleFinder(new Map(), options);
  const packages = await findPackages(
    snapshot,
    createJsonReader(snapshot, quietly),
    (path) => roleByName(path) === "source",
    quietly,
  );
  const roleOf = createRoleFinder(packages, options, await findRoutes(snapshot, packages));
  return memoize((path: string) => formatOf(path) !== "text" && /^(source|config)$/.test(roleOf(path)));
}

/** The index knows paths from the top of the repo, and results have them from the folder that was named. */
export interface View {
  repo: Snapshot;
  fromRepo(path: string): string;
  toRepo(path: string): string;
}

export function viewOf(snapshot: Snapshot): View {
  return snapshot.vantage ?? { repo: snapshot, fromRepo: String, toRepo: String };
}

export function rolesOf({ ignore, include }: RepoSettings, { vantage }: Snapshot): RoleOptions {
  const plain = (glob: string): string => joinPath(glob.replaceAll("\\", "/"));
  return { ignore: ignore?.map(plain), product: include?.map(plain), vantage };
}
