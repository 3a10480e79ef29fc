import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isMinimal, PROBLEMS, startOf, verdictOn } from "../../bench/shrinking/findings/problems.mjs";
import { parse, print } from "../../bench/shrinking/findings/values.mjs";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { anyJson } from "./arbitrary.test-data.js";
import { compareSimplicity } from "./order.js";
import { shrink } from "./shrink.js";

/** Shrinks JSON text. `judge` gets a candidate's text, and answers with a verdict or a boolean. */
async function shrinkText(text, judge, { budget = Infinity, probing = false } = {}) {
  let calls = 0;
  const ask = async (candidate, vouch) => {
    calls++;
    const answer = judge(printJson(candidate));
    const verdict = typeof answer === "string" ? answer : answer ? "kept" : "refused";
    return verdict === "kept" && vouch && !(await vouch()) ? "refused" : verdict;
  };
  const shrunk = await shrink(parseJson(text), ask, {
    shouldStop: () => calls >= budget,
    probe: probing ? ask : undefined,
  });
  expect(shrunk.evaluations).toBe(calls);
  return { ...shrunk, text: printJson(shrunk.value) };
}

describe("whatever the predicate", () => {
  /** Verdicts with no pattern at all, which leads the passes into every corner. */
  const erratic = (salt, keptIn256) => (text) => {
    const byte = createHash("sha256")
      .update(salt + text)
      .digest()[0];
    return byte < keptIn256 ? "kept" : byte % 2 ? "refused" : "invalid";
  };
  const cases = [anyJson(3), fc.nat(), fc.constantFrom(0, 3, 12, 40, 128)];

  test("ends on the last kept candidate, having tried only new, simpler, well-formed ones", async () => {
    const property = fc.asyncProperty(...cases, async (start, salt, keptIn256) => {
      const judge = erratic(salt, keptIn256);
      const seen = new Set([printJson(start)]);
      let best = start;
      const ask = (adopts) => async (candidate, vouch) => {
        const text = printJson(candidate);
        if (seen.has(text)) throw new Error(`evaluated twice: ${text}`);
        seen.add(text);
        parseJson(text);
        if (adopts && compareSimplicity(candidate, best) >= 0) throw new Error(`no simpler: ${text}`);
        if (judge(text) === "kept" && vouch && !(await vouch())) return "refused";
        if (adopts && judge(text) === "kept") best = candidate;
        return judge(text);
      };
      const shrunk = await shrink(start, ask(true), {
        shouldStop: () => seen.size > 50_000,
        probe: ask(false),
      });
      expect(shrunk).toMatchObject({ cutShort: false, evaluations: seen.size - 1 });
      expect(shrunk.value).toBe(best);
    });
    await fc.assert(property, { seed: 4, numRuns: 50, endOnFailure: true });
  });

  test("repeats exactly", async () => {
    const property = fc.asyncProperty(...cases, async (start, salt, keptIn256) => {
      const run = () => shrinkText(printJson(start), erratic(salt, keptIn256), { probing: true });
      expect(await run()).toEqual(await run());
    });
    await fc.assert(property, { seed: 5, numRuns: 15, endOnFailure: true });
  });

  test("tries the same candidates with a scout, which foresees most of them", async () => {
    const counts = { tried: 0, foreseen: 0 };
    const run = async (start, judge, depth) => {
      const tried = [];
      const expected = new Set();
      const ask = async (candidate, vouch) => {
        const text = printJson(candidate);
        tried.push(text);
        if (depth) counts.tried++;
        if (expected.has(text)) counts.foreseen++;
        // The scout works only while a test waits, so these give it anything from no time to plenty.
        for (let turns = [0, 3, 30, 30, 30][tried.length % 5]; depth && turns > 0; turns--) await nextTurn();
        return judge(text) === "kept" && vouch && !(await vouch()) ? "refused" : judge(text);
      };
      const note = (candidates) => {
        for (const candidate of candidates) expected.add(printJson(candidate));
      };
      const foresight = depth && { depth, expect: note };
      const shrunk = await shrink(start, ask, {
        shouldStop: () => tried.length >= 150,
        probe: ask,
        foresight,
      });
      return { ...shrunk, value: printJson(shrunk.value), tried };
    };
    const depths = fc.integer({ min: 2, max: 6 });
    const property = fc.asyncProperty(...cases, depths, async (start, salt, keptIn256, depth) => {
      const judge = erratic(salt, keptIn256);
      expect(await run(start, judge, depth)).toEqual(await run(start, judge));
    });
    await fc.assert(property, { seed: 6, numRuns: 25, endOnFailure: true });
    expect(counts.foreseen).toBeGreaterThan(counts.tried / 2);
  });

  test("lets an exception through", async () => {
    const dies = () => {
      throw new Error("the harness died");
    };
    await expect(shrinkText("[1,2]", dies)).rejects.toThrow("the harness died");
  });
});

