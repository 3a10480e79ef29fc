/** Findings are accepted as they were learned, and then the code changes. */
import { expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { accepting, drawing, isText, pick, textOf, triaged } from "../../test/support/triage.js";
import { Random } from "../domain/random.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { withoutCause } from "./audit.js";

/** Accepts how `intended` differs from `a`, which must then pass on another seed. `under` runs other code. */
async function baseline(a, intended, make) {
  const run = (b, options) => triaged(executorOf({ a, b }, make, isText), options);
  const accepted = accepting((await run(intended)).contents);
  const under = async (b, seed = 1n) =>
    (await run(b, { accepted, seed })).contents.map((each) => each.minimized_input);
  expect(await under(intended, 7n)).toEqual([]);
  return { whens: accepted.map(({ content }) => content.when), under };
}

const refuse = (detail) => {
  throw new Refusal("Invalid", detail);
};

test("an acceptance covers no other cause with its signature and message", async () => {
  const refusing = (pattern) => (text) => (pattern.test(text) ? refuse("not a number") : text);
  const { whens, under } = await baseline(String, refusing(/_/), textOf("0123456789_-"));
  expect(whens).toEqual(['results["b"].detail.contains("not a number") && input.contains("_")']);
  expect(await under(refusing(/_|^-/))).toEqual(["-"]);
});

test("nor what both sides refused with that message, once one of them takes it", async () => {
  const allowing = (escapes) => (text) =>
    [...text.matchAll(/\\(.?)/g)].every(([, letter]) => letter && escapes.includes(letter))
      ? text
      : refuse("Unknown escape");
  const { whens, under } = await baseline(
    allowing("n"),
    allowing("nx"),
    textOf([..."abc123", "\\n", "\\x", "\\q"]),
  );
  expect(whens).toEqual(['results["a"].detail.contains("Unknown escape") && input.contains("\\\\x")']);
  expect(await under(allowing("nxq"))).toEqual(["\\q"]);
});

test("where two accepted causes meet, both relations still hold", async () => {
  const rewrite = (text) => text.replaceAll(" ", "-").replace(/[!()]/g, "?");
  const { whens, under } = await baseline(String, rewrite, textOf("abcdefgh  !()"));
  expect(whens).toHaveLength(2);
  const [found] = await under((text) => rewrite(text.split(" !")[0] + (text.includes(" !") ? " !" : "")));
  expect(found).toMatch(/^ !.$/);
});

test("several control characters that are dropped stand for them all, and for no line break", async () => {
  const decoding = (dropped) => (text) =>
    text.replace(/#(\d+)/g, (_, code) => String.fromCharCode(code % 128)).replace(dropped, "");
  const make = textOf([..."abcd", "#1", "#2", "#7", "#10", "#27", "#65", "#66"]);
  const { whens, under } = await baseline(decoding(/$/), decoding(/(?![\t\n\r])\p{Cc}/gu), make);
  expect(whens).toEqual([expect.stringContaining('[[{"category": "Cc"}, ""]]')]);
  expect(await under(decoding(/\p{Cc}/gu))).toContain("#9");
});

test("a refusal is not accepted on its words and a fact that nearly every input has", async () => {
  const strict = (text) => (text.includes("!") ? refuse("Invalid") : text);
  const stricter = (text) =>
    text.length > 2 && new Random(text).oneIn(2) ? refuse("Invalid") : strict(text);
  const { contents } = await triaged(
    executorOf({ a: strict, b: stricter }, textOf("abcdefghijklmn!", 30), isText),
  );
  const vague = contents.filter(({ condition }) => condition.endsWith("size(input) >= 3"));
  expect(accepting(vague).map(({ content }) => content.when)).toEqual([expect.stringMatching(/^input == /)]);
});

test("nor on a fact that all passing inputs have, though few refused ones do", async () => {
  const refusing = (pattern) => (text) => (pattern.test(text) ? text : refuse("Invalid"));
  const isTaken = (text) => /^[a-z]{4}$/.test(text) && !new Random(text).oneIn(3);
  const picky = (text) => (isTaken(text) ? text : refuse("Invalid"));
  const run = (b, options) =>
    triaged(executorOf({ a: refusing(/^[a-z]{4}$/), b }, textOf("abcdefgh!"), isText), {
      cases: 900,
      ...options,
    });
  const accepted = accepting((await run(picky)).contents);
  expect(accepted.map(({ content }) => content.when).join()).not.toContain("size(input)");
  expect((await run(() => refuse("Invalid"), { accepted })).contents).not.toEqual([]);
});

test("a relation is about the texts inside a result, and not their JSON", async () => {
  const make = textOf([..."ab", "\r\n", "\n"]);
  const { whens, under } = await baseline(
    (text) => ({ text: text.replaceAll("\r\n", "\n") }),
    (text) => ({ text }),
    make,
  );
  expect(whens).toEqual([
    'input.contains("\\r\\n") && differsBy(results["a"].ok, results["b"].ok, [["", "\\r"]])',
  ]);
  expect(await under((text) => ({ text: text.includes("\r") ? text.replace("b", "r") : text }))).toHaveLength(
    1,
  );
});

test("a condition that passing cases meet is not accepted on the strength of true against false", async () => {
  const rewrite = (text) => text.includes("_") && new Random(text).below(3) > 0;
  const { contents } = await triaged(executorOf({ a: () => false, b: rewrite }, textOf("abcdefgh_"), isText));
  const loose = contents.find(({ condition_cases }) => condition_cases.passing > 0);
  expect(accepting([loose])[0].content.when).toMatch(/^input == /);
  expect(loose.candidates).toContainEqual({
    when: expect.stringMatching(/^input.contains\("_"\) && results/),
    failing: expect.toSatisfy((cases) => cases > 0),
    passing: expect.toSatisfy((cases) => cases > 0),
  });
});

test.for([
  ["a digit that comes", (text) => `1${text}`],
  ["letters that change places", (text) => [...text].reverse().join("")],
])("%s does not pin the results", async ([, change]) => {
  const rewrite = (text) => (new Random(text).oneIn(2) ? change(text) : text);
  const { contents } = await triaged(executorOf({ a: String, b: rewrite }, textOf("abc123", 4), isText));
  const loose = contents.filter(({ condition_cases }) => condition_cases.passing > 0);
  expect(loose.length).toBeGreaterThan(0);
  for (const { content } of accepting(loose)) expect(content.when).toMatch(/^input == /);
});

test("a condition is not met by a shorter input that passes, though the run has none", async () => {
  const make = drawing((below) => pick(below, ["ab_é", "ab", "a_b", "é", `n${below(99)}`]));
  const rewrite = (text) => (/[^_]_é/.test(text) ? "other" : text);
  const run = (b, options) => triaged(executorOf({ a: String, b }, options.make ?? make, isText), options);
  const accepted = accepting((await run(rewrite, {})).contents);
  const withBug = (text) => (text === "_é" ? "other" : rewrite(text));
  expect((await run(withBug, { accepted, make: () => "_é" })).inputs).toEqual(['"_é"']);
});

test("where no equation holds, an acceptance still keeps to the field that differed", async () => {
  const withNote = (note) => (text) => ({ size: text.length, note: text.includes("_") ? note(text) : "" });
  const [older, newer] = [withNote(String), withNote((text) => String(new Random(text).below(999)))];
  const { whens, under } = await baseline(older, newer, textOf("abcdefgh_"));
  expect(whens).toEqual([
    'input.contains("_") && differsBy(results["a"].ok, results["b"].ok, [{"at": "/note"}])',
  ]);
  expect(await under((text) => ({ ...newer(text), size: text.replace("_a", "").length }))).toEqual(["_a"]);
});

test("an audit finds a bug that only ever comes behind an accepted cause", async () => {
  const make = drawing(
    (below) => `${pick(below, ["a", "b", "c"])}=${below(50)}\n${pick(below, ["", "#!\nd=[]\n"])}`,
  );
  const strict = (text) => (text.includes("#") ? refuse("No comments") : text);
  const run = (b, accepted) => triaged(executorOf({ a: strict, b }, make, isText), { accepted });
  const accepted = accepting((await run(String)).contents);
  expect((await run(String, accepted)).inputs).toEqual([]);
  expect((await run((text) => text.replace("[]", "{}"), accepted)).inputs).toEqual(['"[]"']);
});

test.for([
  ["a\nb%\nc", ['"a\\nc"', '"a\\nb\\nc"']],
  [{ tags: ["a", "%", "b", "%"], n: 1 }, ['{"tags":["a","b"],"n":1}']],
  [{ mark: "%", n: 1 }, ['{"mark":"x","n":1}']],
  ["abc", []],
])("the cause is taken out of %j, and the rest stays", ([input, rests]) => {
  const hasCause = (each) => printJson(each).includes("%");
  expect(
    withoutCause(toJson(input), hasCause, [toJson({ mark: "x", n: 2 })]).map((each) => printJson(each)),
  ).toEqual(rests);
});
