import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../support/languages.js";
import { CLI, filesIn, needs, polyform, project, read, reportOf, start } from "../support/project.js";

const SPEC = {
  "polyform.toml": '# Ours.\n[project] # kept\nspec_paths = ["spec.toml"]',
  "spec.toml":
    '[[function]]\nname = "unescape"\nerrors = ["BadEscape"]\nrequirements = ["Two hex digits."]\n',
};

describe("init", () => {
  test("takes function names from the spec, keeps comments, and passes at once", async () => {
    const dir = project(SPEC);
    expect((await polyform(dir, "init")).stdout).toContain("placeholders for unescape");
    expect(read(dir, "polyform.toml")).toContain(`${SPEC["polyform.toml"]}\n\n[fuzz]\ncommand = `);
    const { code, report } = await reportOf(dir, "fuzz");
    expect([code, report.functions.map(({ name }) => name)]).toEqual([0, ["unescape"]]);
  });

  test("overwrites nothing, and changes nothing the second time", async () => {
    const dir = project({ "fuzz/harness.mjs": "mine", ".github/workflows/polyform.yml": "mine" });
    expect((await polyform(dir, "init --workflow")).stdout).toMatch(/kept +fuzz.harness\.mjs/);
    const first = filesIn(dir, ".");
    expect(first).toMatchObject({ "fuzz/harness.mjs": "mine", ".github/workflows/polyform.yml": "mine" });
    expect((await polyform(dir, "init --language python")).stdout).toContain("already has a harness");
    expect(filesIn(dir, ".")).toEqual(first);
  });

  test("keeps a file's encoding, byte-order mark and line endings", async () => {
    const original = Buffer.from("\ufeff# é\r\n[fuzz] # ours\r\nseed = 18446744073709551615\r\n", "utf16le");
    const dir = project({ "polyform.toml": original });
    await polyform(dir, "init");
    expect(readFileSync(join(dir, "polyform.toml"), "utf16le")).toBe(
      '\ufeff# é\r\n[fuzz] # ours\r\ncommand = ["node", "fuzz/harness.mjs"]\r\nseed = 18446744073709551615\r\n',
    );
  });

  test("prefers the language with more sources where two have a manifest", async () => {
    const dir = project({ "package.json": "{}", "go.mod": "module m\n", "a.go": "", "b.go": "", "c.js": "" });
    expect((await polyform(dir, "init")).stdout).toContain("main.go");
  });

  test("finds its adapters when started through a link", async () => {
    const dir = project();
    symlinkSync(CLI, join(dir, "linked"));
    expect((await start(dir, process.execPath, ["linked", "init"]).done).code).toBe(0);
  });

  test.each([
    [{}, "init --language pyton", "python"],
    [{}, "init --print-brief --workflow", "only prints"],
    [{ "polyform.toml": "a = \n" }, "init", "polyform.toml:1"],
    [{ "polyform.toml": "fuzz = { cases = 1 }\n" }, "init", "[fuzz] table"],
    [{ fuzz: "a file" }, "init", "not a folder"],
  ])("refuses %j with `%s`, and writes nothing", async (files, command, message) => {
    const dir = project(files);
    const { code, stderr } = await polyform(dir, command);
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(filesIn(dir, ".")).toEqual(files);
  });

  test("writes a workflow that passes actionlint, at the top of the repository", async (context) => {
    needs(context, "actionlint");
    const dir = project({
      ".git/HEAD": "",
      "javascript/package.json": "{}",
      "javascript/package-lock.json": "{}",
    });
    for (const { language } of LANGUAGES) {
      await polyform(dir, `init --workflow --language ${language} --config ${language}/polyform.toml`);
    }
    const workflows = readdirSync(join(dir, ".github/workflows")).map((name) => `.github/workflows/${name}`);
    expect(workflows).toHaveLength(6);
    execFileSync("actionlint", workflows, { cwd: dir });
    expect(read(dir, ".github/workflows/polyform-javascript.yml")).toMatch(
      /setup-node.*npm ci.*polyform\/fuzz-action@v1\n +with:\n +working-directory: "javascript"/s,
    );
  });
});

