import { relative } from "node:path";
import { findAdapterCopies } from "../../config/adapter-copies.js";
import type { CheckedHarness } from "../../execute/sides/harness/checked-harness.js";
import type { Remark } from "../../model/diagnosis.js";
import type { Settings } from "../../model/settings.js";

/** What the adapters of this release declare in `describe`. */
export const ADAPTER_VERSION = 2;

const FIX = "Run `polyform init --update`. An adapter is a copy, so no fix reaches it otherwise.";

export function oldAdapters(settings: Settings, members: readonly CheckedHarness[]): Remark[] {
  const remarks: Remark[] = [];
  let mayBeFirstVersion = false;
  for (const { harness } of members) {
    const version = harness.description?.adapterVersion;
    if (version === undefined) mayBeFirstVersion ||= harness.can("sweep");
    else if (version < ADAPTER_VERSION) {
      const message = `${harness.options.name} has an old adapter: version ${version}, where the current one is ${ADAPTER_VERSION}`;
      remarks.push({ message, fix: FIX });
    }
  }
  if (!mayBeFirstVersion) return remarks;
  // Version 1 declares nothing, just as a hand-written harness does, so only its file tells them apart.
  const commands = members.map(({ harness }) => harness.options.program.command);
  for (const { path, text, isAdapter } of findAdapterCopies(settings.root, commands)) {
    if (!isAdapter || /\bversion\b/.test(text)) continue;
    const message = `${relative(settings.root, path)} is an old adapter: version 1, where the current one is ${ADAPTER_VERSION}`;
    remarks.push({ message, fix: FIX });
  }
  return remarks;
}
