/** What a side was refused, in a form that is the same on every side and machine. */
import { homedir } from "node:os";
import { isAbsolute, relative, sep } from "node:path";
import { allowanceFor } from "../../model/containment.js";
import { isWithin } from "../../model/paths.js";
import { clip } from "../protocol/wording.js";

// A recursive delete is refused once for each file.
const MOST_LISTED = 20;

/** `places` are real paths, each with what stands for it. The first that holds a path is used. */
export function portable(
  refusals: readonly string[],
  places: readonly (readonly [string, string])[],
): string[] {
  const short = (path: string): string => {
    const [folder, alias] = [...places, [homedir(), "~"]].find(([each]) => isWithin(each, path)) ?? [];
    const written = folder === undefined ? path : [alias, relative(folder, path)].filter(Boolean).join(sep);
    return written.replaceAll(sep, "/") || ".";
  };
  const all = refusals.map((refusal) =>
    refusal.replace(/(?<=^\w+ ).*/s, (subject) => (isAbsolute(subject) ? short(subject) : subject)),
  );
  return [...new Set(all)].sort().slice(0, MOST_LISTED);
}

/** Such as `"connect db:5432" was refused.`, and on a second line how to allow it. */
export function adviceOnRefusals(refusals: readonly string[]): string {
  const [first = ""] = refusals;
  const needed = new Map(refusals.toReversed().map((each) => [allowanceFor(each).split("=")[0], each]));
  const flags = [...needed.values()].map(allowanceFor).sort();
  const quoted = flags.map((word) => (/^[\w=./~-]+$/.test(word) ? word : JSON.stringify(clip(word))));
  return (
    `${JSON.stringify(clip(first))} was refused.\n` +
    `If that is safe to do on thousands of made-up inputs, add ${quoted.map((word) => `--allow ${word}`).join(" ")}, or allow = [...] to a saved comparison.`
  );
}
