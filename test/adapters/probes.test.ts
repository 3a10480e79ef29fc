import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, resolve } from "node:path";
import { parse } from "smol-toml";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { instrumented, withProbes } from "../../core/execute/instrument/instrumented.js";
import { Harness } from "../../core/execute/protocol/harness.js";
import { wordsOf } from "../../core/execute/protocol/words.js";
import { shareBuilds } from "../support/languages.js";
import { go } from "../support/probed/go.js";
import { java } from "../support/probed/java.js";
import { javascript, throwing, typescript } from "../support/probed/javascript.js";
import { clauses, python, recursive } from "../support/probed/python.js";
import { rust } from "../support/probed/rust.js";
import { needs, polyform, project, ROOT, read, write } from "../support/project.js";
import { otherPythons } from "../support/pythons.js";
import { compileLaunchersOnce, goFlags } from "../support/toolchains.js";

// A measured Rust harness compiles serde anew.
const NO_DEBUG_INFO = { CARGO_PROFILE_DEV_DEBUG: "false" };

const DESCRIBE = { operation: "describe" };
const COVERAGE = { operation: "coverage" };
const evaluate = (name, input) => ({ operation: "evaluate", function: name, input });

/** The lines of a file that end in a comment of `+`, which run, or of `-`, which do not. No other line counts. */
function expectedLines(dir, path) {
  const ending = (mark) =>
    read(dir, path)
      .split("\n")
      .flatMap((text, at) => (new RegExp(`(#|//) ${mark}$`).test(text) ? [at + 1] : []));
  return { path, lines: ending("[+-]"), reached: ending("\\+") };
}

const lineOf = (dir, path, text) =>
  read(dir, path)
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

const made = new Map();

/** Tests share a project, so that it compiles once. */
function probed(kind) {
  if (!made.has(kind.name)) made.set(kind.name, make(kind));
  return made.get(kind.name);
}

async function make({ language, files, tool, compiler }) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "polyform test-")));
  folders.push(dir);
  await polyform(dir, ["init", "--language", language]);
  write(dir, files);
  shareBuilds(dir, "probed");
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  if (compiler) symlinkSync(join(ROOT, "node_modules", compiler), join(dir, "node_modules", compiler));
  const [usual, ...args] = parse(read(dir, "polyform.toml")).fuzz.command;
  const env = { ...process.env };
  const plain = { command: [tool ?? usual, ...args], cwd: dir, env };
  const asker =
    ({ command: [file, ...rest], cwd, env }) =>
    (...requests) => {
      const input = requests.map((request) => JSON.stringify({ schema_version: 1, ...request })).join("\n");
      const lines = execFileSync(file, rest, {
        cwd,
        env,
        input,
        encoding: "utf8",
        stdio: "pipe",
        maxBuffer: 2 ** 24,
      });
      const shorten = (key, value) =>
        key === "path" ? relative(dir, resolve(dir, value)).replaceAll("\\", "/") : value;
      return lines
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line, shorten));
    };
  return {
    dir,
    ask: asker(withProbes(plain)),
    wordsOf: (...names) => wordsThrough(withProbes(plain), names),
    measureWith: (more) => asker(instrumented({ ...plain, env: { ...env, ...more } }, project())),
    measure: (...requests) =>
      asker(instrumented({ ...plain, env: { ...env, ...NO_DEBUG_INFO } }, project()))(...requests),
  };
}

/** What the core reads in the files that the adapter names, for each of these functions. */
async function wordsThrough(program, functionNames) {
  const limits = {
    jobs: 1,
    timeoutMs: 60_000,
    startupTimeoutMs: 300_000,
    signal: new AbortController().signal,
  };
  const harness = await Harness.open({ name: "the harness", program, warn: expect.fail, ...limits });
  onTestFinished(() => harness.close());
  expect([...harness.description.capabilities]).toEqual(["stream", "isolate", "sweep", "words"]);
  const plain = ({ value, path, line }) =>
    typeof value === "string" ? { text: value, path, line } : { number: Number(value.text), path, line };
  // One at a time: each `cargo run` empties and rewrites the list of sources that another may be reading.
  const words = [];
  for (const name of functionNames) words.push((await wordsOf(harness, name)).map(plain));
  return words;
}

