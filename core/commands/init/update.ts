/**
 * `polyform init --update`: replaces a project's copies of the adapters, and rewrites the stored results that the
 * new ones write in another form. That takes running both, so if any step fails, every file is put back.
 */
import { lstatSync, readFileSync, rmSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type AdapterCopy, findAdapterCopies, releasedVersion } from "../../config/adapter-copies.js";
import { HarnessError, PolyformError, Stopped, UsageError } from "../../model/errors.js";
import type { FileChange, InitResult, InitUser, ResultChange } from "../../model/init.js";
import type { Context } from "../../model/options.js";
import type { Outcome } from "../../model/result.js";
import { readText } from "../../model/text-file.js";
import { currentText, isCurrent } from "../../session/adapter-versions.js";
import { openProject, type Project, settingsAt } from "../../session/project.js";
import type { Saved } from "../../store/store.js";
import { replaceWhole } from "../../store/write-file.js";
import { create, update, writing } from "./files.js";
import { type Migration, migrationsOf, recordAfter, recordBefore } from "./stored-results.js";

const WITHOUT_MIGRATING =
  "To update without migrating, move the folders of saved files out of the project, and back afterwards.";

/** The changes so far, with the means to undo them. */
class Transaction {
  readonly changes: FileChange[] = [];
  readonly advice: string[] = [];
  private readonly undo: (() => unknown)[] = [];

  constructor(readonly cwd: string) {}

  change(path: string, write: () => FileChange): void {
    const old = lstatSync(path, { throwIfNoEntry: false }) && readFileSync(path);
    this.changes.push(write());
    this.undo.unshift(() => (old ? replaceWhole(path, old) : rmSync(path)));
  }

  rollBack(): void {
    for (const step of this.undo) step();
  }
}

export async function updateAdapters(context: Context, user: InitUser): Promise<InitResult> {
  const { root, command = [], peers } = await settingsAt(context);
  const copies = findAdapterCopies(root, [command, ...peers.map((peer) => peer.command)]);
  const kit = copies.filter(({ role }) => role !== "probes");
  if (kit.length === 0) {
    throw new UsageError(
      `there is no copy of an adapter in ${root}, so nothing was updated.\n` +
        "A hand-written harness needs none. A copy is known by its opening comment, so put that back if it was removed.",
    );
  }
  const adapters = kit.filter(({ role }) => role === "adapter");
  // An adapter that was not recognized stays old, and still needs its probes.
  const probes = copies.filter(
    ({ role, path }) => role === "probes" && adapters.some((each) => dirname(each.path) === dirname(path)),
  );
  const migrates = !adapters.every(isCurrent);
  const transaction = new Transaction(context.cwd);
  let advice =
    "Saved results are migrated by running the harness with its old adapter first. Mend it, then run init again.";
  try {
    const before = migrates ? await recordBefore(context) : undefined;
    // The probes go first: Go's do not compile with the new adapter, and the old one runs without them.
    for (const copy of probes) remove(copy, transaction);
    for (const copy of kit) replace(copy, transaction);
    advice =
      "The harness does not run with the new adapter. If it needs edits that you made to the old one, move them into the harness.";
    if (before?.size) {
      const after = await recordAfter(context, before);
      // Opened anew, so that a file which was edited meanwhile keeps the edit.
      const project = await openProject(context);
      for (const migration of await migrationsOf(project, before, after))
        rewrite(project, migration, transaction);
    }
    if (context.signal.aborted) throw new Stopped();
  } catch (error) {
    transaction.rollBack();
    if (error instanceof HarnessError) error.message += `\n${advice}\n${WITHOUT_MIGRATING}`;
    if (error instanceof PolyformError) error.message = `nothing was updated: ${error.message}`;
    throw error;
  }
  for (const change of transaction.changes) user.tell(change);
  const did = (how: FileChange["how"]): boolean => transaction.changes.some((change) => change.how === how);
  return {
    advice: [
      ...transaction.advice,
      ...(did("migrated")
        ? ["Read the migrated results: the new adapter may show parts of a value that the old one left out."]
        : []),
      did("updated") || did("removed")
        ? "Run `polyform doctor` and `polyform check`, then commit."
        : "Every adapter is the current one.",
    ],
  };
}

function replace({ path, text, source }: AdapterCopy, transaction: Transaction): void {
  const { cwd } = transaction;
  if (isCurrent({ text, source })) {
    transaction.changes.push({ type: "file", how: "current", file: relative(cwd, path) });
    return;
  }
  const edit = (now: string = ""): string => {
    if (!releasedVersion(now)) keepEdited(path, transaction);
    return currentText({ text: now, source });
  };
  transaction.change(path, () => update(path, edit, cwd));
}

function remove({ path }: AdapterCopy, transaction: Transaction): void {
  if (!releasedVersion(readText(path).text)) keepEdited(path, transaction);
  transaction.change(path, () =>
    writing(path, transaction.cwd, () => {
      rmSync(path);
      return "removed";
    }),
  );
}

function keepEdited(path: string, transaction: Transaction): void {
  const { cwd } = transaction;
  let backup = `${path}.orig`;
  for (let n = 2; lstatSync(backup, { throwIfNoEntry: false }); n++) backup = `${path}.orig${n}`;
  transaction.change(backup, () => create(backup, readFileSync(path), cwd));
  transaction.advice.push(
    `${relative(cwd, backup)} is your copy, which is not as any release wrote it. Carry over the edits that you still need, then delete it.`,
  );
}

function rewrite(
  { store, settings }: Project,
  { saved, migrated }: Migration,
  transaction: Transaction,
): void {
  const path = resolve(settings.root, saved.file);
  const file = relative(transaction.cwd, path);
  const old = resultsIn(saved);
  const results = resultsIn(migrated).flatMap(({ implementation, result }, at): ResultChange[] => {
    const from = old[at]?.result;
    return from && from !== result ? [{ name: implementation, from, to: result }] : [];
  });
  transaction.change(path, () => {
    if (migrated.type === "conformance") store.conformance.rewrite(saved.file, migrated.content);
    else if (migrated.type === "acceptance") store.acceptances.rewrite(saved.file, migrated.content);
    else store.counterexamples.rewrite(saved.file, migrated.content);
    return { type: "file", how: "migrated", file, results };
  });
  if (
    saved.type === "acceptance" &&
    migrated.type === "acceptance" &&
    saved.content.when !== migrated.content.when
  ) {
    transaction.advice.push(
      `${file} had a condition that does not fit the new results, so only its own input was carried over:\n    ${saved.content.when}\nCorrect "when", or accept anew what \`polyform check\` now reports.`,
    );
  }
}

function resultsIn({ type, content }: Saved): readonly Outcome[] {
  return type === "conformance"
    ? [{ implementation: "expected", result: content.expected }]
    : content.outcomes;
}
