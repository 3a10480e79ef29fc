import { describe, expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { drawing, isCount, isText, pick, scattered, textOf, triaged } from "../../test/support/triage.js";
import { Random } from "../domain/random.js";

/** Triages these two implementations. Every failing case must end in a finding. */
async function grouped(a, b, make, isValid, cases = 400) {
  const result = await triaged(executorOf({ a, b }, make, isValid), { cases });
  expect(result.findings.reduce((sum, { hits }) => sum + hits, 0)).toBe(result.disagreed);
  return { ...result, inputs: result.inputs.sort() };
}

const refuse = (detail) => {
  throw new Refusal("Invalid", detail);
};
const areCounts = (list) => Array.isArray(list) && list.every(isCount);

describe("causes stay apart", () => {
  test("from one case in 2 to one in 500, whatever the enum beside them, though their results look alike", async () => {
    const METHODS = ["get", "post", "put"];
    const make = drawing((below) => ({
      method: pick(below, METHODS),
      a: below(2),
      b: below(20),
      c: below(100),
      d: below(500),
    }));
    const isValid = (input) =>
      METHODS.includes(input?.method) && areCounts([input.a, input.b, input.c, input.d]);
    const rewrite = ({ method, a, b, c, d }) =>
      a === 1 || b === 19 || c === 50 || d === 77 ? `${method}!` : method;
    const { conditions } = await grouped(({ method }) => method, rewrite, make, isValid, 3000);
    expect(conditions.sort()).toEqual(["input.a == 1", "input.b == 19", "input.c == 50", "input.d == 77"]);
  });

  test.for([
    [13, 77],
    [7, 42],
    [3, 99],
  ])("where the lone values %i and %i fail alike", async (wrong) => {
    const make = drawing((below) => Array.from({ length: 1 + below(5) }, () => below(100)));
    const rewrite = (list) => list.length + Number(list.some((n) => wrong.includes(n)));
    const { inputs } = await grouped((list) => list.length, rewrite, make, areCounts);
    expect(inputs).toEqual(wrong.map((n) => `[${n}]`).sort());
  });

  test("where two lone characters do", async () => {
    const make = drawing((below) => String.fromCharCode(...[0, 1, 2, 3].map(() => 32 + below(95))));
    expect((await grouped((text) => text.replace(/[&<]/g, "_"), String, make, isText)).inputs).toEqual([
      '"&"',
      '"<"',
    ]);
  });

  test("true against false, and false against true", async () => {
    const [older, newer] = [(text) => !text.includes("."), (text) => text.length < 3];
    const { contents } = await grouped(older, newer, textOf("abc.", 6), isText);
    expect([...new Set(contents.map(({ outcomes }) => outcomes[0].result.ok))].sort()).toEqual([false, true]);
  });

  test("at two fields of the result, though their ranges adjoin", async () => {
    const rewrite = (n) => ({ low: Number(n >= 300), high: Number(n < 300 || n >= 400) });
    const { conditions } = await grouped(() => ({ low: 1, high: 1 }), rewrite, scattered, isCount);
    expect(conditions.sort()).toEqual(["input < 300", "input >= 300 && input < 400"]);
  });

  test("at two fields, where only one case is known", async () => {
    const rewrite = (n) => ({ rare: Number(n >= 500), small: Number(n < 500) });
    expect(
      (
        await grouped(
          () => ({ rare: 0, small: 0 }),
          rewrite,
          () => 900,
          isCount,
          1,
        )
      ).inputs,
    ).toEqual(["500"]);
  });

  test("by the words of a refusal, without its positions and what it repeats of the input", async () => {
    const strict = (text) => {
      const at = text.search(/[_~]/);
      if (at >= 0) refuse(`Stray mark in ${text.replace(/\W/g, "")} (at column ${at})\n${text}`);
      return text.length > 5 ? refuse(`Too long: '${text}' has ${text.length} letters`) : text;
    };
    const { conditions } = await grouped(String, strict, textOf("abcdefgh_"), isText);
    expect(conditions.sort()).toEqual([
      'results["b"].detail.contains("Stray mark") && input.contains("_")',
      'results["b"].detail.contains("Too long") && size(input) >= 6',
    ]);
  });

  test("by a name that a message has in quotes, unless the input has it too", async () => {
    const strict = (text) =>
      /[_~]/.test(text)
        ? refuse(`[<class '${text.includes("_") ? "Syntax" : "Overflow"}'>] '${text}'`)
        : text;
    const { conditions } = await grouped(String, strict, textOf([..."abcdefgh_~", "words"]), isText);
    expect(conditions.map((text) => /Syntax|Overflow/.exec(text)?.[0]).sort()).toEqual([
      "Overflow",
      "Syntax",
    ]);
  });

  test("where one breaks the relation that the other's cases keep", async () => {
    const rewrite = (text) =>
      text.includes(" ") && text.includes("~") ? "WRONG" : text.replaceAll(" ", "-");
    const { contents } = await grouped(String, rewrite, textOf("abcdefgh  ~"), isText);
    expect(contents.map(({ relation }) => relation).sort()).toEqual([
      'differsBy(results["a"].ok, results["b"].ok, [[" ", "-"]])',
      'results["b"].ok == "WRONG"',
    ]);
  });

  test("by the lines that only failing cases run, where no facts tell them apart", async () => {
    // Only the generated inputs are valid, so shrinking slides nowhere.
    const texts = Array.from({ length: 300 }, (_, i) => String(new Random(`${i}`).below(9e5) + 1e5));
    const lineOf = (text) => [0, 0, 0, 0, 1, 2][texts.indexOf(text) % 6];
    const sides = { a: () => 0, b: (text) => Math.min(1, lineOf(text)) };
    const executor = executorOf(
      sides,
      (i) => texts[i],
      (text) => texts.includes(text),
    );
    const linesShown = async () =>
      (await triaged(executor)).contents.map((each) => lineOf(each.minimized_input));
    expect(await linesShown()).toHaveLength(1);
    const trace = async (inputs) => new Map([["b.js", inputs.map(({ input }) => lineOf(input))]]);
    Object.assign(executor, { tracer: () => trace, guide: () => ({ trace, close: async () => undefined }) });
    expect((await linesShown()).sort()).toEqual([1, 2]);
  });

  test("where shrinking slid from the commonest into another", async () => {
    const reader = (pattern) => (text) => {
      const scalar = text.trim().split(": ").at(-1);
      return pattern.test(scalar) ? `${Number(scalar)} (number)` : scalar;
    };
    const values = ["1e-07", "12", "0.5", "word", "5e-324"];
    const [older, newer] = [/^(0[0-7]*|[1-9]\d*|\d+\.\d*(e[-+]\d+)?)$/, /^\d+(\.\d*)?(e[-+]?\d+)?$/].map(
      reader,
    );
    const { findings } = await grouped(
      older,
      newer,
      (caseNumber) => `size: ${values[caseNumber % 5]}\n`,
      isText,
    );
    expect(findings.reduce((a, b) => (b.hits > a.hits ? b : a)).content.minimized_input).toMatch(/\de/);
  });
});

describe("one cause is one finding", () => {
  test("at whichever key of a map it shows", async () => {
    const keysOf = (text) =>
      Object.fromEntries(
        text
          .split("&")
          .filter(Boolean)
          .map((key) => [key, true]),
      );
    const make = drawing(
      (below) =>
        pick(below, ["", "?"]) + Array.from({ length: below(4) }, () => pick(below, "abc")).join("&"),
    );
    expect((await grouped(keysOf, (text) => keysOf(text.replace(/^\?/, "")), make, isText)).inputs).toEqual([
      '"?"',
    ]);
  });

  test("though its message repeats the line breaks of its input", async () => {
    const strict = (text) => (text.includes("_") ? refuse(`${text} is not a name`) : text);
    const { conditions } = await grouped(String, strict, textOf("abc\n\r\u2028_"), isText);
    expect(conditions).toEqual(['results["b"].detail.contains("is not a name") && input.contains("_")']);
  });

  test("though its message has an open quote before many backslashes", async () => {
    const strict = (text) =>
      text.includes("_") ? refuse(`Bad name ${text.length}: '${"\\".repeat(90)}`) : text;
    const { conditions } = await grouped(String, strict, textOf("abc_"), isText);
    expect(conditions).toEqual([expect.stringMatching(/ && input.contains\("_"\)$/)]);
  });

  test("at whichever depth of a document it lies", async () => {
    const documentOf = (below, depth) => {
      const kind = below(depth > 0 ? 7 : 4);
      if (kind < 4) return [null, below(1000), `s${below(1000)}`, true][kind];
      const children = Array.from({ length: 1 + below(3) }, () => documentOf(below, depth - 1));
      return kind === 4 ? children : Object.fromEntries(children.map((child) => [`k${below(1e6)}`, child]));
    };
    const rewrite = (input) => JSON.parse(JSON.stringify(input), (_, value) => value ?? false);
    const make = drawing((below) => ({ [`k${below(1e6)}`]: documentOf(below, 3) }));
    expect(
      (
        await grouped(
          (input) => input,
          rewrite,
          make,
          () => true,
        )
      ).inputs,
    ).toEqual(["null"]);
  });

  test("though no facts describe it, and then it says that passing cases meet its condition", async () => {
    const isWrong = (text) => text.length > 2 && new Random(text).oneIn(5);
    const { contents } = await grouped(
      () => 0,
      (text) => Number(isWrong(text)),
      textOf("abcdefgh"),
      isText,
    );
    expect(contents.map(({ condition_cases }) => condition_cases.passing > 0)).toEqual([true]);
  });

  test("or one for each kind of place, where its trigger is harmless in some places", async () => {
    const count = (gaps) => (text) => text.split(gaps).filter(Boolean).length;
    const { conditions } = await grouped(
      count(/ /),
      count(/[ ,]/),
      textOf("abcdefghijklmnopqrst  ,"),
      isText,
    );
    // Between words, alone, at the start and at the end.
    expect(conditions.length).toBeLessThanOrEqual(4);
    for (const condition of conditions) expect(condition).toContain(",");
  });

  test("for rounding, which says how close the results are", async () => {
    const price =
      (round) =>
      ({ cents, percent }) =>
        round((cents * percent) / 100);
    const make = drawing((below) => ({ cents: below(100_000), percent: 5 * below(21) }));
    const isValid = (input) => areCounts([input?.cents, input?.percent]);
    const { contents } = await grouped(
      price(Math.round),
      price((amount) => Math.ceil(amount - 0.5)),
      make,
      isValid,
    );
    expect(contents.map(({ relation }) => relation)).toEqual([
      'distance(results["a"].ok, results["b"].ok) <= 1',
    ]);
  });
});

test.for([
  ["one word", (text) => [text, "OK"], '[["ok", "OK"]]'],
  ["any text", (text) => [text.toUpperCase(), "ok"], '["case"]'],
])("a change of case in %s is related as just that", async ([, rewrite, edits]) => {
  const { contents } = await grouped((text) => [text, "ok"], rewrite, textOf("abcdefgh"), isText);
  expect(contents.map(({ relation }) => relation)).toEqual([
    `differsBy(results["a"].ok, results["b"].ok, ${edits})`,
  ]);
});
