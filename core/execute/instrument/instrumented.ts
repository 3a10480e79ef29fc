/**
 * How a harness is started so that it can measure coverage. Its command stays as the user wrote it,
 * and the environment asks each toolchain for counters.
 */
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { adapterPath, bundledPath } from "../adapters.js";
import type { Program } from "../process/child.js";

/** For every harness, measured or not. A kit loads its language's probes from this folder when it needs them. */
export function withProbes(program: Program): Program {
  return { ...program, env: { ...program.env, POLYFORM_ADAPTERS: bundledPath("adapters") } };
}

/** All that an interpreted harness needs. It causes no build. */
export function askedForLines(program: Program): Program {
  // V8 counts blocks only in code that it compiles after it was asked to. Any command may lead to Node.
  const preload = `--require ${JSON.stringify(adapterPath("javascript/polyform-probes.cjs"))}`;
  const NODE_OPTIONS = joined(program.env.NODE_OPTIONS, preload);
  // Python runs the sitecustomize.py there first, which sees what a harness imports before its kit.
  const PYTHONPATH = [adapterPath("python/host/startup"), program.env.PYTHONPATH]
    .filter(Boolean)
    .join(delimiter);
  return withProbes({
    ...program,
    env: { ...program.env, POLYFORM_COVERAGE: "1", NODE_OPTIONS, PYTHONPATH },
  });
}

/** `folder` takes what a measured process writes as it ends, and must outlive it. */
export function instrumented(program: Program, folder: string): Program {
  const asked = askedForLines(program);
  // A script that builds may look for its program in the usual place, so only these two are given flags.
  const tool = basename(program.command[0], ".exe");
  if (tool === "go") return forGo(asked, folder);
  return tool === "cargo" ? forCargo(asked, folder) : asked;
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

/** What the command's own tool prints for these arguments, or nothing if it fails. */
function ask({ command: [tool], cwd, env }: Program, ...args: string[]): string {
  const { status, stdout } = spawnSync(tool, args, { cwd, env, encoding: "utf8", timeout: 30_000 });
  return status === 0 ? stdout.trim() : "";
}

function forGo(program: Program, folder: string): Program {
  // The variable hides what `go env -w` stored. Only atomic counters can be cleared.
  const own = ask(program, "env", "GOFLAGS");
  const GOFLAGS = joined(
    own,
    coveredPackages(program, /-coverpkg=(\S+)/.exec(own)?.[1]),
    "-cover -covermode=atomic",
  );
  return { ...program, env: { ...program.env, GOFLAGS, GOCOVERDIR: folder } };
}

/**
 * Go counts in the main module alone, and a harness with a go.mod of its own reaches the project through
 * `replace`. The user's own list is only added, since without the harness's package nothing is counted.
 */
function coveredPackages(program: Program, asked: string | undefined): string | undefined {
  const words = program.command.flatMap((word) => word.split(/(?<=^-C)=/));
  const there = {
    ...program,
    cwd: resolve(program.cwd, words.find((_, at) => words[at - 1] === "-C") ?? "."),
  };
  const manifest: GoManifest = JSON.parse(ask(there, "mod", "edit", "-json") || "{}");
  const local = (manifest.Replace ?? []).filter(({ New }) => !New.Version).map(({ Old }) => Old.Path);
  if (!manifest.Module || (local.length === 0 && !asked)) return undefined;
  const modules = [manifest.Module.Path, ...local].map((path) => `${path}/...`);
  return `-coverpkg=${[...modules, asked].filter(Boolean).join(",")}`;
}

interface GoManifest {
  readonly Module?: { readonly Path: string };
  readonly Replace?: readonly { Old: { Path: string }; New: { Version?: string } }[];
}

// The adapter reads the names of files from its own program, and has no zlib.
const RUST_FLAGS = [
  "-Cinstrument-coverage",
  "-Cllvm-args=-enable-name-compression=false",
  "--cfg=polyform_coverage",
];

function forCargo(program: Program, folder: string): Program {
  const [tool, ...given] = program.command;
  const end = given.includes("--") ? given.indexOf("--") : given.length;
  const own = given.slice(0, end).flatMap((word) => (word.startsWith("--") ? word.split(/=(.*)/s, 2) : word));
  const after = (flag: string): string | undefined => own.find((_, at) => own[at - 1] === flag);

  // With a folder of its own, neither this build nor the usual one makes the other stale.
  const usual = after("--target-dir") ?? targetFolder(program, after("--manifest-path")) ?? folder;
  const target = join(resolve(program.cwd, usual), "polyform-coverage");
  const args = own.map((word, at) => (own[at - 1] === "--target-dir" ? target : word));
  const profile = after("--profile") ?? (own.includes("--release") || own.includes("-r") ? "release" : "dev");
  const env = {
    ...program.env,
    ...rustFlags(program.env),
    // A plain link drops the objects that nothing calls, and with them every trace of their functions.
    [`CARGO_PROFILE_${profile.toUpperCase().replaceAll("-", "_")}_LTO`]: "thin",
    CARGO_TARGET_DIR: target,
    CARGO_BUILD_BUILD_DIR: target,
    POLYFORM_COVERAGE_SOURCE: adapterPath("rust/src/coverage.rs"),
    // Otherwise the harness and every build script would leave a profile in the project.
    LLVM_PROFILE_FILE: devNull,
  };
  return { ...program, command: [tool, ...args, ...given.slice(end)], env };
}

function targetFolder(program: Program, manifest: string | undefined): string | undefined {
  const place = manifest === undefined ? [] : ["--manifest-path", manifest];
  const metadata = ask(program, "metadata", "--no-deps", "--format-version=1", ...place);
  const quoted = /"target_directory":("(?:\\.|[^"\\])*")/.exec(metadata)?.[1];
  return quoted && JSON.parse(quoted);
}

/** Cargo reads only the first of these that is set. The last is added to the flags of its config files. */
function rustFlags({ CARGO_ENCODED_RUSTFLAGS: encoded, ...env }: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (encoded !== undefined)
    return { CARGO_ENCODED_RUSTFLAGS: [encoded, ...RUST_FLAGS].filter(Boolean).join("\x1f") };
  const name = env.RUSTFLAGS === undefined ? "CARGO_BUILD_RUSTFLAGS" : "RUSTFLAGS";
  return { [name]: joined(env[name], ...RUST_FLAGS) };
}
