/** `--against` runs the revision's code, with or without a harness of its own, and never the working tree's. */
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/fixture.js";
import { LANGUAGES } from "../support/languages.js";
import {
  CLI,
  edit,
  filesIn,
  git,
  needs,
  paste,
  polyform,
  project,
  ROOT,
  read,
  reportOf,
  write,
} from "../support/project.js";
import { commit, committed, workspace } from "../support/revisions.js";
import { compileLaunchersOnce } from "../support/toolchains.js";

const config = (command, more = "") =>
  `[fuzz]\ncommand = ${JSON.stringify(command)}\nfunctions = ["f"]\n${more}\n`;

/** Every project here gives 1 in the revision and 2 in the working tree. */
async function expectBothSides(dir, env = {}) {
  const { report, all } = await reportOf(dir, "fuzz --against HEAD --cases 1 --jobs 1", env);
  const results = report.findings[0]?.outcomes.map(({ implementation, result }) => [
    implementation,
    result.ok,
  ]);
  expect(Object.fromEntries(results ?? []), all).toEqual({ a: 2, "HEAD/a": 1 });
  return report;
}

/** A harness whose one result is the `value` that `from` exports. */
const nodeHarness = (from, folder = "fuzz") => ({
  [`${folder}/serve.mjs`]: read(ROOT, "test/fixtures/serve.mjs"),
  [`${folder}/harness.mjs`]: `import { ok, serve } from "./serve.mjs";
    const { value } = await import(${from});
    await serve({ isValid: (input) => input?.n === 0, implementations: { a: () => ok(value), b: undefined } });`,
});
const NODE = ["node", "fuzz/harness.mjs", "stream"];
const LIB = { "lib.mjs": "export const value = 1;" };

describe("today's harness runs on a revision that has none", () => {
  // `edits` make the sample's second implementation split at the gaps that the project's code names.
  const script = (path) => [
    ["import {", `import { GAPS } from "${path}";\nimport {`],
    ["/[^ ]+/g", 'new RegExp(GAPS, "g")'],
  ];
  const PLANS = {
    javascript: ["gaps.mjs", 'export const GAPS = "[^ ]+";', script("../gaps.mjs")],
    typescript: ["gaps.mts", 'export const GAPS = "[^ ]+";', script("../gaps.mts")],
    python: [
      "src/gaps.py",
      'GAPS = "[^ ]+"',
      [
        ["from polyform", "from gaps import GAPS\nfrom polyform"],
        ['"[^ ]+"', "GAPS"],
      ],
    ],
    go: [
      "gaps.go",
      'package gaps\n\nconst Gaps = "[^ ]+"\n',
      [
        ['"strings"', '"strings"\ngaps "project"'],
        ['"[^ ]+"', "gaps.Gaps"],
      ],
    ],
    java: [
      "src/gaps/Gaps.java",
      'package gaps; public class Gaps { public static String GAPS = "[^ ]+"; }',
      [['"[^ ]+"', "gaps.Gaps.GAPS"]],
    ],
  };

  // Rust's adapter would compile serde afresh for the revision, so Rust has the smaller project below.
  test.for(LANGUAGES.filter(({ language }) => language in PLANS))(
    "in $language",
    async ({ language, tools, harness }, context) => {
      needs(context, ...tools);
      if (language === "java") compileLaunchersOnce();
      const [file, code, edits] = PLANS[language];
      const dir = committed({ [file]: code });
      expect((await polyform(dir, `init --language ${language}`)).code).toBe(0);
      for (const [from, to] of edits) edit(dir, harness, from, to);
      edit(dir, file, "[^ ]", "[^ ,]");
      const { report, all } = await reportOf(
        dir,
        'replay --against main --function count_words --input "a,b" --jobs 1',
      );
      const groups = report.findings[0]?.groups.map(({ implementations }) => implementations);
      expect(groups, all).toEqual([
        [expect.stringMatching(/^main\/.*regex/i), expect.anything(), expect.anything()],
        [expect.anything()],
      ]);
    },
  );

  test("in Rust, whose target folder is shared", async (context) => {
    needs(context, "cargo");
    const manifest = (name) =>
      `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n[workspace]\n`;
    const dir = committed({ "Cargo.toml": manifest("code"), "src/lib.rs": "pub const VALUE: u8 = 1;" });
    const target = project();
    write(dir, {
      "src/lib.rs": "pub const VALUE: u8 = 2;",
      "fuzz/harness/Cargo.toml": `${manifest("harness")}[dependencies]\ncode = { path = ${JSON.stringify(dir)} }\n`,
      "fuzz/harness/src/main.rs": `fn main() {
        println!(r#"{{"valid":true,"input":null,"outcomes":[{{"implementation":"a","result":{{"ok":{}}}}}]}}"#, code::VALUE);
      }`,
      "polyform.toml": config([
        "cargo",
        "run",
        "-q",
        "--manifest-path",
        "fuzz/harness/Cargo.toml",
        `--target-dir=${target}`,
      ]),
    });
    await expectBothSides(dir, { CARGO_TARGET_DIR: target });
  });

  test("for every command, with the old code built by today's checks, and leaves the tree alone", async () => {
    const dir = committed({ ...LIB, ".gitignore": "built.mjs", "polyform.toml": "[project]\n" });
    const build = ["node", "-e", "fs.copyFileSync('lib.mjs', 'built.mjs')"];
    write(dir, {
      ...nodeHarness('"../../built.mjs"', "checks/differential"),
      "polyform.toml": config(
        ["node", "checks/differential/harness.mjs", "stream"],
        `[[checks]]\nname = "build"\ncommand = ${JSON.stringify(build)}`,
      ),
    });
    expect((await polyform(dir, "check --against HEAD")).code).toBe(0);
    edit(dir, "lib.mjs", "1", "2");
    const before = git(dir, "status", "--porcelain", "--ignored");
    const [{ id, repro }] = (await reportOf(dir, "check --against HEAD")).report.findings;
    expect(git(dir, "status", "--porcelain", "--ignored").replace("\n?? fuzz/", "")).toBe(before);
    expect((await paste(dir, repro)).stdout).toContain(id);
    expect((await polyform(dir, "replay")).code).toBe(1);
  });

  test("and says what it was given, if it needs code that is new", async () => {
    const dir = committed(LIB);
    write(dir, {
      ...nodeHarness('"../moved.mjs"'),
      "moved.mjs": LIB["lib.mjs"],
      "polyform.toml": config(NODE),
    });
    const run = await polyform(dir, "fuzz --against HEAD");
    await expectRefusal(
      dir,
      run,
      3,
      "moved.mjs",
      "HEAD has no harness, so today's ran",
      "fuzz/harness.mjs",
      "only committed files",
    );
  });
});

