/**
 * Regular expressions in RE2's syntax. They run on text that a fuzzer made, where one that
 * backtracks could hang the run. The library is large, so import this file only when it is needed.
 */
import { RE2JS, RE2JSSyntaxException } from "re2js";
import type { Regex } from "../model/condition.js";

/** The expression, or a phrase that says why the pattern is none. */
export function compileRegex(pattern: string): Regex | string {
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern);
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error;
    const lacking = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? " (RE2 has no lookaround and no backreference)" : "";
    const spelling = /\\u[0-9a-f{]/i.test(pattern) ? " (write a code point as \\x{00e9})" : "";
    return `${error.message.replace("error parsing regexp: ", "")}${lacking || spelling}`;
  }
  return {
    test: (text) => compiled.test(text),
    replace(text: string, replacement: string): string {
      // Saying whether there is a match takes the library a fraction of the time of saying where.
      if (!compiled.test(text)) return text;
      return compiled.matcher(text).replaceAll(RE2JS.quoteReplacement(replacement));
    },
  };
}
