import type { Judgement, Oracle } from "../compare/oracle.js";
import {
  type EncodedInput,
  type Execution,
  type Executor,
  encode,
  isAnswered,
  isHang,
  Unanswered,
} from "../execute/executor.js";
import { type Candidate, Explorer, type Sample } from "../explore/explorer.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { Stopped } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { FunctionReport } from "../model/report.js";
import { type Plan, UNTIL_TIME_ENDS } from "../model/settings.js";
import type { Cutoff } from "./cutoff.js";
import { Pace } from "./pace.js";
import type { Batch, InputSource, Take } from "./source.js";

// What is proposed depends on what has been observed, so the schedule is fixed, whatever the jobs.
const BATCH_SIZE = 64;
const BATCHES_IN_FLIGHT = 4;
const MAX_CURVE_POINTS = 200;
// A mutated input that hangs the harness is no finding unless it can be isolated, yet costs a timeout.
const MAX_UNEXPLAINED_HANGS = 3;

type Exploration = NonNullable<FunctionReport["explore"]>;

export interface ExploredParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly monitor: Monitor;
  readonly plan: Plan;
}

/** Where exploring starts: generated inputs whose outcomes are known, and other inputs that are still to run. */
export interface Seeds {
  readonly samples: readonly Sample[];
  readonly inputs: readonly Json[];
}

/** The source whose inputs the explorer makes, by mutating those that showed something new. */
export class ExploredInputs implements InputSource {
  readonly activity: InputSource["activity"];
  readonly report: Exploration = { inputs: 0, invalid: 0, behaviours: [] };
  cutShort: string | undefined;
  private readonly budget: number;
  private readonly pace = new Pace(BATCH_SIZE);
  private unexplainedHangs = 0;
  private hasCutOff = false;

