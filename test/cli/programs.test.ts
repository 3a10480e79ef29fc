import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/fixture.js";
import {
  filesIn,
  git,
  needs,
  paste,
  polyform,
  project,
  read,
  reportOf,
  start,
  write,
} from "../support/project.js";

const resultsOf = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ implementation, result }) => [implementation, result]));

describe.skipIf(process.platform === "win32")("diff of programs", () => {
  test("shrinks a difference in a written file, gives a repro that works, and leaves the folder alone", async () => {
    const files = {
      "old.sh": "cat in.txt > out.txt",
      "new.sh": "tr -d 7 < in.txt > out.txt",
      "cases.jsonl": '{"files":{"in.txt":"one\\n1975\\n"}}\n',
    };
    const dir = project(files);
    const { code, report } = await reportOf(dir, [
      "diff",
      "run:sh old.sh",
      "run:sh new.sh",
      "--samples",
      "cases.jsonl",
      "--cases",
      "1",
    ]);
    expect(code).toBe(1);
    const [finding] = report.findings;
    expect(finding.minimized_input).toEqual({ files: { "in.txt": "7" } });
    expect(resultsOf(finding).new).toEqual({ ok: { stdout: "", files: { "out.txt": "" } } });
    expect((await paste(dir, finding.repro)).code).toBe(1);
    expect(filesIn(dir, ".")).toEqual(files);
  });

  test("with no system layer, no drawn, explored or shrunk argument leads outside, though the samples invite it", async () => {
    // The programs only write down what they were given.
    const record = 'printf "%s\\0" "$@" >> "$LOG"';
    const samples = [
      ["-o", "a/b"],
      ["--output=./x.y", "-C", "."],
      ["-oa", "1..2"],
    ];
    const dir = project({
      "a.sh": record,
      "b.sh": `${record}; case "$*" in *./x*) echo differs;; esac`,
      "cases.jsonl": samples.map((args) => JSON.stringify({ args })).join("\n"),
    });
    const command = ["diff", "run:sh a.sh", "run:sh b.sh", "--samples", "cases.jsonl", "--cases", "150"];
    const { code, report } = await reportOf(dir, command, {
      LOG: join(dir, "log"),
      POLYFORM_CONFINEMENT: "off",
    });
    expect(code).toBe(1);
    expect(report.functions[0].invalid).toBeGreaterThan(0);
    const seen = [...new Set(read(dir, "log").split("\0"))];
    expect(seen.length).toBeGreaterThan(50);
    expect(seen.filter((word) => /(^|=|^-\w*)[/\\~]|\.\.($|\/)/.test(word))).toEqual([]);
  });

  test("--jobs 1 runs a program on one input at a time, in exploring too", async () => {
    const dir = project({ "a.sh": 'printf "<" >> "$LOG"; sleep 0.02; printf ">" >> "$LOG"; cat' });
    const flags = "--regex [a-z]+ --cases 2 --explore 8 --jobs 1".split(" ");
    const env = { LOG: join(dir, "log"), POLYFORM_CONFINEMENT: "off" };
    expect((await polyform(dir, ["diff", "run:sh a.sh", "run:cat", ...flags], env)).code).toBe(0);
    expect(read(dir, "log")).toMatch(/^(<>){5,}$/);
  });

  test("a sanitizer's report is a crash, even when both programs have it", async (context) => {
    needs(context, "cc");
    const dir = project({
      "a.c": "int main(int n, char **v) { volatile int most = 2147483647; most += n; return 0; }",
    });
    await start(dir, "cc", ["-fsanitize=undefined", "a.c", "-o", "tool"]).done;
    const { report } = await reportOf(dir, ["diff", "a=run:./tool", "b=run:./tool", "--input", '""']);
    expect(resultsOf(report.findings[0]).a).toEqual({
      crash: "the program was killed by SIGABRT",
      detail: expect.stringContaining("signed integer overflow"),
    });
  });

  test("a missing program, and programs that refuse everything, are exit 3", async () => {
    const dir = project();
    const diff = (...targets) => polyform(dir, ["diff", ...targets, "--regex", "a+", "--cases", "5"]);
    await expectRefusal(dir, await diff("run:cat", "run:./build/cat"), 3, "not found", "Build it first");
    await expectRefusal(dir, await diff("a=run:false", "b=run:false"), 3, "exit_1");
  });

  test("--against runs the revision's script, and never the working tree's twice", async () => {
    const dir = project({ "bin/tool": "#!/bin/sh\ncat\n" });
    chmodSync(join(dir, "bin/tool"), 0o755);
    git(dir, "init", "-q");
    git(dir, "add", ".");
    git(dir, "commit", "-qm", "First");
    const flags = ["--against", "HEAD", "--regex", "[a-c]{1,3}", "--cases", "10", "--explore", "0"];
    const against = (target) => reportOf(dir, ["diff", target, ...flags]);
    expect((await against("run:bin/tool")).code).toBe(0);
    write(dir, { "bin/tool": "#!/bin/sh\ntr b B\n", "new.sh": "cat" });
    for (const target of ["run:bin/tool", `run:sh '${dir}/bin/tool'`])
      expect((await against(target)).report.findings).toMatchObject([{ minimized_input: "b" }]);
    await expectRefusal(dir, await against("run:cat"), 2, "compared with itself");
    await expectRefusal(dir, await against("run:sh new.sh"), 3, "HEAD has no new.sh");
  });
});
