import type { Judgement } from "../compare/oracle.js";
import { type EncodedInput, type Execution, encode, isAnswered, isHang } from "../execute/execution.js";
import { type Candidate, Explorer, MAX_SAMPLES_SWEPT, type Sample } from "../explore/explorer.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { FunctionReport } from "../model/report.js";
import { UNTIL_TIME_ENDS } from "../model/settings.js";
import type { Word } from "../model/word.js";
import type { Keeping } from "../store/input-shelf.js";
import { Cutoff } from "./cutoff.js";
import { BATCH_SIZE, InputRunner, MAX_UNEXPLAINED_HANGS, type RunnerParts } from "./input-runner.js";
import { LineKeeper } from "./line-keeper.js";
import type { Aim, Batch, InputSource, Take } from "./source.js";
import { Steering } from "./steering.js";

// What is proposed depends on what has been observed, so the schedule is fixed, whatever the jobs.
const BATCHES_IN_FLIGHT = 4;
const MAX_CURVE_POINTS = 200;

type Exploration = NonNullable<FunctionReport["explore"]>;

export interface ExploredParts extends RunnerParts {
  /** The literals in the source of the implementations. Each call starts a process for each harness. */
  readonly words?: () => Promise<readonly Word[]>;
  readonly aim?: Aim;
}

/** Where exploring starts: inputs whose outcomes are known, and others that are still to run. */
export interface Seeds {
  readonly samples: readonly Sample[];
  /** What earlier runs kept. */
  readonly earlier: readonly Sample[];
  readonly inputs: readonly Json[];
}

/** The source whose inputs the explorer makes, by mutating those that showed something new. */
export class ExploredInputs implements InputSource {
  readonly activity: InputSource["activity"];
  readonly report: Exploration = { inputs: 0, invalid: 0, behaviours: [] };
  cutShort: string | undefined;
  private readonly budget: number;
  private readonly runner: InputRunner;
  private readonly lineKeeper: LineKeeper | undefined;
  private explorer: Explorer | undefined;
  private steering: Steering | undefined;
  private unexplainedHangs = 0;

  /** `seeds` is asked when exploring begins. `onJudged` hears of every valid input. */
  constructor(
    private readonly parts: ExploredParts,
    private readonly seeds: () => Seeds,
    private readonly onJudged: (judgement: Judgement) => void,
  ) {
    this.runner = new InputRunner(parts, "an explored input");
    this.lineKeeper = parts.plan.keep && parts.plan.coverage ? new LineKeeper() : undefined;
    // Shards split the inputs between them, each with its own random choices.
    const { explore, shard = { index: 1, count: 1 } } = parts.plan;
    const edge = (index: number): number => Math.floor((explore * index) / shard.count);
    this.budget = edge(shard.index) - edge(shard.index - 1);
    const total = explore === UNTIL_TIME_ENDS ? undefined : this.budget;
    this.activity = { activity: "exploring", done: () => this.report.inputs, total };
  }

