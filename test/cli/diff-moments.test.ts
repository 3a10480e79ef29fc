/** Every side of `diff` gets the same clock and random numbers, and otherwise runs as it does outside Polyform. */
import { beforeEach, expect, test } from "vitest";
import { momentOf } from "../../core/execute/moment.js";
import { needs, project, ROOT, read, reportOf } from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

const fixtures = () =>
  project({
    "m.py": read(ROOT, "test/fixtures/moments.py"),
    "m.mjs": read(ROOT, "test/fixtures/moments.mjs"),
  });
const resultsOf = ({ findings: [{ outcomes }] }) =>
  Object.fromEntries(outcomes.map(({ implementation, result }) => [implementation, result.ok ?? result]));

test.for(["m.py", "m.mjs"])(
  "%s agrees with itself, in processes that ran other inputs before",
  async (file) => {
    const args = `diff a=${file}:everything b=${file}:everything --regex [a-z]{4} --cases 60 --explore 0 --jobs 2`;
    const { code, report } = await reportOf(fixtures(), args);
    expect([code, report.functions[0].shares]).toMatchObject([0, { ok: 60 }]);
  },
);

test("the clocks of both languages keep their rules", async () => {
  const { report } = await reportOf(fixtures(), "diff py=m.py:rules js=m.mjs:rules --input 1 --timeout 60s");
  const rules = Object.values(resultsOf(report)).flatMap(Object.entries);
  expect(rules).toHaveLength(21);
  expect(rules.filter(([, holds]) => holds !== true)).toEqual([]);
});

test("they show the input's moment, in one time zone", async () => {
  const { report } = await reportOf(fixtures(), "diff py=m.py:now js=m.mjs:now --input 1");
  expect(report.agreed).toMatchObject([
    { result: { ok: [Math.floor(momentOf("1")[0] / 1000), expect.any(Number)] } },
  ]);
});

test("one input is tried at many moments, and the finding says at which", async () => {
  const { report } = await reportOf(fixtures(), "diff m.mjs:isWeekend m.mjs:isSunday --input 1");
  const [time] = report.findings[0].outcomes[0].way.parameters;
  expect(new Date(time).toLocaleDateString("en", { weekday: "long", timeZone: "America/St_Johns" })).toBe(
    "Saturday",
  );
});

test("Python code sees neither the host's imports nor its limits", async () => {
  const dir = project({
    "numbers.py": "LUCKY = 7\n",
    "a.py": `import importlib, json, numbers, urllib.parse

def _error(work):
    try:
        work()
    except Exception as error:
        return type(error).__name__

def _down(n):
    return n and _down(n - 1)

def seen(_):
    works = [lambda: json.decoder, lambda: urllib.parse, lambda: numbers.LUCKY, lambda: _down(900)]
    return [_error(work) for work in [*works, lambda: importlib.util, lambda: _down(1100)]]

def usual(_):
    return [None] * 4 + ["AttributeError", "RecursionError"]
`,
  });
  const { report } = await reportOf(dir, "diff a.py:seen a.py:usual --input 1");
  expect([report.findings, report.errors]).toEqual([[], []]);
});
