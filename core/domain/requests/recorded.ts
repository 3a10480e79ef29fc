/** From recorded requests to the endpoints that they show, and to sequences of calls. */
import { unescape as percentDecoded } from "node:querystring";
import { mapScalars, type Path, printPointer } from "../../json/pointer.js";
import {
  childrenOf,
  type Json,
  JsonNumber,
  JsonObject,
  type Member,
  toJson,
  typeOf,
} from "../../json/value.js";
import { type Call, referenceTo, sequenceJson } from "../../model/sequence.js";
import type { Schemas } from "../json-schema/space.js";
import type { Link } from "../sequences/sequences.js";
import { type Endpoint, keyFor, MEDIA_TYPE, type Parameter, textOf } from "./endpoint.js";
import type { Recorded } from "./har.js";
import { namesId } from "./links.js";

const LOOKS_LIKE_ID = /^(\d+|[\da-f-]{16,})$/i;
const LONGEST_SAMPLE = 100;

/** The values of its path's parameters, if the request is one of the endpoint's. */
function match(
  { method, path }: Pick<Endpoint, "method" | "path">,
  recorded: Recorded,
): Map<string, string> | undefined {
  const parts = path.split("/");
  if (method !== recorded.method || parts.length !== recorded.segments.length) return undefined;
  const values = new Map<string, string>();
  for (const [at, segment] of recorded.segments.entries()) {
    const name = /^\{(.*)\}$/.exec(parts[at] as string)?.[1];
    if (name !== undefined && !/^\.{0,2}$/.test(segment)) values.set(name, segment);
    else if (percentDecoded(parts[at] as string) !== segment) return undefined;
  }
  return values;
}

/** Values of the same form, and mostly these very ones, since nothing says what else is valid. */
function schemaOf(values: readonly Json[]): Json {
  const ofType = (type: string): Json => {
    const some = values.filter((value) => typeOf(value) === type);
    if (type === "array") return toJson({ type, items: schemaOf(some.flatMap(childrenOf)) });
    if (type !== "object") {
      const isWhole = some.every((value) => value instanceof JsonNumber && /^-?\d+$/.test(value.text));
      return toJson({ anyOf: [{ enum: some }, { enum: some }, { type: isWhole ? "integer" : type }] });
    }
    const objects = some as JsonObject[];
    const keys = [...new Set(objects.flatMap(({ members }) => members.map(([key]) => key)))];
    const valuesOf = (key: string): Json[] =>
      objects.map((each) => each.get(key)).filter((each) => each !== undefined);
    const properties = new JsonObject(keys.map((key) => [key, schemaOf(valuesOf(key))]));
    return toJson({
      type,
      properties,
      required: keys.filter((key) => valuesOf(key).length === objects.length),
      examples: some,
    });
  };
  return values.length === 0 ? true : toJson({ anyOf: [...new Set(values.map(typeOf))].map(ofType) });
}

/** Undefined if the request does not give it. */
function valueIn(
  recorded: Recorded,
  endpoint: Pick<Endpoint, "method" | "path">,
  { name, in: where }: Pick<Parameter, "name" | "in">,
): Json | undefined {
  if (where === "path") return match(endpoint, recorded)?.get(name);
  if (where === "query") return recorded.query.get(name);
  return where === "body" ? recorded.body : undefined;
}

/** A segment that holds an ID is a parameter. */
function pathOf({ segments }: Recorded, ids: ReadonlySet<string>): string {
  let count = 0;
  const parts = segments.map((segment, at) =>
    at > 1 && segment && (ids.has(segment) || LOOKS_LIKE_ID.test(segment))
      ? `{id${++count > 1 ? count : ""}}`
      : encodeURI(segment).replace(/[/?#]/g, encodeURIComponent),
  );
  return parts.join("/");
}

function parametersOf(
  group: readonly Recorded[],
  method: string,
  path: string,
  schemas: Schemas,
): Parameter[] {
  const queried = new Set(group.flatMap(({ query }) => query.members.map(([key]) => key)));
  const places: Pick<Parameter, "name" | "in" | "form">[] = [
    ...Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = ""]) => ({ name, in: "path" as const })),
    ...Array.from(queried, (name) => ({ name, in: "query" as const })),
    { name: "body", in: "body", form: group.find(({ body }) => body !== undefined)?.mediaType },
  ];
  const parameters: Parameter[] = [];
  for (const place of places) {
    const values = group
      .map((each) => valueIn(each, { method, path }, place))
      .filter((each) => each !== undefined);
    if (values.length === 0) continue;
    parameters.push({
      ...place,
      key: place.in === "body" ? "body" : keyFor(place.name, place.in, parameters),
      // A few requests do not show that a query is needed.
      required: place.in !== "query" && values.length === group.length,
      space: schemas.add({ made: schemaOf(values) }),
    });
  }
  return parameters;
}

