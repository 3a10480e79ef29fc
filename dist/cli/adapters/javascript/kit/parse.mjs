// Reading JSON.
import { put } from "./values.mjs";

const SCALAR = /-?\d+([.eE][\d.eE+-]*)?|true|false|null|NaN|-?Infinity/y;
/** @type {Record<string, boolean | null>} */
const WORDS = { true: true, false: false, null: null };

const USUAL_EVALUATE = /^\{"schema_version":1,"operation":"evaluate","function":"([^"\\]*)","input":/;
const MAY_BE_LARGE = /[\s:,[-](?:9|\d\d)\d{15,}[\s,\]}]/;
const PLAIN_TEXT = /"[^"\\]*"/y;

/**
 * As `parse`, but the usual request is left to the engine, which is several times as fast.
 * @param {string} line
 * @returns {{ value: any, inputText?: string }}
 */
export function parseRequest(line) {
  if (MAY_BE_LARGE.test(line)) return parse(line);
  if (!line.includes('"input"')) return { value: JSON.parse(line) };
  const [start, name] = USUAL_EVALUATE.exec(line) ?? [];
  if (!start || !line.endsWith("}")) return parse(line);
  const inputText = line.slice(start.length, -1).trim();
  try {
    const input = JSON.parse(inputText);
    return { value: { schema_version: 1, operation: "evaluate", function: name, input }, inputText };
  } catch {
    // More members follow the input, or it holds NaN.
    return parse(line);
  }
}

/**
 * JSON.parse, except that large integers become bigints and the text of a request's input is kept.
 * @param {string} source
 */
export function parse(source) {
  let at = 0;
  /** @type {string | undefined} */
  let inputText;
  const peek = () => {
    while (source.charCodeAt(at) <= 32) at++;
    return source[at];
  };
  /** @param {string} character */
  const take = (character) => peek() === character && ++at > 0;
  /** @param {string} character */
  const need = (character) => {
    if (!take(character)) throw new SyntaxError(`no ${character} at offset ${at}`);
  };
  const string = () => {
    need('"');
    const start = at - 1;
    PLAIN_TEXT.lastIndex = start;
    if (PLAIN_TEXT.test(source)) {
      at = PLAIN_TEXT.lastIndex;
      return source.slice(start + 1, at - 1);
    }
    while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
    return JSON.parse(source.slice(start, ++at));
  };
  /** @type {(top?: boolean) => any} */
  const value = (top) => {
    if (peek() === '"') return string();
    if (take("[")) {
      const array = [];
      while (!take("]")) {
        if (array.length > 0) need(",");
        array.push(value());
      }
      return array;
    }
    if (take("{")) {
      /** @type {Record<string, unknown>} */
      const object = {};
      for (let first = true; !take("}"); first = false) {
        if (!first) need(",");
        const key = string();
        need(":");
        const start = at;
        put(object, key, value());
        if (top && key === "input") inputText = source.slice(start, at).trim();
      }
      return object;
    }
    SCALAR.lastIndex = at;
    const match = SCALAR.exec(source);
    if (!match) throw new SyntaxError(`no value at offset ${at}`);
    at = SCALAR.lastIndex;
    if (match[0] in WORDS) return WORDS[match[0]];
    const number = Number(match[0]);
    const large = Math.abs(number) > Number.MAX_SAFE_INTEGER && !match[1] && !match[0].endsWith("y");
    return large ? BigInt(match[0]) : number;
  };
  return { value: value(true), inputText };
}
