/** Runs the stored inputs with the old adapters and with the new, for `migrate.ts` to decide on. */
import { sameResult } from "../../compare/comparison.js";
import { loadConditions } from "../../compare/condition/condition.js";
import { printJson } from "../../json/print.js";
import { type Json, toJson } from "../../json/value.js";
import { CorpusError, HarnessError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import type { Outcome } from "../../model/result.js";
import { needsVariables, secretsOf } from "../../secrets/secrets.js";
import { outcomesInForm } from "../../session/exact-form.js";
import { openProject, type Project } from "../../session/project.js";
import { quietly } from "../../session/quietly.js";
import type { Session } from "../../session/session.js";
import type { Saved } from "../../store/store.js";
import {
  type Judge,
  migrateAcceptance,
  migrateConformance,
  migrateCounterexample,
  type Runs,
} from "./migrate.js";

/** A result that changes from run to run must not pass for one that the adapter changed. */
const REPEATS = 3;

/** The outcomes of each run of each stored input, by `keyOf`. */
export type Recording = ReadonlyMap<string, readonly (readonly Outcome[])[]>;

export interface Migration {
  readonly saved: Saved;
  /** The file with its new content. */
  readonly migrated: Saved;
}

function inputOf({ type, content }: Saved): Json | undefined {
  return type === "counterexample" ? content.minimized_input : content.input;
}

const keyOf = (saved: Saved): string => printJson([saved.content.function, inputOf(saved) ?? null]);

/** The files whose results an adapter wrote. Another revision has its own adapter, and `diff` has none. */
function writtenByAdapters({ store, settings }: Project): Saved[] {
  return store.all.filter(
    (saved) =>
      inputOf(saved) !== undefined &&
      !settings.comparisons.has(saved.content.function) &&
      (saved.type === "conformance" || !saved.content.against),
  );
}

/** Runs the stored inputs with the old adapters. Version 2 can also write as version 1 did, and the files may be that old. */
export async function recordBefore(context: Context): Promise<Recording> {
  const project = await openProject(context);
  // There is no second chance for a file that is passed over now.
  if (project.store.faults[0]) throw project.store.faults[0];
  for (const { file, content } of writtenByAdapters(project)) {
    const missing = secretsOf(context).missingFrom(content);
    if (missing.length > 0)
      throw new CorpusError(
        `${file} cannot be migrated: ${needsVariables(missing)}.\nSet that, or delete the file.`,
      );
  }
  return record(project, async (session, name, input) => {
    const own = await outcomesOf(session, name, input);
    const isVersion2 = [await session.harnesses.main(), ...(await session.harnesses.peers())].some(
      ({ harness }) => harness.description?.adapterVersion === 2,
    );
    const first = isVersion2 && own.length > 0 ? await outcomesInForm(session, name, input, "v1") : undefined;
    return first ? [own, first] : [own];
  });
}

/** Runs the stored inputs with the new adapters. One whose results have changed runs again, in new processes. */
export async function recordAfter(context: Context, before: Recording): Promise<Recording> {
  return record(await openProject(context), async (session, name, input, key) => {
    const runs = [await outcomesOf(session, name, input)];
    const rules = session.settings.rulesFor(name);
    const isAsBefore = (before.get(key) ?? []).every((outcomes) =>
      outcomes.every(
        ({ result }, at) => "skip" in result || sameResult(result, runs[0]?.[at]?.result ?? result, rules),
      ),
    );
    while (!isAsBefore && runs.length < REPEATS) runs.push(await outcomesOf(session, name, input, true));
    return runs;
  });
}

async function record(
  project: Project,
  run: (session: Session, name: string, input: Json, key: string) => Promise<(readonly Outcome[])[]>,
): Promise<Recording> {
  const recording = new Map<string, (readonly Outcome[])[]>();
  const items = new Map(writtenByAdapters(project).map((saved) => [keyOf(saved), saved]));
  if (items.size === 0) return recording;
  const activity = {
    activity: "replaying",
    subject: "saved inputs",
    done: () => recording.size,
    total: items.size,
  } as const;
  return quietly(project.context, { jobs: "1" }, (session) =>
    session.monitor.during(activity, async () => {
      for (const [key, saved] of items) {
        const name = saved.content.function;
        try {
          const isKnown = await session.harnesses.mayKnow(name);
          recording.set(key, isKnown ? await run(session, name, inputOf(saved) ?? null, key) : []);
        } catch (error) {
          throw error instanceof HarnessError
            ? new HarnessError(`replaying ${saved.file}: ${error.message}`)
            : error;
        }
      }
      return recording;
    }),
  );
}

/** An invalid input has no outcomes. */
async function outcomesOf(
  { harnesses }: Session,
  name: string,
  input: Json,
  fresh: boolean = false,
): Promise<readonly Outcome[]> {
  const executor = await harnesses.executorFor(name);
  return (await executor.execute({ input }, { fresh }))?.outcomes ?? [];
}

/** The files to rewrite. One is among them only if every run with the new adapters gives it the same content. */
export async function migrationsOf(
  project: Project,
  before: Recording,
  after: Recording,
): Promise<Migration[]> {
  const compile = await loadConditions();
  return writtenByAdapters(project).flatMap((saved) => {
    const judge = {
      rules: { ...project.settings.rulesFor(saved.content.function), assume: undefined },
      compile,
    };
    const input = inputOf(saved) ?? null;
    const runs = after.get(keyOf(saved)) ?? [];
    // The old adapter's own form is tried first, and then that of version 1.
    for (const old of before.get(keyOf(saved)) ?? []) {
      const candidates = runs.map((outcomes) =>
        migrate(saved, { input, before: old, after: outcomes }, judge),
      );
      const [migrated] = candidates;
      if (migrated && new Set(candidates.map((each) => printJson(toJson(each)))).size === 1)
        return { saved, migrated };
    }
    return [];
  });
}

function migrate(saved: Saved, runs: Runs, judge: Judge): Saved | undefined {
  let content: Saved["content"] | undefined;
  if (saved.type === "conformance") content = migrateConformance(saved.content, runs, judge);
  else if (saved.type === "acceptance") content = migrateAcceptance(saved.content, runs, judge);
  else content = migrateCounterexample(saved.content, runs, judge);
  return content && ({ ...saved, content } as Saved);
}
