import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Options } from "execa";
import { codeOf, Stopped, UsageError } from "../model/errors.js";
import type { Context } from "../model/options.js";

export interface GitAnswer {
  readonly ok: boolean;
  readonly output: string;
  readonly complaint: string;
}

const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|IMPLICIT_WORK_TREE)$/i;

/** Git gives these to a hook. They hold only in the folder where the hook starts. */
export function withoutRepository(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}

/** False where the user keeps the repository apart from its files, and the variables say where. */
function isFoundFrom(folder: string, env: NodeJS.ProcessEnv): boolean {
  if (isAbsolute(env.GIT_DIR ?? "") && isAbsolute(env.GIT_WORK_TREE ?? "")) return false;
  return (
    existsSync(join(folder, ".git")) || (folder !== dirname(folder) && isFoundFrom(dirname(folder), env))
  );
}

function optionsFor(
  context: Context,
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): Pick<Options, "cwd" | "env" | "extendEnv" | "reject" | "cancelSignal" | "forceKillAfterDelay"> {
  return {
    cwd,
    env: {
      ...(isFoundFrom(cwd, context.env) ? withoutRepository(context.env) : context.env),
      ...context.gitEnv,
      GIT_TERMINAL_PROMPT: "0",
      ...env,
    },
    extendEnv: false,
    reject: false,
    cancelSignal: context.signal,
    forceKillAfterDelay: 1000,
  };
}

export async function git(
  context: Context,
  cwd: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<GitAnswer> {
  // Most runs never need git, and the library takes long to load.
  const { execa } = await import("execa");
  const done = await execa("git", args, { ...optionsFor(context, cwd, env), stdin: "ignore" });
  if (context.signal.aborted) throw new Stopped();
  if (codeOf(done) === "ENOENT") throw new UsageError("git was not found. Install it and put it on PATH.");
  return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
}

/** The paths that a command lists under `-z`. */
export async function gitPaths(context: Context, cwd: string, args: readonly string[]): Promise<string[]> {
  return (await git(context, cwd, args)).output.split("\0").filter(Boolean);
}

/** From `top`, the files of the working tree that git does not ignore. A deleted one is listed until that is staged. */
export function unignoredFiles(context: Context, top: string): Promise<string[]> {
  return gitPaths(context, top, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
}

/** The contents of files by their object IDs, through one process. One that git cannot give is left out. */
export async function blobs(
  context: Context,
  cwd: string,
  ids: readonly string[],
): Promise<Map<string, Buffer>> {
  const { execa } = await import("execa");
  const input = ids.map((id) => `${id}\n`).join("");
  const options = {
    ...optionsFor(context, cwd),
    input,
    encoding: "buffer",
    stripFinalNewline: false,
  } as const;
  const { stdout } = await execa("git", ["cat-file", "--batch"], { ...options, maxBuffer: 2 ** 30 });
  if (context.signal.aborted) throw new Stopped();
  const output = Buffer.from(stdout.buffer, stdout.byteOffset, stdout.length);
  const found = new Map<string, Buffer>();
  // Each is a line "ID blob SIZE", then its bytes and a line end; or only a line "ID missing".
  for (let at = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", at)) {
    const [id = "", , size] = output.toString("latin1", at, end).split(" ");
    at = end + 1 + (size ? Number(size) + 1 : 0);
    if (size && at <= output.length) found.set(id, output.subarray(end + 1, at - 1));
  }
  return found;
}

/** Undefined outside a repository, or without git. */
export async function currentCommit(context: Context, cwd: string): Promise<string | undefined> {
  try {
    const { ok, output } = await git(context, cwd, ["rev-parse", "--verify", "--quiet", "HEAD"]);
    return ok ? output : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
