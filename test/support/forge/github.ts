import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { departures, description, type Exchange } from "./openapi.js";

export const TOKEN = "made-up-token-0123456789";
export const BOT = { login: "github-actions[bot]", type: "Bot" };
const REPO = "/repos/{owner}/{repo}";

export interface Answer {
  status: number;
  reply?: unknown;
  headers?: Record<string, string>;
  /** Sent in place of the JSON, as a proxy might. */
  page?: string;
}
/** `work` does what was asked. `drop` closes the connection, and `break-off` does so halfway through the reply. */
export type Fault = (work: () => Answer) => Answer | "drop" | "break-off";

export function refusal(status: number, message: string, headers?: Record<string, string>): Fault {
  return () => ({ status, headers, reply: { message, documentation_url: "https://docs.github.com/rest" } });
}

/** A stand-in for GitHub on loopback, with one repository. Every exchange is checked against the API's description. */
export async function startGitHub({ user = BOT, pageSize = 100 } = {}) {
  const state = { pulls: [], comments: [], lineComments: [], issues: [], labels: [] };
  const log: (Exchange & { at: number })[] = [];
  const faults: { name: string; times: number; fault: Fault }[] = [];
  const notFound = refusal(404, "Not Found")(undefined) as Answer;
  let lastId = 100;

  const add = (list, item): Answer => ({ status: 201, reply: list[list.push({ id: ++lastId, ...item }) - 1] });
  const found = (reply): Answer => (reply ? { status: 200, reply } : notFound);
  const paged = (items, query): Answer => {
    const [size, page] = [Math.min(pageSize, Number(query.per_page ?? 30)), Number(query.page ?? 1)];
    const next = new URLSearchParams({ ...query, page: String(page + 1) });
    const headers = items.length > page * size ? { link: `<${url}/repositories/1/list?${next}>; rel="next"` } : {};
    return { status: 200, headers, reply: items.slice((page - 1) * size, page * size) };
  };
  const addIssue = ({ labels = [], ...fields }) => {
    const number = state.issues.length + 1;
    const issue = { number, state: "open", title: "", user, html_url: `${url}/team/shop/issues/${number}`, ...fields };
    return add(state.issues, { ...issue, labels: labels.map((name) => ({ name })) });
  };
  const addComment = (fields) => add(state.comments, { user, html_url: `${url}/c/${lastId + 1}`, ...fields });
  const isIn = (item, query) => query.state === "all" || item.state === (query.state ?? "open");
  const hasLabel = (issue, { labels }) => !labels || issue.labels.some(({ name }) => name === labels);
  const addLineComment = (fields) => add(state.lineComments, { user, ...fields });
  const withId = (list, id) => list.find((item) => item.id === id);
  const edit = (list, id, fields): Answer => found(Object.assign(withId(list, id), fields));
  const remove = (list, id): Answer => {
    if (!withId(list, id)) return notFound;
    list.splice(list.indexOf(withId(list, id)), 1);
    return { status: 204 };
  };

  const routes: Record<string, (call: { id: number; query; body }) => Answer> = {
    "GET /user": () => (user.type === "Bot" ? refusal(403, "Resource not accessible by integration")() : found(user)),
    [`GET ${REPO}/pulls`]: ({ query }) =>
      paged(
        state.pulls.filter((pull) => isIn(pull, query)),
        query,
      ),
    [`GET ${REPO}/pulls/{pull_number}`]: ({ id }) => found(state.pulls.find(({ number }) => number === id)),
    [`GET ${REPO}/issues/{issue_number}/comments`]: ({ query }) => paged(state.comments, query),
    [`POST ${REPO}/issues/{issue_number}/comments`]: ({ body }) =>
      body.body.length > 65_536 ? refusal(422, "Body is too long")() : addComment(body),
    [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ id, body }) => edit(state.comments, id, body),
    [`DELETE ${REPO}/issues/comments/{comment_id}`]: ({ id }) => remove(state.comments, id),
    [`GET ${REPO}/pulls/{pull_number}/comments`]: ({ query }) => paged(state.lineComments, query),
    [`POST ${REPO}/pulls/{pull_number}/comments`]: ({ body }) => addLineComment(body),
    [`PATCH ${REPO}/pulls/comments/{comment_id}`]: ({ id, body }) => edit(state.lineComments, id, body),
    [`DELETE ${REPO}/pulls/comments/{comment_id}`]: ({ id }) => remove(state.lineComments, id),
    [`GET ${REPO}/issues`]: ({ query }) =>
      paged(state.issues.filter((issue) => isIn(issue, query) && hasLabel(issue, query)).reverse(), query),
    [`POST ${REPO}/issues`]: ({ body }) =>
      body.title.length > 256 || body.body.length > 65_536 ? refusal(422, "Validation Failed")() : addIssue(body),
    [`GET ${REPO}/labels`]: ({ query }) => paged(state.labels, query),
    [`POST ${REPO}/labels`]: ({ body }) => add(state.labels, body),
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, url);
    const asked = `${request.method} ${pathname.replace("/repos/team/shop", REPO)}`;
    const name = Object.keys(routes).find((key) => key.replace(/\{\w+_\w+\}/, "0") === asked.replace(/\d+/, "0"));
    const [query, sent] = [Object.fromEntries(searchParams), await text(request)];
    const call = { id: Number(/\d+/.exec(pathname)?.[0]), query, body: sent ? JSON.parse(sent) : undefined };
    const isKnown = request.headers.authorization ? request.headers.authorization === `token ${TOKEN}` : !sent;
    const work = () => (isKnown ? (routes[name]?.(call) ?? notFound) : (refusal(401, "Bad credentials")() as Answer));
    const armed = faults.find((entry) => entry.name === name?.replace(REPO, "") && entry.times-- > 0);
    const answer = armed ? armed.fault(work) : work();

    const { status, reply, headers, page } = typeof answer === "string" ? ({ status: 500 } as Answer) : answer;
    const route = name?.split(" ")[1] ?? pathname;
    const exchange = { method: request.method, route, query, request: call.body, status, reply };
    log.push({ ...structuredClone(exchange), at: performance.now() });
    if (answer === "drop") return request.socket.destroy();
    if (answer === "break-off") {
      response.writeHead(200, { "content-type": "application/json", "content-length": "999" });
      return response.write("[", () => request.socket.destroy());
    }
    response.writeHead(status, { "content-type": page ? "text/html" : "application/json; charset=utf-8", ...headers });
    response.end(page ?? JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close().closeAllConnections();
    if (description) expect(log.flatMap(departures)).toEqual([]);
  });

  return {
    ...state,
    url,
    log,
    addIssue,
    addComment,
    addLineComment,
    env: { GITHUB_API_URL: url, GITHUB_TOKEN: TOKEN, GITHUB_REPOSITORY: "team/shop" },
    writes: () => log.filter(({ method }) => method !== "GET"),
    /** `name` is a method and a route below the repository, such as `POST /issues`. */
    fail: (name: string, fault: Fault, times = 1) => void faults.push({ name, fault, times }),
    addPull(sha: string, { from = "team/shop", ref = "feature", base = "main", baseSha = "0".repeat(40) } = {}) {
      const end = (ref, sha, full_name) => ({ ref, sha, repo: { full_name } });
      const ends = { base: end(base, baseSha, "team/shop"), head: end(ref, sha, from) };
      return add(state.pulls, { number: 7 + state.pulls.length, state: "open", ...ends }).reply;
    },
  };
}
