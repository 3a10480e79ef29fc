import { relative } from "node:path";
import { findAdapterCopies } from "../../config/adapter-copies.js";
import type { CheckedHarness } from "../../execute/sides/harness/checked-harness.js";
import type { Remark } from "../../model/diagnosis.js";
import type { Settings } from "../../model/settings.js";
import { ADAPTER_VERSION, isCurrent } from "../../session/adapter-versions.js";

const FIX = "Run `polyform init --update`. An adapter is a copy, so no fix reaches it otherwise.";

export function oldAdapters({ root }: Settings, members: readonly CheckedHarness[]): Remark[] {
  const others = members.filter(
    ({ harness }) => (harness.description?.adapterVersion ?? 0) < ADAPTER_VERSION,
  );
  if (others.length === 0) return [];
  // A hand-written harness declares no version either, and has no copy.
  const commands = others.map(({ harness }) => harness.options.program.command);
  return findAdapterCopies(root, commands)
    .filter((copy) => copy.role === "adapter" && !isCurrent(copy))
    .map(({ path }) => ({ message: `${relative(root, path)} is an old adapter`, fix: FIX }));
}
