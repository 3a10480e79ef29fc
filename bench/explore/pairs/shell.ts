import { parse } from "shell-quote";
import { split } from "shlex";
import { type Answer, isOk, type Pair } from "../pair.js";

const says = (answer: Answer, words: string): boolean => !isOk(answer) && answer.error.includes(words);
const holds = (answer: Answer, pattern: RegExp): boolean =>
  isOk(answer) && (answer.ok as string[]).some((word) => pattern.test(word));

/** Only shell-quote knows of operators, comments and patterns, so they are turned back into words. */
function wordOf(entry: ReturnType<typeof parse>[number]): string {
  if (typeof entry === "string") return entry;
  if ("comment" in entry) return `#${entry.comment}`;
  return entry.op === "glob" ? entry.pattern : entry.op;
}

/** shell-quote against shlex, splitting a command into words. */
export const shell: Pair<string> = {
  name: "shell",
  planted: false,
  inputs: [
    "ls -l",
    "echo hello world",
    'git commit -m "first try"',
    "grep 'a b' notes.txt",
    "cat my\\ file",
    "make",
    "cp a.txt /tmp/b.txt",
    'echo "say \\"hi\\""',
    "env MODE=fast run --jobs=2",
    "echo '$5'",
    "ls | wc",
    "printf $'a\\tb'",
  ],
  implementations: [(text) => parse(text, (name) => `$${name}`).map(wordOf), (text) => split(text)],
  bugs: [
    { name: "quote left open", witness: "a 'b", explains: (_, __, b) => says(b, "in a quoted string") },
    {
      name: "backslash at the end",
      witness: "a\\",
      explains: (_, __, b) => says(b, "in an escape sequence"),
    },
    { name: "empty substitution", witness: "$\x7b}", explains: (_, a) => says(a, "Bad substitution") },
    {
      name: "line continuation",
      witness: "a\\\nb",
      explains: (text, a, b) => isOk(a) && isOk(b) && /^[^'"#]*(?<!\\)\\\n/.test(text),
    },
    {
      name: "space outside ASCII",
      witness: "a\u00a0b",
      explains: (_, a, b) => isOk(a) && holds(b, /[^\S\0-\x7f]/) && !holds(a, /[^\S\0-\x7f]/),
    },
    {
      name: "escaped $ in double quotes",
      witness: '"\\$"',
      explains: (text, a, b) => /^[^'"#]*"[^"\\]*\\\$/.test(text) && holds(b, /\\\$/) && !holds(a, /\\\$/),
    },
    {
      name: "NUL ends a $'' string",
      witness: "$'a\\0b'",
      explains: (text, a, b) =>
        /\$'[^']*(?:\\0|\0)/.test(text) && isOk(a) && holds(b, /\0/) && !holds(a, /\0/),
    },
  ],
};
