/** How a project's copies of the adapters stand to those of this release. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  type AdapterCopy,
  findAdapterCopies,
  releasedVersion,
  withContent,
} from "../config/adapter-copies.js";
import { adapterPath } from "../execute/adapters.js";
import { HarnessError } from "../model/errors.js";
import type { Settings } from "../model/settings.js";

/** What the adapters of this release declare in `describe`. */
export const ADAPTER_VERSION = 3;

type Copy = Pick<AdapterCopy, "text" | "source">;

/** What `init --update` makes of a copy. */
export function currentText({ text, source }: Copy): string {
  return withContent(text, readFileSync(adapterPath(source), "utf8"));
}

export const isCurrent = (copy: Copy): boolean => currentText(copy) === copy.text;

/** Undefined for a copy that was edited. */
const versionOf = (copy: Copy): number | undefined =>
  isCurrent(copy) ? ADAPTER_VERSION : releasedVersion(copy.text);

/**
 * Version 1 wrote some values in other forms, and left parts of others out. Held against a later adapter,
 * equal values could differ and different ones agree. `theirs` are an unpacked revision's settings.
 */
export function requireSameForms(ours: Settings, theirs: Settings, revision: string): void {
  const adaptersIn = ({ root }: Settings): AdapterCopy[] =>
    findAdapterCopies(root, []).filter(({ role }) => role === "adapter");
  for (const old of adaptersIn(theirs).filter((copy) => (versionOf(copy) ?? 1) === 1)) {
    const versions = adaptersIn(ours)
      .filter(({ source }) => source === old.source)
      .map(versionOf);
    if (versions.length === 0 || versions.includes(1) || versions.includes(versionOf(old))) continue;
    throw new HarnessError(
      `nothing was compared: ${revision} has an older ${basename(old.path)}, which may write the same results in other forms.\n` +
        `Commit \`polyform init --update\` by itself, on top of ${revision}, and compare against that commit.`,
    );
  }
}
