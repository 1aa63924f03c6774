import { type ErrorCode, messageOf, PoiseError } from "@x/core";
import type { ForgeAddress } from "./address.js";

/** What a request is for, in the words that its failure needs. */
export interface Purpose {
  /** Follows "Cannot". */
  action: string;
  /** As a workflow's `permissions` name it. */
  permission: string;
}

/** A request that went wrong. */
export interface Fault {
  /** Absent where no reply came. */
  status?: number;
  reason: string;
  /** The seconds that the forge wants to be left alone. */
  retryAfter?: number;
  isRateLimit?: boolean;
  /** One of GitHub's own two rate limits, for which the throttling plugin has already waited all that it may. */
  wasThrottled?: boolean;
}

interface OctokitError {
  response?: { status: number; headers: Record<string, string | undefined>; data?: { message?: unknown } };
}

const LONGEST_REASON = 200;

/** The forge knows the token, and does not let it do this. */
export class Forbidden extends PoiseError {}

/** The forge finds fault with what was sent. */
export class Rejected extends PoiseError {}

export function faultOf(error: unknown): Fault {
  const { response } = error as OctokitError;
  if (!response) return { reason: messageOf(error) || "the connection failed" };
  const { status, headers, data } = response;
  // Anything but the API's own message is some proxy's page.
  const reason = typeof data?.message === "string" ? messageOf(error).replace(/ - https?:\S*$/, "") : "";
  const isSpent = headers["x-ratelimit-remaining"] === "0";
  const retryAfter = secondsOf(headers["retry-after"]);
  const isRateLimit =
    status === 429 || (status === 403 && (isSpent || retryAfter !== undefined || /rate limit/i.test(reason)));
  const untilReset = isRateLimit && isSpent ? secondsUntil(Number(headers["x-ratelimit-reset"]) * 1000) : undefined;
  const wasThrottled = isRateLimit && (isSpent || /secondary rate/i.test(reason));
  return { status, reason, retryAfter: retryAfter ?? untilReset, isRateLimit, wasThrottled };
}

/** Carries no `cause`: Octokit's errors hold the request, and a trace would print it. */
export function explainFault(fault: Fault, purpose: Purpose, address: ForgeAddress, token?: string): PoiseError {
  const { status, retryAfter, isRateLimit } = fault;
  const { apiUrl, repository } = address;
  const reason = (token ? fault.reason.replaceAll(token, "***") : fault.reason).slice(0, LONGEST_REASON);
  const detail = [status, reason].filter(Boolean).join(" ");
  const fail = (code: ErrorCode, cause: string, mend: string, Kind = PoiseError): PoiseError =>
    new Kind(code, `Cannot ${purpose.action}: ${cause} (${detail}).`, mend);
  const code = purpose.permission.endsWith("write") ? "unwritable" : "unreadable";
  const grant = token ? `Give the token the permission "${purpose.permission}" on ${repository}.` : "Set GITHUB_TOKEN.";
  const later = `Run again ${retryAfter ? `in ${Math.ceil(retryAfter / 60)} min` : "later"}.`;

  if (status === undefined) return fail(code, `${apiUrl} does not answer`, "Check GITHUB_API_URL and the network.");
  if (isRateLimit) return fail("limit-exceeded", "the rate limit is used up", token ? later : `${later} ${grant}`);
  if (status === 401) return fail(code, `${apiUrl} wants a valid token`, "Set GITHUB_TOKEN to one.");
  if (status === 403) return fail(code, "the server refuses", grant, Forbidden);
  if (status === 404) {
    return fail("not-found", `${apiUrl} shows no such thing in ${repository}`, `Check the names. ${grant}`);
  }
  if (status >= 500) return fail(code, "the server is failing", later);
  const mend = `Check that ${repository} is not archived and has issues on.`;
  return fail(code, "the server rejects the request", mend, status === 422 ? Rejected : PoiseError);
}

/** `retry-after` holds seconds or a date. */
function secondsOf(header: string | undefined): number | undefined {
  if (!header) return undefined;
  return /^\d+$/.test(header) ? Number(header) : secondsUntil(Date.parse(header));
}

function secondsUntil(time: number): number | undefined {
  return Number.isNaN(time) ? undefined : Math.max(1, Math.ceil((time - Date.now()) / 1000));
}
