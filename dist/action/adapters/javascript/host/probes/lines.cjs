// Which line of which source file each token of a script was written on.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { mappings } = require("../libraries.cjs");
const { sourceAt } = require("./files.cjs");

/** @typedef {import("./syntax.cjs").Token} Token */
/** @typedef {{ path: string, line: number, text: string }} Line There is one object for each. */

/** On lines this long, that one token ran says nothing. */
const MINIFIED = 500;
const HAS_CODE = /[^\s`;,(){}[\]]/;
const NO_CODE = /^(?:else|try|finally|do|export|default)$/;
const VALUE = /^(?:name|privateId|num|string|regexp|template|invalidTemplate)$/;

/** @param {Token} token */
const isCode = ({ type, text }) =>
  type.keyword ? !NO_CODE.test(text) : VALUE.test(type.label) && /\S/.test(text);

/** @param {string} text */
const isMinified = (text) => text.length > MINIFIED * text.split("\n").length;

/** @type {(items: { start: number }[], offset: number) => number} The place of the first at or after it. */
function indexAt(items, offset) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(path: string) => Line[]} */
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .split("\n")
    .map((text, at) => ({ path, line: at + 1, text }));

/** @type {(lines: Line[], at: number, token: Token) => Line[]} A template may span several. */
const spanOf = (lines, at, { text }) =>
  lines
    .slice(at, at + (text.includes("\n") ? text.split("\n").length : 1))
    .filter((line) => HAS_CODE.test(line.text));

/** @type {(path: string, url: string) => { payload: any, rows: number[][][] } | undefined} With whole URLs as its sources. */
function readMap(path, url) {
  try {
    const isInline = url.startsWith("data:");
    const base = isInline ? pathToFileURL(path) : new URL(url, pathToFileURL(path));
    const text = isInline ? Buffer.from(url.slice(url.indexOf(",") + 1), "base64") : readFileSync(base);
    const { sourceRoot, sources, ...rest } = JSON.parse(text.toString());
    const root = new URL(sourceRoot ? `${sourceRoot.replace(/\/$/, "")}/` : "", base);
    /** @param {string} name */
    const whole = (name) => (/^(?:\/|[a-z]:[/\\])/i.test(name) ? name : new URL(name, root).href);
    return { payload: { ...rest, sources: sources.map(whole) }, rows: mappings.decode(rest.mappings) };
  } catch {
    // Packages are often published without the maps that they name.
    return undefined;
  }
}

/** The text that Node is about to compile, which a loader or a build may have made from other files. */
class Script {
  /** @type {{ start: number }[]} */
  #rows;
  #path;
  #map;

  /** @param {string} path @param {string} text @param {string | undefined} mapUrl */
  constructor(path, text, mapUrl) {
    this.#path = path;
    this.#rows = [{ start: 0 }, ...Array.from(text.matchAll(/\n/g), ({ index }) => ({ start: index + 1 }))];
    this.#map = mapUrl ? readMap(path, mapUrl) : undefined;
  }

  /** @param {number} offset */
  #placeOf(offset) {
    const row = indexAt(this.#rows, offset + 1) - 1;
    return { row, column: offset - this.#rows[row].start };
  }

  /** @type {(tokens: Token[]) => Line[][] | string} For each token, or why they are not known. */
  linesOf(tokens) {
    const mapped = this.#mapped(tokens);
    if (mapped.some((lines) => lines.length > 0)) return mapped;
    const lines = linesOf(this.#path);
    if (isMinified(lines.map(({ text }) => text).join("\n"))) return "is minified and has no source map";
    // Node's type stripping leaves each token in its place.
    let isInPlace = true;
    const found = tokens.map((token) => {
      if (!isCode(token)) return [];
      const { row } = this.#placeOf(token.start);
      isInPlace &&= lines[row]?.text.includes(token.text.split(/\r?\n/, 1)[0]) ?? false;
      return spanOf(lines, row, token);
    });
    return isInPlace ? found : "was compiled as it loaded and has no source map";
  }

  /** @type {(tokens: Token[]) => Line[][]} */
  #mapped(tokens) {
    if (!this.#map) return [];
    const { payload, rows } = this.#map;
    /** @type {Line[][]} */
    const sources = payload.sources
      .map(sourceAt)
      .map((/** @type {string} */ path) => (path ? linesOf(path) : []));
    const starts = this.#rows.flatMap(({ start }, row) =>
      (rows[row] ?? []).map((segment) => /** @type {const} */ ([start + segment[0], segment])),
    );
    const segments = new Map(starts);
    return tokens.map((token) => {
      // A compiler's helpers have no segment of their own.
      const [, source = -1, line = 0] = segments.get(token.start) ?? [];
      return isCode(token) ? spanOf(sources[source] ?? [], line, token) : [];
    });
  }

  /**
   * A comment with the source map as it is after these insertions, so that stacks name the same lines.
   * @param {{ at: number, text: string }[]} insertions In order.
   */
  mapAfter(insertions) {
    if (!this.#map) return "";
    let next = 0;
    const shifted = this.#rows.map(({ start }, row) => {
      while (insertions[next]?.at < start) next++;
      let shift = 0;
      return (this.#map?.rows[row] ?? []).map(([column, ...rest]) => {
        for (; insertions[next]?.at <= start + column; next++) shift += insertions[next].text.length;
        return /** @type {[number]} */ (/** @type {number[]} */ ([column + shift, ...rest]));
      });
    });
    const json = JSON.stringify({ ...this.#map.payload, mappings: mappings.encode(shifted) });
    return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}`;
  }
}

module.exports = { indexAt, isMinified, Script };
