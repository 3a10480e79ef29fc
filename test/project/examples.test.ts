import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { CARGO_LOCK } from "../../scripts/quick-builds.mjs";
import { example } from "../support/examples.js";
import {
  DIST,
  edit,
  FOR_NPM,
  git,
  needs,
  paste,
  polyform,
  project,
  ROOT,
  read,
  reportOf,
  start,
  write,
} from "../support/project.js";

const resultsOf = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ implementation, result }) => [implementation, result]));
const findingsIn = (report, name) => report.findings.filter((finding) => finding.function === name);

async function replayed(dir, name, input) {
  const { report } = await reportOf(dir, ["replay", "--function", name, "--input", JSON.stringify(input)]);
  return resultsOf(report.findings[0]);
}

const evaluation = (name, input) =>
  `${JSON.stringify({ schema_version: 1, operation: "evaluate", function: name, input })}\n`;

/** Whether a harness calls each request's input valid. */
function validities(dir, command, requests) {
  const [program, ...args] = command.split(" ");
  const stdout = execFileSync(program, args, { cwd: dir, input: requests, encoding: "utf8" });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).valid);
}

test("npm libraries differ on negated brackets and on pre-release order", async (context) => {
  needs(context, "npm");
  const dir = example("npm-libraries");
  await execa("npm", ["ci", "--prefer-offline", "--no-audit", "--no-fund"], { cwd: dir, env: FOR_NPM });
  // Both differences show by case 31. Each further finding costs seconds of shrinking.
  const { code, report } = await reportOf(dir, "fuzz --cases 40");
  expect(code).toBe(1);
  expect(findingsIn(report, "match_glob").map((each) => each.minimized_input.pattern)).toContain("[!a]");
  const pairs = findingsIn(report, "compare_versions").map((each) =>
    each.minimized_input.toSorted().join(" "),
  );
  expect(pairs).toContainEqual(expect.stringMatching(/-\d+[A-Za-z-]/));
  expect(await replayed(dir, "compare_versions", ["1.0.0-1a", "1.0.0-2"])).toEqual({
    "compare-versions": { ok: -1 },
    semver: { ok: 1 },
  });

  const command = read(dir, "README.md").match(/^polyform diff .*/m)[0];
  const direct = await paste(dir, `${command} --cases 2000 --fail-fast --json`);
  const [finding] = JSON.parse(direct.stdout).findings;
  expect(finding.minimized_input.join(" ")).toMatch(/-\d[a-c]/);
  expect(Object.keys(resultsOf(finding)).sort()).toEqual(["compare-versions", "semver"]);
});

test("python-and-node finds what its README says", async (context) => {
  needs(context, "python3");
  const page = read(ROOT, "examples/python-and-node/README.md");
  const command = page.match(/^polyform diff .*/m)[0];
  const { code, stdout } = await paste(project(), `${command} --cases 50 --fail-fast --json`);
  expect(code).toBe(1);
  const found = Object.fromEntries(
    JSON.parse(stdout).findings.map((each) => [each.minimized_input, resultsOf(each)]),
  );
  expect(found["a/"]).toEqual({ posixpath: { ok: "a" }, path: { ok: "a/" } });
  const slashes = JSON.parse((await paste(project(), `${command} --input '"//"' --json`)).stdout);
  expect(resultsOf(slashes.findings[0])).toEqual({ posixpath: { ok: "//" }, path: { ok: "/" } });
  const narrower = command.replace(/--regex .*/, page.match(/`(--regex .*?)`/)[1]);
  expect((await paste(project(), `${narrower} --cases 200 --no-coverage`)).code).toBe(0);
});

test("Java replaces an encoded surrogate once, and Node, Python and Go once a byte", async (context) => {
  needs(context, "go", "java", "javac", "python3");
  const dir = example("standard-libraries");
  // `java Peer.java` compiles it at every start, so only the ill-typed inputs are sent in that way.
  execFileSync("javac", ["-d", "classes", "Peer.java"], { cwd: dir });
  edit(dir, "polyform.toml", '"Peer.java"', '"-cp", "classes", "Peer"');
  const { code, report } = await reportOf(dir, "fuzz --cases 600 --jobs 1");
  expect(code).toBe(1);
  expect(report.findings.map((each) => each.minimized_input)).toContainEqual([0xed, 0xa0]);
  const illTyped = [null, "AA==", [256], [null], [1.5], [[1]]];
  const requests = illTyped.map((input) => evaluation("decode_utf8", input)).join("");
  for (const command of ["node harness.mjs", "python3 peer.py", "go run peer.go", "java Peer.java"]) {
    expect(validities(dir, command, requests), command).toEqual(illTyped.map(() => false));
  }
  const three = { ok: "\ufffd".repeat(3) };
  expect(await replayed(dir, "decode_utf8", [0xed, 0xa0, 0x80])).toEqual({
    "go/runes": three,
    "java/String": { ok: "\ufffd" },
    "node/Buffer": three,
    "python/bytes.decode": three,
  });
});

