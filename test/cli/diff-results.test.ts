/** What `diff` compares of a result: if a caller can tell two apart they differ, and otherwise they agree. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { Oracle } from "../../core/compare/oracle.js";
import { openComparison } from "../../core/execute/open/comparison.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";
import { openProject } from "../../core/session/project.js";
import { git, needs, project, ROOT, read, reportOf } from "../support/project.js";

const PYTHON = read(ROOT, "test/fixtures/results/results.py");
const JAVASCRIPT = read(ROOT, "test/fixtures/results/results.mjs");

/** Gives a function from an input to its verdict, so that many inputs share one process for each side. */
async function judgeOf(files, file, names, more = "", schema = {}) {
  const targets = names.map((name) => `${name} = "${file}:${name}"`).join(", ");
  const root = project({
    ...files,
    "inputs.json": JSON.stringify(schema),
    "polyform.toml": `[fuzz.diff.f]\nimplementations = { ${targets} }\nschema = "inputs.json"\ntimeout = "6s"\n${more}`,
  });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const { settings } = await openProject({ cwd: root, env: {} });
  const executor = await openComparison({
    comparison: settings.comparisons.get("f"),
    ...{ root, env: process.env, scratch: project(), allow: [], jobs: 1, startupTimeoutMs: 120_000 },
    monitor: { signal: new AbortController().signal, warn() {} },
  });
  onTestFinished(() => executor.restart());
  const oracle = new Oracle(settings.rulesFor("f"));
  return async (input) => {
    const judged = oracle.judge(await executor.execute({ input: toJson(input) }, { timeoutMs: 120_000 }));
    if (!judged) return "unseen";
    if (judged.kind === "disagreement") return "differs";
    return judged.kind ? printJson(toJson(judged.outcomes)) : "agrees";
  };
}

describe.for([
  ["Python", "results.py", PYTHON, ["old", "new"]],
  ["JavaScript", "results.mjs", JAVASCRIPT, ["before", "after"]],
  ["TypeScript", "results.ts", JAVASCRIPT, ["before", "after"]],
])("%s", ([language, file, source, sides]) => {
  test("each pair of results has its verdict", async (context) => {
    if (language === "Python") needs(context, "python3");
    const judge = await judgeOf({ [file]: source }, file, sides);
    const verdicts = {};
    const names = source.match(/\b(?:agrees|differs|unseen)_\w+/g);
    for (const name of names) verdicts[name] = await judge(name);
    expect(verdicts).toEqual(Object.fromEntries(names.map((name) => [name, name.split("_")[0]])));
  });
});

describe.for([
  ["Python", "results.py", PYTHON, ["old", "new"]],
  ["JavaScript", "results.mjs", JAVASCRIPT, ["before", "after"]],
])("%s", ([language, file, source, sides]) => {
  test("a changed argument differs, unless it only got private state that the other side lacks", async (context) => {
    if (language === "Python") needs(context, "python3");
    const input = { tally: { n: 1 }, other: { n: 2 } };
    const verdictOf = async (name) =>
      (await judgeOf({ [file]: source }, file, [name, "looks"], "", { const: input }))(input);
    expect(await Promise.all(["copies", "remembers"].map(verdictOf))).toEqual(["differs", "agrees"]);
  });

  test("without types, a function or a cycle in a result is still no crash, and a long iterator is read", async (context) => {
    if (language === "Python") needs(context, "python3");
    const judge = await judgeOf({ [file]: source }, file, sides, "ignore_types = true");
    for (const name of [
      "agrees_opaque_members",
      "agrees_tree",
      "differs_function_member",
      "differs_long_iterator",
    ])
      expect(await judge(name)).toBe(name.split("_")[0]);
  });
});

test("a changed argument differs if what was a public field has become private", async (context) => {
  needs(context, "python3");
  const input = { tally: { n: 1 }, other: { n: 2 } };
  const judge = await judgeOf({ "results.py": PYTHON }, "results.py", ["hides", "looks"], "", {
    const: input,
  });
  expect(await judge(input)).toBe("differs");
});

test.for([
  ["f.py", "def f(n):\n    print(__file__)\n    return [__file__, [__file__] * 150_000 * n]\n"],
  ["f.cjs", "exports.f = (n) => (console.log(__dirname), [__dirname, Array(150_000 * n).fill(__dirname)]);"],
])("the path of a revision's checkout is no difference in %s", async ([file, source], context) => {
  needs(context, "git", "python3");
  const dir = project({ [file]: source, "n.jsonl": "0\n1\n" });
  git(dir, "init");
  git(dir, "add", ".");
  git(dir, "commit", "-m", "first");
  const flags = "--samples n.jsonl --cases 2 --explore 0 --jobs 1 --timeout 60s --no-coverage";
  const { report } = await reportOf(dir, `diff ${file}:f --against HEAD ${flags}`);
  expect(report).toMatchObject({ result: "passed", functions: [{ compared: 2 }] });
});

test("state that cannot be seen draws no advice that only a harness can take", async () => {
  const dir = project({ "f.mjs": "class Box { #hook = () => 1; }\nexport const f = (_) => new Box();" });
  const { report } = await reportOf(dir, "diff a=f.mjs:f b=f.mjs:f --input 1 --timeout 60s");
  expect(JSON.stringify(report.warnings)).toContain("#hook");
  expect(JSON.stringify(report.warnings)).not.toContain("exact");
});