  /** `seeds` is asked when exploring begins. `onJudged` hears of every valid input. */
  constructor(
    private readonly parts: ExploredParts,
    private readonly seeds: () => Seeds,
    private readonly onJudged: (judgement: Judgement) => void,
  ) {
    // Shards split the inputs between them, each with its own random choices.
    const { explore, shard = { index: 1, count: 1 } } = parts.plan;
    const edge = (index: number): number => Math.floor((explore * index) / shard.count);
    this.budget = edge(shard.index) - edge(shard.index - 1);
    const total = explore === UNTIL_TIME_ENDS ? undefined : this.budget;
    this.activity = { activity: "exploring", done: () => this.report.inputs, total };
  }

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const { report, budget } = this;
    const { executor, monitor, plan } = this.parts;
    const queue: { candidates: Candidate[]; executions?: Promise<Execution[]> }[] = [];
    try {
      const samples = await this.samples(cutoff);
      if (samples.length === 0) return;
      const explorer = new Explorer(
        JSON.stringify([executor.functionName, String(plan.seed), plan.shard?.index]),
        samples,
      );
      const handOver = async (candidates: readonly Candidate[], executions: Execution[]): Promise<boolean> =>
        (await take(this.batchOf(explorer, candidates, executions))) && !this.cutShort;
      this.plot(explorer.behaviours);
      for (let proposed = 0, goesOn = true; goesOn; ) {
        while (queue.length < BATCHES_IN_FLIGHT && proposed < budget && !cutoff.isOver) {
          const candidates = explorer.propose(Math.min(BATCH_SIZE, budget - proposed));
          if (candidates.length === 0) break;
          proposed += candidates.length;
          const executions = executor.pacing.batchesInputs ? this.evaluate(candidates, cutoff) : undefined;
          // Its error is thrown when its turn comes.
          executions?.catch(() => undefined);
          queue.push({ candidates, executions });
        }
        const next = queue.shift();
        if (!next) break;
        goesOn = next.executions
          ? await handOver(next.candidates, await next.executions)
          : await this.runSlowly(next.candidates, cutoff, handOver);
        this.plot(explorer.behaviours);
        // One hang is worth waiting for past the deadline, and more are not.
        if (cutoff.isOver && (await next.executions)?.some(isHang)) cutoff.stop();
      }
      if (report.inputs < (this.activity.total ?? 0) && cutoff.isOver && !monitor.signal.aborted) {
        this.cutShort ??= `--time ended after ${report.inputs} of ${budget} explored inputs`;
      }
    } finally {
      cutoff.stop();
      await Promise.allSettled(queue.map(({ executions }) => executions));
    }
  }

  /** With a process for each input, a few at a time keep progress prompt and leave the jobs free for shrinking. */
  private async runSlowly(
    candidates: readonly Candidate[],
    cutoff: Cutoff,
    handOver: (candidates: readonly Candidate[], executions: Execution[]) => Promise<boolean>,
  ): Promise<boolean> {
    const step = 4 * this.parts.plan.jobs;
    for (let at = 0; at < candidates.length && !cutoff.isOver; at += step) {
      const some = candidates.slice(at, at + step);
      const all = await Promise.all(some.map((candidate) => this.evaluate([candidate], cutoff)));
      for (const [i, executions] of all.entries())
        if (!(await handOver(some.slice(i, i + 1), executions))) return false;
    }
    return true;
  }

  private batchOf(explorer: Explorer, candidates: readonly Candidate[], executions: Execution[]): Batch {
    return {
      executions,
      untrusted: true,
      isEvidence: () => true,
      caseAt: (i) => ({ input: (candidates[i] as Candidate).input }),
      record: (i, judgement) => {
        const candidate = candidates[i] as Candidate;
        this.report.inputs++;
        explorer.observe(candidate, judgement?.loss ? undefined : judgement?.outcomes);
        if (judgement) this.onJudged(judgement);
        else this.report.invalid++;
        if (judgement || !isHang(executions[i]) || ++this.unexplainedHangs < MAX_UNEXPLAINED_HANGS)
          return true;
        this.cutShort = `exploring stopped after the harness hung on ${this.unexplainedHangs} mutated inputs, the last being ${candidate.text.slice(0, 200)}`;
        return false;
      },
    };
  }

  /** An execution for each input, unless the cutoff comes first. One outside `assume` might hang, so it never runs. */
  private async evaluate(inputs: readonly EncodedInput[], cutoff: Cutoff): Promise<Execution[]> {
    const runs = inputs.map(({ input }) => !this.parts.oracle.rulesOut(input));
    const ran = await this.execute(
      inputs.filter((_, i) => runs[i]),
      cutoff,
    );
    const executions: Execution[] = [];
    for (let i = 0, next = 0; i < inputs.length && (!runs[i] || next < ran.length); i++)
      executions.push(runs[i] ? ran[next++] : undefined);
    return executions;
  }

  private async execute(inputs: readonly EncodedInput[], cutoff: Cutoff): Promise<Execution[]> {
    const executions: Execution[] = [];
    let hangs = 0;
    try {
      while (executions.length < inputs.length && !cutoff.isOver && hangs < MAX_UNEXPLAINED_HANGS) {
        // What is under way at the deadline is left to finish, so slow inputs go a few at a time.
        const size = Number.isFinite(cutoff.leftMs) ? this.pace.sizeWithin(cutoff.leftMs) : inputs.length;
        const some = inputs.slice(executions.length, executions.length + size);
        const began = performance.now();
        const more = await this.parts.executor.evaluate(some, cutoff.signal);
        executions.push(...more);
        this.pace.record(more.length, performance.now() - began);
        const last = more.at(-1);
        if (last instanceof Unanswered && isHang(last)) hangs++;
        else if (cutoff.hasExpired && more.length < some.length)
          this.warnOfCutOff(some[more.length] as EncodedInput);
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return executions;
  }

  /** The generated samples, and then the other inputs in an order of their own. */
  private async samples(cutoff: Cutoff): Promise<Sample[]> {
    const { samples, inputs } = this.seeds();
    const generated = new Set(samples.map(({ input }) => printJson(input)));
    const distinct = new Map(inputs.map(encode).map((encoded) => [encoded.text, encoded]));
    const others = [...distinct.values()]
      .filter(({ text }) => !generated.has(text))
      .sort((a, b) => (a.text < b.text ? -1 : 1));
    const evaluated = (await this.evaluate(others, cutoff)).flatMap((execution, i) =>
      execution && isAnswered(execution)
        ? [{ input: others[i]?.input as Json, outcomes: execution.outcomes }]
        : [],
    );
    return [...samples, ...evaluated];
  }

  private warnOfCutOff({ text }: EncodedInput): void {
    if (this.hasCutOff) return;
    this.hasCutOff = true;
    this.parts.monitor.warn(
      `${this.parts.executor.functionName}: an explored input was still running when --time ended, and may hang. The first without an answer was ${text.slice(0, 200)}`,
    );
  }

  private plot(found: number): void {
    const { behaviours, inputs } = this.report;
    // A flat stretch needs only its two ends.
    if (behaviours.at(-1)?.found === found && behaviours.at(-2)?.found === found) behaviours.pop();
    behaviours.push({ inputs, found });
    if (behaviours.length > MAX_CURVE_POINTS)
      this.report.behaviours = behaviours.filter((_, i) => i % 2 === 0);
  }
}
