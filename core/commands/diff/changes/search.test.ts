import { describe, expect, test } from "vitest";
import { parseJson } from "../../../json/parse.js";
import { printJson } from "../../../json/print.js";
import { toJson } from "../../../json/value.js";
import { emptyReport } from "../../../session/report-builder.js";
import { Judged } from "./judged.js";
import { codeAround } from "./relevance.js";
import { routesTo, samplesOf } from "./routes.js";
import { Schedule } from "./schedule.js";
import { search } from "./search.js";
import { Standing } from "./standing.js";

/** A function of m.py that spans ten lines from `first`. */
function changeOf(name, first, lines, entries = []) {
  const spans = [{ path: "m.py", lines: [first, first + 9] }];
  return { path: "m.py", name, lines, triedBy: { before: spans, after: spans }, entries };
}
const traceOf = (...lines) => new Map([["m.py", lines]]);
const FILES = new Map([["m.py", { lines: new Set([1, 10, 11, 12, 15, 20, 21, 22]) }]]);
const agreeing = (...lines) => ({
  inputs: 3000,
  files: FILES,
  loaded: traceOf(1, 10, 20),
  ran: traceOf(...lines),
});
const routeOf = (target) => ({ target, samples: () => [] });

/** Each turn takes its time on a clock of its own, and gives what `answer` says. */
async function searched(standings, answer, { budgetMs = 120_000, jobs = 1 } = {}) {
  const [turns, findings] = [[], []];
  let left = budgetMs;
  await search({
    standings,
    jobs,
    schedule: new Schedule(standings, budgetMs, jobs),
    leftMs: () => left,
    onFinding: ({ id }) => findings.push(id),
    async take(turn, hasFailed) {
      turns.push(turn);
      left -= turn.timeMs / jobs;
      const { differences = [], report, ...rest } = answer(turn, hasFailed);
      const own = { ...emptyReport("diff"), findings: differences.map(({ finding }) => finding), ...report };
      return { report: own, differences, isUsedUp: false, ...rest };
    },
  });
  return { turns, findings, left, changes: standings.map((each) => each.toReport("no turn")) };
}

describe("a change is the same", () => {
  const only = (lines) => [new Standing(changeOf("f", 10, lines), [routeOf("m.py:f")])];

  test("once agreeing inputs ran its lines, and the run then ends early", async () => {
    const { changes, left } = await searched(only([11, 13]), () => ({ agreement: agreeing(11, 12) }));
    expect(changes).toMatchObject([{ status: "same", lines: 2, reached: 2, through: ["m.py:f"] }]);
    expect(left).toBeGreaterThan(50_000);
  });

  test("but not on a line whose function is only handed back", async () => {
    const change = { ...changeOf("f", 10, [11]), closures: [{ line: 11, name: "next" }] };
    const statusWith = async (name) => {
      const agreement = { ...agreeing(11), uncalled: new Set([name]) };
      const { changes } = await searched([new Standing(change, [routeOf("m.py:f")])], () => ({ agreement }));
      return changes[0].status;
    };
    expect([await statusWith("next"), await statusWith("other")]).toEqual(["unchecked", "same"]);
  });

  test("but the search goes on while few inputs have run", async () => {
    const { left } = await searched(only([11]), () => ({ agreement: { ...agreeing(11), inputs: 10 } }));
    expect(left).toBeLessThan(1000);
  });

  test("with the lines named that no input ran", async () => {
    const { changes } = await searched(only([11, 15]), () => ({ agreement: agreeing(11) }));
    expect(changes).toMatchObject([{ status: "same", lines: 2, reached: 1, missed: [15] }]);
  });

  test.for([
    ["its function ran, and its lines did not", [15], { agreement: agreeing(11) }],
    ["its signature ran only as the module loaded", [10], { agreement: agreeing(21) }],
    ["its signature ran as the module was imported on demand", [10], { agreement: agreeing(10, 21) }],
    ["hardly any input ran", [11], { agreement: { ...agreeing(11), inputs: 1 } }],
    ["no call showed anything", [11], { agreement: agreeing(11), isBlank: true }],
    [
      "the few inputs that ran are what was left of many",
      [11],
      {
        agreement: { ...agreeing(11), inputs: 3 },
        isUsedUp: true,
        report: { functions: [{ cases: 200, invalid: 170, omitted: { findings: 0 }, unexplained: 0 }] },
      },
    ],
    ["the old code differs from itself", [11], { unsteadyOn: null }],
    ["the turn ended in an error", [11], { agreement: agreeing(11), report: { errors: [{ message: "x" }] } }],
    [
      "a failing case was left unexplained",
      [11],
      { agreement: agreeing(11), report: { functions: [{ omitted: { findings: 0 }, unexplained: 1 }] } },
    ],
  ])("never if %s", async ([, lines, result]) => {
    expect((await searched(only(lines), () => result)).changes).toMatchObject([{ status: "unchecked" }]);
  });
});

test("a finding is laid to the changes whose lines it ran, and the search gets past it for the others", async () => {
  const route = routeOf("m.py:f");
  const standings = [changeOf("f", 10, [11]), changeOf("g", 20, [21])].map(
    (each) => new Standing(each, [route]),
  );
  const differences = [{ finding: { id: "a" }, trace: traceOf(11) }];
  const { changes, findings } = await searched(standings, (_, hasFailed) => ({
    differences,
    agreement: hasFailed ? agreeing(21) : agreeing(),
  }));
  expect(findings).toEqual(["a"]);
  expect(changes).toMatchObject([
    { status: "differs", findings: ["a"], differing_lines: [11] },
    { status: "same" },
  ]);
});

