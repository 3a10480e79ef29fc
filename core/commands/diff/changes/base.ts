import { type GitAnswer, git } from "../../../execute/git.js";
import { resolveRevision } from "../../../execute/revision/resolve.js";
import { UsageError } from "../../../model/errors.js";
import type { Against } from "../../../model/fields.js";
import type { Context } from "../../../model/options.js";

const USUAL_BRANCHES = ["origin/main", "origin/master", "main", "master"];

/** A shallow clone gets a little more history, then more, and then all of it. */
const DEEPER = ["--deepen=1", "--deepen=200", "--unshallow"];

/** The last commit that HEAD shares with the revision that it is to be merged into. */
async function forkPoint(context: Context, into: string): Promise<Against> {
  const run = (...args: string[]): Promise<GitAnswer> => git(context, context.cwd, args);
  const tip = await resolveRevision(context, context.cwd, into);
  const head = (await run("rev-parse", "HEAD")).output;
  let [shared, complaint] = [await run("merge-base", head, tip.commit), ""];
  for (const deeper of context.fetchMissing ? DEEPER : []) {
    if (shared.ok || complaint) break;
    const fetched = await run("fetch", "--no-tags", deeper, "origin", head, tip.commit);
    if (!fetched.ok) complaint = ` Fetching more history failed: ${fetched.complaint}`;
    shared = await run("merge-base", head, tip.commit);
  }
  if (!shared.ok)
    throw new UsageError(
      `git knows no commit that the checkout shares with ${into}.${complaint}\nGive actions/checkout \`fetch-depth: 0\`, or set against.`,
    );
  // Nothing would seem to have changed, and that would be a pass.
  if (shared.output === head)
    throw new UsageError(
      `the checked-out commit is already part of ${into}, so it has no changes of its own.\nCheck out the pull request, or set against.`,
    );
  return { name: into === tip.commit ? shared.output : into, commit: shared.output };
}

/** The revision that was named, or else the commit at which this branch left `into`, or the default branch. */
export async function baseOf(context: Context, name: string | undefined, into?: string): Promise<Against> {
  if (name === undefined && into !== undefined) return forkPoint(context, into);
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
