import { UsageError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { git } from "../git.js";

export async function resolveRevision(context: Context, root: string, name: string): Promise<Against> {
  if (name.startsWith("-"))
    throw new UsageError(`"${name}" is no git revision. Give a branch, a tag or a commit.`);
  const shallow = await git(context, root, ["rev-parse", "--is-shallow-repository"]);
  if (!shallow.ok) {
    throw new UsageError(
      `--against needs a git repository, and git says: ${shallow.complaint}\nRun it in a clone of the project.`,
    );
  }
  const commitOf = async (revision: string): Promise<string | undefined> => {
    const { ok, output } = await git(context, root, [
      "rev-parse",
      "--verify",
      "--quiet",
      `${revision}^{commit}`,
    ]);
    return ok ? output : undefined;
  };
  const isShallow = shallow.output === "true";
  const [, base = name, steps = ""] = /^(.+?)((?:[~^]\d*)+)$/.exec(name) ?? [];
  // origin/HEAD is the default branch, whose parent is not the parent of HEAD.
  let commit = (await commitOf(name)) ?? (base === "HEAD" ? undefined : await commitOf(`origin/${name}`));
  const depth =
    1 +
    (steps.match(/[~^]\d*/g) ?? []).reduce(
      (sum, step) => sum + (step[0] === "~" ? Number(step.slice(1) || 1) : 1),
      0,
    );
  const wanted = base === "HEAD" ? ((await commitOf(base)) ?? base) : base.replace(/^origin\//, "");
  // --depth would make a full clone shallow.
  const fetch = ["fetch", "--no-tags", ...(isShallow ? [`--depth=${depth}`] : []), "origin", wanted];

  let complaint = "";
  if (!commit && context.fetchMissing && !/[:+*]/.test(wanted)) {
    const fetched = await git(context, root, fetch);
    if (fetched.ok) commit = await commitOf(`FETCH_HEAD${steps}`);
    else complaint = ` Fetching it failed: ${fetched.complaint}`;
  }
  if (commit) return { name, commit };
  throw new UsageError(
    isShallow
      ? `this clone is shallow and lacks the revision "${name}".${complaint}\n` +
          "Fetch the history with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; in a workflow, give actions/checkout `fetch-depth: 0`."
      : `git knows no revision "${name}".${complaint}\nCheck the name with \`git branch --all\` or \`git log\`, or run \`git fetch\`.`,
  );
}