describe("a harness that needs none of the revision's code is refused", () => {
  test("if the code came along with today's harness", async () => {
    const dir = committed(LIB);
    write(dir, {
      ...nodeHarness('"./lib.mjs"'),
      "fuzz/lib.mjs": LIB["lib.mjs"],
      "polyform.toml": config(NODE),
    });
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --against HEAD"),
      2,
      "would compare the working tree with itself",
    );
  });

  test("if it is installed elsewhere, unless it loads code from the folder that it runs in", async () => {
    const elsewhere = project({ ...LIB, ...nodeHarness("process.env.FROM ?? process.cwd() + '/lib.mjs'") });
    const dir = committed({
      ...LIB,
      "polyform.toml": config(["node", join(elsewhere, "fuzz/harness.mjs"), "stream"]),
    });
    edit(dir, "lib.mjs", "1", "2");
    const run = await polyform(dir, "fuzz --against HEAD", { FROM: "../lib.mjs" });
    await expectRefusal(dir, run, 2, "would compare the working tree with itself");
    await expectBothSides(dir);
  });
});

describe.skipIf(process.platform === "win32")("a path to the working tree leads to the revision", () => {
  test("in the command, and in the harness", async () => {
    const dir = committed(LIB);
    write(dir, {
      ...nodeHarness(`"${pathToFileURL(join(dir, "lib.mjs"))}"`),
      "polyform.toml": config(["node", join(dir, "fuzz/harness.mjs"), "stream"]),
    });
    commit(dir);
    edit(dir, "lib.mjs", "1", "2");
    await expectBothSides(dir);
  });

  test("inside the hook of a linked worktree, from a folder below its top", () => {
    const files = { ...LIB, ...nodeHarness('"../lib.mjs"'), "polyform.toml": config(NODE) };
    const dir = committed(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`app/${name}`, text])),
    );
    const other = join(project(), "other");
    git(dir, "worktree", "add", other);
    write(dir, {
      ".git/hooks/pre-commit": `#!/bin/sh\ncd app && "${process.execPath}" "${CLI}" check --against HEAD\n`,
    });
    chmodSync(join(dir, ".git/hooks/pre-commit"), 0o755);
    write(other, { "README.md": "" });
    commit(other);
    edit(other, "app/lib.mjs", "1", "2");
    expect(() => commit(other)).toThrow(/disagreement in f/);
  });
});

