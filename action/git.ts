import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { foldersUp } from "../core/index.js";
import type { Checkout } from "./checkout.js";
import type { Job } from "./job.js";
import type { Origin } from "./origin.js";

/** The commits as the checkout has them, and as the event says where it does not. */
export function commitsOf(job: Job, { root }: Checkout, env: NodeJS.ProcessEnv): Origin["commits"] {
  const git = (...args: string[]): string | undefined => {
    try {
      const options = { env: { ...env, GIT_NO_LAZY_FETCH: "1" }, encoding: "utf8", stdio: "pipe" } as const;
      return execFileSync("git", ["--git-dir", join(root, ".git"), ...args], options).trim();
    } catch {
      // Without git on the runner, actions/checkout unpacks an archive of the event's commit.
      return undefined;
    }
  };
  const tested = git("rev-parse", "--verify", "HEAD") ?? job.sha;
  const { merge, head, base } = job.pullRequest ?? {};
  // The event's base may be older than the commit that GitHub merged into. A shallow checkout hides
  // a commit's parents from rev-parse, but the object itself still names them.
  const header = (merge === tested && tested && git("cat-file", "commit", tested)?.split("\n\n")[0]) || "";
  const [first, second] = header.match(/(?<=^parent )\w+$/gm) ?? [];
  return second ? { tested, merge, head: second, base: first } : { tested, merge, head, base };
}

/**
 * The variables under which git trusts the checkout. In a `container:` job it belongs to another
 * user, and the trust that actions/checkout gives it ends with that step. The setting goes in a
 * file that stands in for the global one, because git before 2.38 takes it from nowhere else.
 */
export function trusting(
  job: Job,
  { root, configPath }: Checkout,
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv {
  const home = env.HOME ?? homedir();
  const own = env.GIT_CONFIG_GLOBAL
    ? [env.GIT_CONFIG_GLOBAL]
    : [join(env.XDG_CONFIG_HOME || join(home, ".config"), "git/config"), join(home, ".gitconfig")];
  // The project may lie in a submodule, at any folder on the way up.
  const folders = [root, ...foldersUp(dirname(configPath)).filter(({ length }) => length > root.length)];
  const entries = (key: string, paths: string[]): string[] =>
    paths.map((path) => `\t${key} = ${JSON.stringify(path.replaceAll(sep, "/"))}`);
  const lines = ["[include]", ...entries("path", own), "[safe]", ...entries("directory", folders), ""];
  try {
    mkdirSync(job.temp, { recursive: true });
    const file = join(mkdtempSync(join(job.temp, "polyform-git-")), "config");
    writeFileSync(file, lines.join("\n"));
    return { GIT_CONFIG_GLOBAL: file };
  } catch {
    // Saving the report fails in the same folder, and warns of it.
    return {};
  }
}
