// What the adapters say about results, as it reaches the user. adapters.test.ts holds each language to it.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { DIST, polyform, project, read, reportOf, start, write } from "../support/project.js";

function harness(source) {
  const dir = project({
    "polyform.toml": '[fuzz]\ncommand = ["node", "harness.mjs"]\nseed = 1\n',
    "harness.mjs": `import { gen, serve } from "./polyform.mjs";\n${source}`,
  });
  copyFileSync(join(DIST, "cli/adapters/javascript/polyform.mjs"), join(dir, "polyform.mjs"));
  return dir;
}

function pythonHarness(source) {
  const dir = project({
    "polyform.toml": '[fuzz]\ncommand = ["python3", "harness.py"]\n',
    "harness.py": source,
  });
  copyFileSync(join(DIST, "cli/adapters/python/polyform.py"), join(dir, "polyform.py"));
  return dir;
}

test("another type that only a sweep meets draws one warning", async () => {
  const dir = harness(`serve({ f: { input: gen.int(0, 3000).using((random) => random.below(3001)),
    implementations: { a: (n) => [n], b: (n) => (n === 1234 ? new Set([n]) : [n]) } } });`);
  expect((await reportOf(dir, "fuzz --cases 1000 --jobs 1")).report.warnings).toEqual([]);
  const { code, report } = await reportOf(dir, "fuzz --cases 30000 --jobs 2");
  expect(report.warnings).toEqual([expect.stringMatching(/warns: f: .* different types \(Set\)/)]);
  expect(code).toBe(0);
});

test("a difference in private state is found, resolved and mended like any other", async () => {
  const dir = harness(`class Sum { currency = "USD"; #cents; constructor(n) { this.#cents = n; } }
    const wrong = (n) => (process.env.BUG && n > 5 ? n + 1 : n);
    serve({ f: { input: gen.int(0, 9), implementations: { a: (n) => new Sum(n), b: (n) => new Sum(wrong(n)) } } });`);
  const { report } = await reportOf(dir, "fuzz --cases 50", { BUG: "1" });
  expect(report.findings).toMatchObject([{ minimized_input: 6 }]);
  expect(JSON.stringify(report.findings[0].outcomes)).toContain('{"#cents":7}');
  await polyform(dir, ["resolve", report.findings[0].id, "--expect", "a"], { BUG: "1" });
  expect((await reportOf(dir, "replay", { BUG: "1" })).report.conformance.passed).toBe(0);
  const mended = await reportOf(dir, "replay");
  expect(mended.report).toMatchObject({ conformance: { passed: 1 }, warnings: [] });
});

test("an unhandled rejection is one crash, at its own input", async () => {
  const dir = harness(`serve({ f: { input: gen.int(1, 50), implementations: { a: (n) => n,
    b: (n) => { if (n === 7) Promise.reject(new Error("late")); return n; } } } });`);
  const { report } = await reportOf(dir, "fuzz --cases 5000 --jobs 2");
  expect(report.findings).toMatchObject([{ kind: "crash", minimized_input: 7 }]);
  expect(report.findings[0].outcomes[1].result.detail).toMatch(/^at harness\.mjs:3\n/);
});

test("a rejection that does not repeat still fails the run", async () => {
  const dir = harness(`let calls = 0;
    serve({ f: { input: gen.int(), implementations: { a: (n) => n,
      b: (n) => { if (++calls === 30) Promise.reject(new Error("once")); return n; } } } });`);
  expect((await polyform(dir, "fuzz --cases 200 --jobs 1")).code).toBe(1);
});

// Each stands in for a Node that CI does not have, by taking away or adding what that one lacks or has.
test.for([
  ["20.0, which has no module.register", "api.register = api.registerHooks = undefined;"],
  [
    "26, which deprecates it",
    `api.register = () => { throw new Error("deprecated"); };
     Object.defineProperty(process.versions, "node", { value: "26.0.0" });`,
  ],
])("the TypeScript runner works on Node %s", async ([name, change], context) => {
  const hasHooks = (await import("node:module")).default.registerHooks;
  const node = name.startsWith("26") && !hasHooks ? process.env.POLYFORM_NODE24 : process.execPath;
  if (!node) context.skip("needs POLYFORM_NODE24");
  const dir = project({ "change.cjs": `const api = require("node:module");\n${change}` });
  await polyform(dir, "init --language typescript");
  write(dir, {
    "fuzz/harness.mts": `${read(dir, "fuzz/harness.mts")}import n from "../n.json";\nconsole.error("read", n);`,
    "n.json": "42",
  });
  const { code, stderr } = await start(dir, node, ["--require", "./change.cjs", "fuzz/run.mjs"]).done;
  expect(stderr).toContain("read 42");
  expect(code).toBe(0);
});

test("records are drawn and copied alike where Node generates no code, whatever their keys", () => {
  const dir =
    harness(`const keys = ["a", "__proto__", "toString", "7", '"}); process.exit(9); ({"', "\\u2028"];
    const item = gen.record({ n: gen.int(0, 9), bytes: gen.bytes({ min: 1, max: 2 }) });
    const input = gen.record(Object.fromEntries(keys.map((key) => [key, item])));
    const spoil = (value) => Object.values(value).map((each) => [each.n++, each.bytes[0]++]);
    serve({ f: { input, implementations: { a: spoil, b: spoil, c: spoil } } });`);
  const request = { schema_version: 1, function: "f", seed: 1 };
  const input = [
    ...Array.from({ length: 20 }, (_, at) => ({ ...request, operation: "generate", case: at })),
    { ...request, operation: "sweep", from: 0, count: 100 },
  ].map((each) => `${JSON.stringify(each)}\n`);
  const answers = (...flags) =>
    execFileSync(process.execPath, [...flags, "harness.mjs"], {
      cwd: dir,
      input: input.join(""),
      encoding: "utf8",
    });
  const usual = answers();
  expect(answers("--disallow-code-generation-from-strings")).toBe(usual);
  const responses = usual.trim().split("\n").map(JSON.parse);
  expect(Object.keys(responses[0].input)).toHaveLength(6);
  expect(responses.at(-1)).toEqual({ ran: 100, invalid: 0, review: [] });
});