test("a finding that ends its process is laid to every change behind its route", async () => {
  const [near, far] = [routeOf("m.py:f"), routeOf("m.py:g")];
  const standings = [
    new Standing(changeOf("f", 10, [11]), [near]),
    new Standing(changeOf("g", 20, [21]), [far]),
  ];
  const { changes } = await searched(standings, ({ route }) =>
    route === near ? { differences: [{ finding: { id: "a" } }] } : { agreement: agreeing(21) },
  );
  expect(changes.map(({ status }) => status)).toEqual(["differs", "same"]);
});

test("a route that cannot run gives way to the next", async () => {
  const standings = [new Standing(changeOf("f", 10, [11]), [routeOf("m.py:f"), routeOf("m.py:g")])];
  const { changes, turns } = await searched(standings, ({ route }) =>
    route.target === "m.py:f"
      ? { report: { errors: [{ message: "it does not import" }] } }
      : { agreement: agreeing(11) },
  );
  expect(changes).toMatchObject([{ status: "same", through: ["m.py:g"] }]);
  expect(turns.filter(({ route }) => route.target === "m.py:f")).toHaveLength(1);
});

test("200 changes each get a turn within the budget", async () => {
  const standings = Array.from(
    { length: 200 },
    (_, at) => new Standing(changeOf("f", 10, [11]), [routeOf(`m.py:f${at}`)]),
  );
  const { turns, left } = await searched(standings, () => ({}), { jobs: 2 });
  expect(new Set(turns.map(({ route }) => route)).size).toBe(200);
  expect(left).toBeGreaterThanOrEqual(0);
});

test("routes go from the function itself to its callers, and never through a private helper", () => {
  const entries = [
    { target: "m.py:f", isTyped: true },
    { target: "m.py:untyped", isTyped: false },
    { target: "m.py:typed", isTyped: true },
  ];
  const change = changeOf("f", 10, [11], entries);
  const call = (name, n, line) => ({
    target: `m.py:${name}`,
    input: parseJson(`{"n":${n}}`),
    reached: { "m.py": [line] },
    revision: "before",
  });
  const calls = [
    call("rare", 1, 10),
    call("often", 1, 30),
    call("often", 2, 10),
    call("often", 3, 10),
    call("_own", 1, 10),
    call("aside", 1, 30),
  ];
  const routes = routesTo({ changes: [change], isPublic: (target) => !target.includes("_") }, calls).get(
    change,
  );
  expect(routes.map(({ target }) => target)).toEqual(["m.py:f", "m.py:often", "m.py:rare", "m.py:typed"]);
  expect(printJson(routes[1].samples({ change, code: "" }))).toBe('[{"n":2},{"n":3},{"n":1}]');
});

test("calls from new tests come first, and then those that share rare words with the changed code", () => {
  const callOf = (text, revision = "before") => ({
    target: "m.py:f",
    input: toJson({ text }),
    reached: { "m.py": [10] },
    revision,
  });
  const texts = ["<p>", "<p> <b>", "<p> <img>", "<p aria-hidden>", "<p> <img> <a> <em> <hr> <br>"];
  const calls = [...texts.map((text) => callOf(text)), callOf("<p>", "after"), callOf("new", "after")];
  const spans = [{ path: "m.py", lines: [10, 12] }];
  const source = `far = "b"\n\n\n\n\nif tag in ("p", "img"):\n    return node.ariaHidden\n`;
  const aim = { change: { triedBy: { before: spans, after: spans } }, code: codeAround(source, [7]) };
  expect(samplesOf(calls, aim).map((input) => input.get("text"))).toEqual([
    "new",
    ...[3, 2, 4, 0, 1].map((at) => texts[at]),
  ]);
});

test("a method is also called on an object that has had the same call", () => {
  const text = '{"self":{"$call":"m.py:A","args":{}},"n":2}';
  const calls = [{ target: "m.py:A.add", input: parseJson(text) }];
  expect(samplesOf(calls).map((each) => printJson(each))).toEqual([
    text,
    '{"self":{"$call":"m.py:A","args":{},"then":[{"$do":"add","args":{"n":2}}]},"n":2}',
  ]);
});

test.for([
  [{ ok: null }, true],
  [{ ok: parseJson('{"returned":{"$undefined":null},"callbacks":[[],[]]}') }, true],
  [{ ok: parseJson('{"returned":null,"callbacks":[[],["1"]]}') }, false],
  [{ ok: parseJson('{"returned":null,"changed_arguments":[[]]}') }, false],
  [{ ok: null, effects: parseJson('{"stdout":"a"}') }, false],
  [{ ok: false }, false],
  [{ error: "ValueError" }, false],
])("a turn is blank only if its calls show nothing: %#", ([result, isBlank]) => {
  const judged = new Judged();
  judged.note({ input: null, comparison: { compared: 2 }, verdict: "agrees", outcomes: [{ result }] });
  expect(judged.isBlank).toBe(isBlank);
});
