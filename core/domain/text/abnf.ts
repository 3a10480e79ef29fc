import { type Element, type Location, parseString, type Rules } from "abnf";
import { messageOf } from "../../model/errors.js";
import { nearest } from "../../model/nearest.js";
import { Characters } from "./characters.js";
import { choice, EMPTY, type Rule, sequence, type Term, TermError } from "./term.js";

/** The rules that RFC 5234 lets every grammar use. */
const CORE_RULES = `
ALPHA = %x41-5A / %x61-7A
BIT = %x30-31
CHAR = %x01-7F
CR = %x0D
CRLF = CR LF
CTL = %x00-1F / %x7F
DIGIT = %x30-39
DQUOTE = %x22
HEXDIG = %x30-39 / %x41-46 / %x61-66
HTAB = %x09
LF = %x0A
LWSP = *(WSP / CRLF WSP)
OCTET = %x00-FF
SP = %x20
VCHAR = %x21-7E
WSP = SP / HTAB
`;

const MAX_NAMED = 5;

const errorAt = ({ start }: Location, why: string): TermError =>
  new TermError(`on line ${start.line}, ${why}`);

function parse(text: string): Rules {
  // The parser allows only ASCII in a comment, and takes a rule that is indented, as in an RFC, for more of
  // the one above. No edit moves a line.
  const bare = text
    .replace(/"[^"\r\n]*"|<[^>\r\n]*>|;[^\r\n]*/g, (token) => (token.startsWith(";") ? ";" : token))
    .replace(/^[ \t]+(?=[a-z][a-z\d-]*[\s;]*:{0,2}=)/gim, "")
    // It also wants a rule's = on the line of its name.
    .replace(/^([a-z][a-z\d-]*)([\s;]*)(:{0,2}=\/?)/gim, "$1 $3$2");
  try {
    return parseString(`${bare}\n`, "", false);
  } catch (error) {
    const { location, found } = error as { location?: Location; found?: string | null };
    if (!location) throw new TermError(messageOf(error));
    if (found === undefined || found === null)
      throw errorAt(location, messageOf(error).replace(/^Error: |\n.*/gs, ""));
    throw errorAt(
      location,
      `${/[\r\n]/.test(found) ? "the end of the line" : JSON.stringify(found)} is not valid ABNF here`,
    );
  }
}

function literal(text: string, anyCase: boolean): Term {
  const setOf = (character: string): Characters =>
    anyCase
      ? Characters.of(character.toLowerCase() + character.toUpperCase(), character)
      : Characters.of(character);
  return sequence(Array.from(text, (character) => ({ kind: "character", set: setOf(character) })));
}

/** The names of the rules that an element refers to, in upper case. */
function usesOf(element: Element): string[] {
  switch (element.type) {
    case "alternation":
      return element.alts.flatMap(usesOf);
    case "concatenation":
      return element.elements.flatMap(usesOf);
    case "group":
      return usesOf(element.alt);
    case "repetition":
      return usesOf(element.el);
    default:
      return element.type === "ruleref" ? [element.name.toUpperCase()] : [];
  }
}

/** A standard often gives the parts first and the whole last, and drawing a part would test little. */
function requireAllUsed({ defs }: Rules, first: string, core: Rules, file: string): void {
  const uses = new Map(Object.entries(defs).map(([name, { def }]) => [name, usesOf(def)]));
  const reachOf = (start: string): Set<string> => {
    const reached = new Set([start]);
    for (const name of reached) for (const used of uses.get(name) ?? []) reached.add(used);
    return reached;
  };
  const reached = reachOf(first);
  const unused = [...uses.keys()].filter((name) => !reached.has(name) && !(name in core.defs));
  if (unused.length === 0) return;
  const widest = [first, ...unused].reduce((a, b) => (reachOf(b).size > reachOf(a).size ? b : a));
  const spelled = (name: string): string => defs[name]?.name ?? name;
  const list =
    unused.slice(0, MAX_NAMED).map(spelled).join(", ") + (unused.length > MAX_NAMED ? ", ..." : "");
  throw new TermError(
    `its first rule, ${spelled(first)}, does not use the others (${list}). Name the rule to draw from, as in ${file}:${spelled(widest)}`,
  );
}

/** Reads one rule of an ABNF grammar (RFC 5234 and 7405), with those that it uses. By default that is the first. */
export function readAbnf(text: string, file: string, start?: string): Term {
  const [grammar, core] = [parse(text), parse(CORE_RULES)];
  const { defs, first } = grammar;
  if (first === null) throw new TermError("it has no rule. Write one such as: number = 1*DIGIT");
  const definitions = new Map(Object.entries({ ...core.defs, ...defs }));
  const rules = new Map<string, Rule>();

  function ruleNamed(name: string): Rule | undefined {
    const known = rules.get(name);
    const definition = definitions.get(name);
    if (known || !definition) return known;
    const rule: Rule = { kind: "rule", body: EMPTY };
    rules.set(name, rule);
    rule.body = termOf(definition.def);
    return rule;
  }

  function termOf(element: Element): Term {
    switch (element.type) {
      case "alternation":
        return choice(element.alts.map(termOf));
      case "concatenation":
        return sequence(element.elements.map(termOf));
      case "group":
        return termOf(element.alt);
      case "repetition": {
        const { type, min, max } = element.rep;
        if (type === "hash_repeat") {
          throw errorAt(element.loc, 'the list form # is not supported; write item *("," item)');
        }
        // RFC 3986 writes "nothing" as 0<pchar>.
        return max === 0 ? EMPTY : { kind: "repeat", item: termOf(element.el), min, max: max ?? Infinity };
      }
      case "range":
        return { kind: "character", set: new Characters([[element.first, element.last]]) };
      case "ruleref": {
        const rule = ruleNamed(element.name.toUpperCase());
        if (!rule) throw errorAt(element.loc, `the rule ${element.name} is used but not defined`);
        return rule;
      }
      case "prose":
        throw errorAt(element.loc, `the prose <${element.str}> is not supported; write it as a rule`);
      default:
        return literal(element.str, element.type === "caseInsensitveString");
    }
  }

  const rule = ruleNamed(start?.toUpperCase() ?? first);
  if (start === undefined) requireAllUsed(grammar, first, core, file);
  if (rule) return rule;
  const names = Object.values(defs).map(({ name }) => name);
  throw new TermError(`it has no rule ${start}. Did you mean ${nearest(start as string, names)}?`);
}