const PYTHON = {
  language: "python",
  tools: ["python3"],
  files: python,
  harness: "fuzz/harness.py",
  rules: "rules.py",
  late: "late.py",
  library: ["site-packages/vendored/__init__.py", "site-packages/vendored/inside.py"],
};
const JAVASCRIPT = {
  language: "javascript",
  tools: [],
  files: javascript,
  harness: "fuzz/harness.mjs",
  rules: "rules.mjs",
  late: "late.mjs",
  library: ["node_modules/vendored/index.js", "node_modules/vendored/inside.js"],
};
const TYPESCRIPT = {
  ...JAVASCRIPT,
  language: "typescript",
  files: typescript,
  harness: "fuzz/harness.mts",
  rules: "rules.mts",
};

const GO = {
  name: "Go",
  language: "go",
  tools: ["go"],
  files: go,
  harness: "fuzz/harness/main.go",
  rules: "rules/rules.go",
  late: "late/late.go",
  libraryWord: { text: "%", path: expect.stringMatching(/netip\.go$/) },
};

const RUST = {
  language: "rust",
  tools: ["cargo"],
  files: rust,
  harness: "fuzz/harness/src/main.rs",
  rules: "src/lib.rs",
  late: "src/late.rs",
  others: ["src/unused.rs"],
  libraryWord: { text: "null", path: expect.stringContaining("serde_json") },
};

const PROJECTS = [
  { name: "Python", ...PYTHON, isMain: true },
  ...otherPythons().map((other) => ({ ...PYTHON, ...other })),
  { name: "JavaScript", ...JAVASCRIPT, isMain: true },
  { name: "TypeScript under tsx", ...TYPESCRIPT, compiler: "tsx" },
  { name: "TypeScript under typescript", ...TYPESCRIPT, compiler: "typescript" },
  { ...GO, isMain: true },
  { name: "Rust", ...RUST },
];

describe.each(PROJECTS)("the probes of $name", { timeout: 300_000 }, (kind) => {
  const { tools, harness, rules, late, library, isMain, others = [] } = kind;
  // Rust gives one list for all functions, and does not join texts across groups.
  const isByCrate = kind.language === "rust";

  test("give the words of the code under test, and no prose", async (context) => {
    needs(context, ...tools);
    const { dir, wordsOf } = await probed(kind);
    const [words, again, wrapped] = await wordsOf("f", "f", "library");
    const at = (path, text) => ({ path, line: lineOf(dir, path, text) });
    expect(words).toEqual(
      expect.arrayContaining([
        { text: "magic", ...at(rules, "magic") },
        { number: 1900, ...at(rules, "1900") },
        { number: 2 ** 20, ...at(rules, "20") },
        ...["Jan", "uary", "x", "z", ...(isByCrate ? [] : ["January-", "Jan-"])].map((text) => ({
          text,
          ...at(rules, "Jan"),
        })),
        { number: 31, ...at(rules, "Jan") },
        { text: "late word", ...at(late, "late word") },
        { text: "inline word", ...at(harness, "inline word") },
      ]),
    );
    const texts = words.map(({ text }) => text).join("\n");
    expect(texts).not.toMatch(/docstring|^a message|generator word|library word|schema_version/m);
    expect(again).toEqual(words);
    const inLibrary = library
      ? { text: "library word", ...at(library.at(-1), "library word") }
      : expect.objectContaining(kind.libraryWord);
    expect(wrapped).toContainEqual(inLibrary);
    expect(wrapped.some(({ text }) => text === "magic")).toBe(isByCrate);
  });

  test("give the lines that implementations and imports ran, since the last request", async (context) => {
    needs(context, ...tools);
    const { dir, measure } = await probed(kind);
    const [described, , , , first, nothing, , magic, , again] = measure(
      DESCRIBE,
      evaluate("f", "a"),
      { operation: "generate", function: "f", seed: 1, case: 0 },
      { operation: "sweep", function: "f", seed: 1, from: 0, count: 20 },
      COVERAGE,
      COVERAGE,
      evaluate("f", "magic"),
      COVERAGE,
      evaluate("f", "a"),
      COVERAGE,
    );
    expect(described.capabilities).toContain("coverage");
    expect(first.files).toEqual(
      [harness, late, rules, ...others].sort().map((path) => expectedLines(dir, path)),
    );
    expect(nothing.files).toEqual([]);
    const reached = (answer, path) => answer.files.find((file) => file.path === path)?.reached ?? [];
    expect(reached(magic, late)).toEqual(expectedLines(dir, late).lines);
    const [guard, other] = [lineOf(dir, rules, "magic"), lineOf(dir, rules, "short")];
    expect(reached(magic, rules)).toEqual(expect.arrayContaining([guard, guard + 1]));
    expect(reached(magic, rules)).not.toContain(other);
    expect(reached(again, rules)).toEqual(expect.arrayContaining([guard, other]));
    expect(reached(again, rules)).not.toContain(guard + 1);
  });

  if (isMain && library)
    test("measure a library that the harness wraps, and say so of native code", async (context) => {
      needs(context, ...tools);
      const { dir, measure } = await probed(kind);
      const [, native, , wrapped] = measure(
        evaluate("native", "a"),
        COVERAGE,
        evaluate("library", "a"),
        COVERAGE,
      );
      expect(native).toEqual({ unavailable: expect.stringContaining("native code") });
      expect(wrapped.files).toEqual(expect.arrayContaining(library.map((path) => expectedLines(dir, path))));
      expect(wrapped.files.map(({ path }) => path)).not.toContain(harness);
    });

  if (!library)
    test("give no figure for a harness that only wraps a library", async (context) => {
      needs(context, ...tools);
      const [, answer] = (await probed(kind)).measure(evaluate("library", "a"), COVERAGE);
      expect(answer).toEqual({
        unavailable: expect.stringContaining("no implementation ran a line of the project"),
      });
    });
});

