import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, git, needs, project } from "../support/project.js";
import { resultsOf } from "../support/sides.js";

// Each runs the code that it is given, and the tests give only code that stays in its own project.
const RUNNERS = {
  py: (start = "") => `import os, shutil, sqlite3, sys, tempfile
from pathlib import Path
HERE = Path(__file__).parent
def write(path, text): Path(path).write_text(text)
def add(path, text):
    with open(path, "a") as file: file.write(text)
def read(path): return Path(path).read_text()
def names(path): return sorted(os.listdir(path))
def here(path): return str(HERE / path)
def temporary(text): write(tempfile.mkdtemp() + "/a", text)
def found(path):
    entries = list(os.scandir(path))
    below = [name for e in entries if e.is_dir(follow_symlinks=False) for name in found(e.path)]
    return sorted(below + [e.name for e in entries if e.is_file(follow_symlinks=False) and e.name.endswith(".txt")])
def cwd(): return os.getcwd()
mkdir, remove, rename, rmtree, exists = os.makedirs, os.remove, os.rename, shutil.rmtree, os.path.exists
${start}
def run(steps): return [eval(step) for step in steps][-1]
`,
  mjs: (start = "") => `import fs from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
const { writeFileSync: write, appendFileSync: add, unlinkSync: remove, renameSync: rename, existsSync: exists } = fs;
const read = (path) => fs.readFileSync(path, "utf8");
const names = (path) => fs.readdirSync(path).sort();
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const temporary = (text) => write(fs.mkdtempSync(tmpdir() + "/") + "/a", text);
const found = (path) => fs.readdirSync(path, { withFileTypes: true })
  .flatMap((e) => e.isDirectory() ? found(path + "/" + e.name) : e.isFile() && e.name.endsWith(".txt") ? e.name : []).sort();
const cwd = () => process.cwd();
const mkdir = (path) => void fs.mkdirSync(path, { recursive: true });
const rmtree = (path) => fs.rmSync(path, { recursive: true });
const print = console.log;
${start}
export const run = (steps) => steps.map((step) => eval(step)).at(-1) ?? null;
`,
};

const FILES = { "data/a.txt": "one", "data/b.txt": "two", "data/in/c.txt": "three", "top.txt": "top" };

async function running(extension, inputs, { start, files, env, prepare } = {}) {
  const dir = project({ ...FILES, ...files, [`run.${extension}`]: RUNNERS[extension](start) });
  prepare?.(dir);
  const before = filesIn(dir, ".");
  const { results, report } = await resultsOf(dir, `run.${extension}:run`, inputs, { env });
  const { "any.json": _, "polyform.toml": __, ...after } = filesIn(dir, ".");
  expect(after).toEqual(before);
  return { dir, results, report };
}

const wrote = (files, ok = null) => ({ ok, effects: { files } });

test.for(["py", "mjs"].flatMap((extension) => ["on", "off"].map((layer) => [extension, layer])))(
  "what a .%s function writes in the project is seen, compared and undone, with the system's layer %s",
  async ([extension, layer], context) => {
    needs(context, "python3");
    const cases = [
      [["read('data/a.txt')"], { ok: "one" }],
      [["rmtree('data')", "exists('data/in')"], wrote({ data: null }, false)],
      [["write('new.txt', 'x')", "read('new.txt') + read('top.txt')"], wrote({ "new.txt": "x" }, "xtop")],
      [["exists('new.txt')"], { ok: false }],
      [["add('data/a.txt', '!')", "read(here('data/a.txt'))"], wrote({ "data/a.txt": "one!" }, "one!")],
      [["add(here('data/a.txt'), '?')", "read('data/a.txt')"], wrote({ "data/a.txt": "one?" }, "one?")],
      [["write('data/a.txt', 'one')"], wrote({ "data/a.txt": "one" })],
      [
        ["write('data/n.txt', '')", "found('data')"],
        wrote({ "data/n.txt": "" }, ["a.txt", "b.txt", "c.txt", "n.txt"]),
      ],
      [["write('t', '')", "found(here('.'))"], wrote({ t: "" }, ["a.txt", "b.txt", "c.txt", "top.txt"])],
      [["remove('data/a.txt')", "names('data')"], wrote({ "data/a.txt": null }, ["b.txt", "in"])],
      [["rename('data/in', 'out')"], wrote({ "data/in": null, "out/c.txt": "three" })],
      [["write('t', 'x')", "rename('t', 'top.txt')"], wrote({ "top.txt": "x" })],
      [["mkdir('x/y')"], wrote({ "x/y": { folder: true } })],
      [["rmtree('data')", "exists('data/a.txt')"], wrote({ data: null }, false)],
      [["rmtree('data')", "mkdir('data')"], wrote({ "data/*": null })],
      [["rmtree(here('.'))"], wrote({ "*": null })],
      [["write('alias/b.txt', 'x')", "read('data/b.txt')"], wrote({ "data/b.txt": "x" }, "x")],
      [["temporary('left')"], wrote({ "<tmp>/1": "left" })],
      [["print('a', 1)", "print('é')"], { ok: null, effects: { stdout: "a 1\né\n" } }],
      [["read('data/in/c.txt') + read('data/a.txt')"], { ok: "threeone" }],
    ];
    const { dir, results } = await running(
      extension,
      [...cases.map(([steps]) => steps), ["write('t', '')", "cwd()"]],
      {
        env: { POLYFORM_CONFINEMENT: layer },
        prepare: (at) => symlinkSync("data", join(at, "alias"), "junction"),
      },
    );
    expect(results).toEqual([...cases.map(([, result]) => result), wrote({ t: "" }, dir)]);
  },
);

