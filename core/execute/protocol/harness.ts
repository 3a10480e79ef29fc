import type { Trace } from "../../model/coverage.js";
import { HarnessError } from "../../model/errors.js";
import { needsPipes, type Program } from "../process/child.js";
import { describe } from "./describe.js";
import { FirstCalls } from "./first-calls.js";
import { Lanes } from "./lanes.js";
import type { Limits } from "./limits.js";
import { Meter } from "./meter.js";
import { MOST_WARNINGS, readNoise } from "./noise.js";
import { replyOf, runOnce } from "./one-shot.js";
import { Prefetcher } from "./prefetcher.js";
import {
  type Answer,
  type Decoder,
  type Fault,
  fault,
  implementationsIn,
  type Reply,
  type Typed,
} from "./replies.js";
import { functionOf } from "./requests.js";
import type { Description } from "./responses.js";
import { answerDecoder } from "./skim.js";
import { StreamLane } from "./stream-lane.js";
import type { StreamProcess } from "./stream-process.js";
import { faultError, noFirstAnswer, quoteStderr } from "./wording.js";

// Until a second start has been timed, the only measure of one may include a long compile.
const MAX_START_MS = 60_000;

export interface HarnessOptions {
  /** How messages name it: "the harness", or `the peer "go"`. */
  readonly name: string;
  readonly program: Program;
  readonly jobs: number;
  readonly timeoutMs: number;
  readonly startupTimeoutMs: number;
  /** Aborted when the whole run is. */
  readonly signal: AbortSignal;
  readonly warn: (message: string) => void;
  /** Collect its coverage, if it offers that. */
  readonly measures?: boolean;
}

export interface AskOptions {
  /** In a process that has run nothing else. */
  readonly fresh?: boolean;
  /** In a process of its own with its input closed, whatever the harness can do. */
  readonly oneShot?: boolean;
  readonly timeoutMs?: number;
  /** Stops these requests, in place of the run's own signal. */
  readonly signal?: AbortSignal;
}

/** A project's harness, as up to `jobs` processes at a time. */
export class Harness {
  /** The end of standard error after the latest answer. */
  lastStderr = "";
  wasAsked = false;
  readonly meter?: Meter;
  /** Set for a one-shot harness with jobs to spare. */
  readonly prefetcher?: Prefetcher;
  private readonly answers = answerDecoder();
  private readonly lanes: Lanes;
  private readonly firstCalls: FirstCalls;
  private hasWarnedOfNoise = false;
  private readonly warnings = new Set<string>();
  private hasWarnedOfExit = false;

  private constructor(
    readonly options: HarnessOptions,
    /** Undefined for a plain one-shot harness. */
    readonly description: Description | undefined,
    /** The least time that a process has needed to start and answer. */
    public startMs: number,
    running?: StreamProcess,
  ) {
    const { name, program, signal, measures } = options;
    if (measures && this.can("coverage")) this.meter = new Meter(name, program.cwd, signal);
    const lanes = Array.from(
      { length: options.jobs },
      () => new StreamLane(program, this.onNoise, this.meter),
    );
    if (running) lanes[0]?.adopt(running, this.answers);
    this.lanes = new Lanes(lanes);
    this.firstCalls = new FirstCalls(options, this.can("stream"));
    // An instrumented process leaves its lines in a shared folder, where those of a wrong guess would count.
    if (!this.can("stream") && options.jobs > 1 && !measures)
      this.prefetcher = new Prefetcher({
        program,
        jobs: options.jobs,
        signal,
        busyJobs: () => options.jobs - this.lanes.idle.length,
        limitsFor: (request, timeoutMs) => this.limits({ timeoutMs }, functionOf(request)),
      });
  }

  /** Sends `describe` alone, since the first answer may include a compile. */
  static async open(options: HarnessOptions): Promise<Harness> {
    const { name, program, startupTimeoutMs, signal } = options;
    const began = performance.now();
    const limits = { timeoutMs: startupTimeoutMs, startMs: 0, signal };
    // A measured process is asked for its lines as it ends, which would count one that ran no case.
    const { reply, stderr, process } = await describe(program, limits, !options.measures).catch(
      (error: unknown) => {
        throw error instanceof HarnessError
          ? new HarnessError(`${name} cannot be used: ${error.message}`)
          : error;
      },
    );
    if (needsPipes(program, stderr))
      return Harness.open({ ...options, program: { ...program, piped: true } });
    if (reply?.type === "loss" && reply.cause === "timeout")
      throw new HarnessError(noFirstAnswer(name, startupTimeoutMs, reply.stderr));
    const description = reply?.type === "description" ? reply : undefined;
    return new Harness(options, description, performance.now() - began, process);
  }

