/** Requests that a browser or a proxy recorded, as samples. Of their headers only the body's type is kept. */
import { unescape as percentDecoded } from "node:querystring";
import { type Path, printPointer } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import {
  childrenOf,
  isArray,
  type Json,
  JsonNumber,
  JsonObject,
  type Member,
  toJson,
  typeOf,
} from "../../json/value.js";
import { type Call, referenceTo, sequenceJson } from "../../model/sequence.js";
import type { SchemaBundle } from "../json-schema/dialect.js";
import type { Part } from "../json-schema/documents.js";
import { jsonIn } from "../samples/forms.js";
import type { Link } from "../sequences/sequences.js";
import { type Endpoint, isJsonType, keyFor, type Parameter, textOf } from "./endpoint.js";
import { namesId, scalarsIn } from "./links.js";

/** Takes a credential's place, so that a recorded sign-up and login still fit each other. */
const DROPPED = "Dropped-credential-1";
const PAGE_PART = /^(image|font|audio|video)\/|javascript|css|wasm/i;
const LOOKS_LIKE_ID = /^(\d+|[\da-f-]{16,})$/i;
const LONGEST_SAMPLE = 100;

export type IsCredential = (name: string, value: string) => boolean;

export interface Recorded {
  readonly method: string;
  /** Only to tell the service from third parties. */
  readonly host: string;
  readonly segments: readonly string[];
  readonly query: JsonObject;
  readonly body?: Json;
  readonly mediaType: string;
  readonly redirects: boolean;
  readonly setsCookie: boolean;
  /** The texts of the response's scalars, by the names that they have there. */
  readonly gave: readonly (readonly [name: string, text: string])[];
}

const nameAt = (path: Path): string => String(path.findLast((step) => typeof step === "string"));

function fieldsOf(pairs: Iterable<readonly [string, string]>): JsonObject {
  const fields = new Map<string, string[]>();
  for (const [name, value] of pairs) fields.set(name, [...(fields.get(name) ?? []), value]);
  return new JsonObject([...fields].map(([name, all]) => [name, all.length > 1 ? all : (all[0] as string)]));
}

function mapScalars(value: Json, change: (scalar: Json, path: Path) => Json, path: Path = []): Json {
  if (isArray(value)) return value.map((each, at) => mapScalars(each, change, [...path, at]));
  if (!(value instanceof JsonObject)) return change(value, path);
  return new JsonObject(value.members.map(([key, each]) => [key, mapScalars(each, change, [...path, key])]));
}

const pairsAt = (list: Part): [string, string][] =>
  list.entries.map(([, each]) => [each.at("name").text ?? "", each.at("value").text ?? ""]);

export function readHar(document: Part, isCredential: IsCredential): Recorded[] {
  const entries = document.at("log", "entries").entries.map(([, entry]) => entry);
  const all = entries.flatMap((entry) => recordedIn(entry) ?? []);
  if (all.length === 0)
    throw document.error("it holds no HTTP request under log.entries. Record some, and export them as HAR");
  // A token may be named for what it is in one place only, such as a header, and be sent in others too.
  const headers = entries.flatMap((entry) => [
    ...pairsAt(entry.at("request", "headers")),
    ...pairsAt(entry.at("response", "headers")),
  ]);
  const cookies = entries.flatMap((entry) =>
    pairsAt(entry.at("request", "cookies")).map(([, value]) => value),
  );
  const named = [...headers, ...all.flatMap(({ gave }) => gave)].filter(([name, value]) =>
    isCredential(name, value),
  );
  const values = named.map(([name, value]) =>
    /^set-cookie$/i.test(name) ? value.replace(/;.*/g, "") : value,
  );
  const words = [...cookies, ...values].flatMap((value) => value.split(/[\s;=,]+/));
  const secrets = [...new Set(words.filter((word) => word.length >= 8 && /\d|.{16}/.test(word)))];
  const without = (text: string): string =>
    secrets.reduce((rest, each) => rest.replaceAll(each, DROPPED), text);
  const cleaned = (value: Json): Json =>
    mapScalars(value, (scalar, path) => {
      if (scalar === null || typeof scalar === "boolean") return scalar;
      if (path.some((step) => isCredential(String(step), textOf(scalar))))
        return typeof scalar === "string" ? DROPPED : toJson(1);
      return typeof scalar === "string" ? without(scalar) : scalar;
    });
  return all.map((each) => ({
    ...each,
    segments: each.segments.map((segment) => (isCredential("", segment) ? DROPPED : without(segment))),
    query: new JsonObject(
      (cleaned(each.query) as JsonObject).members.filter(([, value]) => value !== DROPPED),
    ),
    body: each.body === undefined ? undefined : cleaned(each.body),
  }));
}