describe("problems shaped like real findings", () => {
  // Their minima are a matter of arithmetic luck; the benchmark reports how often they are found.
  const ERRATIC = ["invoice_rounding", "month_end", "summation_order"];

  test.each(Object.keys(PROBLEMS).filter((name) => !ERRATIC.includes(name)))(
    "%s ends on its minimum",
    async (name) => {
      expect(verdictOn(name, parse(PROBLEMS[name].minimum))).toBe("kept");
      for (const seed of [1, 2]) {
        const { text, evaluations } = await shrinkText(
          print(startOf(name, seed)),
          (x) => verdictOn(name, parse(x)),
          { probing: true },
        );
        expect(isMinimal(name, parse(text)), `seed ${seed} ended on ${text}`).toBe(true);
        expect(evaluations).toBeLessThan(800);
      }
    },
  );
});

describe("what stays as it came", () => {
  test("keeps the order of keys, integer-like ones included", async () => {
    const shape = /^\{"b":\d+,"2":\d+,"__proto__":\d+\}$/;
    const { text } = await shrinkText('{"b":7,"2":8,"__proto__":9}', (x) => shape.test(x) || "invalid");
    expect(text).toBe('{"b":0,"2":0,"__proto__":0}');
  });

  test("never offers a float for an integer, and keeps a float that must be one", async () => {
    const { text } = await shrinkText("[123,45.678]", (x) => {
      expect(x).not.toMatch(/^\[-?\d+\.\d+,/);
      return /^\[\d+,\d+\.\d+\]$/.test(x) || "invalid";
    });
    expect(text).toBe("[0,0.0]");
  });

  test("never splits a surrogate pair, even in a long string", async () => {
    const { text } = await shrinkText(JSON.stringify(`a${"😀".repeat(5000)}🎉${"😀".repeat(3000)}`), (x) => {
      expect(JSON.parse(x).isWellFormed()).toBe(true);
      return x.includes("🎉");
    });
    expect(text).toBe('"🎉"');
  });
});

describe("large inputs", () => {
  const noise = (length) => Array.from({ length }, (_, i) => (i * 7919) % 127);
  const depthOf = (text) => text.split(/[[{]/).length - 1;
  const keyed = `${noise(1999)
    .map((n) => `{"other":${n},"k${n}":`)
    .join("")}"!"${"}".repeat(1999)}`;

  test.each([
    [
      "a megabyte of text",
      () => JSON.stringify(`${"lorem, (ipsum) ".repeat(50_000)}!${"dolor ".repeat(50_000)}`),
      (x) => x.includes("!"),
      '"!"',
    ],
    [
      "a million bytes",
      () => JSON.stringify(noise(1e6).with(712_345, 255)),
      (x) => /\[.*255/.test(x),
      "[255]",
    ],
    ["2,000 levels of objects", () => keyed, (x) => x.includes("!"), '"!"'],
    [
      "2,000 levels of arrays",
      () => `${"[1,".repeat(2000)}2${"]".repeat(2000)}`,
      (x) => depthOf(x) > 2,
      "[[[]]]",
    ],
    [
      "a string that only has to be long",
      () => JSON.stringify(noise(5e4).join()),
      (x) => x.length > 65_538,
      `"${"0".repeat(65_537)}"`,
    ],
    ["a huge exponent", () => "7.25e999999999", (x) => Number(x) >= 1e300, "1e300"],
    ["a million digits", () => "7".repeat(1e6), (x) => x.length > 4300, `1${"0".repeat(4300)}`],
  ])("shrinks %s in few evaluations", async (_, start, fails, minimum) => {
    const { text, evaluations } = await shrinkText(start(), fails);
    expect(text).toBe(minimum);
    expect(evaluations).toBeLessThan(200);
  });

  test.each([
    ["numbers", JSON.stringify(noise(1000))],
    ["text", JSON.stringify(noise(3000).join(" "))],
    ["levels", `${"[".repeat(2000)}7${"]".repeat(2000)}`],
  ])("gives up on %s that cannot shrink", async (_, start) => {
    const { text, evaluations, cutShort } = await shrinkText(start, () => false);
    expect({ text, cutShort }).toEqual({ text: start, cutShort: false });
    expect(evaluations).toBeLessThan(2500);
  });
});

describe("the budget", () => {
  const start = JSON.stringify({ data: `${"a".repeat(60_000)}!${"b".repeat(40_000)}`, level: 77 });
  const fails = (x) => /^\{"data":".*!.*","level":\d+\}$/.test(x);

  test("goes to the large cuts first, and its end is reported", async () => {
    const shrunk = await shrinkText(start, fails, { budget: 20, probing: true });
    expect(shrunk).toMatchObject({ cutShort: true, evaluations: 20, freeFields: [] });
    expect(shrunk.text.length).toBeLessThan(start.length / 20);
  });

  test("allows no evaluation when it is already spent", async () => {
    expect(await shrinkText(start, fails, { budget: 0 })).toMatchObject({
      cutShort: true,
      evaluations: 0,
      text: start,
    });
  });

  test("does not count as cut short when it ends while probing", async () => {
    const { evaluations } = await shrinkText(start, fails);
    const shrunk = await shrinkText(start, fails, { budget: evaluations + 1, probing: true });
    expect(shrunk).toMatchObject({ cutShort: false, evaluations: evaluations + 1 });
  });
});

describe("free fields", () => {
  const typed = (fails) => (text) => {
    const shape =
      /^\{"size":\d+,"a\/b":"[^"]*","zero":\d+,"on":(true|false),"off":(true|false),"unit":"cm"\}$/;
    return shape.test(text) ? fails(JSON.parse(text)) : "invalid";
  };
  const start = '{"size":900,"a/b":"some text","zero":0,"on":true,"off":false,"unit":"cm"}';
  const judge = typed((x) => x.size > 9 && x.zero === 0 && !x.off);

  test("are those where other valid values fail too", async () => {
    const { text, freeFields } = await shrinkText(start, judge, { probing: true });
    expect(text).toBe('{"size":10,"a/b":"","zero":0,"on":false,"off":false,"unit":"cm"}');
    expect(freeFields).toEqual(["/a~1b", "/on"]);
  });

  test.for([
    ["a number below a distant limit", "[40]", ([n]) => n < 1e6],
    [
      "a number below a limit inside its domain",
      "[40]",
      ([n]) => (n < 0 || n > 10_000 ? "invalid" : n < 5000),
    ],
    ["a number that must not be negative", "[40]", ([n]) => n >= 0],
    ["a text that must be short", '["abc"]', ([s]) => s.length < 50],
    ["a text that must be ASCII", '["abc"]', ([s]) => /^[ -~]*$/.test(s)],
    ["a number with one other valid value", "[1]", ([n]) => n === 0 || n === 1 || "invalid"],
  ])("do not include %s", async ([, start, fails]) => {
    const judge = (text) => {
      const value = JSON.parse(text);
      const isTyped = value?.length === 1 && typeof value[0] === typeof JSON.parse(start)[0];
      return Array.isArray(value) && isTyped ? fails(value) : "invalid";
    };
    expect((await shrinkText(start, judge, { probing: true })).freeFields).toEqual([]);
  });

  test("are not looked for without a probe", async () => {
    expect((await shrinkText(start, judge)).freeFields).toEqual([]);
  });

  test("do not include values that must stay equal", async () => {
    const { freeFields } = await shrinkText("[5,5,8]", (x) => /^\[(\d+),\1,-?\d+\]$/.test(x), {
      probing: true,
    });
    expect(freeFields).toEqual(["/2"]);
  });

  test("cost nothing where shrinking already saw the field matter", async () => {
    const fails = (x) => /^\[\d+\]$/.test(x) && JSON.parse(x)[0] >= 900;
    const [plain, probed] = [
      await shrinkText("[5000]", fails),
      await shrinkText("[5000]", fails, { probing: true }),
    ];
    expect(probed.evaluations).toBe(plain.evaluations);
  });
});

test("lowers the numbers of a word whose letters are fixed", async () => {
  const judge = (text) => {
    const days = /^"P(\d+)D"$/.exec(text)?.[1];
    return days === undefined ? "invalid" : Number(days) >= 31;
  };
  expect((await shrinkText('"P177D"', judge)).text).toBe('"P31D"');
});