  can(capability: "stream" | "isolate" | "sweep" | "words" | "coverage"): boolean {
    return this.description?.capabilities.has(capability) ?? false;
  }

  /** `generate` or `evaluate` requests for one function. Replies end at the first loss or fault. */
  async answer(
    functionName: string,
    requests: readonly string[],
    options: AskOptions = {},
  ): Promise<Reply<Answer>[]> {
    const replies = await this.ask(requests, this.answers, options);
    this.firstCalls.noteAnswers(functionName, requests, replies);
    const listed = this.description?.functions.get(functionName);
    let complete: readonly string[] | undefined;
    for (let i = 0; listed && i < replies.length; i++) {
      const reply = replies[i] as Reply<Answer>;
      if (reply.type !== "answer" || !reply.valid || (complete && reply.implementations === complete))
        continue;
      const present = implementationsIn(reply);
      const missing = listed.find((id) => !present.includes(id));
      if (missing === undefined) complete = present;
      else return [...replies.slice(0, i), this.sign(leftOut(missing), requests[i])];
    }
    return replies;
  }

  /** One request that may name its implementations. Undefined if the run was stopped. */
  async answerOne(request: string, options: AskOptions = {}): Promise<Reply<Answer> | undefined> {
    return (await this.ask([request], this.answers, options))[0];
  }