/** Endpoints for the requests that none of the `known` ones takes. */
export function endpointsOf(
  all: readonly Recorded[],
  known: readonly Endpoint[],
  schemas: Schemas,
): Endpoint[] {
  const ids = new Set(all.flatMap(({ gave }) => gave.flatMap(([name, text]) => (namesId(name) ? text : []))));
  const groups = new Map<string, Recorded[]>();
  for (const each of all.filter((recorded) => !known.some((endpoint) => match(endpoint, recorded)))) {
    const name = `${each.method} ${pathOf(each, ids)}`;
    groups.set(name, [...(groups.get(name) ?? []), each]);
  }
  const countAt = (host: string): number => all.filter((each) => each.host === host).length;
  const [main] = [...new Set(all.map(({ host }) => host))].sort((a, b) => countAt(b) - countAt(a));
  return [...groups].map(([name, group]) => {
    const [method, path] = name.split(" ") as [string, string];
    return {
      name,
      method,
      path,
      parameters: parametersOf(group, method, path, schemas),
      links: [],
      gives: new Set(group.flatMap(({ gave }) => gave.map(([key]) => key))),
      redirects: group.some((each) => each.redirects),
      isForeign: group.every(({ host }) => host !== main),
    };
  });
}

/** Of the endpoints that take it, that with the fewest parameters in its path. */
function callOf(recorded: Recorded, endpoints: readonly Endpoint[]): Call {
  const sizeOf = (endpoint: Endpoint): number => match(endpoint, recorded)?.size ?? Infinity;
  const endpoint = endpoints.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
  const members = endpoint.parameters.flatMap((parameter): Member[] => {
    const { key, required, space } = parameter;
    if (key === MEDIA_TYPE) return space().objection(recorded.mediaType) ? [] : [[key, recorded.mediaType]];
    const value = valueIn(recorded, endpoint, parameter);
    return value === undefined && !required ? [] : [[key, value ?? null]];
  });
  return { method: endpoint.name, args: new JsonObject(members) };
}

/** The requests in their order. An ID that an earlier response gave becomes a reference to the first that did. */
export function samplesOf(
  all: readonly Recorded[],
  endpoints: readonly Endpoint[],
  links: ReadonlyMap<string, readonly Link[]>,
): Json[] {
  return Array.from({ length: Math.ceil(all.length / LONGEST_SAMPLE) }, (_, part) => {
    const some = all.slice(part * LONGEST_SAMPLE, (part + 1) * LONGEST_SAMPLE);
    const calls = some.map((recorded) => callOf(recorded, endpoints));
    const linked = calls.map(({ method, args }, own) => {
      const withReference = (value: Json, path: Path): Json => {
        const place = printPointer(path.map((step) => (typeof step === "number" ? "*" : step)));
        const options = links.get(method)?.filter((link) => link.place === place) ?? [];
        for (const [at, { gave }] of some.slice(0, own).entries())
          for (const { pointer = "" } of options.filter(({ from }) => from === calls[at]?.method))
            if (
              gave.some(
                ([name, text]) => text === textOf(value) && (namesId(name) || pointer.endsWith(`/${name}`)),
              )
            )
              return referenceTo(at, pointer);
        return value;
      };
      return { method, args: mapScalars(args, withReference) as JsonObject };
    });
    return sequenceJson({ calls: linked });
  });
}
