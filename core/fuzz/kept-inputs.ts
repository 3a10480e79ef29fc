import type { Judgement } from "../compare/oracle.js";
import { type EncodedInput, type Execution, encode, isHang } from "../execute/execution.js";
import type { Sample } from "../explore/explorer.js";
import type { FunctionReport } from "../model/report.js";
import type { InputShelf, Keeping, KeptInput } from "../store/input-shelf.js";
import type { Cutoff } from "./cutoff.js";
import { BATCH_SIZE, InputRunner, MAX_UNEXPLAINED_HANGS, type RunnerParts } from "./input-runner.js";
import type { Batch, InputSource, Take } from "./source.js";

const MAX_FILES_NAMED = 5;

type Item = KeptInput & EncodedInput;

/** The source whose inputs are the files in `inputs_dir`, from the user or from `--keep`. */
export class KeptInputs implements InputSource {
  readonly activity: InputSource["activity"];
  /** The valid ones, for exploring to start from. Only the user's show what an ordinary input is like. */
  readonly samples: Sample[] = [];
  readonly earlier: Sample[] = [];
  cutShort: string | undefined;
  private readonly counts: NonNullable<FunctionReport["kept"]> = { inputs: 0, invalid: 0 };
  private readonly refused: string[] = [];
  private unexplainedHangs = 0;

  /** `onJudged` hears of every valid input. */
  constructor(
    private readonly parts: RunnerParts,
    private readonly shelf: InputShelf,
    private readonly onJudged: (judgement: Judgement) => void,
  ) {
    this.activity = { activity: "replaying", done: () => this.counts.inputs, total: shelf.items.length };
  }

  get report(): FunctionReport["kept"] {
    return this.counts.inputs > 0 || this.counts.added !== undefined ? this.counts : undefined;
  }

  get isOwed(): boolean {
    return this.parts.plan.runsAllSupplied && this.shelf.items[this.counts.inputs]?.isUsers === true;
  }

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const { executor, monitor } = this.parts;
    const { counts } = this;
    const items = this.shelf.items.map((item): Item => ({ ...item, ...encode(item.input) }));
    const runner = new InputRunner(this.parts, "a kept input");
    const handOver = async (some: readonly Item[], executions: Execution[]): Promise<boolean> =>
      (await take(this.batchOf(some, executions))) && executions.length > 0 && !this.cutShort;
    try {
      for (let goesOn = true; goesOn && counts.inputs < items.length && !cutoff.isOver; ) {
        const some = items.slice(counts.inputs, counts.inputs + BATCH_SIZE);
        goesOn = executor.pacing.batchesInputs
          ? await handOver(some, await runner.evaluate(some, cutoff))
          : await runner.evaluateSingly(some, cutoff, handOver);
      }
      if (counts.inputs < items.length && cutoff.isOver && !monitor.signal.aborted)
        this.cutShort ??= `--time ended after ${counts.inputs} of ${items.length} kept inputs`;
    } finally {
      cutoff.stop();
    }
    this.warnOfRefused();
  }

  /** Replaces what `--keep` saved before, unless this run has not seen all of that. */
  save(keeping: Keeping | undefined, hasFindings: boolean): void {
    if (keeping && this.counts.inputs === this.shelf.items.length) {
      Object.assign(this.counts, this.shelf.keep(keeping, !hasFindings));
    } else if (this.cutShort)
      this.parts.monitor.warn(`${this.parts.executor.functionName}: nothing new was kept: ${this.cutShort}.`);
  }

  private batchOf(items: readonly Item[], executions: Execution[]): Batch {
    return {
      executions,
      untrusted: true,
      isEvidence: () => true,
      caseAt: (i) => ({ input: (items[i] as Item).input }),
      record: (i, judgement) => {
        const { input, file, isUsers } = items[i] as Item;
        this.counts.inputs++;
        if (judgement) {
          this.onJudged(judgement);
          if (!judgement.loss)
            (isUsers ? this.samples : this.earlier).push({ input, outcomes: judgement.outcomes });
          return true;
        }
        this.counts.invalid++;
        if (isUsers) this.refused.push(file);
        if (!isHang(executions[i]) || ++this.unexplainedHangs < MAX_UNEXPLAINED_HANGS) return true;
        this.cutShort = `the harness hung on ${this.unexplainedHangs} kept inputs, the last being ${file}, so the rest did not run`;
        return false;
      },
    };
  }

  /** Someone who puts an input there expects it to be compared. */
  private warnOfRefused(): void {
    const { refused } = this;
    if (refused.length === 0) return;
    const { executor, monitor } = this.parts;
    const more = refused.length > MAX_FILES_NAMED ? ` and ${refused.length - MAX_FILES_NAMED} more` : "";
    monitor.warn(
      `${executor.functionName}: nothing was compared for ${refused.slice(0, MAX_FILES_NAMED).join(", ")}${more}: the input is invalid, is outside assume, or got no answer.\nEach file must hold one bare input of the function, with nothing around it.`,
    );
  }
}
