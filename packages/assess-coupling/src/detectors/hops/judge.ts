import { routeOfFile } from "@x/codebase";
import { groupBy } from "@x/core";
import { type Endpoint, endpointCollector, routeKey } from "@x/knowledge";
import { gather } from "../../context/gather.js";
import type { Link, Mechanism } from "../../model/link.js";
import type { Detector } from "../detector.js";

const MECHANISMS: Partial<Record<Endpoint["channel"], Mechanism>> = {
  route: { id: "http-route", strength: "contract", kind: "hop", reason: "it calls an HTTP route" },
  queue: {
    id: "queue-message",
    strength: "contract",
    kind: "hop",
    reason: "it takes messages from a queue or a socket",
  },
  event: { id: "named-event", strength: "contract", reason: "it listens to an event by name" },
};

/** Streams, sockets and processes send these by themselves. */
const PLATFORM_EVENT =
  /^(error|close|open|data|message|connect|connection|disconnect|ready|change|update|finish|exit|start|stop|done|progress|click|focus|blur)$/;

/** A message must be named in the call. What `addEventListener` hears comes from the browser. */
function isHop({ role, name, via, isConstant }: Endpoint): boolean {
  if (via === undefined) return role !== "names";
  return !isConstant && /^[\w.:/-]{4,}$/.test(name) && !via.endsWith("addEventListener");
}

/** Routes, queues and events that link two components with no import. They are contracts, but they set the distance. */
export const hops: Detector = {
  collector: endpointCollector,
  judge(survey) {
    const endpoints = gather(survey, (file, component) => {
      const route = routeOfFile(file);
      const byPlace: Endpoint[] =
        route && !route.isPage ? [{ channel: "route", role: "offers", name: route.path, line: 1 }] : [];
      return [...byPlace, ...(survey.codebase.factsOf(endpointCollector, file) ?? [])]
        .filter(isHop)
        .map((endpoint) => (endpoint.channel === "route" ? { ...endpoint, name: routeKey(endpoint.name) } : endpoint))
        .filter(({ name }) => /\w/.test(name) && !PLATFORM_EVENT.test(name))
        .map((endpoint) => ({ ...endpoint, component, site: { file, line: endpoint.line, symbol: endpoint.name } }));
    });
    return [...groupBy(endpoints, ({ channel, name }) => `${channel} ${name}`).values()].flatMap((group) => {
      const offers = group.filter(({ role }) => role === "offers");
      const [offer] = offers;
      const mechanism = offer && MECHANISMS[offer.channel];
      // With two providers, there is no telling which one is meant.
      if (!offer || !mechanism || offers.some(({ component }) => component !== offer.component)) return [];
      const users = groupBy(
        group.filter(({ component }) => component !== offer.component),
        ({ component }) => component,
      );
      return [...users].map(
        ([from, uses]): Link => ({
          mechanism,
          from,
          to: offer.component,
          subject: offer.name,
          sites: uses.map(({ site }) => site),
          origin: offer.site,
        }),
      );
    });
  },
};
