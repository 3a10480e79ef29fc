/**
 * A function's first call in a process may be slow whatever its input: it compiles, imports or
 * loads a table. That is no hang. So after a function's first timeout, other inputs are timed as a
 * first call. If they are slow too, each process is from then on warmed up with one of them, and
 * the case that timed out is asked again. No case is ever given more than its timeout: only an
 * answer in time clears it.
 */
import { printDuration } from "../../model/duration.js";
import { HarnessError } from "../../model/errors.js";
import type { Program } from "../process/child.js";
import type { Limits, WarmUp } from "./limits.js";
import { askOnce } from "./one-shot.js";
import type { Answer, Reply } from "./replies.js";
import { generateRequests } from "./requests.js";
import { answerDecoder } from "./skim.js";

/** A first call may take this many timeouts. A function that hangs on every input costs as much, once. */
const PATIENCE = 10;
const GENERATED_TRIES = 8;
// One input cannot speak for all: it may return before the set-up, or be slow in itself.
const SAMPLES = 3;

interface Options {
  readonly name: string;
  readonly program: Program;
  readonly timeoutMs: number;
  readonly startupTimeoutMs: number;
}

/** What one harness's functions cost when they are first called. */
export class FirstCalls {
  private readonly answered = new Map<string, string>();
  private readonly measuring = new Map<string, Promise<void>>();
  private readonly measured = new Map<string, WarmUp>();

  constructor(
    private readonly options: Options,
    private readonly streams: boolean,
  ) {}

  /** A request that got a valid answer is the best to measure with, since it is known to end. */
  noteAnswers(functionName: string, requests: readonly string[], replies: readonly Reply<Answer>[]): void {
    if (this.answered.has(functionName)) return;
    const request = requests[replies.findIndex((reply) => reply.type === "answer" && reply.valid)];
    if (request) this.answered.set(functionName, request);
  }

  /** These limits, with a warm-up if the function's first call is known to take a real share of them. */
  allowFor(functionName: string, limits: Limits): Limits {
    const warmUp = this.measured.get(functionName);
    if (!warmUp || warmUp.tookMs <= limits.startMs + limits.timeoutMs / 4) return limits;
    if (this.streams) return { ...limits, warmUp };
    // A one-shot process cannot be warmed up. But the short timeout of a shrinking hang can grow.
    return {
      ...limits,
      timeoutMs: Math.min(this.options.timeoutMs, Math.ceil(limits.timeoutMs + warmUp.tookMs)),
    };
  }

  /** Times a first call, once for each function. Throws if no case of a one-shot harness can be in time. */
  async measure(functionName: string, timedOut: string, limits: Limits): Promise<void> {
    const measuring = this.measuring.get(functionName) ?? this.time(functionName, timedOut, limits);
    this.measuring.set(functionName, measuring);
    await measuring;
  }

  private async time(functionName: string, timedOut: string, { startMs, signal }: Limits): Promise<void> {
    const { program, timeoutMs: caseMs, startupTimeoutMs } = this.options;
    const timeoutMs = Math.max(caseMs, Math.min(PATIENCE * caseMs, startupTimeoutMs));
    const limits = { timeoutMs, startMs, signal };
    const samples: WarmUp[] = [];
    const isLate = ({ tookMs }: WarmUp): boolean => tookMs > startMs + caseMs;
    for (const request of this.candidates(functionName, timedOut, samples)) {
      const began = performance.now();
      const reply = await askOnce(program, request, answerDecoder(), limits, () => undefined);
      // Stopped, which settles nothing for a later caller.
      if (!reply) return void this.measuring.delete(functionName);
      if (reply.type === "loss" && reply.cause === "timeout") break;
      if (reply.type !== "answer" || !reply.valid) continue;
      const sample = { request, tookMs: performance.now() - began, timeoutMs };
      // A stream needs one input that reaches the set-up; a one-shot harness, one that is in time.
      if (samples.push(sample) === SAMPLES || isLate(sample) === this.streams) break;
    }
    samples.sort((a, b) => a.tookMs - b.tookMs);
    const chosen = samples.at(this.streams ? -1 : 0);
    if (!chosen) return;
    if (!this.streams && samples.length === SAMPLES && isLate(chosen))
      throw this.neverInTime(functionName, chosen.tookMs);
    this.measured.set(functionName, chosen);
  }

  private *candidates(functionName: string, timedOut: string, samples: readonly WarmUp[]): Iterable<string> {
    const answered = this.answered.get(functionName);
    if (answered) yield answered;
    const generate = generateRequests(functionName, 0n);
    const tries = this.options.program.isHost ? 0 : GENERATED_TRIES;
    for (let caseNumber = 0; caseNumber < tries; caseNumber++) yield generate(caseNumber);
    // A peer may make no inputs. One that is slow in itself is still slow the second time.
    if (this.streams && samples.length === 0) yield timedOut;
  }

  private neverInTime(functionName: string, tookMs: number): HarnessError {
    const { name, timeoutMs } = this.options;
    return new HarnessError(
      `${name} cannot be used for ${functionName}: it gave no answer within ${printDuration(timeoutMs)}, and other inputs take ${printDuration(Math.ceil(tookMs / 1000) * 1000)} too.\n` +
        'It starts anew for every case, so each pays for any set-up on first use. Declare "stream", or raise timeout in [fuzz].',
    );
  }
}
