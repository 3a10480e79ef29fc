/** `cargo run` with LLVM's counters, and with the file that reads them, which the kit includes. */
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { adapterPath } from "../adapters.js";
import type { Program } from "../process/child.js";
import { ask, joined } from "./toolchain.js";

// The adapter reads the names of files from its own program, and has no zlib.
const RUST_FLAGS = [
  "-Cinstrument-coverage",
  "-Cllvm-args=-enable-name-compression=false",
  "--cfg=polyform_coverage",
];

export function forCargo(program: Program, folder: string): Program {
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
