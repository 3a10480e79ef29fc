import { renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unpack } from "../compatibility/projects.mjs";
import { fixture } from "../support/fixture.js";
import { DIST, edit, filesIn, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";

/** With no stored file, an update runs no harness. */
const released = (language) => unpack(language, project(), { clean: true });
const OLD_PYTHON = read(ROOT, "test/compatibility/1.0.0/python/fuzz/polyform.py");

const warningsOf = async (dir) =>
  (await reportOf(dir, "doctor")).report.warnings.filter(({ message }) => message.includes("adapter"));

describe("init --update", () => {
  test.for([
    ["javascript", { "fuzz/polyform.mjs": "javascript/polyform.mjs" }],
    [
      "typescript",
      {
        "fuzz/polyform.mjs": "javascript/polyform.mjs",
        "fuzz/run.mjs": "typescript/run.mjs",
        "fuzz/polyform.d.mts": "typescript/polyform.d.mts",
      },
    ],
    ["python", { "fuzz/polyform.py": "python/polyform.py" }],
    ["rust", { "fuzz/harness/src/polyform.rs": "rust/src/polyform.rs" }],
    [
      "go",
      {
        "fuzz/harness/polyform/polyform.go": "go/polyform/polyform.go",
      },
    ],
    [
      "java",
      { "fuzz/harness/Polyform.java": "java/Polyform.java", "fuzz/harness/Launch.java": "java/Launch.java" },
    ],
  ])("replaces the %s adapter of 1.0.0, and nothing else", async ([language, sources]) => {
    const dir = released(language);
    const expected = filesIn(dir);
    for (const [path, source] of Object.entries(sources))
      expected[path] = read(DIST, `cli/adapters/${source}`);
    expect((await polyform(dir, "init --update")).code).toBe(0);
    expect(filesIn(dir)).toEqual(expected);
    const again = (await polyform(dir, "init --update")).stdout;
    expect(again.match(/^current /gm)).toHaveLength(Object.keys(sources).length);
  });

  test("finds moved copies, keeps how they were fitted, and leaves other projects alone", async () => {
    const java = "test/compatibility/1.0.0/java/fuzz/harness/Polyform.java";
    const dir = project({
      "app/polyform.toml": '[fuzz]\ncommand = ["python3", "../shared/harness.py"]',
      "shared/harness.py": "",
      "shared/kit.py": `\ufeff${OLD_PYTHON.replaceAll("\n", "\r\n")}`,
      "app/src/test/Polyform.java": `package com.example;\n\n${read(ROOT, java)}`,
      "app/other/polyform.toml": "",
      "app/other/fuzz/polyform.py": OLD_PYTHON,
    });
    const { stdout } = await polyform(join(dir, "app"), "init --update");
    expect(stdout).toMatch(/^updated +\.\..shared.kit\.py$/m);
    expect(stdout).not.toContain(".orig");
    expect(filesIn(dir, ".")).toMatchObject({
      "shared/kit.py": `\ufeff${read(DIST, "cli/adapters/python/polyform.py").replaceAll("\n", "\r\n")}`,
      "app/src/test/Polyform.java": `package com.example;\n\n${read(DIST, "cli/adapters/java/Polyform.java")}`,
      "app/other/fuzz/polyform.py": OLD_PYTHON,
    });
  });

  test("keeps an edited copy beside the new one, and says so", async () => {
    const dir = released("python");
    const edited = `${OLD_PYTHON}# mine\n`;
    write(dir, { "fuzz/polyform.py": edited, "fuzz/polyform.py.orig": "earlier" });
    expect((await polyform(dir, "init --update")).stdout).toMatch(/polyform\.py\.orig2 is your copy/);
    expect(filesIn(dir)).toMatchObject({
      "fuzz/polyform.py": read(DIST, "cli/adapters/python/polyform.py"),
      "fuzz/polyform.py.orig": "earlier",
      "fuzz/polyform.py.orig2": edited,
    });
  });

  test("removes released probes, keeps edited ones aside, and touches no other", async () => {
    const probes = read(ROOT, "test/compatibility/57d384d/adapter/polyform-probes.cjs");
    const kept = { "fuzz/probes.go": "package mine\n", "elsewhere/polyform-probes.cjs": probes };
    const dir = released("javascript");
    write(dir, { ...kept, "fuzz/polyform-probes.cjs": probes, "fuzz/edited.cjs": `${probes}// mine\n` });
    expect((await polyform(dir, "init --update")).stdout).toMatch(/^removed +fuzz.polyform-probes\.cjs$/m);
    const files = Object.entries(filesIn(dir, ".")).filter(([path]) => /probes|edited/.test(path));
    expect(Object.fromEntries(files)).toEqual({ ...kept, "fuzz/edited.cjs.orig": `${probes}// mine\n` });
  });

  test("says when there is no adapter", async () => {
    const dir = fixture("agrees");
    expect(await polyform(dir, "init --update")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no copy of an adapter"),
    });
  });
});

describe("doctor", () => {
  test("knows the adapter of 1.0.0 by its file, wherever that is, until it is updated", async () => {
    const dir = released("javascript");
    renameSync(join(dir, "fuzz/polyform.mjs"), join(dir, "kit.mjs"));
    edit(dir, "fuzz/harness.mjs", "./polyform.mjs", "../kit.mjs");
    expect(await warningsOf(dir)).toEqual([
      {
        message: expect.stringMatching(/^kit\.mjs is an old adapter/),
        fix: expect.stringContaining("init --update"),
      },
    ]);
    await polyform(dir, "init --update");
    expect(await warningsOf(dir)).toEqual([]);
  });

  test("takes no hand-written harness for an old adapter", async () => {
    expect(await warningsOf(fixture("agrees", "stream+isolate+sweep"))).toEqual([]);
  });
});
