import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { domainOf, drawn, ofGrammar } from "../domain.test-data.js";
import { Drawing } from "../drawing.js";
import { Deriver } from "./derive.js";
import { Matcher } from "./match.js";
import { readRegex } from "./regex.js";

const texts = (domain, count) => drawn(domain, count).map((input) => JSON.parse(input));
const refusal = (message) => ({ exitCode: 2, message: expect.stringContaining(message) });

describe("a regex", () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom("a", "b", ".", "[^a]", "\\s", "\\W", "😀", "^", "$", "\\b", "\\B", ""),
      fc.tuple(tie("pattern"), fc.constantFrom("", "", "|"), tie("pattern")).map((parts) => parts.join("")),
      fc
        .tuple(tie("pattern"), fc.constantFrom("*", "+?", "?", "{2}", "{1,2}"))
        .map(([p, count]) => `(${p})${count}`),
      fc.tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("pattern")).map(([look, p]) => `(?${look}${p})`),
    ),
  }));

  test("matches what the engine matches", () => {
    const text = fc.string({ unit: fc.constantFrom(..."aab \n😀"), maxLength: 4 });
    fc.assert(
      fc.property(pattern, fc.array(text, { minLength: 20 }), (source, inputs) => {
        const [matcher, engine] = [new Matcher(readRegex(source)), new RegExp(`^(?:${source})$`, "u")];
        expect(inputs.filter((input) => matcher.matches(input))).toEqual(
          inputs.filter((input) => engine.test(input)),
        );
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    "(-?[0-9]{1,4}\\n){0,5}",
    "(?=.*\\d)(?=.*[A-Z]).{8,}",
    "\\p{Lu}\\P{L}[^\\0-\\uffff]",
    "([a-z]{1,63}\\.){1,127}",
    "^\\w+\\b.\\S*$",
  ])("%s gives varied texts that match it whole", async (regex) => {
    const inputs = texts(await domainOf({ regex }), 500);
    expect(inputs.filter((input) => !new RegExp(`^(?:${regex})$`, "u").test(input))).toEqual([]);
    expect(new Set(inputs).size).toBeGreaterThan(250);
  });

  test("gives the ends of its counts and classes", async () => {
    const inputs = texts(await domainOf({ regex: "\\d{0,4}" }), 2000);
    expect(inputs).toEqual(expect.arrayContaining(["", "0", "0000", "9999", "256"]));
  });

  test.each([
    ["a\\:\\-\\ b", "a:- b", "a:b"],
    ["\\p{L}\\-\\p{L}", "é-𝒜", "p{L}-p{L}"],
    ["[\\p{L}\\_\\d-.]{4}", "é_-.", "é_-/"],
    ["[\\!-\\/]{a}]", "+{a}]", "0{a}]"],
    ["\\A(?P<n>a)\\\\Z\\z", "a\\Z", "a"],
  ])("%s is read as other engines read it", async (regex, inside, outside) => {
    expect([inside, outside].map((await domainOf({ regex })).contains)).toEqual([true, false]);
  });

  test.each(["(a*)*b", "(a|aa)+b", "(.*a){20}b", "((?=a*b)a)*b"])("%s cannot hang a check", async (regex) => {
    const domain = await domainOf({ regex });
    expect(domain.contains("a".repeat(20_000))).toBe(false);
    expect(domain.contains(`${"a".repeat(100)}b`)).toBe(true);
  });

  test.each([
    ["(a)\\1", "at character 4, the backreference \\1 is not supported"],
    ["a(b", "unterminated group"],
    ["[[:alpha:]]+", "at character 2, a POSIX class"],
    ["(?i)a", "flags are not supported"],
    ["\\-\\:(a)\\1", "at character 8, the backreference"],
    ["a{,3}", "a count needs its minimum"],
    ["\\:\\h", "invalid escape"],
    ["(a{1000}){1000}", "its counts multiply"],
    ["a[]", "no text"],
    ["a^b", "found no input"],
  ])("%s is refused", async (regex, message) => {
    await expect(domainOf({ regex })).rejects.toMatchObject(refusal(message));
  });
});

describe("a grammar", () => {
  test("gives texts that another parser accepts", async () => {
    const domain = await ofGrammar(`
      value  = number / string / %s"null" / "[" [value *("," value)] "]" ; indented, as in an RFC: §2
      value  =/ "{" [string ":" value] "}"
      number = ["-"] ("0" / %x31-39 *DIGIT) ["e" 1*2DIGIT]
      string = DQUOTE *(%x20-21 / %x23-5B / %x5D-10FFFF / "\\" %s"u" 4HEXDIG) DQUOTE`);
    const inputs = texts(domain, 1000);
    for (const input of inputs) expect(() => JSON.parse(input), input).not.toThrow();
    expect(new Set(inputs).size).toBeGreaterThan(500);
    expect(inputs.some((input) => /\dE/.test(input))).toBe(true);
    expect(["[[],1E5]", "[1,]", "NULL", "01"].map(domain.contains)).toEqual([true, false, false, false]);
  });

  test.each([
    ["left recursion", 's = s "(" s ")" / ""'],
    ["right recursion", 's = ["(" s ")" s]'],
    ["ambiguity and empty cycles", 's = s s / t / e\nt = e "(" e s ")" / s\ne = *""'],
  ])("with %s holds just the balanced brackets", async (_, grammar) => {
    const domain = await ofGrammar(grammar);
    const balanced = (text) => (text.includes("()") ? balanced(text.replaceAll("()", "")) : text === "");
    const brackets = fc.string({ unit: fc.constantFrom("(", ")", "()"), maxLength: 8 });
    fc.assert(
      fc.property(brackets, (text) => domain.contains(text) === balanced(text)),
      { numRuns: 300 },
    );
    expect(texts(domain, 150).filter((text) => !balanced(text))).toEqual([]);
  });

  test("that is too ambiguous for a long text gives it up", async () => {
    const domain = await ofGrammar('s = s s / "a"');
    expect([100, 3000].map((length) => domain.contains("a".repeat(length)))).toEqual([true, false]);
  });

  test.each(["", "   "])("may have a rule's = on the next line, when indented by %j", async (indent) => {
    const lines = ["a", '  = "x" b', "b ; why", '  = "y"', "b", '  =/ "z"'];
    const domain = await ofGrammar(lines.map((line) => indent + line).join("\n"));
    expect(["xy", "xz", "x"].map(domain.contains)).toEqual([true, true, false]);
  });

  test("reads the same with a byte-order mark and CRLF", async () => {
    const grammar = 'a = 1*b\n\nb = "x" ; why\n  / DIGIT\n';
    const saved = await ofGrammar(`\ufeff${grammar.replaceAll("\n", "\r\n")}`);
    expect(drawn(saved, 20)).toEqual(drawn(await ofGrammar(grammar), 20));
  });

  test.each([
    ['a = b\nb = c "x"', "on line 2, the rule c is used but not defined"],
    ["a = <any word>", "on line 1, the prose <any word> is not supported"],
    ["a = 1#DIGIT", "the list form # is not supported"],
    ['a = "x"\nb = "x" | "y"', 'on line 2, "|" is not valid ABNF here'],
    ['a = "x"\na = "y"', "line 2"],
    ['a = 3*2"x"', "on line 1, max must be greater"],
    ['a = "x" a', "a rule that never ends"],
    ["; nothing", "it has no rule"],
  ])("%j is refused", async (grammar, message) => {
    await expect(ofGrammar(grammar)).rejects.toMatchObject(refusal(message));
  });
});

describe("the rule of a grammar", () => {
  const files = { "g.abnf": 'two = 2DIGIT\nClock = two ":" two\nother = "x"\n' };

  test("must be named if the first leaves others unused", async () => {
    await expect(domainOf({ grammar: "g.abnf" }, files)).rejects.toMatchObject(
      refusal(
        "its first rule, two, does not use the others (Clock, other). Name the rule to draw from, as in g.abnf:Clock",
      ),
    );
    await expect(domainOf({ grammar: "g.abnf:clok" }, files)).rejects.toMatchObject(
      refusal("it has no rule clok. Did you mean Clock?"),
    );
  });

  test("is the one that is named, in any case", async () => {
    const texts = drawn(await domainOf({ grammar: "g.abnf:clock" }, files), 20);
    expect(texts.filter((text) => !/^"\d\d:\d\d"$/.test(text))).toEqual([]);
  });

  test("is the first, though core rules are written out and not used", async () => {
    expect(drawn(await ofGrammar('a = %s"x" 0b\nb = "y"\nSP = %x20'), 1)).toEqual(['"x"']);
  });
});

test("a pattern with no assertion is drawn exactly, so its draws need no check", () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { depthSize: "small" },
      fc.constantFrom("a", "[b-d]", "\\d", "\\W", ".", "[^a]", "😀", ""),
      fc
        .tuple(tie("pattern"), fc.constantFrom("", "|"), tie("pattern"))
        .map((parts) => `(${parts.join("")})`),
      fc.tuple(tie("pattern"), fc.constantFrom("*", "+", "?", "{2}", "{0,3}")).map(([a, b]) => `(${a})${b}`),
    ),
  }));
  const drawsMatch = fc.property(pattern, (source) => {
    const term = readRegex(source);
    const [deriver, matcher] = [new Deriver(term), new Matcher(term)];
    expect(deriver.isExact).toBe(true);
    for (let at = 190; at < 220; at++)
      expect(matcher.matches(deriver.draw(new Drawing(1n, at, 0, { numbers: [], texts: ["b7"] })))).toBe(
        true,
      );
  });
  fc.assert(drawsMatch, { seed: 1, numRuns: 60 });
  for (const source of ["a(?=b).", "(a\\b)*b", "a|b$c"])
    expect(new Deriver(readRegex(source)).isExact).toBe(false);
});
