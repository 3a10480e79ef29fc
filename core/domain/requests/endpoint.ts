/** One operation of a service, and how the arguments of a call become its request. */
import { printJson } from "../../json/print.js";
import { childrenOf, isArray, type Json, JsonObject, toJson } from "../../json/value.js";
import { typeSpace } from "../json-schema/space.js";
import type { Link } from "../sequences/sequences.js";
import type { Space } from "../space.js";

export interface Parameter {
  /** Its key among a call's arguments. */
  readonly key: string;
  readonly name: string;
  readonly in: "path" | "query" | "header" | "cookie" | "body";
  readonly required: boolean;
  /** OpenAPI's `style` of a parameter that is not exploded, "deepObject", or the media type of a body. */
  readonly form?: string;
  readonly space: () => Space;
  /** All its values, if few requests are to have it. */
  readonly rare?: readonly Json[];
  /** A request that has it is meant to be refused. */
  readonly isCredential?: boolean;
}

export interface Endpoint {
  /** Such as "GET /items/{id}". */
  readonly name: string;
  readonly method: string;
  readonly path: string;
  readonly parameters: readonly Parameter[];
  /** Those that the document declares. */
  readonly links: Link[];
  /** The keys that its answers are said to hold. */
  readonly gives: ReadonlySet<string>;
  /** The headers that the document declares for them, in lower case. */
  readonly headers?: ReadonlySet<string>;
  /** Whether a redirect is how it succeeds, and not a way to the login page. */
  readonly redirects: boolean;
  /** The media types that the document gives for its body, and that are never sent. */
  readonly unsent?: readonly string[];
  /** It was recorded from another host than most were, so the services may well lack it. */
  readonly isForeign?: boolean;
}

export interface Request {
  readonly method: string;
  /** The path and the query. */
  readonly target: string;
  readonly headers: readonly (readonly [name: string, value: string])[];
  /** In lower case, the headers whose usual value it must not get: that of `--header`, or the service's cookies. */
  readonly withheld?: readonly string[];
  readonly body?: string;
}

const BOUNDARY = "polyform-boundary";
const SEPARATORS: Readonly<Record<string, string>> = { spaceDelimited: "%20", pipeDelimited: "%7C" };

export const isJsonType = (mediaType: string): boolean => /[/+]json\s*(;|$)/i.test(mediaType);

export const isHeaderName = (name: string): boolean => /^[\w.-]+$/.test(name);

/** The key of the argument that has a body sent in another of its media types. */
export const MEDIA_TYPE = "Content-Type";

export function rareChoice(values: readonly Json[]): Pick<Parameter, "required" | "rare" | "space"> {
  const space = typeSpace(toJson({ enum: values }));
  return { required: false, rare: values, space: () => space };
}

/** The first of a path's parameters, or of any others, to have a name keeps it as its key. */
export function keyFor(name: string, where: Parameter["in"], earlier: readonly Parameter[]): string {
  return name === "body" || earlier.some(({ key }) => key === name) ? `${where}.${name}` : name;
}

export const textOf = (value: Json): string => (typeof value === "string" ? value : printJson(value));
const listed = (value: Json): string[] =>
  value instanceof JsonObject
    ? value.members.flat().map(textOf)
    : (isArray(value) ? value : [value]).map(textOf);
/** With nothing left that a shell acts on between double quotes. */
const escaped = (text: string): string => encodeURIComponent(text).replaceAll("!", "%21");

/** Null leaves a parameter out, which is how a required one is missed. */
function pairsOf(name: string, value: Json, form?: string): string[] {
  if (value === null) return [];
  if (form === "json") return pairsOf(name, printJson(value));
  if (value instanceof JsonObject && (form === undefined || form === "deepObject"))
    return value.members.flatMap(([key, each]) => pairsOf(form ? `${name}[${key}]` : key, each, form));
  const items = listed(value).map(escaped);
  return (form ? [items.join(SEPARATORS[form] ?? ",")] : items).map((item) => `${escaped(name)}=${item}`);
}

function bodyOf(value: Json, mediaType: string): [contentType: string, body: string] {
  if (isJsonType(mediaType)) return [mediaType, printJson(value)];
  const members = value instanceof JsonObject ? value.members : [];
  if (/x-www-form-urlencoded/i.test(mediaType))
    return [mediaType, members.flatMap(([name, each]) => pairsOf(name, each)).join("&")];
  if (!/^multipart\//i.test(mediaType)) return [mediaType, textOf(value)];
  const parts = members.flatMap(([name, each]) =>
    (isArray(each) ? each : [each]).map(
      (item) =>
        `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${escaped(name)}"\r\n\r\n${textOf(item)}\r\n`,
    ),
  );
  return [`multipart/form-data; boundary=${BOUNDARY}`, `${parts.join("")}--${BOUNDARY}--\r\n`];
}

function holdsText(value: Json, pattern: RegExp): boolean {
  if (typeof value === "string") return pattern.test(value);
  const parts = value instanceof JsonObject ? value.members.flat() : childrenOf(value);
  return parts.some((part) => holdsText(part, pattern));
}

/** Whether HTTP can carry the value there. An empty segment or a dot would make it another operation's request. */
export function canBeSent({ in: where, form = "" }: Parameter, value: Json): boolean {
  if (where === "body" && isJsonType(form)) return true;
  if (holdsText(value, where === "header" ? /[^ -~]/ : /\p{Cs}/u)) return false;
  return where !== "path" || (value !== null && !/^\.{0,2}$/.test(listed(value).join()));
}

/** Undefined if a value cannot be sent. */
export function requestOf({ method, path, parameters }: Endpoint, args: JsonObject): Request | undefined {
  let [target, body]: [string, string?] = [path];
  const [query, cookies, headers]: [string[], string[], [string, string][]] = [[], [], []];
  const withheld: string[] = [];
  for (const parameter of parameters) {
    const { key, name, isCredential } = parameter;
    const value = args.get(key);
    if (value === undefined || (key === MEDIA_TYPE && parameter.rare)) continue;
    const chosen = parameter.in === "body" && args.get(MEDIA_TYPE);
    const form = typeof chosen === "string" ? chosen : parameter.form;
    if (!canBeSent({ ...parameter, form }, value)) return undefined;
    if (isCredential && parameter.in === "header") withheld.push(name.toLowerCase());
    if (parameter.in === "path") target = target.replaceAll(`{${name}}`, listed(value).map(escaped).join());
    else if (parameter.in === "query") query.push(...pairsOf(name, value, form));
    else if (parameter.in === "cookie") cookies.push(...pairsOf(name, value, form));
    else if (parameter.in === "body") {
      const [contentType, text] = bodyOf(value, form as string);
      headers.push(["Content-Type", contentType]);
      body = text;
    } else if (value !== null) headers.push([name, listed(value).join()]);
  }
  if (cookies.length > 0) headers.push(["Cookie", cookies.join("; ")]);
  // A document may write its paths in any script.
  target = target.replace(/[^\w%/.~:@&=+,;()'*?$-]+/gu, (text) => escaped(Buffer.from(text).toString()));
  if (query.length > 0) target += `?${query.join("&")}`;
  return { method, target, headers, withheld, body };
}
