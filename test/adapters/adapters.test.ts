import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parse } from "smol-toml";
import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { jsonEqual } from "../../core/json/equal.js";
import { MAX_DOCUMENT_DEPTH, parseJson } from "../../core/json/parse.js";
import { printJson } from "../../core/json/print.js";
import { pairsOf } from "../support/conformance/values.js";
import { LANGUAGES, shareBuilds } from "../support/languages.js";
import { DIST, needs, polyform, ROOT, read, write } from "../support/project.js";
import { compileLaunchersOnce } from "../support/toolchains.js";

const INVALID = '{"valid":false,"input":null,"outcomes":[]}';
const SHAPE = { count: 1, text: "a", data: [255], ratio: 0.5, big: 1, tags: ["x"], maybe: null };

const request = (fields) => `{"schema_version":1,${fields}}`;
const evaluate = (name, input, more = "") =>
  request(`"operation":"evaluate","function":"${name}","input":${input}${more}`);
const generate = (name, seed, caseNumber, more = "") =>
  request(`"operation":"generate","function":"${name}","seed":${seed},"case":${caseNumber}${more}`);
const cases = (name, count, seed = "7") => Array.from({ length: count }, (_, n) => generate(name, seed, n));
const shape = (field, text) => JSON.stringify({ ...SHAPE, [field]: "@" }).replace('"@"', () => text);
const inputOf = (response) =>
  /^\{"valid":true,"input":(.*?),"outcomes":\[(\{"impl|\]\}$)/s.exec(response)?.[1];
const sweep = (name, count) =>
  request(`"operation":"sweep","function":"${name}","seed":7,"from":0,"count":${count}`);
const results = (response) =>
  JSON.parse(response).outcomes.map(({ result: { detail, ...result } }) => result);
const details = (response) => JSON.parse(response).outcomes.map(({ result }) => result.detail);
const oks = (response) =>
  parseJson(response, MAX_DOCUMENT_DEPTH)
    .get("outcomes")
    .map((outcome) => outcome.get("result").get("ok"));
const firstOk = (response) => oks(response)[0];

describe.each(LANGUAGES)("the $language adapter", ({ language, tools, harness, conformance }) => {
  let dir: string;
  let running: ReturnType<typeof start>;

  function start() {
    const [program, ...args] = parse(read(dir, "polyform.toml")).fuzz.command;
    const env = { ...process.env, POLYFORM_ADAPTERS: join(DIST, "cli/adapters") };
    const child = spawn(program, args, { cwd: dir, env });
    const state = {
      child,
      stderr: "",
      warnings: [],
      lines: createInterface(child.stdout)[Symbol.asyncIterator](),
    };
    child.stderr.on("data", (text) => {
      state.stderr += text;
    });
    return state;
  }

  // Standard input stays open, so every test also shows that answers are not held back.
  async function askOf(harness, ...requests) {
    harness.child.stdin.write(`${requests.join("\n")}\n`);
    const responses = [];
    while (responses.length < requests.length) {
      const { value, done } = await harness.lines.next();
      if (done) throw new Error(`the harness ended: ${harness.stderr}`);
      if (value.startsWith('{"warning":')) harness.warnings.push(JSON.parse(value).warning);
      else responses.push(value);
    }
    return responses;
  }
  const ask = (...requests) => askOf(running, ...requests);

  function startAnother() {
    const another = start();
    onTestFinished(() => another.child.stdin.end());
    return another;
  }

  /** The place of the first line of the harness that holds this text, as a crash's detail gives it. */
  const placeOf = (text) =>
    `at ${harness}:${
      read(dir, harness)
        .split("\n")
        .findIndex((line) => line.includes(text)) + 1
    }`;

  beforeEach(async (context) => {
    needs(context, ...tools);
    // The first start is by Java's own launcher.
    if (dir) return language === "java" ? compileLaunchersOnce() : undefined;
    dir = mkdtempSync(join(tmpdir(), "polyform test-"));
    await polyform(dir, ["init", "--language", language]);
    shareBuilds(dir, "conformance");
    write(dir, { [harness]: read(ROOT, `test/support/conformance/${conformance}`) });
    running = start();
    await ask(request('"operation":"describe"'));
  });

  afterAll(() => {
    running?.child.stdin.end();
    if (dir) rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  });

  test("describes its functions and capabilities", async () => {
    const [response] = await ask(request('"operation":"describe"'));
    const { schema_version, adapter, functions, capabilities } = JSON.parse(response);
    expect([schema_version, capabilities]).toEqual([1, ["stream", "isolate", "sweep", "words"]]);
    expect(adapter).toEqual({
      language: language.replace("typescript", "javascript"),
      version: 3,
    });
    expect(functions.map(({ name }) => name)).toEqual([
      ...["echo", "shape", "behave", "mutate", "even", "peer", "chosen", "late"],
      ...pairsOf(language).map(({ name }) => name),
    ]);
    expect(functions[0].implementations).toEqual(["a", "b"]);
  });

  test("answers a one-shot request in a new process alike, with a byte-order mark and no newline", async () => {
    const asked = generate("shape", "18446744073709551615", 5);
    const once = start();
    once.child.stdin.end(`\ufeff${asked}`);
    const exit = new Promise((resolve) => once.child.on("close", resolve));
    expect([(await once.lines.next()).value]).toEqual(await ask(`\r\n${asked}\r`));
    expect(await exit).toBe(0);
  });

  test("tells apart seeds that differ only in their last bit", async () => {
    const [a, b] = await ask(
      generate("shape", "18446744073709551615", 0),
      generate("shape", "18446744073709551614", 0),
    );
    expect(inputOf(a)).toBeDefined();
    expect(inputOf(a)).not.toBe(inputOf(b));
  });

  test("gives each kind of result, and keeps prints off the protocol", async () => {
    const responses = await ask(...Array.from({ length: 10 }, (_, n) => evaluate("behave", n)));
    const both = (result) => [result, result];
    expect(responses[0]).toBe(
      '{"valid":true,"input":0,"outcomes":[{"implementation":"a","result":{"ok":0}},{"implementation":"b","result":{"ok":0}}]}',
    );
    expect(responses.slice(1).map(results)).toEqual([
      both({ error: "Declared" }),
      both({ crash: expect.stringContaining("boom") }),
      [{ ok: 3 }, { skip: "unsupported" }],
      [],
      both({ ok: 5 }),
      [{ ok: 1 }, { ok: true }],
      both({ ok: 7 }),
      [{ ok: "Infinity" }, { ok: "NaN" }],
      both({ error: { kind: "Custom" } }),
    ]);
    await expect.poll(() => running.stderr, { timeout: 30_000 }).toContain("noise");
  });

  test("gives a crash's file, line and stack, and a declared error's message", async () => {
    const [declared, crash, failed] = (await ask(...[1, 2, 9].map((n) => evaluate("behave", n)))).map(
      details,
    );
    expect([declared[0], failed[0]]).toEqual(["declared", expect.stringContaining("in other words")]);
    const [place, ...stack] = crash[0].split("\n");
    expect(place).toBe(placeOf('"boom"'));
    expect(stack[0]).toContain("behave");
    expect(stack.join()).not.toMatch(/polyform[.:]/i);
  });

  test("blames what fails in the background on the case that started it", async () => {
    for (const culprit of [1, 2]) {
      const alone = startAnother();
      const inputs = [0, culprit, 3, 4];
      if (language === "go") {
        // Nothing can recover another goroutine's panic, so the case must not be answered.
        await askOf(alone, evaluate("late", 0));
        await expect(askOf(alone, evaluate("late", culprit))).rejects.toThrow("the harness ended");
        continue;
      }
      const responses = await askOf(alone, ...inputs.map((n) => evaluate("late", n)));
      if (language === "rust") {
        // Whoever joins a thread may have handled its panic.
        expect(alone.warnings).toEqual([expect.stringContaining(placeOf('panic!("late")'))]);
        return;
      }
      const crash = { crash: expect.stringContaining("late") };
      expect(responses.map(results)).toEqual(
        inputs.map((n) => [{ ok: n }, n === culprit ? crash : { ok: n }]),
      );
      expect(details(responses[1])[1]).toContain(`at ${harness}:`);
    }
    if (language === "go") return;
    const made = await ask(...cases("late", 30).map((line) => line.replace(/}$/, ',"implementations":[]}')));
    const culprits = made.flatMap((response, n) => (["1", "2"].includes(inputOf(response)) ? [n] : []));
    expect(culprits).not.toEqual([]);
    expect(JSON.parse((await askOf(startAnother(), sweep("late", 30)))[0]).review).toEqual(culprits);
  });

  test.each(pairsOf(language))("$name: $verdict", async ({ name, verdict, form }) => {
    const [response] = await ask(evaluate(name, true));
    const [a, b] = oks(response);
    const warned = running.warnings.some((warning) => warning.startsWith(`${name}: `));
    if (verdict === "refuse") expect(results(response)[0].crash).toContain("has no JSON form");
    else expect(jsonEqual(a, b) ? (warned ? "warn" : "agree") : "differ", response).toBe(verdict);
    if (form) expect(printJson(a)).toEqual(typeof form === "string" ? form : expect.stringMatching(form));
  });

  test("sweeps those pairs to the same verdicts", async () => {
    const [fresh, pairs] = [startAnother(), pairsOf(language)];
    const responses = await askOf(fresh, ...pairs.map(({ name }) => sweep(name, 1)));
    for (const [at, { name, verdict }] of pairs.entries()) {
      const listed = JSON.parse(responses[at]).review.length > 0;
      const warned = fresh.warnings.some((warning) => warning.startsWith(`${name}: `));
      // A case that is listed gets its verdict when it is asked for.
      if (verdict === "differ" || verdict === "refuse") expect(listed, name).toBe(true);
      else if (!listed) expect(warned, name).toBe(verdict === "warn");
      else
        expect([
          "spelling and order",
          "equal maps",
          "equal maps by number",
          "decimals of two scales",
        ]).toContain(name);
    }
  });

  test("hands each implementation the whole of a set or an embedded struct, and reads it back", async () => {
    const [made] = await ask(generate("chosen", 1, 0));
    expect(results(made)).toEqual([{ ok: 3 }, { ok: 3 }]);
    expect(await ask(evaluate("chosen", inputOf(made)))).toEqual([made]);
    const v1 = { javascript: "[2,1]", java: "[2,1]", go: '{"Currency":"USD"}' }[language];
    if (v1) expect(await ask(evaluate("chosen", v1, ',"implementations":[]'))).not.toEqual([INVALID]);
  });

  test("gives each implementation its own copy of the input", async () => {
    const [given, ...made] = await ask(evaluate("mutate", "[[5]]"), ...cases("mutate", 20));
    expect([inputOf(given), results(given)]).toEqual(["[[5]]", [{ ok: 5 }, { ok: 5 }]]);
    for (const [a, b] of made.map(results)) expect(a).toEqual(b);
  });

  test("runs only the implementations asked for, and still validates with none", async () => {
    const only = (ids) => `,"implementations":${JSON.stringify(ids)}`;
    const [one, none, refused, made] = await ask(
      evaluate("behave", 6, only(["b"])),
      evaluate("behave", 2, only([])),
      evaluate("behave", 10, only([])),
      generate("shape", 1, 1, only([])),
    );
    expect(JSON.parse(one).outcomes).toEqual([{ implementation: "b", result: { ok: true } }]);
    expect([none, refused]).toEqual(['{"valid":true,"input":2,"outcomes":[]}', INVALID]);
    expect(JSON.parse(made)).toMatchObject({ valid: true, outcomes: [] });
  });

  test("answers invalid to an input of the wrong shape or outside the domain", async () => {
    const wrong = {
      count: ["101", "-1", "1.5", '"1"', "true", "null", "[]", "1e400"],
      text: ['"123456789"', '"\\ud800"', '"\\udc00a"', "1", "null", "[97]"],
      data: ["[256]", "[-1]", "[true]", '"AA=="', "null", "[0,0,0,0,0,0,0,0,0]", "{}"],
      ratio: ['"1"', '"nan"', "null", "true"],
      big: ["9223372036854775808", "0.5", '"1"'],
      tags: ['["z"]', '["x","x","x","x"]', '"x"', "[null]", "null"],
      maybe: ["0", "1", '"true"'],
      extra: ["1"],
    };
    const inputs = Object.entries(wrong).flatMap(([field, texts]) => texts.map((text) => shape(field, text)));
    inputs.push("null", "[]", "{}", "1", JSON.stringify({ ...SHAPE, maybe: undefined }));
    const responses = await ask(...inputs.map((input) => evaluate("shape", input)));
    expect(inputs.filter((_, at) => responses[at] !== INVALID)).toEqual([]);
    expect(await ask(evaluate("even", 3), evaluate("even", 102))).toEqual([INVALID, INVALID]);
  });

  test("answers invalid to a request that it cannot serve, and carries on", async () => {
    const requests = [
      evaluate("unknown", 1),
      evaluate("constructor", 1),
      request('"operation":"unknown","function":"behave","seed":1,"case":1'),
      request('"operation":"evaluate","function":"echo"'),
      generate("behave", -1, 0),
      generate("peer", 1, 0),
      evaluate("behave", 0).replace(":1,", ":2,"),
      '{"schema_version":1,"input":[',
      "not json",
      "null",
    ];
    expect(await ask(...requests)).toEqual(requests.map(() => INVALID));
    expect(results((await ask(evaluate("peer", "null")))[0])).toEqual([{ ok: null }]);
  });

  test("keeps numbers and text exact", async () => {
    const floats = ["1.0", "-0.0", "2e23", "5e-324", "1.7976931348623157e308", '"NaN"', '"-Infinity"'];
    const asked = [
      ...floats.map((text) => ["shape", shape("ratio", text)]),
      ...["9007199254740993", "-9223372036854775808", "1.0"].map((text) => ["shape", shape("big", text)]),
      ["shape", shape("text", '"\\u0000\\"\\\\\\/\\ud83d\\ude00é"')],
      ["echo", '{"b":18446744073709551615,"__proto__":{"input":1.0},"a":[]}'],
      ["echo", `${"[".repeat(2000)}${"]".repeat(2000)}`],
      ["echo", JSON.stringify("é\n".repeat(300_000))],
    ];
    const lines = asked.map(([name, input]) => evaluate(name, input));
    for (const [at, response] of (await ask(...lines)).entries()) {
      const input = asked[at][1];
      expect(inputOf(response) === input, response.slice(0, 300)).toBe(true);
      expect(jsonEqual(firstOk(response), parseJson(input)), response.slice(0, 300)).toBe(true);
    }
  });

  test.each(["shape", "echo"])("evaluates what it generates for %s to the same response", async (name) => {
    const made = await ask(...cases(name, 500));
    expect(made).not.toContain(INVALID);
    expect(new Set(made).size).toBeGreaterThan(250);
    const again = await ask(...made.map((response) => evaluate(name, inputOf(response))));
    expect(again.map((response) => JSON.parse(response))).toEqual(
      made.map((response) => JSON.parse(response)),
    );
  });

  test("leans toward edges", async () => {
    const all = (await ask(...cases("shape", 2000))).map(inputOf).join("\n");
    for (const edge of [
      '"count":100',
      '"text":""',
      '"data":[]',
      '"NaN"',
      '"-Infinity"',
      "9223372036854775807",
    ]) {
      expect(all).toContain(edge);
    }
  });

  test.each(["behave", "even", "mutate", "shape", "echo"])(
    "sweeps %s as generate would judge it",
    async (name) => {
      const made = (await ask(...cases(name, 250))).map(results);
      const agrees = ([a, b]) => ("ok" in a || "error" in a) && JSON.stringify(a) === JSON.stringify(b);
      const swept = made.map((outcomes, n) => ({ outcomes, n })).slice(50);
      const [response] = await ask(
        request(`"operation":"sweep","function":"${name}","seed":7,"from":50,"count":200`),
      );
      expect(JSON.parse(response)).toEqual({
        ran: 200,
        invalid: swept.filter(({ outcomes }) => outcomes.length === 0).length,
        review: swept.filter(({ outcomes }) => outcomes.length > 0 && !agrees(outcomes)).map(({ n }) => n),
      });
    },
  );
});