test.for([2, 3])("a sweep of %i implementations lists the cases whose results differ in full", (count) => {
  const dir = harness(`import { fail, invalid, skip } from "./polyform.mjs";
    const ways = [() => 1, () => 2, () => "1", () => true, () => NaN, () => null, () => [1], async () => 1,
      async () => 2, () => fail("E"), () => { throw fail("E"); }, () => { throw new Error("x"); }, skip, invalid];
    const way = gen.oneOf(gen.int(0, 1), gen.int(0, ways.length - 1));
    const implementations = Object.fromEntries([..."abc".slice(0, ${count})].map((id, at) => [id, (input) => ways[input[at]]()]));
    serve({ f: { input: gen.tuple(way, way, way), implementations } });`);
  const request = { schema_version: 1, function: "f", seed: 1 };
  const input = [
    { ...request, operation: "sweep", from: 0, count: 5000 },
    ...Array.from({ length: 5000 }, (_, at) => ({ ...request, operation: "generate", case: at })),
  ].map((each) => `${JSON.stringify(each)}\n`);
  const options = { cwd: dir, input: input.join(""), encoding: "utf8", maxBuffer: 2 ** 24 };
  const lines = execFileSync(process.execPath, ["harness.mjs"], options).trim().split("\n");
  const [sweep, ...answers] = lines.map(JSON.parse);
  const differs = ({ outcomes }) =>
    outcomes.some(({ result }) => "crash" in result || "skip" in result) ||
    new Set(outcomes.map(({ result }) => JSON.stringify(result))).size > 1;
  // A sweep may list a case before a later implementation has called it invalid.
  const listed = sweep.review.filter((at) => answers[at].valid);
  expect(listed).toEqual(answers.flatMap((answer, at) => (differs(answer) ? [at] : [])));
  expect(listed.length).toBeGreaterThan(1000);
});

test("in Python, a result that holds itself is a crash, and no hang", async () => {
  const dir = pythonHarness(`from polyform import Function, gen, serve
def tree(n):
    root = {"children": []}
    root["children"] += [{"parent": root}, {"parent": root}]
    return root
serve({"f": Function(input=gen.int(0, 0), implementations={"a": lambda n: {"children": []}, "b": tree})})
`);
  const { report } = await reportOf(dir, "fuzz --cases 1");
  expect(report.findings).toMatchObject([{ kind: "crash" }]);
  expect(report.findings[0].outcomes[1].result.crash).toMatch(/^RecursionError/);
});

test("in Python, a result is written as it is alone, however like the one before it", () => {
  const dir = pythonHarness(`import array, collections
from polyform import Function, fail, gen, serve
shared = [0]
def changed(n):
    shared[0] = n
    return shared
WAYS = [lambda: [1], lambda: [True], lambda: [1.0], lambda: (1,), lambda: [0.0], lambda: [-0.0],
    lambda: {"a": 1, "b": 2}, lambda: {"b": 2, "a": 1}, lambda: collections.OrderedDict(a=1, b=2),
    lambda: [b"\\1\\1"], lambda: [bytearray(b"\\1\\1")], lambda: [array.array("H", [257])],
    lambda: [float("nan")], lambda: changed(1), lambda: changed(2), lambda: None, lambda: fail([1])]
way = gen.int(0, len(WAYS) - 1).using(lambda random: random.below(len(WAYS)))
serve({"f": Function(input=gen.tuple(way, way), exact=False,
    implementations={"a": lambda pair: WAYS[pair[0]](), "b": lambda pair: WAYS[pair[1]]()})})
`);
  const ask = (requests) => {
    const input = requests.map(
      (each) => `${JSON.stringify({ schema_version: 1, function: "f", ...each })}\n`,
    );
    const options = { cwd: dir, input: input.join(""), encoding: "utf8", maxBuffer: 2 ** 24 };
    return execFileSync("python3", ["harness.py"], options).trim().split("\n");
  };
  const texts = (line) =>
    Array.from(line.matchAll(/"result":(.*?)\}(?=,\{"implementation"|\]\}$)/g), (it) => it[1]);
  const cases = Array.from({ length: 3000 }, (_, at) => ({ operation: "generate", seed: 1, case: at }));
  const [sweep, ...lines] = ask([{ operation: "sweep", seed: 1, from: 0, count: cases.length }, ...cases]);
  const alone = ask(
    Array.from({ length: 17 }, (_, at) => ({
      operation: "evaluate",
      input: [at, at],
      implementations: ["a"],
    })),
  ).flatMap(texts);
  const pairs = lines.map((line) => JSON.parse(line).input);
  expect(new Set(pairs.map(String)).size).toBe(17 * 17);
  expect(lines.map(texts)).toEqual(pairs.map((pair) => pair.map((at) => alone[at])));
  const value = (at) => JSON.parse(alone[at], (_, it) => (it === 0 ? 0 : it));
  const differing = pairs.flatMap(([a, b], at) => (isDeepStrictEqual(value(a), value(b)) ? [] : [at]));
  expect(JSON.parse(sweep).review).toEqual(differing);
});
