import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { Characters, charactersMatching } from "./characters.js";
import { choice, sequence, type Term, TermError } from "./term.js";

// 2025 adds flags inside a pattern, which terms have no form for.
const parser = new RegExpParser({ ecmaVersion: 2024 });

/** Syntax of other dialects, which JavaScript without the `u` flag would take for plain text. */
const FOREIGN: readonly (readonly [RegExp, string])[] = [
  [/\[:\^?[a-z]+:\]/, "a POSIX class is not supported; list its characters, as in [a-zA-Z]"],
  [/\(\?[a-z-]+[):]/, "flags are not supported; for either case write both, as in [aA]"],
  [/\(\?P</, "write a named group as (?<name>...)"],
  [/\{,\d+\}/, "a count needs its minimum, as in {0,5}"],
  [/(?<!\\)(?:\\\\)*\\[AZz]/, "write the start and end of the text as ^ and $"],
];

const errorAt = (offset: number, why: string): TermError =>
  new TermError(`at character ${offset + 1}, ${why}`);

function parse(source: string): AST.Pattern {
  const read = (unicode: boolean): AST.Pattern | RegExpSyntaxError => {
    try {
      return parser.parsePattern(source, 0, source.length, { unicode });
    } catch (error) {
      if (error instanceof RegExpSyntaxError) return error;
      throw error instanceof RangeError ? new TermError("its groups are nested too deeply") : error;
    }
  };
  const strict = read(true);
  if (!(strict instanceof RegExpSyntaxError)) return strict;
  for (const [syntax, advice] of FOREIGN) {
    const at = source.search(syntax);
    if (at >= 0) throw errorAt(at, advice);
  }
  // People escape any punctuation, which Unicode mode forbids. The older mode allows it, and reads the rest
  // alike as long as every escaped letter has one meaning in both and no character takes two code units.
  const alike =
    /^(?:[^\\\ud800-\udfff]|\\[^a-zA-Z\d]|\\[bBdDsSwWfnrtv0]|\\x[\da-fA-F]{2}|\\u[\da-cA-Ce-fE-F][\da-fA-F]{3})*$/;
  const lenient = alike.test(source) ? read(false) : strict;
  if (!(lenient instanceof RegExpSyntaxError)) return lenient;
  const why = lenient.message.slice(lenient.message.lastIndexOf(": ") + 2);
  throw errorAt(Math.min(lenient.index, source.length - 1), `${why.charAt(0).toLowerCase()}${why.slice(1)}`);
}

const unsupported = (node: AST.Node, what: string): TermError =>
  errorAt(node.start, `${what} ${node.raw} is not supported`);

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
export const readRegex = (source: string): Term => termOfAll(parse(source).alternatives);
