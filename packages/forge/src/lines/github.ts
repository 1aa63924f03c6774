import { z } from "zod";
import { authorSchema, onlyOurs } from "../api/authors.js";
import { deleteAt } from "../api/comments.js";
import type { Target } from "../publish/post.js";
import type { Threads } from "./thread.js";

const commentSchema = z.object({
  id: z.number(),
  path: z.string(),
  line: z.int().nullish(),
  body: z.string(),
  user: authorSchema,
  in_reply_to_id: z.number().nullish(),
});

/** One request for each comment. A review could hold them all, but needs a text of its own and cannot be deleted. */
export function gitHubThreads({ forge, pull, commit }: Target): Threads {
  const path = `${forge.root}/pulls/${pull.number}/comments`;
  const purpose = { action: `comment on the lines of pull request ${pull.number}`, permission: "pull-requests: write" };
  return {
    async list(isMarked) {
      const comments = await forge.list(path, {}, commentSchema, purpose);
      const answered = new Set(comments.map((comment) => comment.in_reply_to_id));
      const marked = comments.filter((comment) => !comment.in_reply_to_id && isMarked(comment.body));
      return (await onlyOurs(forge, marked)).map((comment) => {
        const own = `${forge.root}/pulls/comments/${comment.id}`;
        return {
          file: comment.path,
          line: comment.line ?? undefined,
          body: comment.body,
          isAnswered: answered.has(comment.id),
          rewrite: (body) => forge.send({ method: "PATCH", path: own, data: { body }, purpose }, z.unknown()),
          remove: () => deleteAt(forge, own, purpose),
        };
      });
    },
    open({ file, line, body }, findMade) {
      const data = { commit_id: commit, path: file, line, side: "RIGHT", body };
      return forge.send({ method: "POST", path, data, purpose, findMade }, z.unknown());
    },
  };
}
