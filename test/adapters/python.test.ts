// What only Python's kit and host have: how they are loaded, and what differs between its versions.
import { execFileSync } from "node:child_process";
import { beforeEach, describe, expect, test } from "vitest";
import { askedForLines } from "../../core/execute/instrument/instrumented.js";
import { DIST, filesIn, needs, project, read } from "../support/project.js";
import { otherPythons } from "../support/pythons.js";
import { resultsOf } from "../support/sides.js";

beforeEach((context) => needs(context, "python3"));

const withKit = (files) =>
  project({ "polyform.py": read(DIST, "cli/adapters/python/polyform.py"), ...files });
const evaluate = (input) => ({ operation: "evaluate", function: "f", input });

function ask({ command: [file, ...args], cwd, env }, ...requests) {
  const input = requests.map((request) => JSON.stringify({ schema_version: 1, ...request })).join("\n");
  const output = execFileSync(file, args, { cwd, env, input, encoding: "utf8" });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const plain = (cwd, { flags = [], env = {} } = {}) => ({
  command: ["python3", ...flags, "harness.py"],
  cwd,
  env: { ...process.env, ...env },
});

test("a choice reads a set in any order, and a decimal by its own digits", () => {
  const dir = withKit({
    "harness.py": `from decimal import Decimal
from polyform import Function, gen, serve
values = gen.choice({2, 10}, [3, 4], {"price": (Decimal("1.50"),)})
serve({"f": Function(input=values, implementations={"a": lambda value: type(value).__name__})})`,
  });
  const inputs = [[10, 2], { price: ["1.50"] }, { price: ["1.5"] }, [4, 3], [2, 2], { price: ["1.51"] }];
  const kinds = ask(plain(dir), ...inputs.map(evaluate)).map(({ outcomes }) => outcomes[0]?.result.ok);
  expect(kinds).toEqual(["set", "dict", "dict", undefined, undefined, undefined]);
});

describe("a measured harness", () => {
  const FILES = {
    "harness.py": `import host
from polyform import Function, serve
serve({"f": Function(implementations={"a": host.f})})`,
    "host.py": `import builtins, sys
with open("loads.txt", "a") as file:
    file.write("once")
def f(n):
    return [getattr(builtins, "customized", False), sys.path]
`,
    "site/sitecustomize.py": "import builtins\nbuiltins.customized = True\n",
  };

  test("loads once, with its own sitecustomize and the same sys.path", () => {
    const dir = withKit(FILES);
    const program = plain(dir, { env: { PYTHONPATH: "site" } });
    const [measured, { files }] = ask(askedForLines(program), evaluate(0), { operation: "coverage" });
    expect(read(dir, "loads.txt")).toBe("once");
    expect(files).toMatchObject([{ lines: [1, 2, 3, 4, 5], reached: [1, 2, 3, 4, 5] }]);
    expect(measured.outcomes[0].result.ok[0]).toBe(true);
    expect(ask(program, evaluate(0))).toEqual([measured]);
  });

  test("that ignores PYTHONPATH leaves out the branches of an import that nobody saw", () => {
    const program = askedForLines(plain(withKit(FILES), { flags: ["-E"] }));
    const [, { files }] = ask(program, evaluate(0), { operation: "coverage" });
    expect(files).toMatchObject([{ lines: [1, 2, 4, 5], reached: [1, 2, 4, 5] }]);
  });

  test("runs without the probes where it cannot see them", () => {
    const env = { POLYFORM_COVERAGE: "1", POLYFORM_ADAPTERS: "elsewhere" };
    const [described, answered] = ask(plain(withKit(FILES), { env }), { operation: "describe" }, evaluate(0));
    expect(described.capabilities).toEqual(["stream", "isolate", "sweep"]);
    expect(answered.valid).toBe(true);
  });
});

describe.each([{ name: "Python", env: {} }, ...otherPythons()])("the host under $name", ({ env }) => {
  const RUNNER = `import bz2, importlib, multiprocessing, os, tempfile
from pathlib import Path
HERE = Path(__file__).parent
class Holder:
    stat = os.stat
def in_pool():
    with multiprocessing.Pool(1) as pool:
        return pool.map(abs, [-1])
def in_interpreter():
    try:
        from concurrent import interpreters
    except ImportError:
        return os.fork()
    interpreters.create().close()
def run(steps): return [eval(step) for step in steps][-1]
`;
  const NAMES = ["host", "kit", "polyform", "main", "load", "probes", "paths"];

  test("hides no module of the project, and leads every way to a file into the mirror", async () => {
    const modules = Object.fromEntries(NAMES.map((name) => [`${name}.py`, `NAME = "${name}"`]));
    const dir = project({ ...modules, "run.py": RUNNER, "a.txt": "a" });
    const cases = [
      [[`[importlib.import_module(name).NAME for name in ${JSON.stringify(NAMES)}]`], { ok: NAMES }],
      [["Holder().stat('a.txt').st_size"], { ok: 1 }],
      [["tempfile.NamedTemporaryFile(dir='.').close()"], { ok: null }],
      [["bz2.open('a.bz2', 'wb').close()", "os.remove('a.bz2')"], { ok: null }],
      [
        ["(HERE / 'b.txt').touch()", "sorted(path.name for path in HERE.glob('*.txt'))"],
        { ok: ["a.txt", "b.txt"], effects: { files: { "b.txt": "" } } },
      ],
      [["in_interpreter()"], expect.objectContaining({ effects: { refused: ["run python"] } })],
    ];
    const { results } = await resultsOf(
      dir,
      "run.py:run",
      cases.map(([steps]) => steps),
      {
        env: { ...env, POLYFORM_CONFINEMENT: "off" },
      },
    );
    expect(results).toEqual(cases.map(([, result]) => result));
    expect(filesIn(dir, ".")).not.toHaveProperty(["b.txt"]);
  });

  test("runs a pool of processes in each call, if programs are allowed", async () => {
    const dir = project({ "run.py": RUNNER });
    const { results } = await resultsOf(dir, "run.py:run", [["in_pool()"], ["in_pool()"]], {
      env,
      allow: ["programs"],
    });
    expect(results).toEqual([{ ok: [1] }, { ok: [1] }]);
  });

  test("builds types that are written in a later version's syntax", async () => {
    const dir = project({
      "f.py": `from __future__ import annotations
from collections.abc import Sequence
from datetime import date
from typing import Generic, TypeVar
T = TypeVar("T")
class Box(Generic[T]):
    def __init__(self, day: T): self.day = day
def f(boxes: dict[str, Sequence[tuple[Box[date], int | None]]] | None):
    return [box.day.year for box, _ in boxes["a"]]
`,
    });
    const { results } = await resultsOf(dir, "f.py:f", [{ a: [[{ day: "2020-01-02" }, null]] }], { env });
    expect(results).toEqual([{ ok: [2020], arguments: expect.any(Array) }]);
  });
});
