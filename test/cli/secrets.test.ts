import { describe, expect, test } from "vitest";
import { edit, filesIn, git, needs, polyform, project, read, reportOf, write } from "../support/project.js";

const TOKEN = "MADEUPtok9f3b6c1e07a2";
const SET = { API_TOKEN: TOKEN };
const OTHER = { API_TOKEN: "OTHERtok5d48c3a1b7e90" };
const QUICK = ["--cases", "30", "--explore", "0", "--jobs", "1", "--no-coverage", "--fail-fast"];
const everything = (dir, ...runs) =>
  [...Object.values(filesIn(dir, ".")), ...runs.map(({ all }) => all)].join("\n");

describe("a secret of the environment", () => {
  test("in a result is in no file or output, and its conformance case holds wherever the variable is set", async () => {
    const source = (path) =>
      `export const request = (path) => ({ url: ${path}, auth: "Bearer " + process.env.API_TOKEN });\n`;
    const dir = project({ "old.mjs": source("path"), "new.mjs": source("path.trim()") });
    const args = ["diff", "old.mjs:request", "new.mjs:request", "--regex", "[a-z ]{1,5}", ...QUICK];
    const run = await reportOf(
      dir,
      [...args, "--save", "request", "--junit", "j.xml", "--html", "r.html"],
      SET,
    );
    const [{ id, groups }] = run.report.findings;
    const resolved = await reportOf(dir, ["resolve", id, "--expect", "old"], SET);
    expect(groups[0].result.ok.auth).toBe("Bearer [secret:API_TOKEN]");
    expect(everything(dir, run, resolved)).not.toContain("MADEUP");

    edit(dir, "new.mjs", ".trim()", "");
    expect((await reportOf(dir, "replay", OTHER)).report.conformance).toEqual({ passed: 1, failed: [] });
    expect(await polyform(dir, "replay")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("needs the masked value of API_TOKEN"),
    });
  });

  test("in an input replays from its file and its command, and is never called fixed without the variable", async () => {
    const dir = project({
      "old.mjs": "export const check = (key) => false;\n",
      "new.mjs": "export const check = (key) => key === process.env.API_TOKEN;\n",
    });
    await polyform(dir, [
      "diff",
      "old.mjs:check",
      "new.mjs:check",
      "--regex",
      "\\w+",
      ...QUICK,
      "--save",
      "check",
    ]);
    const run = await reportOf(dir, ["shrink", "--function", "check", "--input", `"${TOKEN}"`], SET);
    const [{ id, replay }] = run.report.findings;
    expect(replay).toContain("[secret:API_TOKEN]");
    const pasted = ["replay", "--function", "check", "--input", '"[secret:API_TOKEN]"'];
    const runs = [[["replay"], OTHER], [pasted, SET], [["replay"]], [pasted]];
    const ended = await Promise.all(runs.map(([args, env]) => polyform(dir, args, env)));
    expect(ended.map(({ code }) => code)).toEqual([1, 1, 2, 2]);

    const when = ["--when", `input == "${TOKEN}"`, "--reason", "on purpose"];
    const accepted = await polyform(dir, ["resolve", id, "--accept", ...when], SET);
    expect(accepted.code).toBe(0);
    expect((await polyform(dir, "replay", OTHER)).code).toBe(0);
    expect(everything(dir, run, accepted)).not.toContain("MADEUP");
  });

  test("that is not set lets no acceptance that names it cover a case", async () => {
    const when = 'input != "[secret:API_TOKEN]"';
    const dir = project({
      "old.mjs": "export const f = (text) => 1;\n",
      "new.mjs": "export const f = (text) => 2;\n",
      "fuzz/accepted/f/a.json": JSON.stringify({ function: "f", reason: "why", covers: "condition", when }),
    });
    const args = ["diff", "old.mjs:f", "new.mjs:f", "--regex", "a+", ...QUICK, "--save", "f"];
    expect((await polyform(dir, args, SET)).code).toBe(0);
    expect((await polyform(dir, args)).code).toBe(1);
  });

  test("in a program's command reaches the program, and not polyform.toml", async () => {
    const dir = project({
      "old.mjs": "console.log(true);\n",
      "new.mjs": "console.log(process.argv[2] === process.env.API_TOKEN);\n",
    });
    const targets = ["run:node old.mjs", `run:node new.mjs ${TOKEN}`];
    const run = await polyform(dir, ["diff", ...targets, "--regex", "a", "--cases", "2", "--save", "f"], SET);
    expect(run.code).toBe(0);
    expect(read(dir, "polyform.toml")).toContain("[secret:API_TOKEN]");
    expect(everything(dir, run)).not.toContain("MADEUP");
  });
});

test("a file that git ignores gives no text, word, constant or traceback line", async (context) => {
  needs(context, "python3");
  const source = (result) => `def sign(text: str) -> str:\n    return ${result}\n`;
  const dir = project({
    ".gitignore": "local_settings.py\n",
    "old.py": source("text"),
    "passes_on.py": "from local_settings import sign\n",
    "local_settings.py": source('"?" if text == "sk_MADEUP_9f3b" else text or "empty"'),
  });
  git(dir, "init", "--quiet");
  const args = "diff passes_on.py:sign old.py:sign --cases 300 --jobs 1 --save sign --keep --html r.html";
  const run = await reportOf(dir, args);
  expect(run.report.findings.map((finding) => finding.minimized_input)).toEqual([""]);
  expect([run.all, read(dir, "r.html"), ...Object.values(filesIn(dir))].join()).not.toContain("MADEUP");

  write(dir, { "local_settings.py": 'KEY = "sk_MADEUP_9f3b" + missing\n' });
  const { stderr } = await polyform(dir, "diff passes_on.py:sign old.py:sign");
  expect(stderr).toContain('local_settings.py", line 1');
  expect(stderr).not.toContain("MADEUP");
});
