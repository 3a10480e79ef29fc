/** One turn of the search: an ordinary comparison of one function, and the lines that its inputs ran. */
import { compareOutcomes } from "../../../compare/comparison.js";
import type { Judgement } from "../../../compare/oracle.js";
import { type EncodedInput, encode } from "../../../execute/execution.js";
import type { Executor } from "../../../execute/executor.js";
import { unionOf } from "../../../execute/measurement.js";
import type { Json } from "../../../json/value.js";
import type { Change } from "../../../model/changes.js";
import type { Trace } from "../../../model/coverage.js";
import type { Context } from "../../../model/options.js";
import type { Finding, Report } from "../../../model/report.js";
import { fuzzAll } from "../../../session/campaigns.js";
import type { Within } from "../../../session/project.js";
import { type Session, withSession } from "../../../session/session.js";
import { openOneOff } from "../one-off.js";
import type { Request } from "../request.js";
import { type Agreement, executableLines } from "./standing.js";

const MOST_KEPT_CHARACTERS = 2 ** 23;
const TRACED_TOGETHER = 250;
/** A route has no more to give once it repeats each of its inputs this often. */
const REPEATS = 20;

export interface Difference {
  readonly finding: Finding;
  /** Undefined if the input ends its process. */
  readonly trace?: Trace;
}

export interface TurnResult {
  readonly report: Report;
  readonly differences: Difference[];
  /** Undefined if nothing was compared, or what agreed cannot be trusted. */
  agreement?: Agreement;
  /** An input on which the old code differs from itself. */
  unsteadyOn?: Json;
  /** Its inputs only repeat, or it has had the cases that were asked for. */
  isUsedUp: boolean;
}

/** The inputs that agreed. Coverage alone would count the lines of those that were stopped or skipped. */
class Agreed {
  total = 0;
  readonly distinct = new Map<string, EncodedInput>();
  private characters = 0;

  readonly note = ({ input, inputText, comparison }: Judgement): void => {
    if (input === undefined || comparison.compared < 2) return;
    this.total++;
    if (this.characters > MOST_KEPT_CHARACTERS) return;
    const encoded = inputText === undefined ? encode(input) : { input, text: inputText };
    if (!this.distinct.has(encoded.text)) this.characters += encoded.text.length;
    this.distinct.set(encoded.text, encoded);
  };

  get isUsedUp(): boolean {
    return this.characters <= MOST_KEPT_CHARACTERS && this.total > REPEATS * (this.distinct.size + 1);
  }
}

export async function takeTurn(
  context: Context,
  request: Request,
  within: Omit<Within, "aim">,
  changes: readonly Change[],
): Promise<TurnResult> {
  const agreed = new Agreed();
  const result: Omit<TurnResult, "report" | "isUsedUp"> = { differences: [] };
  const lines = unionOf(changes.map(({ path, lines }) => new Map([[path, lines]])));
  const open = async (): ReturnType<typeof openOneOff> => ({
    ...(await openOneOff(context, request)),
    within: { ...within, aim: { lines, onAgreed: agreed.note } },
  });
  const work = async (session: Session): Promise<void> => {
    const executor = await session.harnesses.executorFor(request.name, session.against);
    // A host prepares to measure at its first call, which could take all of a short turn.
    await executor.generate(session.plan.seed, [0]);
    await fuzzAll(session, [request.name], true);
    for (const finding of session.report.findings) {
      if (await isUnsteady(session, executor, finding)) result.unsteadyOn = finding.minimized_input ?? null;
      else if (!finding.outcomes.every(({ result }) => "crash" in result) || finding.outcomes.length === 0)
        result.differences.push({ finding });
    }
    await trace(session, executor, result, agreed, changes);
  };
  const report = await withSession("diff", context, request.flags, work, open);
  // A finding stands even if the run ended before it could be looked into.
  if (context.signal.aborted && result.differences.length === 0 && result.unsteadyOn === undefined)
    result.differences.push(...report.findings.map((finding) => ({ finding })));
  const isDone = request.flags.cases !== undefined && !(request.flags.failFast && report.findings.length > 0);
  return { ...result, report, isUsedUp: isDone || agreed.isUsedUp };
}

/** Whether the revision gives the finding's input another result in a new process. */
async function isUnsteady(
  { against, settings }: Session,
  executor: Executor,
  finding: Finding,
): Promise<boolean> {
  const { minimized_input: input, outcomes, rerun_outcomes: rerun = [] } = finding;
  if (input === undefined) return false;
  const again = (await executor.execute({ input }, { fresh: true }))?.outcomes ?? [];
  const olds = [...outcomes, ...rerun, ...again]
    .filter(({ implementation }) => implementation.startsWith(`${against?.name}/`))
    .map(({ result }, at) => ({ implementation: String(at), result }));
  return compareOutcomes(olds, settings.rulesFor(finding.function)).groups.length > 1;
}

async function trace(
  { harnesses, monitor, plan }: Session,
  executor: Executor,
  result: Pick<TurnResult, "differences" | "agreement" | "unsteadyOn">,
  agreed: Agreed,
  changes: readonly Change[],
): Promise<void> {
  const files = (await harnesses.measurement?.finish())?.files;
  const guide = executor.guide(monitor.signal);
  const inputs = result.unsteadyOn === undefined ? [...agreed.distinct.values()] : [];
  const failing = result.differences[0]?.finding.minimized_input;
  const first = inputs.at(-1) ?? (failing === undefined ? undefined : encode(failing));
  if (!files || !guide || !first) return;
  try {
    // A process tells the lines of loading along with those of its first input.
    const loaded = (await guide.trace([first])) ?? new Map();
    // The differences go first, since a cache would hide their lines afterwards.
    for (const [at, { finding }] of result.differences.entries()) {
      const { minimized_input: input, outcomes } = finding;
      if (input === undefined || outcomes.some((outcome) => "fatal" in outcome.result)) continue;
      result.differences[at] = { finding, trace: await guide.trace([encode(input)]) };
    }
    let ran: Trace = new Map();
    const isToCome = (change: Change): boolean => {
      const { path } = change;
      const known = new Set([...(loaded.get(path) ?? []), ...(ran.get(path) ?? [])]);
      return executableLines(change, files).some(
        (line) => files.get(path)?.reached.has(line) && !known.has(line),
      );
    };
    const end = performance.now() + (plan.timeMs ?? 0) / 2;
    for (let at = 0; at < inputs.length; at += TRACED_TOGETHER) {
      const seen = await guide.trace(inputs.slice(at, at + TRACED_TOGETHER));
      ran = new Map([...unionOf([ran, seen])].map(([path, lines]) => [path, [...new Set(lines)]]));
      if (!seen || performance.now() > end || !changes.some(isToCome)) break;
    }
    result.agreement = { inputs: agreed.isUsedUp ? inputs.length : agreed.total, files, loaded, ran };
  } finally {
    await guide.close();
  }
}
