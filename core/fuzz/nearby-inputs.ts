import { type EncodedInput, type Execution, encode, isAnswered } from "../execute/execution.js";
import { MAX_SAMPLES_SWEPT } from "../explore/explorer.js";
import { Recent } from "../explore/recent.js";
import { typosOf } from "../explore/typos.js";
import type { Json } from "../json/value.js";
import type { Triage } from "../triage/triage.js";
import type { Cutoff } from "./cutoff.js";
import { BATCH_SIZE, InputRunner, type RunnerParts } from "./input-runner.js";
import type { Batch, InputSource, Take } from "./source.js";

/** Each pass has this share of the explored inputs' number. The later ones are for what the last has found. */
const PASSES = [0.7, 0.2, 0.1];

export interface NearbyParts extends RunnerParts {
  /** The inputs on which differences were accepted. */
  readonly acceptedInputs: readonly Json[];
}

/**
 * The source for a run that has failed: typos in its findings, its samples and the accepted inputs. What it
 * finds would otherwise come by chance, one difference a run, long after the first were accepted.
 */
export class NearbyInputs implements InputSource {
  readonly activity: InputSource["activity"] = { activity: "exploring", done: () => this.count };
  readonly cutShort = undefined;
  private readonly runner: InputRunner;
  private readonly tried = new Recent();
  private count = 0;

  constructor(
    private readonly parts: NearbyParts,
    private readonly triage: Pick<Triage, "inputs" | "wantsMore" | "explains" | "settle">,
  ) {
    this.runner = new InputRunner(parts, "an input near a finding");
  }

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const { triage } = this;
    const { executor, plan, acceptedInputs } = this.parts;
    const samples = executor.domain?.samples?.slice(0, MAX_SAMPLES_SWEPT) ?? [];
    const done = new Set<Json>();
    try {
      for (const share of PASSES) {
        if (!triage.wantsMore) return;
        const starts = [...triage.inputs, ...samples, ...acceptedInputs].filter((input) => !done.has(input));
        for (const input of starts) done.add(input);
        for (const inputs of this.batchesOf(starts, Math.floor(share * plan.explore))) {
          const executions = await this.runner.evaluate(inputs, cutoff);
          if (!(await take(this.unexplainedOf(inputs, executions)))) return;
          // The run has failed already, and a lost process would most likely be followed by many more.
          if (cutoff.isOver || executions.some((execution) => execution?.loss)) return;
        }
        await triage.settle();
      }
    } finally {
      cutoff.stop();
    }
  }

  private *batchesOf(starts: readonly Json[], most: number): Generator<EncodedInput[]> {
    const { domain } = this.parts.executor;
    const end = this.count + most;
    const batch: EncodedInput[] = [];
    for (const input of typosOf(starts)) {
      if (this.count >= end) break;
      const encoded = encode(input);
      if (!this.tried.add(encoded.text) || domain?.contains(input) === false) continue;
      this.count++;
      if (batch.push(encoded) === BATCH_SIZE) yield batch.splice(0);
    }
    yield batch;
  }

  /** These inputs are no fair sample, so one that passes or has a known cause is not counted. */
  private unexplainedOf(inputs: readonly EncodedInput[], executions: readonly Execution[]): Batch {
    const open = [...executions.keys()].filter((i) => {
      const execution = executions[i];
      const seen = isAnswered(execution) ? this.parts.oracle.judge(execution) : undefined;
      return seen?.verdict === "fails" && !this.triage.explains(seen);
    });
    return {
      executions: open.map((i) => executions[i]),
      untrusted: true,
      caseAt: (i) => ({ input: (inputs[open[i] as number] as EncodedInput).input }),
      record: () => true,
    };
  }
}
