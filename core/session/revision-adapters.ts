/**
 * Versions of an adapter write some values in other forms, such as a set in another order. A revision
 * from before `init --update` would then differ from the working tree with no change to the code.
 */

import { realpathSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { type AdapterCopy, findAdapterCopies } from "../config/adapter-copies.js";
import type { LoadSettings } from "../execute/revision/harness.js";
import type { Settings } from "../model/settings.js";
import { settingsAt } from "./project.js";

const declaresVersion = ({ text }: AdapterCopy): boolean => /\bversion\b/.test(text);

/** By their paths from the project's folder. None outside it is ever written to. */
function adaptersIn({ root }: Settings): Map<string, AdapterCopy> {
  const real = realpathSync(root);
  const copies = findAdapterCopies(root, []).filter(
    ({ path, isAdapter }) => isAdapter && path.startsWith(real + sep),
  );
  return new Map(copies.map((copy) => [relative(real, copy.path), copy]));
}

/** Reads an unpacked revision's settings, and puts the working tree's adapters in place of its version 1. */
export function revisionLoader(ours: Settings): LoadSettings {
  return async (where) => {
    const theirs = await settingsAt(where);
    const old = [...adaptersIn(theirs)].filter(([, copy]) => !declaresVersion(copy));
    const current = old.length > 0 ? adaptersIn(ours) : undefined;
    for (const [name, { path }] of old) {
      const copy = current?.get(name);
      if (copy && declaresVersion(copy)) writeFileSync(path, copy.text);
    }
    return theirs;
  };
}
