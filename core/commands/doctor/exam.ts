import { sameResult } from "../../compare/comparison.js";
import type { EncodedInput } from "../../execute/execution.js";
import type { AskOptions } from "../../execute/protocol/harness.js";
import type { Answer, Reply } from "../../execute/protocol/replies.js";
import { clip, describeFault, quoteStderr } from "../../execute/protocol/wording.js";
import type { CheckedHarness } from "../../execute/sides/harness/checked-harness.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import { unlessStopped } from "../../model/errors.js";
import type { Outcome } from "../../model/result.js";
import type { Rules } from "../../model/settings.js";

/** A valid case, as the main harness generated it. */
export interface ValidCase extends EncodedInput {
  readonly caseNumber: number;
  readonly outcomes: readonly Outcome[];
}

/** Ends one test of an exam. Its message and fix become a fault. */
export class Failed extends Error {
  constructor(
    message: string,
    readonly fix: string,
  ) {
    super(message);
  }
}

/** The tests of one harness on one function. */
export class Exam {
  constructor(
    readonly member: CheckedHarness,
    readonly functionName: string,
    readonly seed: bigint,
    readonly rules: Rules,
    private readonly diagnosis: Diagnosis,
  ) {}

  /** Runs one test, and records `claim` or the fault. True if it passed. */
  async test(claim: string, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failed)) throw error;
      this.diagnosis.faults.push({ message: this.about(error.message), fix: error.fix });
      return false;
    }
    this.note(claim);
    return true;
  }

  note(fact: string): void {
    this.diagnosis.passed.push(this.about(fact));
  }

  warn(message: string, fix: string): void {
    this.diagnosis.warnings.push({ message: this.about(message), fix });
  }

  async reply(request: string, sent?: EncodedInput, options: AskOptions = {}): Promise<Reply<Answer>> {
    return unlessStopped(
      (await this.member.answer(this.functionName, [request], sent && [sent], options))[0],
    );
  }

  /** The answer to a request that must get one. */
  async answer(request: string, fix: string, sent?: EncodedInput, options: AskOptions = {}): Promise<Answer> {
    return answered(await this.reply(request, sent, options), request, fix);
  }

  /** Whether two sets of outcomes give each implementation the same result. */
  same(a: readonly Outcome[], b: readonly Outcome[]): boolean {
    const matches = ({ implementation, result }: Outcome): boolean => {
      const other = b.find((outcome) => outcome.implementation === implementation)?.result;
      return (
        other !== undefined && ("skip" in result ? "skip" in other : sameResult(result, other, this.rules))
      );
    };
    return a.length === b.length && a.every(matches);
  }

  private about(text: string): string {
    return `${this.functionName}${this.member.name ? `, peer ${this.member.name}` : ""}: ${text}`;
  }
}

export function answered<Response extends { type: "answer" | "sweep" }>(
  reply: Reply<Response>,
  request: string,
  fix: string,
): Response {
  if (reply.type === "fault") throw new Failed(describeFault(reply), reply.fix);
  if (reply.type === "loss")
    throw new Failed(
      `the harness ${reply.how}.\n  request  ${clip(request)}\n${quoteStderr(reply.stderr)}`,
      fix,
    );
  return reply;
}
