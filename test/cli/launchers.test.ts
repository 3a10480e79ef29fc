/** `cargo run` and `go run` build once, and nothing but the time shows that they are then left out. */
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectRefusal } from "../support/fixture.js";
import { edit, filesIn, needs, project, ROOT, read, reportOf, write } from "../support/project.js";
import { goFlags } from "../support/toolchains.js";

const MANIFEST =
  '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[features]\nother = []\n[workspace]\n';

const SOURCES = {
  cargo: { "app/Cargo.toml": MANIFEST, "app/src/main.rs": read(ROOT, "test/fixtures/launched/main.rs") },
  go: {
    "app/go.mod": "module app\n\ngo 1.20\n",
    "app/main.go": read(ROOT, "test/fixtures/launched/main.go"),
  },
};
const CARGO_RUN = ["cargo", "run", "-q", "--manifest-path", "app/Cargo.toml"];
const GO_RUN = ["go", "-C", "app", "run"];

/** Each candidate would be one more start of the same kind. */
const UNSHRUNK = 'shrink_time = "1ms"';

/** A project whose `cargo` or `go` is a script that counts its runs, and then is the real one. */
function launched(context, tool, files = {}) {
  needs(context, tool, "sh");
  const real = execFileSync("sh", ["-c", `command -v ${tool}`], { encoding: "utf8" }).trim();
  const dir = project({ ...SOURCES[tool], ...files });
  const script = (name, text) => {
    write(dir, { [name]: `#!/bin/sh\n${text}\n` });
    chmodSync(join(dir, name), 0o755);
  };
  script(
    `bin/${tool}`,
    `case "$*" in *" env GOOS"* | "env "*) ;; *) echo >> "${dir}/launches" ;; esac\nexec "${real}" "$@"`,
  );
  script("runner", 'BY_RUNNER=yes exec "$@"');
  const take = (name) => {
    const lines = existsSync(join(dir, name)) ? read(dir, name).split("\n").slice(0, -1) : [];
    rmSync(join(dir, name), { force: true });
    return lines;
  };
  const run = async (command, args, { more = "", env = {} } = {}) => {
    const words = JSON.stringify([`bin/${tool}`, ...command.slice(1)]);
    write(dir, {
      "polyform.toml": `[fuzz]\ncommand = ${words}\nfunctions = ["f", "dies"]\n${UNSHRUNK}\n${more}\n`,
    });
    const done = await reportOf(dir, args, {
      START_LOG: join(dir, "starts"),
      CARGO_TARGET_DIR: undefined,
      ...env,
    });
    return { ...done, launches: take("launches").length, starts: take("starts") };
  };
  return { dir, run };
}

/** The saved files, less what depends on how far shrinking got in its millisecond. */
const savedIn = (dir) =>
  Object.entries(filesIn(dir)).map(([path, text]) => {
    const { kind, minimized_input, outcomes, death, stderr } = JSON.parse(text);
    return { path, kind, minimized_input, outcomes, death, stderr };
  });

const OFF = { more: "build_once = false" };
const ONE_CASE = "fuzz --function f --cases 1";

describe.each([
  { tool: "cargo", command: [...CARGO_RUN, "--", "a b", "--config"], source: "app/src/main.rs" },
  { tool: "go", command: [...GO_RUN, ".", "a b", "-exec"], source: "app/main.go" },
])("$tool run", ({ tool, command, source }) => {
  test("gives the same files and starts without the launcher, sees an edit, and tells a compile error", async (context) => {
    const { dir, run } = launched(context, tool, { ".cargo/config.toml": '[env]\nSET = "by config"\n' });
    const on = await run(command, "fuzz --cases 4");
    const saved = savedIn(dir);
    rmSync(join(dir, "fuzz"), { recursive: true });
    const off = await run(command, "fuzz --cases 4", OFF);

    expect(on.report.findings.map(({ kind }) => kind).sort()).toEqual(["crash", "crash", "disagreement"]);
    expect(saved).toEqual(savedIn(dir));
    expect(JSON.stringify(saved)).toContain(tool === "go" ? "signal: killed" : "unused variable");
    expect(on.launches).toBeLessThanOrEqual(2);
    expect(off.launches).toBeGreaterThan(8);
    expect(new Set(on.starts)).toEqual(new Set(off.starts));
    expect(on.starts[0]).toContain('"a b"');

    // The files are those of the launcher. The edit mends the disagreement, and leaves the deaths.
    edit(dir, source, " = 3", " = 30");
    const { findings } = (await run(command, "replay")).report;
    expect(findings.map((each) => `${each.function} ${each.status}`).sort()).toEqual([
      "dies known",
      "dies known",
    ]);

    edit(dir, source, " = 30", " = missing_name");
    const broken = await run(command, "fuzz --function f --cases 1");
    await expectRefusal(dir, broken, 3, "the harness cannot be used", "missing_name");
    expect(broken.stderr).not.toContain("recorder");
  });
});

