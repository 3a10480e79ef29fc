import { execFileSync, spawn, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { runResident } from "./resident.js";
import { quicken } from "./toolchains.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The bundle under test, which setup.ts makes unless the caller names one. */
export const DIST = process.env.POLYFORM_DIST ?? "only tests under test/ get a bundle";
export const CLI = join(DIST, "cli/index.js");
/** A folder that all the tests of this run share. */
export const SCRATCH = process.env.POLYFORM_SCRATCH;

/** The certificates that vitest.config.ts keeps from every other process. */
export const FOR_NPM = { NODE_EXTRA_CA_CERTS: process.env.TEST_CERTIFICATES || undefined };

/** In a run of a second or two, optimizing and collecting cost more than they save. */
export const SHORT_RUN = [
  "--no-opt",
  "--liftoff-only",
  "--min-semi-space-size=16",
  "--initial-old-space-size=256",
];

/** The arguments with which this Node runs a bundle's entry from a code cache: see precompiled.mjs. */
export function precompiled(entry) {
  const cache = join(SCRATCH, basename(dirname(entry)));
  return [
    ...SHORT_RUN,
    "--experimental-vm-modules",
    join(ROOT, "test/support/precompiled.mjs"),
    cache,
    entry,
  ];
}

/** A temporary folder with these files, removed after the test. Its path always holds a space. */
export function project(files = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "polyform test-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  write(dir, files);
  return dir;
}

/** A temporary copy of one of the repository's folders. */
export function copyOf(folder) {
  const dir = project();
  fs.cpSync(join(ROOT, folder), dir, { recursive: true });
  return dir;
}

export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(dir, name)), { recursive: true });
    fs.writeFileSync(join(dir, name), content);
  }
}

export const read = (dir, name) => fs.readFileSync(join(dir, name), "utf8");

/** Replaces text in a file, and fails if it is not there. */
export function edit(dir, name, from, to) {
  const text = read(dir, name);
  if (!text.includes(from)) throw new Error(`${name} does not hold ${from}`);
  write(dir, { [name]: text.replace(from, () => to) });
}

/** Every file below a folder, as { "relative/path": text }. */
export function filesIn(dir, folder = "fuzz") {
  if (!fs.existsSync(join(dir, folder))) return {};
  const paths = fs.readdirSync(join(dir, folder), { recursive: true }).map((name) => join(dir, folder, name));
  const files = paths.filter((path) => fs.statSync(path).isFile()).sort();
  return Object.fromEntries(
    files.map((path) => [relative(dir, path).replaceAll("\\", "/"), fs.readFileSync(path, "utf8")]),
  );
}

/** Starts a program. `done` gives { code, signal, stdout, stderr, all }. */
export function start(dir, command, args, env = {}, pipes = 3) {
  const forNpm = command === "npm" ? FOR_NPM : {};
  const stdio = Array(pipes).fill("pipe");
  const child = spawn(command, args, { cwd: dir, env: { ...process.env, ...forNpm, ...env }, stdio });
  child.stdin.end();
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) =>
      resolve({ code, signal, ...output, all: output.stdout + output.stderr }),
    );
  });
  return { child, output, done };
}

/** Starts the bundled CLI in a process of its own. `args` is an array, or one string to split at spaces. */
export const launch = (dir, args, env = {}) =>
  start(dir, process.execPath, [...precompiled(CLI), ...wordsOf(args)], env);

const wordsOf = (args) => (Array.isArray(args) ? args : args.split(" "));

/** Runs the bundled CLI, in a process that has run it before, unless `env` holds what Node reads at its start. */
export function polyform(dir, args, env = {}) {
  if (Object.keys(env).some((name) => name.startsWith("NODE_")))
    return start(dir, process.execPath, [CLI, ...wordsOf(args)], env).done;
  return runResident(CLI, dir, wordsOf(args), { ...process.env, ...env });
}

/** For this test, the resident CLI runs two jobs by default and not one. */
export function onTwoCores() {
  vi.stubEnv("TEST_CORES", "2");
}

/** Runs the CLI with --json, and adds the parsed `report`. */
export async function reportOf(dir, args, env = {}) {
  const run = await polyform(dir, [...wordsOf(args), "--json"], env);
  if (!run.stdout) throw new Error(`no report; exit ${run.code}: ${run.stderr}`);
  return { ...run, report: JSON.parse(run.stdout) };
}

/** Runs a script in a POSIX shell in which `polyform` starts the bundled CLI, for tests of its pipes and limits. */
export function pasteAndLaunch(dir, command, env = {}) {
  const cli = [process.execPath, ...SHORT_RUN, CLI].map((word) => `'${word}'`).join(" ");
  return start(dir, "bash", ["-c", `polyform() { ${cli} "$@"; }\n${command}`], env).done;
}

/** Hands its words, folder and environment to `paste`, waits for the exit code, and prints what the CLI did. */
const RELAY = `polyform() {
  local code
  printf '%s\\0' "$PWD" "$@" > "$TEST_RELAY/words"
  env -0 > "$TEST_RELAY/env"
  echo >&3
  read -r code <&3
  cat "$TEST_RELAY/stderr" >&2
  cat "$TEST_RELAY/stdout"
  return "$code"
}`;

/** Pastes a printed command into a POSIX shell in which `polyform` is a resident CLI. */
export function paste(dir, command, env = {}) {
  if (process.platform === "win32") return pasteAndLaunch(dir, command, env);
  const relay = project();
  const { child, done } = start(
    dir,
    "bash",
    ["-c", `${RELAY}\n${command}`],
    { ...env, TEST_RELAY: relay },
    4,
  );
  const listIn = (name) => read(relay, name).split("\0").slice(0, -1);
  const relayed = (async () => {
    for await (const _ of child.stdio[3]) {
      const [cwd, ...args] = listIn("words");
      const exported = Object.fromEntries(listIn("env").map((entry) => entry.split(/=(.*)/s, 2)));
      const { code, stdout, stderr } = await runResident(CLI, cwd, args, exported);
      write(relay, { stdout, stderr });
      child.stdio[3].write(`${code}\n`);
    }
  })();
  return relayed.then(() => done);
}

export function git(dir, ...args) {
  const identity = ["-c", "user.name=Polyform tests", "-c", "user.email=tests@example.invalid"];
  return execFileSync("git", [...identity, ...args], { cwd: dir, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Skips the test when a program is not on PATH. Under CI=true that is a failure instead. */
export function needs(context, ...programs) {
  const lookup = process.platform === "win32" ? "where" : "which";
  const missing = programs.filter((program) => spawnSync(lookup, [program]).status !== 0);
  if (missing.length === 0) return quicken(programs, SCRATCH);
  const why = `needs ${missing.join(" and ")} on PATH`;
  if (process.env.CI === "true") throw new Error(why);
  context.skip(why);
}
