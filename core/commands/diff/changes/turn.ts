/** One turn of the search: an ordinary comparison of one function, and the lines that its inputs ran. */

import { compareOutcomes } from "../../../compare/comparison.js";
import { spread } from "../../../domain/spread.js";
import { type EncodedInput, encode, type Guide } from "../../../execute/execution.js";
import type { Executor } from "../../../execute/executor.js";
import { unionOf } from "../../../execute/measurement.js";
import { momentOf, wayAt } from "../../../execute/moment.js";
import type { Json } from "../../../json/value.js";
import type { FileLines, Trace } from "../../../model/coverage.js";
import type { Context } from "../../../model/options.js";
import type { Finding, Report } from "../../../model/report.js";
import type { Outcome } from "../../../model/result.js";
import { classSequenceOf } from "../../../model/sequence.js";
import { type Way, wayInWords } from "../../../model/way.js";
import { fuzzAll } from "../../../session/campaigns.js";
import { unsavedFinding } from "../../../session/finding.js";
import type { Within } from "../../../session/project.js";
import { oracleFor, type Session, withSession } from "../../../session/session.js";
import { openOneOff } from "../one-off.js";
import type { Request } from "../request.js";
import { Judged } from "./judged.js";
import { type Agreement, executableLines, type Standing } from "./standing.js";

const TRACED_TOGETHER = 250;
const MOST_FAILING_TRACED = 200;
/** An order that depends on addresses, as that of a set of two objects may, repeats in every other process. */
const NEW_PROCESSES = 6;

export interface Difference {
  readonly finding: Finding;
  /** Undefined if the input ends its process. */
  trace?: Trace;
}

export interface TurnResult {
  readonly report: Report;
  readonly differences: Difference[];
  /** Undefined if nothing was compared, or its lines are not known. */
  readonly agreement?: Agreement;
  /** An input on which the old code differs from itself. */
  readonly unsteadyOn?: Json;
  /** No call left anything to compare. */
  readonly isBlank?: boolean;
  /** Its inputs only repeat, or it has had the cases that were asked for. */
  readonly isUsedUp: boolean;
}

/** Old code that dies as the new does has not changed. */
const isChange = ({ outcomes }: Finding): boolean =>
  outcomes.length === 0 || !outcomes.every(({ result }) => "crash" in result);

/** A first call has a way too once its function is known to read the clock, which changes nothing of the call. */
const wordsFor = (way: Way | undefined, input: Json): string =>
  wayInWords(way ?? wayAt(momentOf(encode(input).text)));

/** With the line after each changed one, which a changed condition may guard. */
const aimOf = ({ change: { path, lines } }: Standing): Trace =>
  new Map([[path, lines.flatMap((line) => [line, line + 1])]]);

export async function takeTurn(
  context: Context,
  request: Request,
  { path, ...within }: Omit<Within, "aim"> & Pick<Within["aim"], "path">,
  standings: readonly Standing[],
): Promise<TurnResult> {
  const judged = new Judged();
  const lines = unionOf(standings.filter(({ status }) => status !== "differs").map(aimOf));
  const open = async (): ReturnType<typeof openOneOff> => ({
    ...(await openOneOff(context, request)),
    within: { ...within, aim: { lines, path, onJudged: judged.note } },
  });
  let review: Review | undefined;
  const work = async (session: Session): Promise<void> => {
    const executor = await session.harnesses.executorFor(request.name, session.against);
    // A host prepares to measure at its first call, which could take all of a short turn.
    await executor.generate(session.plan.seed, [0]);
    review = new Review(session, executor, judged, standings);
    await fuzzAll(session, [request.name], true);
    await judged.probeSequences(executor, /:[^:]*\.([^.:]+)$/.exec(request.operands[0] ?? "")?.[1]);
    await review.run();
  };
  const report = await withSession("diff", context, request.flags, work, open);
  const { agreement, unsteadyOn, traces, unsteady } = review ?? {};
  // A finding stands even if the time ended before it could be looked into.
  const differences = report.findings
    .filter((finding) => isChange(finding) && !unsteady?.has(finding))
    .map((finding) => ({ finding, trace: traces?.get(finding) }));
  const isDone = request.flags.cases !== undefined && !(request.flags.failFast && report.findings.length > 0);
  return {
    report,
    differences,
    agreement,
    unsteadyOn,
    isBlank: judged.isBlank,
    isUsedUp: isDone || judged.isUsedUp,
  };
}

/** What a turn's inputs show when they run again. */
class Review {
  agreement?: Agreement;
  readonly traces = new Map<Finding, Trace | undefined>();
  readonly unsteady = new Set<Finding>();

  constructor(
    private readonly session: Session,
    private readonly executor: Executor,
    private readonly judged: Judged,
    private readonly standings: readonly Standing[],
  ) {}

  get unsteadyOn(): Json | undefined {
    const [first] = this.unsteady;
    return first && (first.minimized_input ?? null);
  }