test.for([
  { name: "JavaScript", ...JAVASCRIPT },
  { name: "TypeScript", ...TYPESCRIPT, compiler: "tsx" },
])("$name does not reach the lines that an exception cuts off", async (kind) => {
  const { dir, measure } = await probed({
    ...kind,
    name: `throwing ${kind.name}`,
    files: throwing[kind.language],
  });
  const inputs = ["plain", "bare", "inner", "once", "once", "late", "coded", "endless"].map((text) =>
    evaluate("f", text),
  );
  const { files, notes } = measure(...inputs, COVERAGE).at(-1);
  expect({ files, notes }).toEqual({ files: [expectedLines(dir, kind.rules)], notes: [] });
});

test("Go's text holds invalid UTF-8 only where RawText asks for it", async (context) => {
  needs(context, "go");
  const { ask } = await probed(GO);
  const raw = "a\udcff\0\ud83d\udc80\udcc3";
  const refused = [
    evaluate("any", raw),
    evaluate("library", raw),
    ...["\udcc3\udca9", "\udc7f", "\ud800", "123456\udcff"].map((text) => evaluate("raw", text)),
  ];
  const cases = Array.from({ length: 100 }, (_, n) => ({
    operation: "generate",
    function: "raw",
    seed: 1,
    case: n,
  }));
  const [taken, ...rest] = ask(evaluate("raw", raw), ...refused, ...cases);
  expect(taken.outcomes[0].result.ok).toEqual([97, 255, 0, 240, 159, 146, 128, 195]);
  expect(rest.splice(0, refused.length).map(({ valid }) => valid)).toEqual(refused.map(() => false));
  expect(rest.filter(({ input }) => !input.isWellFormed()).length).toBeGreaterThan(5);
  expect(ask(...rest.map(({ input }) => evaluate("raw", input)))).toEqual(rest);
});

test("Java gives the words of the classes that its harness leads to", async (context) => {
  needs(context, "java", "javac");
  compileLaunchersOnce();
  const [words] = await (await probed({ name: "Java", language: "java", files: java })).wordsOf("f");
  const inRules = words.filter(({ path }) => path === "src/shop/Rules.java");
  expect(inRules.map(({ text, number, line }) => [text ?? number, line])).toEqual([
    ["magicé\t", 6],
    ...["Jan", "uary", "-", "January-", "Jan-", 2, 31, "x", "z", 1900].map((word) => [word, 9]),
  ]);
  expect(words).toContainEqual({ text: "late word", path: "src/shop/Late.java", line: 4 });
  expect(words.map(({ text }) => text)).not.toContain("unused word");
});

