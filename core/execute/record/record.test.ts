/** Real runs of a project's tests. The JavaScript recorder has tests of its own. */
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { filesIn, git, needs, project, ROOT, read, write } from "../../../test/support/project.js";
import { otherPythons } from "../../../test/support/pythons.js";
import { committed, link } from "../../../test/support/revisions.js";
import { printJson } from "../../json/print.js";
import { recordTests } from "./record.js";

const SHOP = filesIn(join(ROOT, "test/fixtures/recorded-python"), ".");

async function record(dir, { env = {}, cache = project(), ...more } = {}) {
  const { signal } = new AbortController();
  const recording = await recordTests({
    context: { cwd: dir, env: { ...process.env, VIRTUAL_ENV: "", XDG_CACHE_HOME: cache, ...env }, signal },
    root: dir,
    against: { name: "HEAD", commit: git(dir, "rev-parse", "HEAD") },
    changedTests: [],
    near: ["code.py"],
    timeMs: 600_000,
    allow: [],
    monitor: { signal, warn() {}, during: (_, work) => work() },
    newFolder: project,
    ...more,
  });
  const lines = recording.calls.map(({ target, input }) => `${target.split(":")[1]} ${printJson(input)}`);
  return { ...recording, lines };
}

const ECHO = "def echo(value):\n    return value\n";
const testOf = (...lines) =>
  `import os, unittest\nfrom lib import echo\nclass T(unittest.TestCase):\n    def test(self):\n${lines.map((line) => `        ${line}\n`).join("")}`;
const echoed = ({ calls }, revision = "before") =>
  calls.filter((call) => call.revision === revision).map(({ input }) => input.get("value"));

function expectShop({ calls, lines }) {
  const cart = (...steps) => `{"$call":"shop/parts.py:Cart","args":{"owner":"ann"},"then":[${steps}]}`;
  const added = '{"$do":"add","args":{"count":2}}';
  const renamed = '{"$do":"__setattr__","args":{"name":"owner","value":"bo"}}';
  const tree = '{"$call":"shop/parts.py:parse","args":{"text":"a b"},"then":[{"$item":0}';
  expect(lines).toEqual(
    expect.arrayContaining([
      'show {"value":1.0}',
      'show {"value":{"$name":"shop/parts.py:Size.SMALL"}}',
      'show {"value":{"$call":"shop/parts.py:Line","args":{"sku":"a","count":2}}}',
      'options {"first":1}',
      'options {"first":1,"third":4,"more":{"extra":5}}',
      'options {"first":1,"second":2,"rest":[3]}',
      "nothing {}",
      'Cart {"owner":"ann"}',
      "Cart.empty {}",
      `Cart.label {"self":${cart(added, renamed)}}`,
      `Cart.total {"self":${cart(added, renamed)}}`,
      'Cart.__eq__ {"self":{"$call":"shop/parts.py:Cart.empty","args":{}},"other":"text"}',
      `Node.index {"self":${tree}]},"child":${tree},{"$get":"children"},{"$item":1}]}}`,
      'double {"args":[1]}',
      'triple {"args":[2]}',
      'cached {"number":4}',
      'cached {"number":9}',
      'apply {"function":{"$make":"callback","value":[]},"number":5}',
      'show {"value":"inner"}',
      'show {"value":"unseen"}',
    ]),
  );
  const source = SHOP["shop/parts.py"].split("\n");
  const reachedBy = (name) =>
    calls
      .filter(({ target }) => target.endsWith(`:${name}`))
      .map(({ reached }) => reached["shop/parts.py"].map((line) => /def (\w+)/.exec(source[line - 1])[1]));
  expect(["nothing", "count", "lazily", "later", "triple", "_helper", "handle"].map(reachedBy)).toEqual([
    [["nothing", "_helper"]],
    [["_helper", "count"]],
    [["_helper", "lazily"]],
    [["_helper", "later"]],
    [["wrapper", "triple"]],
    [],
    [],
  ]);
}

