import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { Characters, charactersMatching } from "./characters.js";
import { choice, sequence, type Term, TermError } from "./term.js";

// 2025 adds flags inside a pattern, which terms have no form for.
const parser = new RegExpParser({ ecmaVersion: 2024 });

/** Syntax of other dialects that has no spelling here. Some would be taken for plain text. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/\[:\^?[a-z]+:\]/, "a POSIX class is not supported; list its characters, as in [a-zA-Z]"],
  [/\(\?[a-z-]+[):]/, "flags are not supported; for either case write both, as in [aA]"],
  [/\{,\d+\}/, "a count needs its minimum, as in {0,5}"],
];

/** Python's and Rust's spellings of what JavaScript has too. */
const SPELLINGS: Readonly<Record<string, string>> = { "(?P<": "(?<", "\\A": "^", "\\Z": "$", "\\z": "$" };

const TOKEN = /\\[pPu]\{[^}]*\}|\\.|\(\?P<|\{\d+(,\d*)?\}|./gsu;
const IS_SET = /^\\[dswp]/i;

/** A fault at an offset of the text that was parsed. */
class Fault extends Error {
  constructor(
    readonly offset: number,
    why: string,
  ) {
    super(why);
  }
}

/**
 * Unicode mode forbids what other engines take for plain characters: escaped punctuation, a lone bracket,
 * and a dash beside a class such as `\w`. Gives each token with a spelling that it allows.
 */
function respelled(source: string): [written: string, allowed: string][] {
  const tokens = source.match(TOKEN) ?? [];
  let inClass = false;
  return tokens.map((token, at) => {
    const isLone = inClass
      ? token === "-" && [tokens[at - 1], tokens[at + 1]].some((near) => IS_SET.test(near ?? ""))
      : /^[\]{}]$/.test(token);
    const spelling = inClass ? undefined : SPELLINGS[token];
    inClass = inClass ? token !== "]" : token === "[";
    const plain = isLone ? token : /^\\([^a-zA-Z\d])$/u.exec(token)?.[1];
    return [token, plain ? `\\u{${plain.codePointAt(0)?.toString(16)}}` : (spelling ?? token)];
  });
}

function parse(source: string): AST.Pattern | RegExpSyntaxError {
  try {
    return parser.parsePattern(source, 0, source.length, { unicode: true });
  } catch (error) {
    if (error instanceof RegExpSyntaxError) return error;
    throw error instanceof RangeError ? new TermError("its groups are nested too deeply") : error;
  }
}

const unsupported = (node: AST.Node, what: string): Fault =>
  new Fault(node.start, `${what} ${node.raw} is not supported`);

function charactersOf(node: AST.Node): Characters {
  switch (node.type) {
    case "Character":
      return new Characters([[node.value, node.value]]);
    case "CharacterClassRange":
      return new Characters([[node.min.value, node.max.value]]);
    case "CharacterSet":
      try {
        return charactersMatching(node.raw);
      } catch {
        throw unsupported(node, "in this version of Node, the property");
      }
    case "CharacterClass": {
      const set = new Characters(node.elements.flatMap((element) => charactersOf(element).ranges));
      return node.negate ? set.complement() : set;
    }
    default:
      throw unsupported(node, "the construct");
  }
}

const termOfAll = (alternatives: readonly AST.Alternative[]): Term =>
  choice(alternatives.map(({ elements }) => sequence(elements.map(termOf))));

function termOf(node: AST.Element): Term {
  switch (node.type) {
    case "Group":
    case "CapturingGroup":
      return termOfAll(node.alternatives);
    case "Quantifier":
      return { kind: "repeat", item: termOf(node.element), min: node.min, max: node.max };
    case "Backreference":
      throw unsupported(node, "the backreference");
    case "Assertion":
      if (node.kind === "word") return { kind: "boundary", negate: node.negate };
      if (node.kind !== "lookahead" && node.kind !== "lookbehind") return { kind: node.kind };
      return { kind: node.kind, negate: node.negate, body: termOfAll(node.alternatives) };
    default:
      return { kind: "character", set: charactersOf(node) };
  }
}

/** Reads a JavaScript regular expression that has no flags but `u`. */
export function readRegex(source: string): Term {
  const errorAt = (offset: number, why: string): TermError =>
    new TermError(`at character ${Math.min(offset + 1, source.length)}, ${why}`);
  let pattern = parse(source);
  let tokens: [string, string][] = [];
  if (pattern instanceof RegExpSyntaxError) {
    for (const [syntax, advice] of FOREIGN)
      if (syntax.test(source)) throw errorAt(source.search(syntax), advice);
    tokens = respelled(source);
    pattern = parse(tokens.map(([, allowed]) => allowed).join(""));
  }
  try {
    if (!(pattern instanceof RegExpSyntaxError)) return termOfAll(pattern.alternatives);
    const why = pattern.message.slice(pattern.message.lastIndexOf(": ") + 2);
    throw new Fault(pattern.index, why.charAt(0).toLowerCase() + why.slice(1));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    let [end, offset] = [0, error.offset];
    for (const [written, allowed] of tokens) {
      end += allowed.length;
      if (end <= error.offset) offset += written.length - allowed.length;
    }
    throw errorAt(offset, error.message);
  }
}
