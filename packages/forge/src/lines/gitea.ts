import { z } from "zod";
import { authorSchema, onlyOurs } from "../api/authors.js";
import { deleteAt } from "../api/comments.js";
import type { Target } from "../publish/post.js";
import { lastCommitOfLine } from "./diff.js";
import type { Thread, Threads } from "./thread.js";

const reviewSchema = z.object({ id: z.number(), state: z.string(), body: z.string(), user: authorSchema });
const commentSchema = z.object({
  id: z.number(),
  path: z.string(),
  position: z.int(),
  commit_id: z.string(),
  body: z.string(),
  resolver: authorSchema,
});
type Comment = z.infer<typeof commentSchema>;

/** One review for each comment, since the API deletes only whole reviews. A reply joins the review that it answers. */
export function giteaThreads({ forge, pull, dir, commit }: Target): Threads {
  const path = `${forge.root}/pulls/${pull.number}/reviews`;
  const purpose = { action: `comment on the lines of pull request ${pull.number}`, permission: "write:repository" };
  // Gitea moves no comment with its line. It hides one as soon as another commit wrote the line of that number.
  const lineOf = ({ path: file, position, commit_id }: Comment): number | undefined =>
    lastCommitOfLine(dir, commit, file, position) === commit_id ? position : undefined;

  return {
    async list(isMarked) {
      const reviews = await forge.list(path, {}, reviewSchema, purpose);
      const bare = reviews.filter(({ state, body }) => state === "COMMENT" && body === "");
      const threads: Thread[] = [];
      for (const { id } of await onlyOurs(forge, bare)) {
        const call = { method: "GET", path: `${path}/${id}/comments`, purpose } as const;
        const comments = await forge.send(call, z.array(commentSchema));
        const first = comments.toSorted((a, b) => a.id - b.id).find(({ body }) => isMarked(body));
        if (!first) continue;
        const own = `${forge.root}/issues/comments/${first.id}`;
        threads.push({
          file: first.path,
          line: lineOf(first),
          body: first.body,
          isAnswered: comments.length > 1 || Boolean(first.resolver),
          rewrite: (body) => forge.send({ method: "PATCH", path: own, data: { body }, purpose }, z.unknown()),
          remove: () => deleteAt(forge, `${path}/${id}`, purpose),
        });
      }
      return threads;
    },
    open({ file, line, body }, findMade) {
      const data = { commit_id: commit, event: "COMMENT", comments: [{ path: file, new_position: line, body }] };
      return forge.send({ method: "POST", path, data, purpose, findMade }, z.unknown());
    },
  };
}