test("in Rust, strict against lossy shrinks to one byte and is accepted, and a planted bug still fails", async (context) => {
  needs(context, "cargo");
  const dir = example("rust-filenames");
  // With the adapter's dependencies it uses what is already compiled. Clippy compiles it with its own.
  const [, dependencies] = read(ROOT, "adapters/rust/Cargo.toml").split("[dependencies]\n");
  edit(dir, "Cargo.toml", 'serde_json = "1"\n', dependencies);
  cpSync(CARGO_LOCK, join(dir, "Cargo.lock"));
  expect((await polyform(dir, "check --cases 1")).all).toContain("decode_filename: 1 case");

  const { code, report } = await reportOf(dir, "fuzz --function decode_filename --cases 40 --seed 42");
  expect(code).toBe(1);
  expect(report.findings).toHaveLength(1);
  const [finding] = report.findings;
  expect(finding.minimized_input).toEqual({ bytes: [128], flags: 2048 });
  expect(resultsOf(finding)).toEqual({
    "decode.strict": { error: "InvalidEncoding" },
    "decode.lossy": { ok: "\ufffd" },
  });
  for (const input of [
    null,
    { bytes: [256], flags: 0 },
    { bytes: "a", flags: 0 },
    { bytes: [], flags: -1 },
  ]) {
    expect(validities(dir, "cargo run --quiet", evaluation("decode_filename", input))).toEqual([false]);
  }

  expect((await polyform(dir, ["resolve", finding.id, "--accept", "--reason", "Callers choose."])).code).toBe(
    0,
  );
  const accepted = await reportOf(dir, "check --cases 40");
  expect(accepted.code).toBe(0);
  expect(accepted.report.accepted[0].absorbed).toBeGreaterThan(0);

  edit(dir, "src/lib.rs", "checked_sub(128)", "checked_sub(127)");
  const planted = await reportOf(dir, "check --cases 40 --fail-fast");
  expect(planted.code).toBe(1);
  expect(planted.report.findings).toMatchObject([
    { status: "new", minimized_input: { bytes: [127], flags: 0 } },
  ]);
});

describe("the demo", () => {
  const CONFIG = "examples/node-builtins/polyform.toml";

  /** What a clone holds of the demo: no node_modules. */
  function clone() {
    const dir = project({
      "package.json": read(ROOT, "package.json"),
      "examples/.gitignore": read(ROOT, "examples/.gitignore"),
      "scripts/demo.mjs": read(ROOT, "scripts/demo.mjs"),
    });
    example("node-builtins", dir);
    cpSync(join(DIST, "cli"), join(dir, "dist/cli"), { recursive: true });
    return dir;
  }
  const demo = (dir) => start(dir, process.execPath, ["scripts/demo.mjs"]).done;

  test("shows where Node's built-ins differ, with findings that reproduce, and leaves the clone clean", async (context) => {
    needs(context, "git", "bash");
    const dir = clone();
    git(dir, "init");
    git(dir, "add", ".");
    git(dir, "commit", "-m", "Clone");
    const { code, stdout } = await demo(dir);
    expect([code, git(dir, "status", "--porcelain")]).toEqual([0, ""]);

    const printed = [...stdout.matchAll(/saved +(\S+)\n +repro +polyform (.*)/g)];
    expect(printed.length).toBeLessThanOrEqual(6);
    const [, file, flags] = printed[0];
    expect(await paste(dir, `polyform ${flags}`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(file),
    });

    const { report } = await reportOf(join(dir, "examples/node-builtins"), "list");
    const [mark] = findingsIn(report, "decode_utf8");
    expect(mark.minimized_input).toEqual([0xef, 0xbb, 0xbf]);
    expect(resultsOf(mark)).toEqual({
      Buffer: { ok: "\ufeff" },
      StringDecoder: { ok: "\ufeff" },
      TextDecoder: { ok: "" },
    });
    const [padding] = findingsIn(report, "decode_base64");
    expect(padding.minimized_input).toMatch(/^\w{2,4}=+$/);
    expect(resultsOf(padding)).toEqual({
      Buffer: { ok: expect.any(Array) },
      atob: { error: "InvalidCharacter", detail: expect.stringMatching(/character/) },
    });
    expect(findingsIn(report, "encode_utf8")).toEqual([]);

    // It succeeds again when what it finds is known.
    edit(dir, CONFIG, "cases = 3000", 'cases = 20\nfunctions = ["decode_base64"]');
    expect((await demo(dir)).code).toBe(0);
  });

  test.each([
    [
      "nothing is found",
      CONFIG,
      '[fuzz]\ncommand = ["node", "harness.mjs"]\nfunctions = ["encode_utf8"]\ncases = 1\n',
    ],
    ["the harness is broken", "examples/node-builtins/harness.mjs", "("],
    ["Polyform itself cannot start", "dist/cli/index.js", "("],
  ])("fails when %s", async (_, file, content) => {
    const dir = clone();
    write(dir, { [file]: content });
    const { code, stderr } = await demo(dir);
    expect(stderr).toContain("The demo failed");
    expect(code).toBe(1);
  });
});

test("gnu-and-busybox finds what its README says", async (context) => {
  if (process.platform !== "linux") context.skip("needs GNU's sort");
  needs(context, "busybox");
  const command = read(ROOT, "examples/gnu-and-busybox/README.md").match(/^polyform diff .*/m)[0];
  // A count in place of the usual time, so that a slow machine runs the same cases.
  const { code, stdout } = await paste(project(), `${command} --cases 100 --fail-fast --json`);
  expect(code).toBe(1);
  const [finding] = JSON.parse(stdout).findings;
  // The two lines show it in either order.
  expect(["0\n+1\n", "+1\n0\n"]).toContain(finding.minimized_input);
  expect(resultsOf(finding)).toMatchObject({
    gnu: { ok: { stdout: "+1\n0\n" } },
    busybox: { ok: { stdout: "0\n+1\n" } },
  });
});
