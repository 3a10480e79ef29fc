/** A sequence of requests as commands for a POSIX shell, one to a line. */
import { type Endpoint, isJsonType, type Request, requestOf } from "../../../domain/requests/endpoint.js";
import { follow } from "../../../domain/requests/links.js";
import { jsonEqual } from "../../../json/equal.js";
import { type Path, valueAt } from "../../../json/pointer.js";
import type { Json, JsonObject } from "../../../json/value.js";
import { type Call, SKIPPED, withReferences } from "../../../model/sequence.js";
import { shellWord } from "../../../model/shell.js";

/** Holds the place of an earlier result while a request is put together. No escaping changes it. */
const HOLE = /("?)POLYFORMRESULT(\d+)X\1/g;

/**
 * `runs` are the responses of a few runs. An earlier result is written out if it was the same in all,
 * and is otherwise taken from that response with jq. `headers` are as the user wrote them, with their variables.
 */
export function curlCommands(
  calls: readonly Call[],
  endpoints: ReadonlyMap<string, Endpoint>,
  headers: readonly string[],
  runs: readonly (readonly Json[])[],
): string {
  const holes: { call: number; path: Path }[] = [];
  const requests = calls.map(({ method, args }) => {
    const filled = withReferences(args, ({ call, pointer = "" }) => {
      const found = runs
        .map((responses) => follow(responses[call] ?? SKIPPED, pointer))
        .filter((each) => each !== undefined);
      const [path = [], value] = found[0] ?? [];
      if (value === undefined || path[0] !== "body" || found.every(([, other]) => jsonEqual(value, other)))
        return value;
      return `POLYFORMRESULT${holes.push({ call, path }) - 1}X`;
    });
    return filled && requestOf(endpoints.get(method) as Endpoint, filled as JsonObject);
  });
  const filledIn = (number: string, isJson: boolean): string => {
    const { call, path } = holes[Number(number)] as (typeof holes)[number];
    const filter = path
      .slice(1)
      .map((step) => (/^[a-z_]\w*$/i.test(`${step}`) ? `.${step}` : `[${JSON.stringify(step)}]`));
    return `$(jq ${isJson ? "-c" : "-r"} ${quoted(filter.join("").replace(/^\.?/, "."))} <<<"$r${call}")`;
  };
  const word = (text: string, isJson: boolean = false): string =>
    text
      .split(HOLE)
      .map((piece, at) =>
        at % 3 === 2 ? `"${filledIn(piece, isJson)}"` : at % 3 === 0 && piece ? quoted(piece) : "",
      )
      .join("") || "''";
  const hasCookies = runs.flat().some((response) => valueAt(response, ["headers", "set-cookie"]));
  const commandOf = ({ method, target, headers: own, withheld = [], body }: Request): string =>
    [
      ...(method === "HEAD"
        ? ["-I"]
        : method === (body === undefined ? "GET" : "POST")
          ? []
          : [`-X ${method}`]),
      `"localhost:$PORT${target.replaceAll("$", "\\$").replace(HOLE, (_, __, number) => filledIn(number, false))}"`,
      ...own.map(([name, value]) => `-H ${word(`${name}: ${value}`)}`),
      ...headers
        .filter((header) => !withheld.includes(header.replace(/:.*/s, "").toLowerCase()))
        .map((header) => `-H "${header.replace(/\$\$|\$(?![{A-Za-z_])|["\\`]/g, (mark) => `\\${mark[0]}`)}"`),
      ...(hasCookies && !withheld.includes("cookie") ? ["-b cookies.txt -c cookies.txt"] : []),
      ...(body === undefined
        ? []
        : [
            `--data-raw ${word(
              body,
              own.some(([name, type]) => name === "Content-Type" && isJsonType(type)),
            )}`,
          ]),
    ].join(" ");
  return requests
    .map((request, at) => {
      if (!request) return `# ${calls[at]?.method} is not sent, for want of an earlier result`;
      return holes.some(({ call }) => call === at)
        ? `r${at}=$(curl -s ${commandOf(request)})`
        : `curl -i ${commandOf(request)}`;
    })
    .join("\n");
}

const quoted = (text: string): string => shellWord(text, false);
