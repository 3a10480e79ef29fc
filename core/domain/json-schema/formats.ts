import { isIP } from "node:net";
import { fullFormats } from "ajv-formats/dist/formats.js";
import type { Drawing } from "../drawing.js";
import { Deriver } from "../text/derive.js";
import { readRegex } from "../text/regex.js";
import {
  drawDate,
  drawDuration,
  drawOffset,
  drawSignedDuration,
  drawTime,
  wantsOffsets,
} from "../values/dates.js";
import { drawBytes } from "../values/strings.js";

export interface Format {
  draw(drawing: Drawing): string | undefined;
  test(text: string): boolean;
}

type Test = (text: string) => boolean;

function standard(name: keyof typeof fullFormats): Test {
  const format = fullFormats[name] as RegExp | Test | { validate: Test };
  if (format instanceof RegExp) return (text) => format.test(text);
  return typeof format === "function" ? format : format.validate;
}

/** `source` gives the usual and the awkward members of the format, not all of them. */
function drawnFrom(source: string, test: Test): Format {
  let deriver: Deriver | undefined;
  return {
    test,
    draw(drawing) {
      deriver ??= new Deriver(readRegex(source));
      return deriver.draw(drawing);
    },
  };
}

const OCTET = String.raw`(0|1|10|127|192|255|[1-9]?\d|1\d\d|2[0-4]\d|25[0-5])`;
const IPV4 = String.raw`(${OCTET}\.){3}${OCTET}`;
const GROUP = "(0|[0-9a-f]{1,4}|[0-9A-F]{4})";
const IPV6 = `((${GROUP}:){7}${GROUP}|(${GROUP}(:${GROUP}){0,2})?::(${GROUP}(:${GROUP}){0,2})?|::1|::ffff:${IPV4})`;
const HOST = String.raw`((www|mail|xn--caf-dma|[a-z]([a-zA-Z0-9-]{0,10}[a-z0-9])?)\.){0,2}example\.(com|org|net)`;
const PART = String.raw`([a-z]{1,8}|[\w.~!$&'()*+,;=@-]{0,6}|\.\.?|[a-z]{0,3}%(20|2F|25|00|C3%A9))`;
const TAIL = String.raw`(/${PART}){0,4}(\?${PART}=${PART}(&${PART}=${PART}){0,2})?(#${PART})?`;
const AUTHORITY = String.raw`(|||[a-z]{1,5}(:[a-z0-9]{0,5})?@)(${HOST}|${HOST}|192\.0\.2\.${OCTET}|\[2001:db8::${GROUP}\])(||:(80|443|8080|0|65535))`;
const URI = `((https|https|http|ftp|HTTP)://${AUTHORITY}${TAIL}|https://${HOST}${TAIL}|mailto:[a-z]{1,8}@${HOST}|urn:[a-z]{2,5}:[a-z0-9]{1,8})`;
const ATOM = "([a-z]{1,8}|[a-zA-Z0-9_+-]{1,8}|[a-z!#$%&'*+/=?^_`{|}~-]{1,4})";
const UUID =
  "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|" +
  "[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}|0{8}(-0{4}){3}-0{12}|f{8}(-f{4}){3}-f{12}";

const POINTER = String.raw`(/([^~/]{0,8}|\d{1,2}|-|[a-z]?~[01])){0,4}`;
const REGEX = String.raw`\^?(([a-z]{1,4}|\.|\\[dws.]|\[\^?(a-z|0-9|[a-z]{1,3})\]|\([a-z]{1,3}\|[a-z]{1,3}\))(|[*+?]|\{[12],3\})){0,4}\$?`;

const SIGNED_DURATION = String.raw`-?P(?=.)(\d{1,8}D)?(T(?=.)(\d{1,8}H)?(\d{1,8}M)?(\d{1,9}(\.\d{1,6})?S)?)?`;

const both =
  (first: Test, second: Test): Test =>
  (text) =>
    first(text) && second(text);
const inAscii =
  (test: Test): Test =>
  (text) =>
    test(text.replace(/\P{ASCII}/gu, "a"));
const matching = (source: string, flags?: string): Test => {
  const pattern = new RegExp(`^(?:${source})$`, flags);
  return (text) => pattern.test(text);
};

export const isDecimal = matching(String.raw`-?(0|[1-9]\d*)(\.\d+)?`);

/**
 * The string formats, but for `decimal`, which has limits of its own. With `typed`, a value has to become a
 * language's own date or duration, and those have no year 0, leap second, nanosecond or month of any length.
 */
