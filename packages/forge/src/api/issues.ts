import { z } from "zod";
import { isGitea } from "./address.js";
import type { Forge } from "./client.js";
import { markersIn } from "./marker.js";

const labelSchema = z.object({ id: z.number(), name: z.string() });
export type Label = z.infer<typeof labelSchema>;

const issueSchema = z.object({
  number: z.int(),
  title: z.string(),
  body: z.string().nullish(),
  state: z.string(),
  html_url: z.string(),
  labels: z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)])),
  pull_request: z.unknown().optional(),
});

/** With the API's own field names. */
export interface Issue {
  number: number;
  title: string;
  body?: string | null;
  state: string;
  html_url: string;
  labels: string[];
}

export interface IssueDraft {
  title: string;
  /** Without the marker. */
  text: string;
}

const LABEL_COLOR = "d4a72c";
const reading = { action: "list the issues", permission: "issues: read" };

/** Both forges list pull requests among the issues. They are left out here. */
export async function listIssues(forge: Forge, state: "open" | "all", label?: string): Promise<Issue[]> {
  // The filter would read a comma as "and".
  const filter: Record<string, string> = label === undefined || label.includes(",") ? {} : { labels: label };
  const listed = await forge.list(`${forge.root}/issues`, { state, ...filter }, issueSchema, reading);
  // Gitea drops the filter when it has no such label. An issue that opens meanwhile shifts the pages.
  const wanted = listed.filter((issue) => !issue.pull_request && (label === undefined || hasLabel(issue, label)));
  return [...new Map(wanted.map((issue) => [issue.number, issue])).values()].sort((a, b) => a.number - b.number);
}

export function hasLabel({ labels }: Issue, label: string): boolean {
  return labels.some((name) => isSameName(name, label));
}

/** Makes the label where the repository lacks it. */
export async function ensureLabel(forge: Forge, name: string): Promise<Label> {
  const path = `${forge.root}/labels`;
  const purpose = { action: `add the label "${name}"`, permission: "issues: write" };
  const findMade = async (): Promise<Label | undefined> =>
    (await forge.list(path, {}, labelSchema, purpose)).find((label) => isSameName(label.name, name));
  const data = { name, color: LABEL_COLOR };
  return (await findMade()) ?? forge.send({ method: "POST", path, data, purpose, findMade }, labelSchema);
}

export function createIssue(
  forge: Forge,
  marker: string,
  { title, text }: IssueDraft,
  labels: Label[],
): Promise<Issue> {
  const path = `${forge.root}/issues`;
  const data = {
    title,
    body: `${marker}\n${text}`,
    labels: labels.map(({ id, name }) => (isGitea(forge.address) ? id : name)),
  };
  const findMade = async (): Promise<Issue | undefined> => {
    const call = { method: "GET", path: `${path}?state=all&per_page=100`, purpose: reading } as const;
    const newest = await forge.send(call, z.array(issueSchema));
    return newest.find(({ body, pull_request }) => !pull_request && markersIn(body).includes(marker));
  };
  const purpose = { action: "file an issue", permission: "issues: write" };
  return forge.send({ method: "POST", path, data, purpose, findMade }, issueSchema);
}

function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
