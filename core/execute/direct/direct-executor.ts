/**
 * Compares implementations that have no harness. Inputs are drawn from a domain, each implementation
 * runs them in processes of its own, and so a death or a hang is always that of one side.
 */

import type { Domain } from "../../domain/domain.js";
import { Stopped } from "../../model/errors.js";
import { type Case, fatalResult, type Observation } from "../../model/observation.js";
import type { Result } from "../../model/result.js";
import type { Word } from "../../model/word.js";
import {
  type EncodedInput,
  type ExecuteOptions,
  type Execution,
  type Executor,
  encode,
  type Guide,
  type Pacing,
  type Review,
  type Tracer,
} from "../executor.js";
import { jointGuide } from "../guide.js";
import { jointTracer } from "../measurement.js";
import { RESULT_TOO_LARGE } from "./host/hosted-function.js";
import { type Attempt, type Implementation, isLoss, type RunOptions } from "./implementation.js";
import { Patience } from "./patience.js";
import { Reception } from "./reception.js";

/** A timeout is a difference only if another implementation needs at most this share of the time. */
const CLEARLY_FASTER = 0.25;

export interface DirectParts {
  readonly name: string;
  readonly domain: Domain;
  readonly implementations: readonly Implementation[];
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

function isExhausted(attempt: Attempt): boolean {
  if (isLoss(attempt))
    return attempt.cause === "timeout" || /out of memory|invalid size/.test(attempt.stderr);
  if (attempt === undefined || !("error" in attempt)) return false;
  // What was written is undone at once, so nothing else would notice a full disk.
  const isDiskFull = /No space left on device|ENOSPC/.test(attempt.detail ?? "");
  return isDiskFull || ["MemoryError", RESULT_TOO_LARGE].includes(attempt.error as string);
}

export class DirectExecutor implements Executor {
  readonly functionName: string;
  readonly pacing: Pacing;
  readonly peerNames = [];
  readonly lastStderr = "";
  readonly drawsCases = true;
  whyInvalid = "";
  private readonly patience = new Patience();
  private readonly reception: Reception;

  constructor(private readonly parts: DirectParts) {
    this.functionName = parts.name;
    const batches = parts.implementations.every((implementation) => implementation.batches);
    this.pacing = { batchesCases: batches, batchesInputs: batches, batchesPerJob: 1 };
    this.reception = new Reception(parts.name, parts.timeoutMs);
  }

  generate(seed: bigint, caseNumbers: readonly number[], signal?: AbortSignal): Promise<Execution[]> {
    const inputs = caseNumbers.map((caseNumber) => encode(this.parts.domain.draw(seed, caseNumber)));
    return this.runBatch(inputs, true, signal);
  }

  evaluate(inputs: readonly EncodedInput[], signal?: AbortSignal): Promise<Execution[]> {
    return this.runBatch(inputs, false, signal);
  }

  async execute(testCase: Case, given: ExecuteOptions = {}): Promise<Observation | undefined> {
    const { domain, implementations, signal } = this.parts;
    const encoded = encode(
      "input" in testCase ? testCase.input : domain.draw(testCase.seed, testCase.caseNumber),
    );
    this.whyInvalid = "it is outside the types, samples, schema, regex or grammar that the inputs come from";
    if (!domain.contains(encoded.input)) return undefined;
    const options = { fresh: given.fresh, timeoutMs: given.timeoutMs ?? this.parts.timeoutMs, signal };
    const lists = await Promise.all(implementations.map((each) => each.run([encoded], options)));
    if (lists.some((list) => list.length === 0)) throw new Stopped();
    const attempts = lists.map(([attempt]) => attempt);
    if (!(await this.isTooCostly(encoded, attempts, options))) return this.observe(encoded, attempts);
    this.whyInvalid = "every implementation runs out of time or memory on it, or nearly so";
    return undefined;
  }

  async restart(): Promise<void> {
    await Promise.all(this.parts.implementations.map((implementation) => implementation.close()));
  }

  async words(): Promise<Word[]> {
    return (await Promise.all(this.parts.implementations.map((each) => each.words?.() ?? []))).flat();
  }

  tracer(): Tracer | undefined {
    return jointTracer(this.parts.implementations.flatMap((each) => each.tracer?.() ?? []));
  }

  guide(signal: AbortSignal): Guide | undefined {
    return jointGuide(this.parts.implementations.map((each) => each.guide?.(signal)));
  }

  review(): Review {
    return this.reception.review(this.patience.limits);
  }

  /** It ends after the first input on which a process was lost. */
  private async runBatch(
    inputs: readonly EncodedInput[],
    isDrawn: boolean,
    signal: AbortSignal = this.parts.signal,
  ): Promise<Execution[]> {
    const { domain, implementations, timeoutMs } = this.parts;
    const options = { timeoutMs, signal };
    const admitted = inputs.map(({ input }) => this.patience.allows(input) && domain.contains(input));
    const sent = inputs.filter((_, i) => admitted[i]);
    const lists =
      sent.length === 0 ? [] : await Promise.all(implementations.map((each) => each.run(sent, options)));
    const executions: Execution[] = [];
    let at = 0;
    for (const [i, encoded] of inputs.entries()) {
      if (!admitted[i]) {
        executions.push(undefined);
        continue;
      }
      if (lists.some((list) => list.length <= at)) break;
      const attempts = lists.map((list) => list[at]);
      at++;
      if (attempts.some(isExhausted) && (await this.isTooCostly(encoded, attempts, options))) {
        if (signal.aborted) break;
        this.patience.noteExhausted(encoded.input);
        this.reception.noteExhausted(encoded.input);
        executions.push(undefined);
        continue;
      }
      const observation = this.observe(encoded, attempts);
      if (observation && this.reception.note(encoded, observation.outcomes, isDrawn))
        this.patience.noteFinished(encoded.input);
      executions.push(observation);
    }
    return executions;
  }

  /** Whether all ran out of time or memory, or nearly did. Of two equally slow functions, one may just finish. */
  private async isTooCostly(
    encoded: EncodedInput,
    attempts: readonly Attempt[],
    { timeoutMs, signal }: RunOptions,
  ): Promise<boolean> {
    if (attempts.every(isExhausted)) return true;
    if (!attempts.some((attempt) => isLoss(attempt) && attempt.cause === "timeout")) return false;
    for (const implementation of this.parts.implementations.filter((_, i) => !isExhausted(attempts[i]))) {
      const again = await implementation.run([encoded], { timeoutMs: CLEARLY_FASTER * timeoutMs, signal });
      if (!again.some(isExhausted)) return false;
    }
    return true;
  }

  private observe({ input, text }: EncodedInput, attempts: readonly Attempt[]): Observation | undefined {
    if (attempts.includes(undefined)) {
      this.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
      return undefined;
    }
    const outcomes = this.parts.implementations.map(({ id }, i) => {
      const attempt = attempts[i];
      return { implementation: id, result: isLoss(attempt) ? fatalResult(attempt) : (attempt as Result) };
    });
    return { input, inputText: text, outcomes, loss: attempts.find(isLoss), size: text.length };
  }
}
