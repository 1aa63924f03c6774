import { isPoiseError } from "@x/core";
import { z } from "zod";
import { authorSchema, onlyOurs } from "./authors.js";
import type { Forge } from "./client.js";
import type { Purpose } from "./failure.js";
import { markersIn } from "./marker.js";

/** In characters, for a comment and for an issue's body. */
export const LONGEST_BODY = 65_536;

const commentSchema = z.object({
  id: z.number(),
  html_url: z.string(),
  body: z.string().nullish(),
  user: authorSchema,
});
type Comment = z.infer<typeof commentSchema>;

export interface KeptComment {
  status: "posted" | "updated" | "unchanged";
  url: string;
}

/** Leaves the pull request with one comment of ours under `marker`, which says `text`. */
export async function keepComment(forge: Forge, pull: number, marker: string, text: string): Promise<KeptComment> {
  const path = `${forge.root}/issues/${pull}/comments`;
  const purpose = { action: `comment on pull request ${pull}`, permission: "pull-requests: write" };
  const data = { body: `${marker}\n${text}`.trimEnd() };
  const findOurs = async (): Promise<Comment[]> => {
    const comments = await forge.list(path, {}, commentSchema, purpose);
    const marked = comments.filter(({ body }) => markersIn(body).includes(marker));
    return onlyOurs(forge, marked);
  };

  const [kept, ...extras] = await findOurs();
  if (!kept) {
    const findMade = async (): Promise<unknown> => (await findOurs())[0];
    const posted = await forge.send({ method: "POST", path, data, purpose, findMade }, commentSchema);
    return { status: "posted", url: posted.html_url };
  }
  const pathOf = ({ id }: Comment): string => `${forge.root}/issues/comments/${id}`;
  const isCurrent = kept.body === data.body;
  if (!isCurrent) await forge.send({ method: "PATCH", path: pathOf(kept), data, purpose }, commentSchema);
  // Two runs at once can each post, and the second comment would keep an old verdict for ever.
  for (const extra of extras) await deleteAt(forge, pathOf(extra), purpose);
  return { status: isCurrent ? "unchanged" : "updated", url: kept.html_url };
}

export async function deleteAt(forge: Forge, path: string, purpose: Purpose): Promise<void> {
  await forge.send({ method: "DELETE", path, purpose }, z.unknown()).catch((error: unknown) => {
    // Another run, or a try whose reply was lost, got there first.
    if (!isPoiseError(error) || error.code !== "not-found") throw error;
  });
}
