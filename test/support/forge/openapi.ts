import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { need } from "./needs.js";

const { Ajv } = createRequire(new URL("../../../packages/orchestrator/package.json", import.meta.url))("ajv");

// @octokit/openapi unpacks to 400 MB, which nobody should have to install to run Poise from a clone.
const file = need(
  process.env.POISE_GITHUB_OPENAPI,
  "POISE_GITHUB_OPENAPI does not name the api.github.com.json of @octokit/openapi",
  "the check of the stand-in for GitHub against GitHub's API description",
);
export const description = file && JSON.parse(readFileSync(file, "utf8"));

export interface Exchange {
  method: string;
  /** As the description names it. */
  route: string;
  query: Record<string, string>;
  request?: unknown;
  status: number;
  reply?: unknown;
}

export function resolve(node) {
  const path = node?.$ref?.split("/").slice(1);
  return path ? path.reduce((parent, key) => parent[key], description) : node;
}

/** Where an exchange departs from the description. The stand-in may leave fields out of a reply, but invent none. */
export function departures({ method, route, query, request, status, reply }: Exchange) {
  const operation = description.paths[route]?.[method.toLowerCase()];
  if (!operation) return [`${method} ${route} is not in the API`];
  const parameters = (operation.parameters ?? []).map(resolve).filter((parameter) => parameter.in === "query");
  const querySchema = { properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])) };
  const schemaOf = (node) => resolve(node)?.content?.["application/json"]?.schema;
  // Any operation can be refused or rate-limited, though few list it.
  const anyError = status >= 400 && { $ref: "#/components/schemas/basic-error" };
  const response = operation.responses[status];
  return [
    ...complaints(querySchema, { ...query }, { coerceTypes: true }),
    ...(operation.requestBody ? complaints(schemaOf(operation.requestBody), request) : []),
    ...(response || anyError ? [] : [`status ${status} is not among its replies`]),
    ...(reply === undefined ? [] : complaints(schemaOf(response) ?? anyError, reply, { isPartial: true })),
  ].map((complaint) => `${method} ${route}: ${complaint}`);
}

function complaints(schema, value, { coerceTypes = false, isPartial = false } = {}) {
  const ajv = new Ajv({ strict: false, validateFormats: false, coerceTypes });
  return ajv.validate(closed(schema, value, isPartial), value) ? [] : [ajv.errorsText()];
}

/** The schema without references and closed to unknown fields, as deep as `value` goes. */
function closed(reference, value, isPartial: boolean) {
  const { properties, items, oneOf, anyOf, required, type, nullable, enum: choices } = resolve(reference);
  if (value === null && nullable) return {};
  const isObject = properties && value !== null && typeof value === "object";
  const known = isObject ? Object.keys(value).filter((key) => key in properties) : [];
  return {
    type,
    enum: choices,
    required: isPartial ? undefined : required,
    anyOf: (oneOf ?? anyOf)?.map((option) => closed(option, value, isPartial)),
    items: items && value?.length > 0 ? [...value].map((item) => closed(items, item, isPartial)) : undefined,
    properties: Object.fromEntries(known.map((key) => [key, closed(properties[key], value[key], isPartial)])),
    additionalProperties: !isObject,
  };
}