test.for(["py", "mjs"])(
  "what a .%s module writes as it loads stays for every call",
  async (extension, context) => {
    needs(context, "python3");
    const inputs = [
      ["add('logs/app', 'a')"],
      ["add('logs/app', 'b')"],
      ["read('logs/app')"],
      ["rmtree('logs')"],
      ["names('logs')"],
    ];
    const { results } = await running(extension, inputs, {
      start: "mkdir('logs'); write('logs/app', '>'); print('loaded')",
    });
    expect(results).toEqual([
      wrote({ "logs/app": ">a" }),
      wrote({ "logs/app": ">b" }),
      { ok: ">" },
      wrote({ logs: null }),
      { ok: ["app"] },
    ]);
  },
);

test("Python's log files, databases and native prints are effects too", async (context) => {
  needs(context, "python3");
  const start = `import ctypes, logging
log = logging.getLogger(); log.addHandler(logging.FileHandler("app.log")); log.addHandler(logging.StreamHandler(sys.stdout))`;
  const database = "sqlite3.connect(here('app.db')).executescript('create table t(a)') and None";
  const inputs = [
    ["log.error('a')"],
    ["log.error('b')"],
    ["ctypes.CDLL(None).puts(b'c') and None"],
    [database],
    [database],
  ];
  const { results } = await running("py", inputs, { start });
  expect(results.slice(0, 3).map(({ effects }) => effects)).toEqual([
    { stdout: "a\n", files: { "app.log": "a\n" } },
    { stdout: "b\n", files: { "app.log": "b\n" } },
    { stdout: "c\n" },
  ]);
  // The table can be made twice, so the first was undone.
  expect(results.slice(3)).toEqual(Array(2).fill(wrote({ "app.db": expect.anything() })));
});

test("what a JavaScript call leaves running counts for that call", async () => {
  const inputs = [
    ["void setTimeout(() => print('late'), 5)"],
    ["void Promise.resolve().then(() => 1).then(() => print('soon'))"],
    ["void fs.promises.writeFile('late.txt', 'x')"],
    ["void fs.createWriteStream('data/a.txt').end('y')"],
    ["void fs.writeSync(1, 'raw')"],
    ["1"],
  ];
  expect((await running("mjs", inputs)).results.map(({ effects }) => effects)).toEqual([
    { stdout: "late\n" },
    { stdout: "soon\n" },
    { files: { "late.txt": "x" } },
    { files: { "data/a.txt": "y" } },
    { stdout: "raw" },
    undefined,
  ]);
});

test("a file that stays open is flushed after each call, and one that a call opens costs a new process", async (context) => {
  needs(context, "python3");
  const start = `import functools
kept = open("kept.log", "w")
lazy = functools.lru_cache()(lambda: open("lazy.log", "a"))`;
  const inputs = ["kept.write('a')", "kept.write('b')", "lazy().write('c')", "lazy().write('d')"].map(
    (step) => [step],
  );
  const { results, report } = await running("py", inputs, { start });
  expect(results.map(({ effects }) => effects.files)).toEqual([
    { "kept.log": "a" },
    { "kept.log": "b" },
    { "lazy.log": "c" },
    { "lazy.log": "d" },
  ]);
  expect(report.warnings).toEqual([expect.stringContaining("its write to lazy.log is undone")]);
});

test("an ignored file is never quoted, and adding to it is the same as in a revision that lacks it", async (context) => {
  needs(context, "git");
  const files = { ".gitignore": ".env\n", ".env": "KEY=made-up-key\n" };
  const inputs = [
    ["add('.env', 'a')"],
    ["write('.env', 'a')"],
    ["add('.env', 'b')"],
    ["write('copy', read('.env'))"],
  ];
  const { results } = await running("mjs", inputs, { files, prepare: (dir) => git(dir, "init") });
  const hashed = (name) => wrote({ [name]: { $sha256: expect.any(String) } });
  expect(results).toEqual([hashed(".env"), results[0], hashed(".env"), hashed("copy")]);
  expect(results[2]).not.toEqual(results[0]);
});

test.for(["py", "mjs"])(
  "a .%s module that is stopped as it loads gets the --allow that it needs",
  async (extension, context) => {
    needs(context, "python3");
    const outside = join(project(), "made");
    const { report } = await running(extension, [], { start: `mkdir(${JSON.stringify(outside)})` });
    expect(report.errors).toMatchObject([
      { exit_code: 3, message: expect.stringContaining(`write=${outside}`) },
    ]);
    expect(filesIn(outside, ".")).toEqual({});
  },
);