test("Cargo's other spellings are recognised, and a user's runner is kept", async (context) => {
  const { dir, run } = launched(context, "cargo", {
    "app/examples/other.rs": SOURCES.cargo["app/src/main.rs"],
  });
  const manifest = "--manifest-path=app/Cargo.toml";
  const setting = ["--config", 'env.SET="by flag"'];
  for (const command of [
    ["cargo", "--color", "never", ...setting, "run", manifest, "-p", "app", "--bin", "app"],
    ["cargo", "-q", "r", manifest, ...setting, "--example", "other"],
  ]) {
    const { launches, starts } = await run(command, "fuzz --function f --cases 3");
    expect([launches, starts.length]).toEqual([2, 4]);
    expect(starts[3]).toContain('"SET": "by flag"');
  }

  const host = /host: (.+)/.exec(execFileSync("rustc", ["-vV"], { encoding: "utf8" }))[1];
  for (const target of [host, "'cfg(all())'"]) {
    write(dir, { ".cargo/config.toml": `[target.${target}]\nrunner = ["./runner"]\n` });
    const { code, starts } = await run(CARGO_RUN, ONE_CASE);
    expect([code, starts.filter((line) => !line.includes("BY_RUNNER"))]).toEqual([0, []]);
  }
});

test("Go's other spellings are recognised, and a user's -exec is kept", async (context) => {
  const { dir, run } = launched(context, "go", { "app/more.go": "package main\n" });
  const files = await run(["go", "run", "-C=app", "-tags", "x", "main.go", "more.go", "last"], ONE_CASE);
  expect([files.code, files.launches]).toEqual([0, 1]);
  expect(files.starts[1]).toContain(`"main" ["last"] "${join(dir, "app")}"`);

  for (const { code, starts } of [
    await run([...GO_RUN, "-exec", "../runner", "."], ONE_CASE),
    await run([...GO_RUN, "."], ONE_CASE, { env: goFlags("-exec=../runner") }),
  ])
    expect([code, starts.filter((line) => !line.includes("BY_RUNNER"))]).toEqual([0, []]);
});

test("a peer whose build takes the place of the harness's leaves each side its own program", async (context) => {
  const { run } = launched(context, "cargo");
  const peer = `[[fuzz.peers]]\nname = "other"\ncommand = ${JSON.stringify([...CARGO_RUN, "--features", "other"])}`;
  const { report, launches } = await run(CARGO_RUN, ONE_CASE, { more: peer });
  const results = report.findings[0].outcomes.map(({ implementation, result }) => [
    implementation,
    result.ok,
  ]);
  expect(Object.fromEntries(results)).toMatchObject({ a: false, "other/a": true });
  expect(launches).toBe(2);
});

test("a build that outlasts startup_timeout is waited for once", async (context) => {
  const forever = "fn main() { loop { std::thread::park() } }";
  const { dir, run } = launched(context, "cargo", { "app/build.rs": forever });
  const late = await run(CARGO_RUN, ONE_CASE, { more: 'startup_timeout = "500ms"' });
  await expectRefusal(dir, late, 3, "gave no first answer within 500ms", "raise startup_timeout");
  expect(late.launches).toBe(1);
});
