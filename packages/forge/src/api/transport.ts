import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import manifest from "../../package.json" with { type: "json" };
import type { ForgeAddress } from "./address.js";
import { explainFault, type Fault, faultOf, type Purpose } from "./failure.js";

export interface Reply {
  data: unknown;
  headers: Record<string, string | number | undefined>;
}

export interface Call {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Below the API's root, with its query. */
  path: string;
  data?: object;
  purpose: Purpose;
  /** For a request that makes something: looks for it, since a request can succeed and its reply get lost. */
  findMade?: () => Promise<unknown>;
}

const REPLY_TIMEOUT_MS = 30_000;
const MOST_WAITS = 3;
const LONGEST_WAIT_SECONDS = 120;
/** What GitHub asks for when a rate limit names no time. */
const DEFAULT_RATE_LIMIT_SECONDS = 60;
/** These may come with `retry-after`, which the retry plugin does not read. */
const BUSY = [429, 503];

/** Sends requests at the pace that the forge allows. The throttling plugin keeps writes a second or more apart. */
export function createTransport(
  address: ForgeAddress,
  token: string | undefined,
  onWait: (seconds: number) => void,
): (call: Call) => Promise<Reply> {
  const mayWait = (seconds: number, waits: number): boolean => {
    if (waits >= MOST_WAITS || seconds > LONGEST_WAIT_SECONDS) return false;
    onWait(seconds);
    return true;
  };
  const onLimit = (seconds: number, _request: unknown, _client: unknown, waits: number): boolean =>
    mayWait(seconds, waits);
  const octokit = new (Octokit.plugin(retry, throttling))({
    auth: token,
    baseUrl: address.apiUrl,
    userAgent: `poise/${manifest.version}`,
    request: { fetch: fetchWhole },
    retry: { retries: 2, doNotRetry: [400, 401, 403, 404, 405, 409, 410, 413, 422, 423, 451, ...BUSY] },
    throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
  });

  return async ({ method, path, data, purpose, findMade }) => {
    for (let waits = 0; ; waits++) {
      try {
        // Sending it again blindly could make the thing twice.
        return await octokit.request({ method, url: path, data, request: findMade ? { retries: 0 } : {} });
      } catch (error) {
        const fault = faultOf(error);
        const mayHaveGoneThrough = findMade !== undefined && (fault.status ?? 500) >= 500;
        const seconds = pauseAfter(fault, mayHaveGoneThrough, waits);
        if (seconds === undefined || !mayWait(seconds, waits)) throw explainFault(fault, purpose, address, token);
        await sleep(seconds * 1000);
        const made = mayHaveGoneThrough && (await findMade());
        if (made) return { data: made, headers: {} };
      }
    }
  };
}

/** The wait before another try, for the faults that the plugins leave to us. */
function pauseAfter(fault: Fault, mayHaveGoneThrough: boolean, waits: number): number | undefined {
  if (fault.wasThrottled) return undefined;
  if (fault.isRateLimit) return fault.retryAfter ?? DEFAULT_RATE_LIMIT_SECONDS;
  return mayHaveGoneThrough || fault.status === 503 ? (fault.retryAfter ?? 2 * (waits + 1)) : undefined;
}

/** Octokit reads a reply that breaks off as an empty one, and an empty list of issues would file them all again. */
async function fetchWhole(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });
  const body = await response.arrayBuffer();
  return new Response(body.byteLength > 0 ? body : null, response);
}
