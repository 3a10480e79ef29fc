import { git } from "../../../execute/git.js";
import { resolveRevision } from "../../../execute/revision/resolve.js";
import { UsageError } from "../../../model/errors.js";
import type { Against } from "../../../model/fields.js";
import type { Context } from "../../../model/options.js";

const USUAL_BRANCHES = ["origin/main", "origin/master", "main", "master"];

/** The revision that was named, or else the commit at which this branch left the default one. */
export async function baseOf(context: Context, name: string | undefined): Promise<Against> {
  const { cwd } = context;
  const named = await resolveRevision(context, cwd, name ?? "HEAD");
  if (name !== undefined) return named;
  const remote = await git(context, cwd, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  for (const branch of remote.ok ? [remote.output] : USUAL_BRANCHES) {
    const { ok, output } = await git(context, cwd, ["merge-base", "HEAD", branch]);
    if (ok) return { name: branch.replace(/^origin\//, ""), commit: output };
  }
  throw new UsageError(
    "git knows no default branch that this one started from.\nName the revision to compare with: --against REF. In a shallow clone, first run `git fetch --unshallow`.",
  );
}
