import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { type Files, git, scratchRepo } from "../repo.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await once(server.close(), "close");
  return port;
}

// CI runs as root, which Gitea allows only when told to.
const settings = (home: string, port: number) => `
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
MODE = file
`;

/** A new Gitea on loopback, with the users `team` and `visitor`. */
export async function startGitea(program: string) {
  const home = mkdtempSync(join(tmpdir(), "poise-gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = join(home, "app.ini");
  writeFileSync(config, settings(home, port));
  const options = { cwd: home, env: { ...process.env, HOME: home } };
  const gitea = (...args: string[]) =>
    execFileSync(program, [...args, "-c", config], options)
      .toString()
      .trim();
  const tokenOf = (user: string, scopes = "all") =>
    gitea("admin", "user", "generate-access-token", "-u", user, "-t", randomUUID(), "--scopes", scopes).match(
      /\b[0-9a-f]{40}\b/,
    )[0];

  const password = randomUUID();
  gitea("migrate");
  for (const user of ["team", "visitor"]) {
    const account = ["--username", user, "--email", `${user}@example.invalid`, "--password", password];
    gitea("admin", "user", "create", ...account, "--must-change-password=false");
  }
  const tokens = { team: tokenOf("team"), visitor: tokenOf("visitor") };
  const server = spawn(program, ["web", "-c", config], { ...options, stdio: ["ignore", "ignore", "inherit"] });
  const stop = async () => {
    if (server.kill("SIGKILL")) await once(server, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  const api = async (method: string, path: string, body?: object, token = tokens.team) => {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return response.headers.get("content-type")?.includes("json") && text ? JSON.parse(text) : text;
  };
  await vi
    .waitFor(() => api("GET", "/version"), { timeout: 90_000, interval: 250 })
    .catch(async (error) => {
      const log = readFileSync(join(home, "log/gitea.log"), { encoding: "utf8", flag: "a+" });
      await stop();
      throw new Error(`Gitea did not start:\n${log}`, { cause: error });
    });

  /** Answers a comment on a line as `visitor`. Only the web page has a form for that. */
  const reply = async (pull: string, { path, position, pull_request_review_id }, content: string) => {
    const cookies = new Map<string, string>();
    const browse = async (page: string, form?: Record<string, string>) => {
      const headers = { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") };
      const body = form && new URLSearchParams({ _csrf: cookies.get("_csrf"), ...form });
      const response = await fetch(url + page, { method: form ? "POST" : "GET", headers, body, redirect: "manual" });
      if (response.status >= 400) throw new Error(`${page}: ${response.status} ${await response.text()}`);
      for (const cookie of response.headers.getSetCookie()) cookies.set(...cookie.split(/[=;]/, 2));
    };
    await browse("/user/login", { user_name: "visitor", password });
    await browse(pull);
    const place = { origin: "timeline", side: "proposed", path, line: position };
    await browse(`${pull}/files/reviews/comments`, {
      ...place,
      reply: pull_request_review_id,
      single_review: "true",
      content,
    });
  };

  /** A public repository with `files` on main, and a clone of it. */
  const createRepo = async (name: string, files: Files) => {
    await api("POST", "/user/repos", { name, default_branch: "main" });
    const dir = scratchRepo(files);
    git(dir, "remote", "add", "origin", `http://team:${tokens.team}@127.0.0.1:${port}/team/${name}.git`);
    git(dir, "push", "-q", "origin", "main");
    const root = `/repos/team/${name}`;
    /** Pushes the branch, and waits until its pull request, which this opens if need be, has caught up. */
    const propose = async () => {
      const [head, sha] = [git(dir, "branch", "--show-current"), git(dir, "rev-parse", "HEAD")];
      git(dir, "push", "-q", "origin", head);
      return vi.waitUntil(
        async () => {
          const pulls = await api("GET", `${root}/pulls`).catch(() => []);
          const pull = pulls.find((candidate) => candidate.head.ref === head);
          if (!pull) await api("POST", `${root}/pulls`, { base: "main", head, title: head }).catch(() => {});
          return pull?.head.sha === sha && pull;
        },
        { timeout: 60_000, interval: 250 },
      );
    };
    /** The comments on the lines of a pull request, by whoever. */
    const lineComments = async (number: number) => {
      const reviews = await api("GET", `${root}/pulls/${number}/reviews`);
      const lists = reviews.map(({ id }) => api("GET", `${root}/pulls/${number}/reviews/${id}/comments`));
      return (await Promise.all(lists)).flat();
    };
    return { dir, root, propose, lineComments, cloneUrl: `${url}/team/${name}.git` };
  };
  return {
    url,
    api,
    tokens,
    tokenOf,
    createRepo,
    reply,
    stop,
    env: { GITHUB_API_URL: `${url}/api/v1`, GITHUB_TOKEN: tokens.team },
  };
}
