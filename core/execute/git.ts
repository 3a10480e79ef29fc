import { execa } from "execa";
import { codeOf, Stopped, UsageError } from "../model/errors.js";
import type { Context } from "../model/options.js";

export interface GitAnswer {
  readonly ok: boolean;
  readonly output: string;
  readonly complaint: string;
}

export async function git(
  context: Context,
  cwd: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): Promise<GitAnswer> {
  const done = await execa("git", args, {
    cwd,
    env: { ...context.env, GIT_TERMINAL_PROMPT: "0", ...env },
    extendEnv: false,
    stdin: "ignore",
    reject: false,
    cancelSignal: context.signal,
    forceKillAfterDelay: 1000,
  });
  if (context.signal.aborted) throw new Stopped();
  if (codeOf(done) === "ENOENT") throw new UsageError("git was not found. Install it and put it on PATH.");
  return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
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
