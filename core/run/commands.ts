import { runCommand } from "../execute/process/run-command.js";
import { quoteStderr } from "../execute/protocol/wording.js";
import { ConfigError, HarnessError, UsageError } from "../model/errors.js";
import { exitCodeOf } from "../model/exit-code.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import type { Saved } from "../store/store.js";
import { chooseFunctions, knownFunctions, unknownFunction } from "./choose-functions.js";
import { fuzzFunction } from "./fuzz-function.js";
import { parseArgument } from "./json-argument.js";
import { evaluateAgain, replaySaved, reportInput } from "./replay-saved.js";
import { conduct, type Run, recordError } from "./run.js";

export function fuzz(context: Context, flags: FuzzFlags): Promise<Report> {
  return conduct("fuzz", context, flags, async (run) => {
    noteUnreadable(run);
    const functions = await chooseFunctions(run);
    await replaySaved(
      run,
      savedFor(run, functions).filter(({ type }) => type === "acceptance"),
    );
    await fuzzAll(run, functions);
  });
}

export function check(context: Context, flags: FuzzFlags): Promise<Report> {
  return conduct("check", context, flags, async (run) => {
    const { plan, settings, report } = run;
    noteUnreadable(run);
    if (!(await passesChecks(run))) return;
    const fuzzes = settings.runOnCheck || plan.asksToFuzz;
    const functions = fuzzes || plan.functions.length > 0 ? await chooseFunctions(run) : [];
    const saved = savedFor(run, plan.functions);
    await replaySaved(run, saved);
    if (fuzzes) return fuzzAll(run, functions);
    if (saved.length > 0 || report.errors.length > 0) return;
    throw new ConfigError(
      "nothing was compared: run_on_check is false, and there are no conformance cases or counterexamples to replay.\n" +
        "Set run_on_check = true in [fuzz], or give --cases N.",
    );
  });
}

export interface ReplayFlags extends Pick<FuzzFlags, "function" | "jobs" | "against" | "failFast"> {
  readonly input?: string;
}

/** `names` are IDs, prefixes of IDs, or paths. With none, and no `input`, everything saved is replayed. */
export function replay(context: Context, names: readonly string[], flags: ReplayFlags): Promise<Report> {
  return conduct("replay", context, flags, async (run) => {
    const { store, plan, report } = run;
    report.plan = undefined;
    if (flags.input !== undefined) {
      const [name, ...more] = plan.functions;
      if (name === undefined || more.length + names.length > 0) {
        throw new UsageError(
          "--input goes with one --function and no ID: polyform replay --function NAME --input JSON",
        );
      }
      return replayInput(run, name, flags.input);
    }
    if (names.length === 0) noteUnreadable(run);
    const named = new Map(
      names.map((name) => store.find(name, context.cwd)).map((item) => [item.file, item]),
    );
    const saved = names.length > 0 ? [...named.values()] : savedFor(run, plan.functions);
    if (saved.length > 0 || report.errors.length > 0) return replaySaved(run, saved);
    const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
    throw new UsageError(
      `nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`,
    );
  });
}

function noteUnreadable({ store, report }: Run): void {
  for (const fault of store.faults) recordError(report, fault);
}

/** With no functions named, those of every function. */
function savedFor({ store, report }: Run, functions: readonly string[]): Saved[] {
  return store.all.filter(
    (saved) =>
      (functions.length === 0 || functions.includes(saved.content.function)) &&
      // A difference from another revision says nothing in a run that has no such revision.
      !(saved.type === "acceptance" && saved.content.against && !report.against),
  );
}

async function passesChecks(run: Run): Promise<boolean> {
  const { emit, signal } = run.context;
  for (const { name, command } of run.settings.checks) {
    if (run.isInterrupted) return false;
    emit({ type: "check-started", name, command });
    const { clean, how, output } = await runCommand(run.program(command), signal, (text) =>
      emit({ type: "check-output", text }),
    );
    if (run.isInterrupted) return false;
    const check = { name, command: [...command], passed: clean, ended: how, output: clean ? "" : output };
    run.report.checks.push(check);
    emit({ type: "check-finished", check });
    if (!clean) return false;
  }
  return true;
}

async function fuzzAll(run: Run, functions: string[]): Promise<void> {
  const { plan, report } = run;
  if (report.plan) report.plan.functions = functions;
  // Harnesses are started before the clock is, since their first answer may include a compile.
  await run.panel(functions[0] as string, report.against);
  const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
  const end = performance.now() + total;
  for (const [index, name] of functions.entries()) {
    if (run.isInterrupted || (plan.failFast && exitCodeOf(report) !== 0)) return;
    // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
    const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
    try {
      await fuzzFunction(run, name, share);
    } catch (error) {
      recordError(report, error);
    }
  }
}

async function replayInput(run: Run, name: string, text: string): Promise<void> {
  const { report } = run;
  const input = parseArgument("--input", text);
  const main = await run.main();
  const known = await knownFunctions(run);
  const seen = main.mayKnow(name) ? await evaluateAgain(run, name, { input }, report.against) : undefined;
  if (!seen && known.length > 0 && !(known.includes(name) && main.mayKnow(name)))
    throw new UsageError(unknownFunction(name, known));
  if (!seen) {
    throw new HarnessError(
      `nothing was compared: the harness calls this input invalid for ${name}.\n${quoteStderr(main.harness.lastStderr)}Check the function's name and the input's shape.`,
    );
  }
  if (!seen.kind && seen.comparison.compared < 2) {
    throw new HarnessError(
      `nothing was compared: fewer than two implementations of ${name} gave a result.\nRegister another, or add --against REF.`,
    );
  }
  report.replayed++;
  if (!seen.kind) {
    report.agreed = seen.comparison.groups;
    return;
  }
  const acceptance = run.acceptancesOf(name).covering(seen, report.against, input);
  if (acceptance) {
    acceptance.absorbed++;
    return;
  }
  reportInput(run, name, input, seen, report.against);
}