  async run(): Promise<void> {
    const { harnesses, monitor, report } = this.session;
    // Triage has seen the others repeat.
    for (const finding of report.findings) if (finding.kind === "flaky") await this.checkSteadiness(finding);
    const files = (await harnesses.measurement?.finish())?.files;
    const guide = this.executor.guide(monitor.signal);
    const [first] = [...[...this.judged.agreeing.values()].slice(-1), ...this.judged.failing.values()];
    if (!files || !guide || !first) return;
    try {
      // A process tells the lines of loading along with those of its first input.
      const known = { files, loaded: (await guide.trace([first])) ?? new Map() };
      // What fails goes first, since a cache would hide its lines afterwards.
      for (const finding of report.findings) {
        const { minimized_input: input, outcomes } = finding;
        if (input !== undefined && !outcomes.some(({ result }) => "fatal" in result))
          this.traces.set(finding, await guide.trace([encode(input)]));
      }
      await this.findOtherCauses(guide, known);
      const inputs = this.unsteady.size > 0 ? [] : [...this.judged.agreeing.values()];
      const ran = await this.linesOf(inputs, guide, known);
      const { isUsedUp, total, sequences } = this.judged;
      this.agreement = {
        ...known,
        uncalled: this.judged.uncalled,
        answering: this.judged.answering,
        inputs: isUsedUp ? inputs.length : total,
        sequences: isUsedUp ? inputs.filter(({ input }) => classSequenceOf(input)).length : sequences,
        ran,
      };
    } finally {
      await guide.close();
    }
  }

  /** Whether the revision gives the finding's input another result in a new process. */
  private async checkSteadiness(finding: Finding): Promise<void> {
    const { against, settings } = this.session;
    const { minimized_input: input, outcomes, rerun_outcomes: rerun = [] } = finding;
    if (input === undefined) return;
    const again: Outcome[] = [];
    const isCostly = outcomes.some(({ result }) => "fatal" in result);
    for (let round = 0; round < (isCostly ? 1 : NEW_PROCESSES); round++) {
      const seen = await this.executor.execute({ input }, { fresh: true });
      again.push(...[seen, ...(seen?.further ?? [])].flatMap((each) => each?.outcomes ?? []));
    }
    const olds = [...outcomes, ...rerun, ...again]
      .filter(({ implementation }) => implementation.startsWith(`${against?.name}/`))
      // A second call, or one by keyword, may well give another result than the first.
      .filter(({ way }) => wordsFor(way, input) === wordsFor(outcomes[0]?.way, input))
      .map(({ result }, at) => ({ implementation: String(at), result }));
    if (compareOutcomes(olds, settings.rulesFor(finding.function)).groups.length > 1)
      this.unsteady.add(finding);
  }

  /**
   * Two changes can fail on inputs so alike that triage makes one finding of them. So a failing input that
   * runs none of the changes blamed so far is a finding too, as it is.
   */
  private async findOtherCauses(guide: Guide, known: Pick<Agreement, "files" | "loaded">): Promise<void> {
    const { session, executor, standings } = this;
    const runBy = (trace: Trace | undefined): Standing[] =>
      standings.filter((standing) => trace && standing.linesRun(known, trace).length > 0);
    const blamed = new Set([
      ...standings.filter(({ status }) => status === "differs"),
      ...[...this.traces.values()].flatMap(runBy),
    ]);
    const failing = [...this.judged.failing.values()].sort((a, b) => a.text.length - b.text.length);
    for (const encoded of spread(failing, MOST_FAILING_TRACED)) {
      if (blamed.size === standings.length || this.unsteady.size > 0) return;
      const trace = await guide.trace([encoded]);
      const causes = runBy(trace);
      if (causes.length === 0 || causes.some((each) => blamed.has(each))) continue;
      const oracle = await oracleFor(session, executor.functionName, session.against);
      const judgement = oracle.judge(await executor.execute({ input: encoded.input }, { fresh: true }));
      if (judgement?.verdict !== "fails") continue;
      const finding = unsavedFinding(session, executor.functionName, judgement, session.against);
      session.report.addFinding(finding);
      this.traces.set(finding, trace);
      await this.checkSteadiness(finding);
      for (const each of causes) blamed.add(each);
    }
  }

  /** It stops once it has seen every changed line that the turn is known to have reached. */
  private async linesOf(
    inputs: readonly EncodedInput[],
    guide: Guide,
    { files, loaded }: { files: ReadonlyMap<string, FileLines>; loaded: Trace },
  ): Promise<Trace> {
    let ran: Trace = new Map();
    const isToCome = ({ change }: Standing): boolean => {
      const seen = new Set([...(loaded.get(change.path) ?? []), ...(ran.get(change.path) ?? [])]);
      const reached = files.get(change.path)?.reached;
      return executableLines(change, files).some((line) => reached?.has(line) && !seen.has(line));
    };
    const end = performance.now() + (this.session.plan.timeMs ?? 0) / 2;
    for (let at = 0; at < inputs.length; at += TRACED_TOGETHER) {
      const seen = await guide.trace(inputs.slice(at, at + TRACED_TOGETHER));
      ran = new Map([...unionOf([ran, seen])].map(([path, lines]) => [path, [...new Set(lines)]]));
      if (!seen || performance.now() > end || !this.standings.some(isToCome)) break;
    }
    return ran;
  }
}
