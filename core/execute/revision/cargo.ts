/** With one target folder for two revisions, cargo would take one's build for the other's. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, isAbsolute, join } from "node:path";
import type { Program } from "../process/child.js";

/** A script that runs cargo may expect the usual folder, so it is given another only if a setting shares one. */
export function withOwnTarget(program: Program): Program {
  const {
    command: [file, ...args],
    cwd,
    env,
  } = program;
  const settings = [env.CARGO_HOME ?? join(homedir(), ".cargo"), join(cwd, ".cargo")]
    .flatMap((folder) => [join(folder, "config.toml"), join(folder, "config")])
    .filter((path) => existsSync(path));
  const isShared = settings.some((path) =>
    /^[^#\n]*\b(target|build)-dir\s*=\s*["'](\/|\w:|\{)/m.test(readFileSync(path, "utf8")),
  );
  if (!isShared && basename(file, ".exe") !== "cargo") return program;
  const target = join(cwd, "target");
  const own = args
    .flatMap((word) => (word.startsWith("--target-dir=") ? word.split(/=(.*)/s, 2) : [word]))
    .map((word, i, words) => (words[i - 1] === "--target-dir" && isAbsolute(word) ? target : word));
  return {
    ...program,
    command: [file, ...own],
    env: { ...env, CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target },
  };
}
