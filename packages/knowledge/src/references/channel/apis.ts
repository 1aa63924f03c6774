import { FRAMEWORKS } from "@x/codebase";
import { groupBy } from "@x/core";

export type Channel = "event" | "queue" | "job" | "ipc" | "query" | "storage" | "cookie" | "command" | "setting";

/** Whoever `offers` a name emits, handles, writes or registers it. The other end `uses` it. */
export type Role = "offers" | "uses";

interface Api {
  channel: Channel;
  offers?: string;
  uses?: string;
  /** What the methods are called on. A function is called on the empty name. */
  on?: RegExp;
  /** What the file must mention. */
  in?: RegExp;
}

const EMIT = "emit emitAsync emitEvent publish publishEvent sendToQueue send sendSync CustomEvent";
const LISTEN = "on once addListener addEventListener subscribe subscribeToEvent consume work";

/** The functions, methods and classes that take a name first. The first entry that fits counts. */
const APIS: readonly Api[] = [
  ...FRAMEWORKS.flatMap(({ messages = {} }) =>
    Object.entries(messages).map(([method, { channel, role }]) => ({ channel, [role]: method })),
  ),
  {
    channel: "queue",
    offers: EMIT,
    uses: LISTEN,
    on: /queue|producer|consumer|channel|broker|kafka|redis|nats|pubsub|socket|^io$|publisher|subscriber|boss/i,
  },
  { channel: "queue", offers: "Queue", uses: "Worker" },
  { channel: "event", offers: EMIT, uses: LISTEN },
  { channel: "event", uses: "listen", in: /@tauri-apps/ },
  { channel: "job", offers: "add", uses: "process", on: /queue$/i },
  { channel: "job", uses: "Process", in: /@nestjs\/bull/ },
  { channel: "ipc", offers: "handle handleOnce", uses: "invoke", on: /ipc(Main|Renderer)?$/i },
  { channel: "ipc", uses: "invoke", on: /^(core|tauri)?$/, in: /@tauri-apps/ },
  {
    channel: "query",
    offers: "useQuery useInfiniteQuery fetchQuery prefetchQuery useSWR useSWRImmutable",
    uses: "invalidateQueries refetchQueries cancelQueries removeQueries resetQueries setQueryData setQueriesData getQueryData getQueriesData getQueryState",
  },
  { channel: "query", uses: "mutate", on: /^$/, in: /["']swr["']/ },
  { channel: "storage", offers: "setItem", uses: "getItem removeItem" },
  { channel: "storage", offers: "useLocalStorage useSessionStorage" },
  { channel: "cookie", offers: "set", uses: "get has delete remove", on: /cookie(s|Store|Jar)?$/i },
  { channel: "cookie", offers: "cookie setCookie", uses: "getCookie clearCookie deleteCookie" },
  {
    channel: "command",
    offers: "registerCommand registerTextEditorCommand",
    uses: "executeCommand",
    on: /commands$/,
  },
  { channel: "setting", uses: "get has inspect update", on: /getConfiguration$/ },
  { channel: "setting", uses: "affectsConfiguration" },
];

const BY_METHOD = groupBy(
  APIS.flatMap((api) =>
    (["offers", "uses"] as const).flatMap(
      (role) => api[role]?.split(" ").map((method) => ({ ...api, method, role })) ?? [],
    ),
  ),
  ({ method }) => method,
);

/** `receiver` is asked only for a method that may count. */
export function apiOf(
  method: string,
  receiver: () => string,
  text: string,
): { channel: Channel; role: Role } | undefined {
  return BY_METHOD.get(method)?.find((api) => (api.on?.test(receiver()) ?? true) && (api.in?.test(text) ?? true));
}