  /** The inputs that a later run should start from. Undefined if exploring never began. */
  async worthKeeping(signal: AbortSignal): Promise<Keeping | undefined> {
    const { executor } = this.parts;
    const chosen = this.explorer?.worthKeeping();
    const tracer = executor.pacing.batchesInputs ? executor.tracer() : undefined;
    if (!chosen || !tracer || !this.lineKeeper) return chosen && { inputs: chosen, byLines: false };
    const additions = await this.lineKeeper.additionsTo(chosen.map(encode), tracer, signal);
    return { inputs: [...chosen, ...additions.map(({ input }) => input)], byLines: !signal.aborted };
  }

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const { report, budget, runner } = this;
    const { executor, monitor, plan } = this.parts;
    const queue: { candidates: Candidate[]; executions?: Promise<Execution[]> }[] = [];
    const inFlight = (): Promise<unknown> => Promise.allSettled(queue.map(({ executions }) => executions));
    // What the guide would tell after the deadline is of no use, so it gets no grace.
    const guiding = new Cutoff(cutoff.signal, performance.now() + cutoff.leftMs, 0, () => true);
    try {
      const seeds = this.seeds();
      const samples = await this.samples(seeds, cutoff);
      const { earlier } = seeds;
      if (samples.length + earlier.length === 0) return;
      const words = budget > 0 && !cutoff.isOver ? await this.parts.words?.() : undefined;
      const explorer = new Explorer(
        JSON.stringify([executor.functionName, String(plan.seed), plan.shard?.index]),
        samples.length > 0 ? samples : earlier,
        { earlier, words, domain: executor.domain, aim: this.parts.aim?.lines },
      );
      this.explorer = explorer;
      this.steering = this.steeringFor(explorer, guiding.signal);
      if (this.lineKeeper)
        for (const { input } of [...earlier, ...samples]) this.lineKeeper.note(encode(input));
      const handOver = async (candidates: readonly Candidate[], executions: Execution[]): Promise<boolean> =>
        (await take(this.batchOf(explorer, candidates, executions))) && !this.cutShort;
      this.plot(explorer);
      for (let proposed = 0, goesOn = true; goesOn; ) {
        while (queue.length < BATCHES_IN_FLIGHT && proposed < budget && !cutoff.isOver) {
          const candidates = explorer.propose(Math.min(BATCH_SIZE, budget - proposed));
          if (candidates.length === 0) break;
          proposed += candidates.length;
          const executions = executor.pacing.batchesInputs ? runner.evaluate(candidates, cutoff) : undefined;
          // Its error is thrown when its turn comes.
          executions?.catch(() => undefined);
          queue.push({ candidates, executions });
        }
        const next = queue.shift();
        if (!next) break;
        goesOn = next.executions
          ? await handOver(next.candidates, await next.executions)
          : await runner.evaluateSingly(next.candidates, cutoff, handOver);
        this.plot(explorer);
        // One hang is worth waiting for past the deadline, and more are not.
        if (cutoff.isOver && (await next.executions)?.some(isHang)) cutoff.stop();
        if (goesOn && proposed < budget && !cutoff.isOver) await this.steering?.step(inFlight);
      }
      if (report.inputs < (this.activity.total ?? 0) && cutoff.isOver && !monitor.signal.aborted) {
        this.cutShort ??= `--time ended after ${report.inputs} of ${budget} explored inputs`;
      }
    } finally {
      cutoff.stop();
      await inFlight();
      await this.steering?.close();
    }
  }

  private steeringFor(explorer: Explorer, signal: AbortSignal): Steering | undefined {
    const { executor, plan } = this.parts;
    const guide = plan.steer && executor.pacing.batchesInputs ? executor.guide(signal) : undefined;
    // One job is how a harness is kept from running beside itself.
    const steering = guide && new Steering(explorer, guide, plan.jobs === 1);
    for (const entry of explorer.starts) steering?.note(entry, printJson(entry.input));
    return steering;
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
        const entry = explorer.observe(candidate, judgement?.loss ? undefined : judgement?.outcomes);
        if (entry) this.steering?.note(entry, candidate.text);
        if (judgement && !judgement.loss) this.lineKeeper?.note(candidate);
        if (judgement) this.onJudged(judgement);
        else this.report.invalid++;
        if (judgement || !isHang(executions[i]) || ++this.unexplainedHangs < MAX_UNEXPLAINED_HANGS)
          return true;
        this.cutShort = `exploring stopped after the harness hung on ${this.unexplainedHangs} mutated inputs, the last being ${candidate.text.slice(0, 200)}`;
        return false;
      },
    };
  }

  /** The distinct samples, and then the other inputs in an order of their own. An aimed search starts with its likeliest. */
  private async samples({ samples, inputs }: Seeds, cutoff: Cutoff): Promise<Sample[]> {
    const { aim, executor } = this.parts;
    const likeliest = ((aim && executor.domain?.samples) || []).slice(0, MAX_SAMPLES_SWEPT).map(encode);
    const known = new Map(samples.map((sample) => [printJson(sample.input), sample]));
    const distinct = new Map([...inputs.map(encode), ...likeliest].map((encoded) => [encoded.text, encoded]));
    const others = [...distinct.values()]
      .filter(({ text }) => !known.has(text))
      .sort((a, b) => (a.text < b.text ? -1 : 1));
    for (const [at, execution] of (await this.runner.evaluate(others, cutoff)).entries()) {
      const { input, text } = others[at] as EncodedInput;
      if (execution && isAnswered(execution)) known.set(text, { input, outcomes: execution.outcomes });
    }
    return [...new Set([...likeliest.flatMap(({ text }) => known.get(text) ?? []), ...known.values()])];
  }

  private plot({ behaviours: found, lines }: Explorer): void {
    const { behaviours, inputs } = this.report;
    const point = { inputs, found, lines: lines || undefined };
    // A flat stretch needs only its two ends.
    const isFlat = [-1, -2].every(
      (at) => behaviours.at(at)?.found === found && behaviours.at(at)?.lines === point.lines,
    );
    if (isFlat) behaviours.pop();
    behaviours.push(point);
    if (behaviours.length > MAX_CURVE_POINTS)
      this.report.behaviours = behaviours.filter((_, i) => i % 2 === 0);
  }
}