describe.skipIf(process.platform === "win32")("recording Python's tests", () => {
  const pythons = [{ name: "the Python on PATH", env: {} }, ...otherPythons().slice(1)];
  test.for(pythons)("under unittest, with $name", async ({ env }, context) => {
    needs(context, "python3");
    const command = "python3 -m unittest discover -s tests";
    expectShop(await record(committed(SHOP), { env, command }));
  });

  test("under pytest's workers, with a frozen clock", async (context) => {
    const environment = process.env.POLYFORM_PYTEST_ENV ?? "";
    needs(context, join(environment, "bin/pytest"));
    const dir = committed({
      ...SHOP,
      ".gitignore": ".venv",
      "pytest.ini": "[pytest]\naddopts = -x -n 1\nfilterwarnings = error\n",
      "tests/test_broken.py": "import missing\ndef test(): pass\n",
      "tests/test_frozen.py":
        'import datetime, freezegun, shop\n@freezegun.freeze_time("2001-02-03")\ndef test():\n    shop.parts.show(datetime.date.today())\n',
    });
    link(dir, ".venv", environment);
    const recording = await record(dir);
    expect(recording.command).toContain("-m pytest");
    expectShop(recording);
    expect(recording.lines).toContain('show {"value":{"$make":"date","value":[2001,2,3]}}');
    expect(recording.lines).toContain('show {"value":{"$make":"today","value":[0]}}');
  });

  test("runs all tests on the old code, and the changed ones on the new", async (context) => {
    needs(context, "python3");
    const dir = committed({
      "lib.py": ECHO,
      "tests/test_lib.py": testOf('echo("near")'),
      "tests/test_far.py": testOf('echo("far")', 'echo(os.path.abspath("tests/data.txt"))'),
    });
    write(dir, { "lib.py": `\n${ECHO}`, "tests/test_new.py": testOf('echo("new")') });
    const request = { near: ["lib.py"], changedTests: ["tests/test_new.py"], cache: project() };
    const early = await record(dir, { ...request, changedTests: [], isEnough: () => true });
    expect(echoed(early)).toEqual(["near"]);
    const whole = await record(dir, request);
    expect([echoed(whole), echoed(whole, "after")]).toEqual([["far", "near", "tests/data.txt"], ["new"]]);
    expect(whole.calls.map(({ reached }) => reached["lib.py"][0])).toEqual([1, 1, 1, 2]);
  });

  test("caches a recording without its secrets", async (context) => {
    needs(context, "python3");
    const dir = committed({
      "lib.py": ECHO,
      "test_it.py": testOf('echo(os.environ["API_TOKEN"])', "echo(os.urandom(8).hex())"),
    });
    const request = { cache: project(), env: { API_TOKEN: "a1b2c3d4e5f6g7h8i9" } };
    const first = echoed(await record(dir, request));
    expect(first).toContain(request.env.API_TOKEN);
    expect(echoed(await record(dir, request))).toEqual(first);
    expect(Object.values(filesIn(request.cache, ".")).join()).not.toContain(request.env.API_TOKEN);
    expect(echoed(await record(dir, { cache: request.cache }))).toEqual(first.slice(0, 1));
  });

  test("keeps the calls of a run that is killed, but not in the cache", async (context) => {
    needs(context, "python3");
    const dir = committed({ "lib.py": ECHO, "test_it.py": testOf('echo("a")', "os.kill(os.getpid(), 9)") });
    const cache = project();
    expect(echoed(await record(dir, { cache }))).toEqual(["a"]);
    expect(readdirSync(cache)).toEqual([]);
  });

  test("ends tests that do not end", async (context) => {
    needs(context, "python3");
    const dir = committed({ "lib.py": ECHO, "test_it.py": testOf("import time; time.sleep(3600)") });
    expect((await record(dir, { timeMs: 1000 })).problem).toContain("--time");
  });

  test("counts the tests' share of the time from their first call", async (context) => {
    needs(context, "python3");
    const lines = ["import time; time.sleep(0.5)", "echo(1)", "time.sleep(3600)"];
    const dir = committed({ "lib.py": ECHO, "test_it.py": testOf(...lines) });
    expect((await record(dir, { callingMs: 1 })).lines).toEqual(['echo {"value":1}']);
  });

  test.for(["on", "off"])("contains the tests, with the system's layer %s", async (layer, context) => {
    needs(context, "python3");
    let connections = 0;
    const server = createServer((socket) => socket.destroy(void connections++));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    const attempt = (code) => [`try: ${code}; echo("done")`, 'except OSError: echo("refused")'];
    const dir = committed({
      "lib.py": ECHO,
      "test_it.py": testOf(
        'open("lib.py", "a").write("#")',
        // In hex, since a variable that names the working tree is turned toward the copy.
        ...attempt('open(bytes.fromhex(os.environ["PLACE"]).decode() + "/made", "w")'),
        ...attempt(`import socket; socket.socket().connect(("127.0.0.1", ${server.address().port}))`),
      ),
    });
    const env = { POLYFORM_CONFINEMENT: layer, PLACE: Buffer.from(dir).toString("hex") };
    expect(echoed(await record(dir, { env, allow: ["write=."] }))).toEqual(["refused"]);
    expect([existsSync(join(dir, "made")), read(dir, "lib.py"), connections]).toEqual([false, ECHO, 0]);
  });

  test("says why there are no calls", async () => {
    const dir = committed({ "lib.py": ECHO });
    expect((await record(dir)).problem).toMatch(/^no tests were found.*--tests/);
    const { problem } = await record(dir, { command: "echo it broke; exit 4" });
    expect(problem).toMatch(/exited with code 4\.\n {4}it broke\n/);
  });
});
