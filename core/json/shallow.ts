/** Checks a small value with one regular expression, which is several times as fast as a loop over its characters. */

/** The expression doubles in length with each level. */
export const SHALLOW_DEPTH = 3;
/** It keeps a way back for each item, so a longer text could overflow its stack. */
export const SHALLOW_LENGTH = 2 ** 16;

const PLAIN = String.raw`[^"\\\x00-\x1f]*`;
const STRING = String.raw`"${PLAIN}(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})${PLAIN})*"`;
const SCALAR = String.raw`${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;

function containerOf(depth: number): string {
  const item = `(?:${SCALAR}${depth > 1 ? `|${containerOf(depth - 1)}` : ""})`;
  const array = String.raw`\[(?:${item}(?:, ?(?![ \]])|(?=\])))*\]`;
  return String.raw`${array}|\{(?:${STRING}: ?${item}(?:, ?(?=")|(?=\})))*\}`;
}

const CONTAINER = new RegExp(containerOf(SHALLOW_DEPTH), "y");

/** The end of the array or object at `start`. Undefined if it is deeper, is spaced unusually, or is not JSON. */
export function shallowEnd(text: string, start: number): number | undefined {
  CONTAINER.lastIndex = start;
  return CONTAINER.test(text) ? CONTAINER.lastIndex : undefined;
}
