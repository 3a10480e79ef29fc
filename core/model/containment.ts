/** What the targets of a comparison may do, and what becomes of an attempt at anything else. */
import { isAbsolute, relative, resolve, sep } from "node:path";
import { isArray } from "../json/value.js";
import { effectsOf, type Outcome, type Result } from "./result.js";

export const ALLOWANCE_FORM = '"network", "programs", "write=PATH" or "all"';

export function isAllowance(word: string): boolean {
  return /^(network|programs|all|write=[^\0]+)$/s.test(word);
}

/** Each is a verb and its subject, as in "connect 127.0.0.1:5432". */
export function refusalsIn(result: Result): string[] {
  const refused = effectsOf(result)?.get("refused");
  return isArray(refused) ? refused.map(String) : [];
}

/** Whether every side that took the input was refused something. What each would have done is then unknown. */
export function areAllStopped(outcomes: readonly Outcome[]): boolean {
  const isStopped = ({ result }: Outcome): boolean => refusalsIn(result).length > 0;
  return outcomes.some(isStopped) && outcomes.every((each) => isStopped(each) || "skip" in each.result);
}

/** The value of `--allow` that lets this attempt through. */
export function allowanceFor(refusal: string): string {
  const [, verb, subject = ""] = /^(\w+) (.*)$/s.exec(refusal) ?? [];
  if (verb === "connect" || verb === "listen") return "network";
  if (verb === "run") return "programs";
  if ((verb !== "write" && verb !== "delete") || subject === "?") return "all";
  // A tool that keeps a cache in the home folder needs the whole of its own folder there.
  return `write=${/^~\/\.(cache\/|config\/|local\/\w+\/)?[^/]+/.exec(subject)?.[0] ?? subject}`;
}

/** A value of `--allow` whose path starts from `cwd`, with one that starts from `root`. */
export function fromRoot(word: string, cwd: string, root: string): string {
  return word.replace(/(?<=^write=)[^~].*/s, (path) =>
    isAbsolute(path) ? path : relative(root, resolve(cwd, path)).replaceAll(sep, "/") || ".",
  );
}
