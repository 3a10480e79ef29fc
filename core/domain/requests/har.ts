/** Reads the requests that a browser or a proxy recorded, without their credentials. Of their headers only the body's type is kept. */
import { unescape as percentDecoded } from "node:querystring";
import { mapScalars } from "../../json/pointer.js";
import { printJson } from "../../json/print.js";
import { type Json, JsonObject, toJson } from "../../json/value.js";
import type { Part } from "../json-schema/part.js";
import { jsonIn } from "../samples/forms.js";
import { isJsonType, textOf } from "./endpoint.js";
import { idInLocation, nameAt, scalarsIn } from "./links.js";

/** Takes a credential's place, so that a recorded sign-up and login still fit each other. */
const DROPPED = "Dropped-credential-1";
const PAGE_PART = /^(image|font|audio|video)\/|javascript|css|wasm/i;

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

function fieldsOf(pairs: Iterable<readonly [string, string]>): JsonObject {
  const fields = new Map<string, string[]>();
  for (const [name, value] of pairs) fields.set(name, [...(fields.get(name) ?? []), value]);
  return new JsonObject([...fields].map(([name, all]) => [name, all.length > 1 ? all : (all[0] as string)]));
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
  const headers = new Map(
    pairsAt(response.at("headers")).map(([name, value]) => [name.toLowerCase(), value]),
  );
  const located = idInLocation(headers.get("location"));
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
    setsCookie: headers.has("set-cookie"),
    gave: located ? [...gave, ["id", located]] : gave,
  };
}
