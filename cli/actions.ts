/** Flags in; terminal text, report files and the exit code out. */
import { setFlagsFromString } from "node:v8";
import * as core from "../core/index.js";
import { asJson, type Errors, errorOf, failureAsJson } from "./json-errors.js";
import { Terminal } from "./terminal.js";

interface Flags extends core.DiffFlags, core.ReplayFlags, core.ResolveFlags, core.InitFlags {
  readonly config?: string;
  readonly json?: boolean;
  readonly junit?: string;
  readonly html?: string;
  readonly lcov?: string;
}

interface Call {
  readonly operands: readonly string[];
  readonly flags: Flags;
  readonly context: core.Context;
  readonly terminal: Terminal;
}

const ACTIONS = {
  async diff(call: Call): Promise<number> {
    const { operands, flags, context, terminal } = call;
    if (operands.length > 0 || !flags.against || flags.changed)
      return conclude(call, await core.diff(context, operands, flags));
    const changed = await core.changedFunctions(context, flags.against);
    terminal.print(flags.json ? asJson(changed) : core.renderChanged(changed));
    return 0;
  },

  fuzz: async (call: Call): Promise<number> => conclude(call, await core.fuzz(call.context, call.flags)),
  check: async (call: Call): Promise<number> => conclude(call, await core.check(call.context, call.flags)),
  shrink: async (call: Call): Promise<number> => conclude(call, await core.shrink(call.context, call.flags)),
  replay: async (call: Call): Promise<number> =>
    conclude(call, await core.replay(call.context, call.operands, call.flags)),

  async report(call: Call): Promise<number> {
    const report = core.masked(call.context, await core.loadReports(call.operands));
    writeReportFiles(call, report);
    if (call.flags.json) await call.terminal.printPieces(core.reportPieces(report));
    else call.terminal.print(core.renderReport(report, call.terminal.style));
    return core.exitCodeOf(report);
  },

  async list({ flags, context, terminal }: Call): Promise<number> {
    const { findings, faults } = await core.list(context, flags.function);
    const errors = faults.length > 0 ? faults.map(errorOf) : undefined;
    terminal.print(flags.json ? asJson({ findings, errors }) : core.renderList(findings, terminal.style));
    for (const { message } of faults) terminal.error(message);
    return faults.length > 0 ? 2 : 0;
  },

  async show({ operands, flags, context, terminal }: Call): Promise<number> {
    const details = await core.show(context, operands[0] as string, flags);
    terminal.print(flags.json ? asJson(details) : core.renderShow(details, terminal.style));
    return 0;
  },

  async resolve({ operands, flags, context, terminal }: Call): Promise<number> {
    const resolved: core.Resolution[] = [];
    let errors: Errors | undefined;
    try {
      await core.resolve(context, operands, flags, (resolution) =>
        resolved.push(core.masked(context, resolution)),
      );
    } catch (error) {
      errors = [errorOf(error)];
      throw error;
    } finally {
      if (resolved.length > 0)
        terminal.print(flags.json ? asJson({ resolved, errors }) : core.renderResolutions(resolved));
    }
    return 0;
  },

  async doctor({ flags, context, terminal }: Call): Promise<number> {
    const diagnosis = await core.doctor(context, flags);
    terminal.print(flags.json ? asJson(diagnosis) : core.renderDiagnosis(diagnosis));
    return diagnosis.faults.length > 0 ? 3 : 0;
  },

  async init({ flags, context, terminal }: Call): Promise<number> {
    const { init } = await import("./init.js");
    return init(context, flags, terminal);
  },
};

export type Actions = typeof ACTIONS;

export async function perform(
  name: keyof Actions,
  operands: readonly string[],
  flags: Flags,
): Promise<number> {
  // On a machine with much memory, V8 lets garbage grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=30");
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // A second signal does not wait. Exiting kills whatever still runs.
    process.on(signal, () =>
      controller.signal.aborted && signal === "SIGINT" && performance.now() > stoppedAt + 500
        ? process.exit(130)
        : stop(signal),
    );
  }
  let stoppedAt = 0;
  const stop = (signal: core.StopSignal): void => {
    stoppedAt ||= performance.now();
    controller.abort(signal);
  };
  const terminal = new Terminal(flags.json ?? false, () => stop("SIGHUP"));
  const context = {
    cwd: process.cwd(),
    config: flags.config,
    allow: flags.allow,
    env: process.env,
    signal: controller.signal,
    emit: terminal.show,
  };
  const errors: Errors = [];
  try {
    const code = await ACTIONS[name]({ operands, flags, context, terminal });
    return controller.signal.aborted && !terminal.isClosed
      ? core.SIGNAL_EXIT_CODES[controller.signal.reason as core.StopSignal]
      : code;
  } catch (error) {
    if (controller.signal.aborted) return core.SIGNAL_EXIT_CODES[controller.signal.reason as core.StopSignal];
    const failure = errorOf(error);
    errors.push(failure);
    terminal.error(failure.message);
    return failure.exit_code;
  } finally {
    if (flags.json && !terminal.hasPrinted) {
      const interrupted = controller.signal.reason as core.StopSignal | undefined;
      terminal.print(failureAsJson(name, { errors, interrupted }));
    }
    terminal.clearProgress();
  }
}

async function conclude(call: Call, report: core.Report): Promise<number> {
  const { flags, terminal } = call;
  writeReportFiles(call, report);
  terminal.conclude(report);
  if (flags.json) await terminal.printPieces(core.reportPieces(report));
  return core.exitCodeOf(report);
}

function writeReportFiles({ flags: { junit, html, lcov }, terminal }: Call, report: core.Report): void {
  if (lcov !== undefined && !report.coverage?.files.length)
    terminal.show({ type: "warning", message: `${lcov} is empty, since no coverage was measured.` });
  for (const [path, render] of [
    [junit, core.renderJunit],
    [html, core.renderHtml],
    [lcov, core.renderLcov],
  ] as const) {
    if (path === undefined) continue;
    const text = render(report);
    try {
      core.replaceWhole(path, text);
    } catch (error) {
      core.recordError(
        report,
        new core.UsageError(`cannot write ${path}: ${core.fileTrouble(error)}. Give another path.`),
      );
    }
  }
}