test("Python reaches a `case` or an `except` that it tries, and finds code that no import names", async (context) => {
  needs(context, "python3");
  if (!/ 3\.\d\d/.test(execFileSync("python3", ["--version"], { encoding: "utf8" })))
    context.skip("needs Python 3.10");
  const { dir, wordsOf, measure } = await probed({ name: "clauses", language: "python", files: clauses });
  const [, { files }] = measure(evaluate("f", "a"), COVERAGE);
  expect(files).toEqual([expectedLines(dir, "plugin.py")]);
  expect((await wordsOf("f"))[0]).toContainEqual({
    text: "b",
    path: "plugin.py",
    line: 9,
  });
});

test.for(PROJECTS.filter(({ language }) => language === "python"))(
  "$name recurses exactly as deep when it is measured",
  async (kind, context) => {
    needs(context, "python3");
    const { dir, ask, measure } = await probed({ ...kind, name: `deep ${kind.name}`, files: {} });
    const depths = (from, count) => Array.from({ length: count }, (_, at) => from + at);
    // Lines are told of anew after each reading. `room` lowers the limit for the calls after it.
    const requests = [
      ...depths(5985, 15).map((n) => evaluate("plain", n)),
      evaluate("room", 0),
      ...depths(185, 15).map((n) => evaluate("handled", n)),
      ...[...depths(90, 12), ...depths(185, 15)].map((n) => evaluate("cached", n)),
    ].flatMap((request) => [request, COVERAGE]);
    const results = (answers) =>
      answers.flatMap(({ outcomes = [] }) => outcomes.map(({ result }) => result.ok ?? "overflow"));
    const imports = ["from polyform import Function, gen, serve", "import deep"];
    // What a harness imports before the kit is watched in another way.
    for (const order of [imports, imports.toReversed()]) {
      write(dir, recursive(order.join("\n")));
      const plain = results(ask(...requests));
      expect(plain).toEqual(expect.arrayContaining([5985, "overflow", -1]));
      expect(results(measure(...requests))).toEqual(plain);
    }
  },
);

test("Go measures a library that GOFLAGS names", async (context) => {
  needs(context, "go");
  const measure = (await probed(GO)).measureWith(goFlags("-coverpkg=net/netip"));
  const [, { files }] = measure(evaluate("library", "::1"), COVERAGE);
  const { lines, reached } = files.find(({ path }) => path.endsWith("netip/netip.go"));
  expect(reached.length).toBeGreaterThan(10);
  expect(reached.length).toBeLessThan(lines.length / 2);
});

test("Go's probes are added to a kit that the user's -coverpkg takes in, and never reach the disk", async (context) => {
  needs(context, "go");
  const { dir, measureWith } = await probed(GO);
  const [, { files }] = measureWith(goFlags("-coverpkg=./..."))(evaluate("f", "a"), COVERAGE);
  expect(files.map(({ path }) => path)).toEqual([GO.harness, GO.late, GO.rules]);
  expect(readdirSync(join(dir, "fuzz/harness/polyform"))).toEqual(["polyform.go"]);
});

test("Go runs the code of the user's own -overlay, which it cannot measure", async (context) => {
  needs(context, "go");
  const { dir, measureWith } = await probed(GO);
  write(dir, {
    "late.txt": read(dir, GO.late).replace("late word", "overlaid"),
    "overlay.json": JSON.stringify({ Replace: { [GO.late]: "late.txt" } }),
  });
  const [{ outcomes }, answer] = measureWith(goFlags("-overlay=overlay.json"))(
    evaluate("f", "magic"),
    COVERAGE,
  );
  expect(outcomes[0].result).toEqual({ ok: "overlaid" });
  expect(answer.unavailable).toContain("-overlay");
});

test("Go counts every module of a workspace, whatever else its go.mod replaces", (context) => {
  needs(context, "go");
  const cwd = project({
    "go.work": "go 1.22\nuse .\nuse ./lib\n",
    "go.mod": "module app\ngo 1.22\nreplace example.com/other => ./other\n",
    "main.go": 'package main\nimport _ "example.com/lib"\nfunc main() {}\n',
    "lib/go.mod": "module example.com/lib\ngo 1.22\n",
    "lib/lib.go": "package lib\n",
  });
  const { env } = instrumented({ command: ["go", "run", "."], cwd, env: process.env }, project());
  expect(env.GOFLAGS).toContain("-coverpkg=example.com/lib,app");
});