  /** Fewer replies than requests, with no loss or fault at the end, means that the signal stopped them. */
  async ask<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    options: AskOptions = {},
  ): Promise<Reply<Response>[]> {
    const functionName = functionOf(requests[0] ?? "");
    this.wasAsked = true;
    // Requests that were written ahead could not wait for a warm-up.
    const mayGoAhead = !options.fresh && !options.oneShot && !this.limits(options, functionName).warmUp;
    const lane = await this.lanes.take(mayGoAhead ? requests : [], decoder);
    try {
      const needsAnother = options.oneShot || (options.fresh && !lane.isUnused);
      const leftover = needsAnother ? await lane.close(this.limits(options)) : undefined;
      if (leftover) return [this.sign(leftover)];
      const startsOne =
        !lane.isRunning && requests.length === 1 && !this.prefetcher?.has(requests[0] as string);
      const began = performance.now();
      const streams = this.can("stream") && !options.oneShot;
      const replies = await this.askPastFirstCall(requests, functionName, options, (some, limits) =>
        streams ? lane.ask(some, decoder, limits) : this.askEach(some, decoder, limits),
      );
      const last = replies.at(-1);
      if (last?.type === "loss") this.meter?.noteLoss(last);
      if (last?.type === "fault")
        return [...replies.slice(0, -1), this.sign(last, requests[replies.length - 1])];
      if (startsOne && last?.type === "answer")
        this.startMs = Math.min(this.startMs, performance.now() - began);
      return replies;
    } finally {
      this.lanes.give(lane);
    }
  }

  /** Ends the idle processes, and throws if one had answered more than it was asked. More start on demand. */
  async close(): Promise<void> {
    await this.prefetcher?.close();
    const faults = await Promise.all(this.lanes.idle.map((lane) => lane.close(this.limits({}))));
    const first = faults.find((found) => found !== undefined);
    if (first) throw faultError(this.sign(first));
  }

  /** Runs again, for at most this long, what lost processes had not told the lines of. Then it closes. */
  async catchUp(ms: number): Promise<void> {
    const { meter } = this;
    if (!meter) return;
    await this.close();
    const end = performance.now() + ms;
    for (const { requests, decoder } of meter.takeOwed()) {
      const hasTime = meter.isOn && performance.now() < end;
      if (!hasTime || (await this.ask(requests, decoder)).length < requests.length) meter.noteUnpaid();
    }
    await this.close();
    if (meter.takeOwed().length > 0) meter.noteUnpaid();
  }

  /**
   * The lines that each of these `evaluate` requests runs, one after another in a new process. The list
   * ends at a break. The first trace of a stream also holds what runs when the code is loaded.
   */
  async trace(requests: readonly string[], signal: AbortSignal, groupSize: number = 1): Promise<Trace[]> {
    const { meter, answers } = this;
    const traces: Trace[] = [];
    if (!meter?.isOn) return traces;
    const limits = this.limits({ signal }, functionOf(requests[0] ?? ""));
    const lane = await this.lanes.take([], answers);
    const traceOnce = async (group: readonly string[]): Promise<Trace | undefined> => {
      meter.latest = undefined;
      await this.askEach(group, answers, limits);
      return meter.latest;
    };
    try {
      const leftover = await lane.close(limits);
      if (leftover) throw faultError(this.sign(leftover));
      for (let at = 0; at < requests.length; at += groupSize) {
        const group = requests.slice(at, at + groupSize);
        const trace = await (this.can("stream") ? lane.trace(group, answers, limits) : traceOnce(group));
        if (!trace) break;
        traces.push(trace);
      }
      return traces;
    } finally {
      this.lanes.give(lane);
    }
  }

  /** Says whose fault it is, and for which request. */
  sign(found: Fault, request?: string): Fault {
    return { ...found, harness: this.options.name, request: found.request ?? request };
  }

  /** Asks again from a timeout, if it turns out that the function's first call is slow. */
  private async askPastFirstCall<Response extends Typed>(
    requests: readonly string[],
    functionName: string | undefined,
    options: AskOptions,
    ask: (requests: readonly string[], limits: Limits) => Promise<Reply<Response>[]>,
  ): Promise<Reply<Response>[]> {
    const limits = this.limits(options, functionName);
    const replies = await ask(requests, limits);
    const last = replies.at(-1);
    if (last?.type !== "loss" || last.cause !== "timeout" || limits.warmUp || functionName === undefined)
      return replies;
    const rest = requests.slice(replies.length - 1);
    await this.firstCalls.measure(functionName, rest[0] as string, limits);
    const learned = this.limits(options, functionName);
    if (!learned.warmUp && learned.timeoutMs === limits.timeoutMs) return replies;
    const again = await ask(rest, learned);
    // If the run stopped first, nothing has cleared the timeout.
    return again.length === 0 ? replies : [...replies.slice(0, -1), ...again];
  }

  limits(options: AskOptions, functionName?: string): Limits {
    const { timeoutMs = this.options.timeoutMs, signal = this.options.signal } = options;
    const limits = {
      timeoutMs,
      signal,
      startMs: Math.min(2 * this.startMs, this.options.startupTimeoutMs, MAX_START_MS),
      onStderr: this.onStderr,
      onBadExit: this.onBadExit,
    };
    return functionName === undefined ? limits : this.firstCalls.allowFor(functionName, limits);
  }

  private async askEach<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<Reply<Response>[]> {
    // A stream is asked in this way only to see whether it can be, so its first call gets what it needs.
    const patient = { ...limits, timeoutMs: limits.warmUp?.timeoutMs ?? limits.timeoutMs };
    const { program } = this.options;
    const replies: Reply<Response>[] = [];
    for (const request of requests) {
      if (limits.signal.aborted) break;
      const run = await (this.prefetcher?.claim(request, patient) ??
        runOnce(program, request, decoder, patient));
      const reply = replyOf(run, program, decoder, patient, this.onNoise);
      if (reply) replies.push(reply);
      if (!reply || reply.type === "loss" || reply.type === "fault") break;
    }
    return replies;
  }

  private readonly onStderr = (text: string): void => {
    this.lastStderr = text || this.lastStderr;
  };

  private readonly onBadExit = (how: string, stderr: string): void => {
    if (this.hasWarnedOfExit) return;
    this.hasWarnedOfExit = true;
    this.options.warn(
      `${this.options.name} answered a case and then ${how}. Its answer was used.\n${quoteStderr(stderr)}Have it exit with 0, or answer with a crash result.`,
    );
  };

  private readonly onNoise = (text: string): void => {
    const { warnings, other } = readNoise(this.meter?.takeFrom(text) ?? text);
    for (const warning of warnings) {
      if (this.warnings.size < MOST_WARNINGS && !this.warnings.has(warning)) {
        this.warnings.add(warning);
        this.options.warn(`${this.options.name} warns: ${warning}`);
      }
    }
    if (other === undefined || this.hasWarnedOfNoise) return;
    this.hasWarnedOfNoise = true;
    this.options.warn(
      `${this.options.name} printed other lines on standard output, which were skipped, starting with: ${other}\n` +
        "Print them to standard error instead.",
    );
  };
}

function leftOut(implementation: string): Fault {
  return fault(
    `left out the implementation "${implementation}", which describe lists`,
    'Give it an outcome for every valid input. Where it does not support one, its result is {"skip":"why"}.',
  );
}
