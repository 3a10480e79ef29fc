/** JSON values as HTML, with every part that differs from another value marked. */
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import { childrenOf, isArray, type Json, JsonObject } from "../../json/value.js";
import { bytesAsText } from "../bytes-as-text.js";
import { type Content, type Markup, markup } from "../markup.js";
import { excerptOf, legible, showValue } from "../visible.js";
import { plural } from "../wording.js";

const LAID_OUT_LENGTH = 3000;
const EXCERPT_WIDTH = 1200;
const LINE_WIDTH = 48;
const LAID_OUT_DEPTH = 12;

/** What the other values hold at the same place. Undefined where one has no such key or item. */
type Others = readonly (Json | undefined)[];

export function valueBlock(value: Json, others: readonly Json[] = [], pointer?: string): Markup {
  const texts = bytesAsText(value, EXCERPT_WIDTH).map(
    (text) => markup`<p class="aside">As text: <code>${text}</code></p>`,
  );
  return markup`${jsonBlock(value, others, pointer)}${texts}`;
}

function jsonBlock(value: Json, others: readonly Json[], pointer?: string): Markup {
  const { length } = printJson(value);
  if (length <= LAID_OUT_LENGTH) return markup`<pre class="value">${laidOut(value, others, 0)}</pre>`;
  const { before, at, after } = excerptOf(value, { width: EXCERPT_WIDTH, others, pointer });
  return markup`<pre class="value">${before}${at && markup`<mark>${at}</mark>`}${after}</pre>
<p class="aside">Cut from ${plural(length, "character")}. The JSON report has the whole value.</p>`;
}

function whole(value: Json): string {
  return showValue(value, { width: Number.POSITIVE_INFINITY });
}

function laidOut(value: Json, others: Others, depth: number): Content {
  const differing = others.filter((other) => other === undefined || !jsonEqual(value, other));
  if (depth < LAID_OUT_DEPTH && (isArray(value) || value instanceof JsonObject))
    return container(value, differing, depth);
  if (differing.length === 0) return whole(value);
  if (typeof value === "string" && differing.every((other) => typeof other === "string")) {
    return markedString(value, differing);
  }
  return markup`<mark>${whole(value)}</mark>`;
}

function container(value: readonly Json[] | JsonObject, others: Others, depth: number): Content {
  const alike = others.filter((other) =>
    isArray(value) ? isArray(other) : other instanceof JsonObject,
  ) as Json[];
  const sameType = alike.length === others.length;
  const within = sameType ? alike : [];
  const items = isArray(value)
    ? value.map((item, i) =>
        laidOut(
          item,
          within.map((other) => (other as readonly Json[])[i]),
          depth + 1,
        ),
      )
    : value.members.map(([key, item]) => {
        const peers = within.map((other) => (other as JsonObject).get(key));
        const name = peers.includes(undefined) ? markup`<mark>${whole(key)}</mark>` : whole(key);
        return [name, ": ", laidOut(item, peers, depth + 1)];
      });
  if (within.some((other) => holdsMore(other, value))) items.push(gap());

  const scalars = isArray(value) && value.every((item) => childrenOf(item).length === 0);
  const inline = scalars || printJson(value).length <= LINE_WIDTH;
  const indent = (levels: number): string => (inline ? "" : `\n${"  ".repeat(levels)}`);
  const count = childrenOf(value).length;
  const lines = items.map((item, i) => [
    i > 0 && i < count && (inline ? ", " : ","),
    indent(depth + 1),
    item,
  ]);
  const text = [isArray(value) ? "[" : "{", lines, indent(depth), isArray(value) ? "]" : "}"];
  return sameType ? text : markup`<mark>${text}</mark>`;
}

function holdsMore(other: Json, value: Json): boolean {
  if (!(other instanceof JsonObject && value instanceof JsonObject))
    return childrenOf(other).length > childrenOf(value).length;
  const keys = new Set(value.members.map(([key]) => key));
  return other.members.some(([key]) => !keys.has(key));
}

function gap(): Markup {
  return markup`<mark class="gap" title="Another result has more here"></mark>`;
}

/** Marks what lies between the start and the end that all the strings share. */
function markedString(value: string, others: readonly string[]): Content {
  const own = [...value];
  const all = [own, ...others.map((other) => [...other])];
  const shortest = Math.min(...all.map(({ length }) => length));
  let start = 0;
  while (start < shortest && all.every((each) => each[start] === own[start])) start++;
  let end = 0;
  while (end < shortest - start && all.every((each) => each.at(-end - 1) === own.at(-end - 1))) end++;
  const part = (from: number, to: number): string =>
    legible(JSON.stringify(own.slice(from, to).join("")).slice(1, -1));
  const middle = own.slice(start, own.length - end).join("");
  // Compared with nothing, its first character is spelled out, as in the terminal.
  const shown = showValue(middle, { width: Number.POSITIVE_INFINITY, others: [""] }).slice(1, -1);
  return [
    '"',
    part(0, start),
    middle ? markup`<mark>${shown}</mark>` : gap(),
    part(own.length - end, own.length),
    '"',
  ];
}
