import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES, QUICK_BUILDS, shareBuilds } from "../support/languages.js";
import { edit, filesIn, needs, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";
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

// `bug` makes the sample split at commas too. `files` is a project whose own code has that bug, and
// `edits` make the harness call it.
const PLANS = {
  javascript: {
    bug: ["/[^ ]+/", "/[^ ,]+/"],
    files: {
      "package.json": '{"name":"words"}',
      "words.js": `exports.count = (text) => ${COUNT.replace('" "', "/[ ,]/")};`,
    },
    edits: scriptEdits(": byRegex", ": count", "../words.js"),
  },
  typescript: {
    bug: ["/[^ ]+/", "/[^ ,]+/"],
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
    bug: ['"[^ ]+"', '"[^ ,]+"'],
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
    bug: ['"[^ ]+"', '"[^ ,]+"'],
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
    bug: ['"[^ ]+"', '"[^ ,]+"'],
    tools: ["mvn"],
    files: {
      "pom.xml": POM,
      "src/main/java/words/Words.java":
        'package words; public class Words { public static String PATTERN = "[^ ,]+"; }',
    },
    edits: [['"[^ ]+"', "words.Words.PATTERN"]],
  },
  rust: {
    bug: ["split(' ')", "split([' ', ','])"],
    files: {
      "Cargo.toml": '[package]\nname = "my-words"\nversion = "0.1.0"\nedition = "2021"\n\n[workspace]\n',
      "src/lib.rs": "pub const GAPS: [char; 2] = [' ', ','];\n",
    },
    edits: [["split(' ')", "split(my_words::GAPS)"]],
  },
};

async function expectToPass(dir, command) {
  const { code, all } = await polyform(dir, command, QUICK_BUILDS);
  expect(code, all).toBe(0);
}

async function expectTheComma(dir, flags = "") {
  // About one case in eight holds a comma, and each more that fails makes the condition dearer to learn.
  const { code, report, all } = await reportOf(dir, `fuzz --jobs 1 --cases 200${flags}`, QUICK_BUILDS);
  expect(code, all).toBe(1);
  const inputs = report.findings.map(({ file }) => JSON.parse(read(dir, file)).minimized_input);
  // Neither form can lose a character and still disagree.
  expect([[","], ["0,0"], [",", "0,0"]]).toContainEqual(inputs.sort());
}

function link(dir, name) {
  mkdirSync(join(dir, "node_modules"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules", name), join(dir, "node_modules", name), "junction");
}

// A first run downloads and compiles dependencies.
describe.each(LANGUAGES)("init for $language", { timeout: 400_000 }, ({ language, tools, harness }) => {
  const plan = PLANS[language];

  test("writes a harness in an empty folder that passes doctor and finds a planted bug", async (context) => {
    needs(context, ...tools);
    if (language === "java") compileLaunchersOnce();
    const dir = project();
    await expectToPass(dir, `init --language ${language}`);
    shareBuilds(dir, "init");
    await expectToPass(dir, "doctor");
    edit(dir, harness, ...plan.bug);
    await expectTheComma(dir);
  });

  test("detects a project, fits in with its spec's functions, and finds a bug in its code", async (context) => {
    needs(context, ...tools, ...(plan.tools ?? []));
    if (language === "java") compileLaunchersOnce();
    const dir = project({ ...plan.files, ...SPEC });
    if (language === "typescript") link(dir, "tsx");
    await expectToPass(dir, "init");
    expect(filesIn(dir, ".")).toMatchObject(plan.files);
    shareBuilds(dir, "init");
    await expectToPass(dir, "doctor");
    for (const [from, to] of plan.edits) edit(dir, harness, from, to);
    await expectTheComma(dir, ' --function url::"parse"');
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
    await expectTheComma(dir);
  });

  test.each(['export { Gap } from "@/gap";', "export const Gap = __dirname;"])(
    "says what to install for `%s`",
    async (source) => {
      const dir = await typed();
      link(dir, "typescript");
      write(dir, { "src/gap.ts": source });
      const { code, all } = await polyform(dir, "fuzz");
      expect([code, all]).toEqual([3, expect.stringContaining("npm install --save-dev tsx")]);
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
  expect((await polyform(dir, "fuzz")).code).toBe(1);
});