describe("init fits a project", () => {
  test.each([
    [{ "pnpm-workspace.yaml": "", "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile"],
    [{ "package.json": '{"workspaces":["lib"]}', "yarn.lock": "" }, "yarn install --frozen-lockfile"],
    [{ "package.json": "{}", "yarn.lock": "" }, "npm install"],
  ])("below %j by running %s", async (top, install) => {
    const dir = project({ ...top, ".git/HEAD": "", "lib/package.json": "{}" });
    await polyform(join(dir, "lib"), "init --workflow");
    expect(read(dir, ".github/workflows/polyform-lib.yml")).toContain(`- run: ${install}\n`);
  });

  const NAMED = '[project]\nname = "words"\n';
  test.each([
    [{ "pyproject.toml": NAMED, "words/__init__.py": "" }, true, true],
    [{ "pyproject.toml": NAMED, "src/words.py": "" }, true, false],
    [{ "pyproject.toml": `${NAMED}[tool.setuptools]\npackages = ["words"]` }, true, false],
    [{ "pyproject.toml": `${NAMED}[build-system]\nbuild-backend = "hatchling.build"` }, true, false],
    [{ "pyproject.toml": "[tool.ruff]" }, false, false],
  ])("of %j: installs it (%s), and warns of package discovery (%s)", async (files, installs, warns) => {
    const dir = project(files);
    const { stdout } = await polyform(dir, "init --workflow");
    expect(read(dir, ".github/workflows/polyform.yml").includes("pip install")).toBe(installs);
    expect(stdout.includes("[tool.setuptools.packages.find]")).toBe(warns);
  });
});

describe("a slip in the harness", () => {
  test.each([
    ["inputs: gen.int()", "f takes { input, implementations, errors, exact }, and no inputs"],
    ["input: gen.text(0, 3)", "gen.text takes { min, max, alphabet, surrogates }, as one object"],
    ["input: gen.list(gen.int(), { maxLength: 3 })", "gen.list takes { min, max }, and no maxLength"],
    ["input: gen.int({ min: 1 })", "gen.int: min and max must be numbers"],
    ["input: gen.record({ n: gen.int })", "gen.record takes generators"],
    ['input: gen.int(), errors: ["RangeError"]', "f: errors takes classes"],
    ["errors: []", "f has no input generator"],
  ])("such as `%s` is named", async (fields, message) => {
    const dir = project({
      "fuzz/harness.mjs": `import { gen, serve } from "./polyform.mjs";
        serve({ f: { ${fields}, implementations: { a: String, b: String } } });`,
    });
    await polyform(dir, "init --language javascript");
    const { code, all } = await polyform(dir, "fuzz --cases 3 --jobs 1");
    expect([code, all]).toEqual([3, expect.stringContaining(message)]);
  });

  test("such as no generator is named in Python too", async (context) => {
    needs(context, "python3");
    const dir = project({
      "fuzz/harness.py": `from polyform import *\nserve({"f": Function(implementations={"a": str, "b": str})})`,
    });
    await polyform(dir, "init --language python");
    const { code, all } = await polyform(dir, "fuzz --cases 3 --jobs 1");
    expect([code, all]).toEqual([3, expect.stringContaining("f has no input generator")]);
  });
});

describe("the test-author agent", () => {
  // A scripted agent: it records each brief, then runs `body`.
  async function withAgent(body) {
    const agent = `import fs from "node:fs";
      const round = fs.readdirSync(".").filter((name) => name.startsWith("brief")).length + 1;
      fs.writeFileSync("brief" + round, fs.readFileSync(0));
      const harness = (text) => fs.writeFileSync("fuzz/harness.mjs", text);
      ${body}`;
    const dir = project({ ...SPEC, "agent.mjs": agent, "old.js": "", "lib.js": "" });
    const run = await polyform(dir, ["init", "--agent", "node agent.mjs"]);
    return { ...run, dir, rounds: readdirSync(dir).filter((name) => name.startsWith("brief")).length };
  }
  const WORKING = JSON.stringify(`import { gen, serve } from "./polyform.mjs";
    serve({ unescape: { input: gen.text(), implementations: { a: String, b: String } } });`);

  test("gets the brief, then doctor's faults, and the changed files are listed", async () => {
    const { code, stdout, dir, rounds } = await withAgent(`
      harness(round === 1 ? 'throw new Error("half done")' : ${WORKING});
      fs.rmSync("old.js", { force: true });
      fs.writeFileSync("lib.js", "edited");`);
    expect([code, rounds]).toEqual([0, 2]);
    expect(read(dir, "brief1")).toMatch(
      /BadEscape.*Two hex digits.*harness\.mjs.*Do not edit the impl.*"generate"/s,
    );
    expect(read(dir, "brief2")).toContain(read(dir, "brief1"));
    expect(read(dir, "brief2")).toContain("half done");
    expect(stdout).toMatch(
      /changed +fuzz\/harness\.mjs\n +changed +lib\.js +\(outside.*\n +deleted +old\.js/,
    );
    expect(stdout).not.toContain("still has placeholders");
  });

  test("gets three rounds at most, even when it breaks the configuration", async () => {
    const { code, rounds, dir } = await withAgent('fs.writeFileSync("polyform.toml", "[fuzz");');
    expect([code, rounds]).toEqual([3, 3]);
    expect(read(dir, "brief3")).toContain("polyform.toml:1");
  });

  test("is called out when it leaves the placeholders", async () => {
    expect((await withAgent("")).stdout).toContain("still has placeholders");
  });

  test("stops the loop when it fails", async () => {
    const { code, rounds, stderr, stdout } = await withAgent("process.exit(7);");
    expect([code, rounds, stderr]).toEqual([2, 1, expect.stringContaining("exit code 7")]);
    expect(stdout).toMatch(/added +brief1/);
  });

  test("has a brief that can be printed, which writes nothing", async () => {
    const dir = project(SPEC);
    const { code, stdout } = await polyform(dir, "init --print-brief --language rust");
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/^# Write.*unescape.*init --language rust.*try_add/s),
    ]);
    expect(filesIn(dir, ".")).toEqual(SPEC);
  });
});
