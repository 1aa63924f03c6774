import { PoiseError } from "@x/core";
import { remotesOf } from "../remotes.js";

/** Where a repository lives. The URLs have no closing slash. */
export interface ForgeAddress {
  apiUrl: string;
  /** The repository's page. */
  webUrl: string;
  /** `owner/name` */
  repository: string;
}

const REPOSITORY = /^(?!\.+\/)[\w.-]+\/(?!\.+$)[\w.-]+$/;

/** The repository that `named` or the environment names, else the one that `origin` points to. */
export function findAddress(dir: string, named?: string, env: NodeJS.ProcessEnv = process.env): ForgeAddress {
  const apiUrl = checkUrl("GITHUB_API_URL", env.GITHUB_API_URL || "https://api.github.com");
  const serverUrl = checkUrl("GITHUB_SERVER_URL", env.GITHUB_SERVER_URL || serverOf(apiUrl));
  // With only the server named, its token would go to the default API.
  if (!env.GITHUB_API_URL && serverUrl !== serverOf(apiUrl)) {
    throw new PoiseError("invalid-option", "GITHUB_SERVER_URL is set, but GITHUB_API_URL is not.", "Set both.");
  }
  const repository = named ?? (env.GITHUB_REPOSITORY || originOf(dir, new URL(serverUrl).hostname));
  if (!REPOSITORY.test(repository)) {
    throw new PoiseError("invalid-option", "The repository's name is not OWNER/NAME.", "Pass --repo OWNER/NAME.");
  }
  return { apiUrl, webUrl: `${serverUrl}/${repository}`, repository };
}

/** Gitea and Forgejo serve their API at /api/v1, and GitHub Enterprise Server at /api/v3. */
export function isGitea({ apiUrl }: ForgeAddress): boolean {
  return apiUrl.endsWith("/api/v1");
}

function serverOf(apiUrl: string): string {
  return /\/api\/v\d$/.test(apiUrl) ? apiUrl.replace(/\/api\/v\d$/, "") : apiUrl.replace("://api.", "://");
}

/** The value is left out of the message, since it may hold a password. */
function checkUrl(variable: string, value: string): string {
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/+$/, "");
  }
  throw new PoiseError(
    "invalid-option",
    `${variable} is not a plain http or https address.`,
    "Give one without a user, password or query, and put the token in GITHUB_TOKEN.",
  );
}

function originOf(dir: string, host: string): string {
  const origin = remotesOf(dir).find(({ name }) => name === "origin");
  if (!origin) {
    throw new PoiseError("not-found", "No remote named origin points to a server.", "Pass --repo OWNER/NAME.");
  }
  // A repository of the same name on another forge belongs to someone else.
  if (origin.host.replace(/^(ssh|www)\./, "") !== host.replace(/^www\./, "")) {
    throw new PoiseError(
      "invalid-option",
      `The remote origin is on ${origin.host}, but Poise is set to talk to ${host}.`,
      "Set GITHUB_API_URL to that server's API, or pass --repo OWNER/NAME.",
    );
  }
  return origin.path;
}
