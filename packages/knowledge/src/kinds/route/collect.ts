import { type Collector, mapCollector, routeOfFile } from "@x/codebase";
import { type Claim, keyOf, type Site } from "../../claim.js";
import { type Endpoint, endpointCollector, routeKey } from "./endpoints.js";

export interface RouteValue {
  /** A route with `*` for each parameter, or the name of a parameter that is read. */
  path: string;
  written: string;
  /** The component that a navigated route shows. */
  screen?: string;
  isParameter?: true;
}
export type RouteClaim = Claim<RouteValue>;

export const segmentsOf = (path: string): string[] => path.split("/").filter(Boolean);
export const pathKeyOf = (path: string): number =>
  keyOf("route", segmentsOf(path).findLast((part) => part !== "*") ?? "");
export const servedKeyOf = (path: string): number => keyOf("served", path);
export const parameterKeyOf = (name: string): number => keyOf("parameter", name);

function routeClaim(role: "defines" | "reads", site: Site, written: string, screen?: string): RouteClaim[] {
  const path = routeKey(written.replace(/^\*|#.*/g, "").replace(/\?(?=\/|$)/g, ""));
  if (!/[a-z]/i.test(path) && role === "reads") return [];
  const keys = [pathKeyOf(path), ...(role === "defines" ? [servedKeyOf(path)] : [])];
  return [{ kind: "route", role, keys, site, value: { path, written, screen } }];
}

export function routeByPlace(file: string): RouteClaim[] {
  const route = routeOfFile(file);
  return route ? routeClaim("defines", { line: 1 }, route.path) : [];
}

function claimsFor({ channel, role, name, line, symbol, screen }: Endpoint): RouteClaim[] {
  const site = { line, symbol };
  if (channel === "screen") return routeClaim("defines", site, name, screen);
  if (channel === "route" && role === "offers") return routeClaim("defines", site, name.replace(/\/+/g, "/"));
  if (channel === "route" && role === "names") return routeClaim("reads", site, name);
  if (channel !== "parameter") return [];
  const value = { path: name, written: name, isParameter: true as const };
  return [{ kind: "route", role: "reads", keys: [parameterKeyOf(name)], site, value }];
}

export const routeCollector: Collector<RouteClaim[]> = mapCollector(endpointCollector, (endpoints) => {
  const claims = endpoints.flatMap(claimsFor);
  const served = new Set(claims.filter(({ role }) => role === "defines").map(({ site }) => site.line));
  // The string that declares a route is no use of it.
  return claims.filter(({ role, site, value }) => role === "defines" || value.isParameter || !served.has(site.line));
});
