/** One request to a service, and the parts of its response that carry meaning. */
import { createHash } from "node:crypto";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { type Endpoint, isJsonType, type Request } from "../../../domain/requests/endpoint.js";
import { jsonIn } from "../../../domain/samples/forms.js";
import { type Json, JsonObject, type Member, toJson } from "../../../json/value.js";
import { codeOf } from "../../../model/errors.js";
import { MAX_OUTPUT_BYTES } from "../program/folder.js";

/** Servers and frameworks add these by themselves. Any other header is compared, and so is one that the document declares. */
const OF_THE_SERVER =
  /^(date|server|via|connection|keep-alive|transfer-encoding|content-length|accept-ranges|vary|etag|last-modified|x-powered-by)$/;
/** Frameworks add these to their own pages for errors and redirects. On a success they are the service's choice. */
const OF_ITS_PAGES = /^(x-content-type-options|content-security-policy)$/;

export interface Answer {
  readonly head: Pick<IncomingMessage, "statusCode" | "headers">;
  readonly body: Buffer;
}

/** `cause` is "timeout", or else a clause such as "closed the connection without an answer". */
export interface NoAnswer {
  readonly cause: string;
}

export interface Address {
  readonly host: string;
  readonly port: number;
}

/**
 * Each request has a connection of its own. On a shared one, a body that a server left unread would
 * become the start of the next request. No proxy is used, and no redirect followed.
 */
export function send(
  { host, port }: Address,
  request: Request,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<Answer | NoAnswer> {
  const { method, target: path, body } = request;
  const length = body === undefined ? {} : { "Content-Length": Buffer.byteLength(body) };
  const headers = {
    Host: `localhost:${port}`,
    Accept: "*/*",
    ...Object.fromEntries(request.headers),
    ...length,
  };
  return new Promise((resolve) => {
    const end = (ending: Answer | NoAnswer): void => {
      clearTimeout(timer);
      resolve(ending);
      outgoing.destroy();
    };
    const fail = (error: unknown): void =>
      end({
        cause: codeOf(error)?.startsWith("HPE_")
          ? "gave an answer that is not HTTP"
          : "closed the connection without an answer",
      });
    const timer = setTimeout(() => end({ cause: "timeout" }), timeoutMs);
    const outgoing = httpRequest(
      { host, port, method, path, headers, signal, agent: false, maxHeaderSize: 2 ** 20 },
      (head) => {
        const chunks: Buffer[] = [];
        let size = 0;
        head.on("data", (chunk: Buffer) => {
          chunks.push(chunk);
          size += chunk.length;
          if (size > MAX_OUTPUT_BYTES)
            end({ cause: `answered with more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB` });
        });
        head.on("error", fail).on("end", () => end({ head, body: Buffer.concat(chunks) }));
      },
    );
    outgoing.on("error", fail).end(body);
  });
}

/** Each process has another port, so that is taken out. */
export function responseOf(
  { head, body }: Answer,
  port: number,
  { method, headers: declared }: Pick<Endpoint, "method" | "headers">,
): Json {
  const isSuccess = (head.statusCode ?? 0) < 300;
  const own = new RegExp(String.raw`(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):${port}\b`, "g");
  const portable = (text: string): string => text.replace(own, "localhost");
  const contentType = head.headers["content-type"] ?? "";
  const headers = Object.entries(head.headers).flatMap(([name, value = ""]): Member[] => {
    const isAdded = OF_THE_SERVER.test(name) || (!isSuccess && OF_ITS_PAGES.test(name));
    if (isAdded && !declared?.has(name)) return [];
    if (typeof value !== "string") return [[name, value.map(cookieOf).toSorted()]];
    if (name === "content-type")
      return body.length > 0 || (method === "HEAD" && isSuccess)
        ? [[name, value.replace(/;.*/s, "").trim().toLowerCase()]]
        : [];
    if (name === "location") return [[name, portable(value).replace(/^http:\/\/localhost(?=\/)/, "")]];
    // These lists mean the same in any order.
    const isSet = /^(allow|cache-control|access-control-\w+-(methods|headers))$/.test(name);
    return [
      [
        name,
        isSet
          ? value
              .split(/\s*,\s*/)
              .sort()
              .join(", ")
          : portable(value),
      ],
    ];
  });
  const sorted = new JsonObject(headers.sort(([a], [b]) => (a < b ? -1 : 1)));
  return toJson({ status: head.statusCode, ...contentOf(body, contentType, portable), headers: sorted });
}

function contentOf(
  body: Buffer,
  contentType: string,
  portable: (text: string) => string,
): Record<string, Json> {
  if (body.length === 0) return {};
  const text = textIn(body, /charset="?([\w-]+)/i.exec(contentType)?.[1]);
  if (text === undefined) return { sha256: createHash("sha256").update(body).digest("hex") };
  const json = isJsonType(contentType) ? jsonIn(portable(text)) : undefined;
  return json === undefined ? { text: portable(text) } : { body: json };
}

/** Its attributes mean the same in any order and case. */
function cookieOf(header: string): string {
  const [pair, ...attributes] = header.split(/\s*;\s*/);
  return [
    pair,
    ...attributes.map((each) => each.replace(/^[^=]*/, (name) => name.toLowerCase())).sort(),
  ].join("; ");
}

function textIn(body: Buffer, charset: string = "utf-8"): string | undefined {
  try {
    return new TextDecoder(charset, { fatal: true, ignoreBOM: true }).decode(body);
  } catch {
    return undefined;
  }
}
