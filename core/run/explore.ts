/** Drives the explorer against a harness. */

import type { Reply } from "../execute/protocol/replies.js";
import { type Candidate, Explorer, type Sample } from "../explore/explorer.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { FunctionReport } from "../model/report.js";
import type { Rules } from "../model/settings.js";
import type { Cutoff } from "./cutoff.js";
import type { Intake } from "./intake.js";
import { type Joined, type Panel, sentOf } from "./panel.js";
import type { Run } from "./run.js";
import { assess, Stopped } from "./sighting.js";

// What is proposed depends on what has been observed, so the schedule is fixed, whatever the jobs.
const BATCH_SIZE = 64;
const BATCHES_IN_FLIGHT = 4;
const MAX_CURVE_POINTS = 200;
// A mutated input that hangs the harness is no finding unless it can be isolated, yet costs a timeout.
const MAX_UNEXPLAINED_HANGS = 3;

type Exploration = NonNullable<FunctionReport["explore"]>;

export class Exploring {
  readonly report: Exploration = { inputs: 0, invalid: 0, behaviours: [] };
  cutShort?: string;
  private unexplainedHangs = 0;

  constructor(
    private readonly run: Run,
    private readonly panel: Panel,
    private readonly intake: Intake,
    private readonly rules: Rules,
  ) {}

  /** Shards split the inputs between them, each with its own random choices. */
  get budget(): number {
    const { explore, shard = { index: 1, count: 1 } } = this.run.plan;
    const edge = (index: number): number => Math.floor((explore * index) / shard.count);
    return edge(shard.index) - edge(shard.index - 1);
  }

  async explore(cutoff: Cutoff): Promise<void> {
    const { report, budget, panel } = this;
    const queue: { candidates: Candidate[]; replies?: Promise<Reply<Joined>[]> }[] = [];
    const streams = [panel.main, ...panel.peers].every(({ harness }) => harness.can("stream"));
    try {
      const samples = [...this.intake.samples, ...(await this.storedSamples(cutoff.signal))];
      if (samples.length === 0) return;
      const explorer = new Explorer(
        JSON.stringify([panel.functionName, String(panel.seed), this.run.plan.shard?.index]),
        samples,
      );
      this.plot(explorer.behaviours);
      for (let proposed = 0; ; ) {
        while (queue.length < BATCHES_IN_FLIGHT && proposed < budget && !cutoff.isOver) {
          const candidates = explorer.propose(Math.min(BATCH_SIZE, budget - proposed));
          if (candidates.length === 0) break;
          proposed += candidates.length;
          const replies = streams ? this.evaluate(candidates, cutoff.signal) : undefined;
          // Its error is thrown when its turn comes.
          replies?.catch(() => undefined);
          queue.push({ candidates, replies });
        }
        const next = queue.shift();
        if (!next) break;
        if (next.replies) await this.observe(explorer, next.candidates, await next.replies);
        else await this.observeSlowly(explorer, next.candidates, cutoff);
        this.plot(explorer.behaviours);
        if (this.intake.stopped || this.cutShort) break;
      }
      if (report.inputs < budget && cutoff.isOver && !this.run.isInterrupted) {
        this.cutShort ??= `--time ended after ${report.inputs} of ${budget} explored inputs`;
      }
    } finally {
      cutoff.stop();
      await Promise.allSettled(queue.map(({ replies }) => replies));
    }
  }

  /** With a process for each input, a few at a time keep progress prompt and leave the jobs free for shrinking. */
  private async observeSlowly(
    explorer: Explorer,
    candidates: readonly Candidate[],
    cutoff: Cutoff,
  ): Promise<void> {
    const step = 4 * this.run.plan.jobs;
    for (
      let at = 0;
      at < candidates.length && !cutoff.isOver && !this.intake.stopped && !this.cutShort;
      at += step
    ) {
      const some = candidates.slice(at, at + step);
      const replies = await Promise.all(some.map((candidate) => this.evaluate([candidate], cutoff.signal)));
      for (const [i, reply] of replies.entries()) {
        if (!this.intake.stopped && !this.cutShort) await this.observe(explorer, some.slice(i, i + 1), reply);
      }
    }
  }

  private async observe(
    explorer: Explorer,
    candidates: readonly Candidate[],
    replies: readonly Reply<Joined>[],
  ): Promise<void> {
    const { intake, report } = this;
    for (const [i, reply] of replies.entries()) {
      const candidate = candidates[i] as Candidate;
      const { input } = candidate;
      report.inputs++;
      if (reply.type === "answer" && reply.unanimous && intake.tally.passes(reply.unanimous)) {
        explorer.observe(candidate, reply.outcomes);
        continue;
      }
      // A harness that chokes on an ill-typed input, or changes it, has only rejected it.
      const isRejected = reply.type === "fault" || (reply.type === "answer" && !reply.valid);
      const isPlain = reply.type === "answer" && !reply.loss;
      const seen = isRejected
        ? undefined
        : isPlain
          ? assess({ input, outcomes: reply.outcomes }, this.rules)
          : await intake.trace({ input }, reply, "isolate");
      if (seen === "stopped") return;
      explorer.observe(candidate, seen?.loss ? undefined : seen?.outcomes);
      if (!seen) report.invalid++;
      if (seen?.kind) await intake.consider({ input }, seen);
      if (
        !seen &&
        reply.type === "loss" &&
        reply.cause === "timeout" &&
        ++this.unexplainedHangs >= MAX_UNEXPLAINED_HANGS
      ) {
        this.cutShort = `exploring stopped after the harness hung on ${this.unexplainedHangs} mutated inputs, the last being ${candidate.text.slice(0, 200)}`;
      }
      if (intake.stopped || this.cutShort) return;
    }
  }

  /** A reply for each input, unless the signal stops them. */
  private async evaluate(
    sent: readonly Pick<Candidate, "input" | "text">[],
    signal: AbortSignal,
  ): Promise<Reply<Joined>[]> {
    const replies: Reply<Joined>[] = [];
    let hangs = 0;
    try {
      while (replies.length < sent.length && !signal.aborted && hangs < MAX_UNEXPLAINED_HANGS) {
        replies.push(...(await this.panel.evaluate(sent.slice(replies.length), { signal })));
        const last = replies.at(-1);
        if (last?.type === "loss" && last.cause === "timeout") hangs++;
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return replies;
  }

  /**
   * Saved inputs, in an order of their own. What this very run would save is in them either way,
   * so running it twice explores alike and saves nothing new.
   */
  private async storedSamples(signal: AbortSignal): Promise<Sample[]> {
    const { store } = this.run;
    const { functionName, seed } = this.panel;
    const inputs: Json[] = [
      ...this.intake.triage.inputs,
      ...store.conformance.of(functionName).map(({ content }) => content.input),
      ...store.counterexamples
        .of(functionName)
        .flatMap(({ content }) =>
          content.minimized_input === undefined || (content.explored && content.seed === seed)
            ? []
            : [content.minimized_input],
        ),
    ];
    const generated = new Set(this.intake.samples.map(({ input }) => printJson(input)));
    const distinct = new Map(inputs.map(sentOf).map((sent) => [sent.text, sent]));
    const sent = [...distinct.values()]
      .filter(({ text }) => !generated.has(text))
      .sort((a, b) => (a.text < b.text ? -1 : 1));
    const replies = await this.evaluate(sent, signal);
    return replies.flatMap((reply, i) =>
      reply.type === "answer" && reply.valid && !reply.loss
        ? [{ input: sent[i]?.input as Json, outcomes: reply.outcomes }]
        : [],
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