describe.skipIf(process.platform === "win32")("the working tree's node_modules serve the revision", () => {
  const harnessed = (more = "") =>
    workspace({ ...nodeHarness('"code"'), "polyform.toml": config(NODE, more) });

  test("with a warning, if the lock file has changed", async () => {
    const dir = harnessed();
    write(dir, { "package-lock.json": "{}" });
    git(dir, "add", "package-lock.json");
    git(dir, "commit", "-m", "Lock");
    write(dir, { "package-lock.json": "{ }" });
    expect((await expectBothSides(dir)).warnings).toEqual([
      expect.stringContaining("package-lock.json differs"),
    ]);
  });

  test("and an install that a script runs there leaves them as they were", async (context) => {
    needs(context, "npm");
    const dir = harnessed('setup = ["sh", "prepare.sh"]');
    write(dir, { "prepare.sh": "npm install --offline --no-audit --no-fund" });
    git(dir, "add", "prepare.sh");
    git(dir, "commit", "-m", "Prepare");
    const before = filesIn(dir, "node_modules/dependency");
    // No manifest asks for the dependency, so npm removes it from the revision.
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --against HEAD"),
      3,
      "Cannot find package 'dependency'",
      "only committed files",
    );
    expect(filesIn(dir, "node_modules/dependency")).toEqual(before);
  });
});

describe.skipIf(process.platform === "win32")("the working tree's virtualenv serves the revision", () => {
  const HARNESS = `import json
from dependency import TIMES
from package.part import VALUE
print(json.dumps({"valid": True, "input": None, "outcomes": [{"implementation": "a", "result": {"ok": VALUE * TIMES}}]}))`;
  const FINDER = (dir) => `import importlib.util, sys
class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name == "package":
            return importlib.util.spec_from_file_location(name, "${dir}/code/package/__init__.py")
sys.meta_path.append(Finder)`;
  const pathFile = (dir) => ({ "package.pth": join(dir, "code") });

  // What each way of installing leaves in site-packages.
  test.for([
    ["an editable install by a path file", { site: pathFile }],
    [
      "an editable install by an import hook",
      { site: (dir) => ({ "package.pth": "import finder", "finder.py": FINDER(dir) }) },
    ],
    ["an editable install under python -I", { site: pathFile, flags: ["-I"] }],
    ["PYTHONPATH", { env: (dir) => ({ PYTHONPATH: join(dir, "code") }) }],
    [
      "an installed copy",
      {
        site: (dir) => ({
          "package/__init__.py": "",
          "package/part.py": "VALUE = 2",
          "package-1.dist-info/RECORD": "package/__init__.py,,\npackage/part.py,,\n",
          "package-1.dist-info/direct_url.json": JSON.stringify({
            url: pathToFileURL(join(dir, "code")),
            dir_info: {},
          }),
        }),
      },
    ],
    [
      "a set-up that would install over it",
      { site: pathFile, more: 'setup = ["pip", "install", "-e", "."]' },
    ],
  ])("but not the working tree's code: %s", async ([, { site, env, flags = [], more }], context) => {
    needs(context, "python3");
    const dir = committed({
      ".gitignore": ".venv/",
      "code/package/__init__.py": "",
      "code/package/part.py": "VALUE = 1",
      "fuzz/harness.py": HARNESS,
      "polyform.toml": config([".venv/bin/python", ...flags, "fuzz/harness.py"], more),
    });
    execFileSync("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: dir });
    const [version] = readdirSync(join(dir, ".venv/lib"));
    write(join(dir, ".venv/lib", version, "site-packages"), { "dependency.py": "TIMES = 1", ...site?.(dir) });
    edit(dir, "code/package/part.py", "1", "2");
    const { warnings } = await expectBothSides(dir, env?.(dir));
    expect(warnings).toEqual(more ? [expect.stringContaining('"setup" was not run for HEAD')] : []);
  });
});
