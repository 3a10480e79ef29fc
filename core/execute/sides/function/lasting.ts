/** Keeps for later runs what a host has had from a compiler. A host may not write outside the run's folder. */

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ignoredAmong } from "../../../secrets/ignored.js";
import { addToCache, cacheFolder } from "../../user-cache.js";
import type { Workspace } from "../workspace.js";

const MOST_KEPT = 3000;
const WHOLE_ANSWER = /^[0-9a-f]{64}$/;

export const lastingFolder = (env: NodeJS.ProcessEnv): string => join(cacheFolder(env), "compiled");

/** An answer that may last names its `sources`. If git ignores one of them, it may hold a key, and is not kept. */
export function keepAnswers({ scratch, root, env }: Workspace): void {
  const [folder, lasting] = [join(scratch, "compiler"), lastingFolder(env)];
  const timeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const answers = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => WHOLE_ANSWER.test(name) && timeOf(join(folder, name)) > timeOf(join(lasting, name)))
    .flatMap((name) => {
      const text = readFileSync(join(folder, name), "utf8");
      const { sources }: { sources?: string[] } = JSON.parse(text);
      return sources ? [{ name, text, sources }] : [];
    });
  if (answers.length === 0) return;
  const ignored = ignoredAmong(
    root,
    answers.flatMap(({ sources }) => sources),
  );
  const kept = answers.filter(({ sources }) => !sources.some((path) => ignored.has(path)));
  addToCache(lasting, new Map(kept.map(({ name, text }) => [name, text])), MOST_KEPT);
}
