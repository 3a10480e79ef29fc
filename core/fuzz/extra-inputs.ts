import { type EncodedInput, type Execution, isAnswered } from "../execute/execution.js";
import type { Json } from "../json/value.js";
import type { Triage } from "../triage/triage.js";
import type { Cutoff } from "./cutoff.js";
import { InputRunner, type RunnerParts } from "./input-runner.js";
import type { Batch, InputSource, Take } from "./source.js";

/** The source for inputs that are picked to lie near a difference. They are no fair sample, so they are not counted. */
export class ExtraInputs implements InputSource {
  readonly activity: InputSource["activity"] = { activity: "exploring", done: () => this.count };
  readonly cutShort = undefined;
  private count = 0;

  constructor(
    private readonly parts: RunnerParts,
    private readonly triage: Pick<Triage, "explains">,
    private readonly inputs: Iterable<Json>,
  ) {}

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const runner = new InputRunner(this.parts, "an input near a difference");
    try {
      for await (const [inputs, executions] of runner.inBatches(this.inputs, cutoff)) {
        this.count += executions.length;
        if (!(await take(this.unexplainedOf(inputs, executions)))) return;
      }
    } finally {
      cutoff.stop();
    }
  }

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
