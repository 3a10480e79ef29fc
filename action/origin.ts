import { dirname, posix } from "node:path";
import * as z from "zod";
import { type Checkout, wayFrom } from "./checkout.js";

const commit = z
  .string()
  .regex(/^\w{1,64}$/)
  .optional();

/**
 * Where a report came from, stored in it under `github`. The step that merges shards may have no
 * checkout, and learns all of this from them. Paths are from the top of the repository.
 */
export const originSchema = z.object({
  /** Where the repro commands work. */
  directory: z.string(),
  /** The folder of polyform.toml, from which the report's files count. */
  project: z.string(),
  /** The `--config` of the repro commands. */
  config: z.string().optional(),
  commits: z.object({ tested: commit, merge: commit, head: commit, base: commit }),
  /** The step's key and attempt, which tell a shard's re-run from another shard. */
  step: z.string(),
  attempt: z.number(),
  /** The name that the artifact was to have. */
  artifact: z.string(),
  /** Whether this is the merge of other reports. */
  merged: z.boolean().optional(),
});
export type Origin = z.output<typeof originSchema>;
export type Place = Pick<Origin, "directory" | "project" | "config" | "commits">;

export function placeOf(checkout: Checkout, commits: Place["commits"]): Place {
  return {
    directory: wayFrom(checkout.root, checkout.cwd),
    project: wayFrom(checkout.root, dirname(checkout.configPath)),
    config: checkout.config,
    commits,
  };
}

/** A report's file from the top of the repository, or undefined if it lies outside. */
export function repositoryPath({ project }: Place, file: string): string | undefined {
  const path = posix.join(project, file);
  const isOutside =
    /^(\/|[a-z]:\/)/i.test(file) || path.split(/[/\\]/).includes("..") || posix.isAbsolute(path);
  return isOutside ? undefined : path;
}

/** A report's file inside the artifact. One path that the client refuses would fail the whole upload. */
export function artifactPath(place: Place, file: string): string {
  const folders = file.split("/").filter((name) => name !== "..");
  const path = repositoryPath(place, file) ?? posix.join("outside-repository", ...folders.slice(-2));
  return path.replace(/["<>|*?:\\\r\n]/g, (character) =>
    Buffer.from(character).toString("hex").replace(/^/, "%"),
  );
}
