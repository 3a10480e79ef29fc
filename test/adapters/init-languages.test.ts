import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES, shareBuilds } from "../support/languages.js";
import {
  edit,
  filesIn,
  needs,
  polyform,
  project,
  ROOT,
  read,
  reportOf,
  start,
  write,
} from "../support/project.js";
import { compileLaunchersOnce } from "../support/toolchains.js";

const SPEC = {
  "polyform.toml": '[project]\nspec_paths = ["spec.toml"]\n',
  "spec.toml": `[[function]]\nname = 'url::"parse"'\npurpose = 'Reads C:\\users */'\n\n[[function]]\nname = "second"\n`,
};
const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>test</groupId><artifactId>words</artifactId>
<version>1</version><properties><maven.compiler.source>17</maven.compiler.source>
<maven.compiler.target>17</maven.compiler.target></properties></project>`;
const COUNT = 'text.split(" ").filter((word) => word !== "").length';
const scriptEdits = (from, to, path) => [
  ["import {", `import { count } from "${path}";\nimport {`],
  [from, to],
];

// `files` is a project whose own code splits at commas too, and `edits` make the harness call it.
const PLANS = {
  javascript: {
    files: {
      "package.json": '{"name":"words"}',
      "words.js": `exports.count = (text) => ${COUNT.replace('" "', "/[ ,]/")};`,
    },
    edits: scriptEdits(": byRegex", ": count", "../words.js"),
  },
  typescript: {
    files: {
      "package.json": '{"name":"words"}',
      "tsconfig.json": "{}",
      "src/gap.ts": 'export enum Gap { Pattern = "[ ,]" }',
      "src/words.ts": `import { Gap } from "./gap";
export const count = (text: string): number => ${COUNT.replace('" "', "new RegExp(Gap.Pattern)")};`,
    },
    edits: scriptEdits("text.match(/[^ ]+/g)?.length ?? 0", "count(text)", "../src/words.js"),
  },
  python: {
    files: {
      "pyproject.toml": '[project]\nname = "words"\nversion = "1"\n',
      "src/words.py": 'import re\n\ncount = lambda text: len(re.findall("[^ ,]+", text))\n',
    },
    edits: [
      ["from polyform", "from words import count\nfrom polyform"],
      [": by_regex", ": count"],
    ],
  },
  go: {
    files: {
      "go.mod": "module example.com/words\n\ngo 1.16\n",
      "words.go": 'package words\n\nconst Pattern = "[^ ,]+"\n',
    },
    edits: [
      ['"strings"', '"strings"\n"example.com/words"'],
      ['"[^ ]+"', "words.Pattern"],
    ],
  },
  java: {
    tools: ["mvn"],
    files: {
      "pom.xml": POM,
      "src/main/java/words/Words.java":
        'package words; public class Words { public static String PATTERN = "[^ ,]+"; }',
    },
    edits: [['"[^ ]+"', "words.Words.PATTERN"]],
  },
  rust: {
    files: {
      "Cargo.toml": '[package]\nname = "my-words"\nversion = "0.1.0"\nedition = "2021"\n\n[workspace]\n',
      "src/lib.rs": "pub const GAPS: [char; 2] = [' ', ','];\n",
    },
    edits: [["split(' ')", "split(my_words::GAPS)"]],
  },
};

async function expectToPass(dir, command) {
  const { code, all } = await polyform(dir, command);
  expect(code, all).toBe(0);
}

async function expectTheComma(dir) {
  // About one case in eight holds a comma, and each more that fails makes the condition dearer to learn.
  const { code, report, all } = await reportOf(dir, 'fuzz --jobs 1 --cases 200 --function url::"parse"');
  expect(code, all).toBe(1);
  const inputs = report.findings.map(({ file }) => JSON.parse(read(dir, file)).minimized_input);
  // Neither form can lose a character and still disagree.
  expect([[","], ["0,0"], [",", "0,0"]]).toContainEqual(inputs.sort());
}

async function expectSplitAtComma(dir, name) {
  const { report, all } = await reportOf(dir, `replay --function ${name} --input "a,b"`);
  expect(report.findings[0]?.outcomes.map(({ result }) => result.ok).sort(), all).toEqual([1, 2]);
}

function link(dir, name) {
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules", name), join(dir, "node_modules", name), "junction");
}

// A first run downloads and compiles dependencies.
describe.each(LANGUAGES)("init for $language", { timeout: 400_000 }, ({ language, tools, harness }) => {
  const plan = PLANS[language];

  test("detects a project, fits in with its spec's functions, and finds a bug in its code", async (context) => {
    needs(context, ...tools, ...(plan.tools ?? []));
    if (language === "java") compileLaunchersOnce();
    const dir = project({ ...plan.files, ...SPEC });
    await expectToPass(dir, "init");
    expect(filesIn(dir, ".")).toMatchObject(plan.files);
    shareBuilds(dir, "init");
    await expectToPass(dir, "doctor");
    for (const [from, to] of plan.edits) edit(dir, harness, from, to);
    if (language !== "typescript") return expectTheComma(dir);
    // Each start under tsx is slow, and what draws and shrinks is JavaScript's adapter.
    link(dir, "tsx");
    await expectSplitAtComma(dir, 'url::"parse"');
  });
});

describe("TypeScript without tsx", () => {
  async function typed() {
    const dir = project(PLANS.typescript.files);
    await expectToPass(dir, "init");
    for (const [from, to] of PLANS.typescript.edits) edit(dir, "fuzz/harness.mts", from, to);
    return dir;
  }

  // Every start loads the compiler, so one run has both.
  test("uses the project's own compiler, and imports JSON as it does", async () => {
    const dir = await typed();
    link(dir, "typescript");
    write(dir, {
      "src/comma.json": '{"text":","}',
      "src/gap.ts":
        'import comma from "./comma.json";\nenum Blank { Space = " " }\nexport const Gap = { Pattern: "[" + Blank.Space + comma.text + "]" };',
    });
    await expectSplitAtComma(dir, "count_words");
  });

  test.each(['export { Gap } from "@/gap";', "export const Gap = __dirname;"])(
    "says what to install for `%s`",
    async (source) => {
      const dir = await typed();
      link(dir, "typescript");
      write(dir, { "src/gap.ts": source });
      const { code, all } = await start(dir, process.execPath, ["fuzz/run.mjs"]).done;
      expect([code, all]).toEqual([1, expect.stringContaining("npm install --save-dev tsx")]);
    },
  );

  test("says what to install when nothing can read the types", async () => {
    const { code, all } = await polyform(await typed(), "fuzz");
    expect([code, all]).toEqual([3, expect.stringContaining("npm install --save-dev tsx")]);
  });
});

test("fast-check arbitraries can make the inputs, as the manual shows", async () => {
  const dir = project();
  link(dir, "fast-check");
  await expectToPass(dir, "init");
  const [, example] = /## fast-check.*?```js\n(.*?)```/s.exec(read(ROOT, "docs/adapters.md"));
  write(dir, { "fuzz/harness.mjs": example });
  await expectToPass(dir, "doctor");
  expect((await polyform(dir, "fuzz --fail-fast")).code).toBe(1);
});
