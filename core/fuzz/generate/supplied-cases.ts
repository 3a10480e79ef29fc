import { comparedIn, type Judgement, type Oracle } from "../../compare/oracle.js";
import type { Executor } from "../../execute/executor.js";
import { clip } from "../../execute/protocol/wording.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Plan } from "../../model/settings.js";
import { number, plural } from "../../report/wording.js";

/** The samples, which are a domain's first cases. Someone who gives one expects it to be compared. */
export class SuppliedCases {
  /** The run's plan, with a case for every sample. */
  readonly plan: Plan;
  private readonly samples: readonly Json[];
  private readonly uncompared: Json[] = [];
  private next = 0;

  constructor(
    private readonly executor: Executor,
    private readonly oracle: Oracle,
    plan: Plan,
  ) {
    const runsAll = plan.runsAllSupplied && plan.onlyCase === undefined;
    this.samples = runsAll ? (executor.domain?.samples ?? []) : [];
    this.plan = { ...plan, cases: plan.cases && Math.max(plan.cases, this.samples.length) };
  }

  /** Whether some have yet to be judged, in a shard whose cases start at `first`. */
  remainFrom(first: number): boolean {
    return Math.max(first, this.next) < this.samples.length;
  }

  /** For each case, in order. */
  note(caseNumber: number, judgement: Judgement | undefined): void {
    this.next = caseNumber + 1;
    const sample = this.samples[caseNumber];
    if (sample === undefined) return;
    if (judgement ? !judgement.kind && comparedIn(judgement) < 2 : !this.oracle.rulesOut(sample))
      this.uncompared.push(sample);
  }

  warnings(): string[] {
    const [first] = this.uncompared;
    if (first === undefined) return [];
    return [
      `${this.executor.functionName}: nothing was compared for ${number(this.uncompared.length)} of ${plural(this.samples.length, "sample")}, such as ${clip(printJson(first))}.\nGive it to --input to see why.`,
    ];
  }
}