/** Undefined for what a page loads or a browser asks by itself. */
function recordedIn(entry: Part): Recorded | undefined {
  const [request, response] = [entry.at("request"), entry.at("response")];
  const [method, address] = [request.at("method").text?.toUpperCase(), request.at("url").text ?? ""];
  if (!method || !/^[A-Z]+$/.test(method) || !URL.canParse(address))
    throw request.error("a request needs a method and a whole URL. Export the file again");
  const url = new URL(address);
  const content = response.at("content");
  if (
    !/^https?:/.test(url.protocol) ||
    /^(OPTIONS|CONNECT)$/.test(method) ||
    PAGE_PART.test(content.at("mimeType").text ?? "")
  )
    return undefined;
  const [mediaType = ""] = (request.at("postData", "mimeType").text ?? "").split(";");
  const [text, params] = [request.at("postData", "text").text, pairsAt(request.at("postData", "params"))];
  let body: Json | undefined = text || undefined;
  if (/x-www-form-urlencoded/i.test(mediaType) && text) body = fieldsOf(new URLSearchParams(text));
  else if (params.length > 0 || /^multipart/i.test(mediaType)) body = fieldsOf(params);
  else if (text && (isJsonType(mediaType) || /^\s*[[{]/.test(text))) body = jsonIn(text) ?? text;
  const answer = Buffer.from(
    content.at("text").text ?? "",
    content.at("encoding").text === "base64" ? "base64" : "utf8",
  );
  const location = pairsAt(response.at("headers")).find(([name]) => /^location$/i.test(name))?.[1];
  const gave = [...scalarsIn(jsonIn(answer.toString()))].map(
    ([path, value]) => [nameAt(path), textOf(value)] as const,
  );
  return {
    method,
    host: url.host,
    segments: url.pathname
      .split("/")
      .map((segment) => percentDecoded(segment.replace(/;jsessionid=.*/i, ""))),
    query: fieldsOf(url.searchParams),
    body,
    mediaType: /^[\w.+-]+\/[\w.+-]+$/.test(mediaType) ? mediaType : "text/plain",
    redirects: /^30[^4]/.test(printJson(response.at("status").value ?? null)) && method !== "GET",
    setsCookie: pairsAt(response.at("headers")).some(([name]) => /^set-cookie$/i.test(name)),
    gave: location ? [...gave, ["id", location.split("/").at(-1) as string]] : gave,
  };
}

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
    const keys = [...new Set(objects.flatMap(({ members }) => members.map(([key]) => key)))].filter(
      (key) => key !== "__proto__",
    );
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

/** Endpoints for the requests that none of the `known` ones takes. A segment that holds an ID is a parameter. */
export function endpointsOf(
  all: readonly Recorded[],
  known: readonly Endpoint[],
  schemas: SchemaBundle,
): Endpoint[] {
  const ids = new Set(all.flatMap(({ gave }) => gave.flatMap(([name, text]) => (namesId(name) ? text : []))));
  const groups = new Map<string, Recorded[]>();
  for (const each of all.filter((recorded) => !known.some((endpoint) => match(endpoint, recorded)))) {
    let count = 0;
    const parts = each.segments.map((segment, at) =>
      at > 1 && segment && (ids.has(segment) || LOOKS_LIKE_ID.test(segment))
        ? `{id${++count > 1 ? count : ""}}`
        : encodeURI(segment).replace(/[/?#]/g, encodeURIComponent),
    );
    const name = `${each.method} ${parts.join("/")}`;
    groups.set(name, [...(groups.get(name) ?? []), each]);
  }
  const countAt = (host: string): number => all.filter((each) => each.host === host).length;
  const [main] = [...new Set(all.map(({ host }) => host))].sort((a, b) => countAt(b) - countAt(a));
  return [...groups].map(([name, group]) => {
    const [method, path] = name.split(" ") as [string, string];
    const parameters: Parameter[] = [];
    const add = (
      name: string,
      where: Parameter["in"],
      given: readonly (Json | undefined)[],
      form?: string,
    ): void => {
      const values = given.filter((value) => value !== undefined);
      const key = where === "body" ? name : keyFor(name, where, parameters);
      // A few requests do not show that a query is needed.
      const required = where !== "query" && values.length === group.length;
      if (values.length > 0)
        parameters.push({
          key,
          name,
          in: where,
          required,
          form,
          space: schemas.add({ made: schemaOf(values) }),
        });
    };
    for (const [, each = ""] of path.matchAll(/\{(\w+)\}/g))
      add(
        each,
        "path",
        group.map((recorded) => match({ method, path }, recorded)?.get(each)),
      );
    for (const each of new Set(group.flatMap(({ query }) => query.members.map(([key]) => key))))
      add(
        each,
        "query",
        group.map(({ query }) => query.get(each)),
      );
    add(
      "body",
      "body",
      group.map(({ body }) => body),
      group.find(({ body }) => body !== undefined)?.mediaType,
    );
    const gives = new Set(group.flatMap(({ gave }) => gave.map(([key]) => key)));
    const [redirects, isForeign] = [
      group.some((each) => each.redirects),
      group.every(({ host }) => host !== main),
    ];
    return { name, method, path, parameters, links: [], gives, redirects, isForeign };
  });
}

/** The requests in their order. An ID that an earlier response gave becomes a reference to that. */
export function samplesOf(
  all: readonly Recorded[],
  endpoints: readonly Endpoint[],
  links: (endpoint: Endpoint) => readonly Link[],
): Json[] {
  const samples: Json[] = [];
  for (let start = 0; start < all.length; start += LONGEST_SAMPLE) {
    const some = all.slice(start, start + LONGEST_SAMPLE);
    const calls: Call[] = [];
    for (const recorded of some) {
      const sizeOf = (endpoint: Endpoint): number => match(endpoint, recorded)?.size ?? Infinity;
      const endpoint = endpoints.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
      const members = endpoint.parameters.flatMap(({ key, name, in: where, required }): Member[] => {
        const given = {
          path: match(endpoint, recorded)?.get(name),
          query: recorded.query.get(name),
          body: recorded.body,
        };
        const value = given[where as keyof typeof given];
        return value === undefined && !required ? [] : [[key, value ?? null]];
      });
      const args = mapScalars(new JsonObject(members), (value, path) => {
        const place = printPointer(path.map((step) => (typeof step === "number" ? "*" : step)));
        const options = links(endpoint).flatMap(({ place: its, from, pointer = "" }) => {
          const isGiven = ([name, text]: readonly [string, string]): boolean =>
            text === textOf(value) && (namesId(name) || pointer.endsWith(`/${name}`));
          const at =
            its === place
              ? calls.findIndex(({ method }, i) => method === from && some[i]?.gave.some(isGiven))
              : -1;
          return at < 0 ? [] : [{ at, pointer }];
        });
        const [first] = options.sort((a, b) => a.at - b.at);
        return first ? referenceTo(first.at, first.pointer) : value;
      });
      calls.push({ method: endpoint.name, args: args as JsonObject });
    }
    samples.push(sequenceJson({ calls }));
  }
  return samples;
}