export function stringFormats(typed: boolean): ReadonlyMap<string, Format> {
  const clock = String.raw`([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,6})?`;
  const date = String.raw`(?!0000)\d{4}-\d\d-\d\d`;
  // The library also takes offsets such as +0100, and a space for the T, which RFC 3339 does not.
  const time = typed ? String.raw`${clock}(Z|[+-]\d\d:\d\d)` : String.raw`[\d:.]+([Zz]|[+-]\d\d:\d\d)`;
  const dateTime = typed ? `${date}T${time}` : `.{10}[Tt]${time}`;
  const duration = typed ? String.raw`P(\d{1,8}D)?(T(\d{1,8}H)?(\d{1,8}M)?(\d{1,9}S)?)?` : ".*";
  const base64: Format = {
    draw: (drawing) => Buffer.from(drawBytes(drawing, 0, Infinity), "latin1").toString("base64"),
    test: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text),
  };
  return new Map<string, Format>([
    ["date", { draw: drawDate, test: both(matching(typed ? date : ".*"), standard("date")) }],
    ["time", { draw: (d) => drawTime(d) + drawOffset(d), test: both(matching(time), standard("time")) }],
    [
      "date-time",
      {
        draw: (d) => `${drawDate(d)}T${drawTime(d)}${drawOffset(d)}`,
        test: both(matching(dateTime), standard("date-time")),
      },
    ],
    ["naive-time", { draw: drawTime, test: matching(clock) }],
    [
      "naive-date-time",
      {
        draw: (d) => `${drawDate(d)}T${drawTime(d)}`,
        test: both(matching(`${date}T${clock}`), standard("iso-date-time")),
      },
    ],
    [
      "duration",
      { draw: (d) => drawDuration(d, !typed), test: both(matching(duration), standard("duration")) },
    ],
    [
      "any-date-time",
      {
        draw: (d) => `${drawDate(d)}T${drawTime(d)}${wantsOffsets(d) ? drawOffset(d) : ""}`,
        test: both(matching(String.raw`${date}T${clock}(Z|[+-]\d\d:\d\d)?`), standard("iso-date-time")),
      },
    ],
    ["signed-duration", { draw: drawSignedDuration, test: matching(SIGNED_DURATION) }],
    ["uuid", drawnFrom(UUID, both(matching(".{36}"), standard("uuid")))],
    [
      "email",
      drawnFrom(String.raw`${ATOM}(\.${ATOM}){0,2}@${HOST}`, both(matching(".{3,254}"), standard("email"))),
    ],
    ["hostname", drawnFrom(HOST, standard("hostname"))],
    ["ipv4", drawnFrom(IPV4, standard("ipv4"))],
    ["ipv6", drawnFrom(IPV6, standard("ipv6"))],
    ["uri", drawnFrom(URI, standard("uri"))],
    ["uri-reference", drawnFrom(`${URI}|${PART}${TAIL}`, standard("uri-reference"))],
    ["json-pointer", drawnFrom(POINTER, standard("json-pointer"))],
    ["byte", base64],
    ["regex", drawnFrom(REGEX, standard("regex"))],
    ["relative-json-pointer", drawnFrom(`(0|[1-9]\\d?)(#|${POINTER})`, standard("relative-json-pointer"))],
    [
      "uri-template",
      drawnFrom(
        String.raw`(https://${HOST})?(/([a-z]{1,8}|\{[+#?]?[a-z]{1,5}\})){1,4}`,
        standard("uri-template"),
      ),
    ],
    // These allow any letter where their plain forms allow one of ASCII.
    ["iri", drawnFrom(`${URI}|https://${HOST}/[a-zé日]{1,8}`, inAscii(standard("uri")))],
    ["iri-reference", drawnFrom(`${URI}|${PART}${TAIL}`, inAscii(standard("uri-reference")))],
    ["idn-email", drawnFrom(`[a-zé]{1,8}@${HOST}`, inAscii(standard("email")))],
    ["idn-hostname", drawnFrom(`(café\\.)?${HOST}`, inAscii(standard("hostname")))],
    // Pydantic's.
    ["base64", base64],
    [
      "base64url",
      {
        draw: (d) => base64.draw(d)?.replaceAll("+", "-").replaceAll("/", "_"),
        test: matching(String.raw`[\w-]*={0,2}`),
      },
    ],
    ["ipvanyaddress", drawnFrom(`${IPV4}|${IPV6}`, (text) => isIP(text) > 0)],
    ...[1, 3, 4, 5, 6, 7, 8].map((version): [string, Format] => {
      const source = `[0-9a-f]{8}-[0-9a-f]{4}-${version}[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}`;
      return [`uuid${version}`, drawnFrom(source, matching(source, "i"))];
    }),
  ]);
}

/** OpenAPI's formats for integers, with the least and the most of each. */
export const NUMBER_FORMATS: ReadonlyMap<string, readonly [bigint, bigint]> = new Map(
  [8n, 16n, 32n, 64n].flatMap((bits): [string, [bigint, bigint]][] => [
    [`int${bits}`, [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n]],
    [`uint${bits}`, [0n, 2n ** bits - 1n]],
  ]),
);
