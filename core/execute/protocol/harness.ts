import { printDuration } from "../../model/duration.js";
import { HarnessError } from "../../model/errors.js";
import { needsPipes, type Program } from "../process/child.js";
import { Lanes } from "./lanes.js";
import type { Limits } from "./limits.js";
import { askOnce } from "./one-shot.js";
import { type Answer, type Decoder, type Fault, fault, type Reply, type Typed } from "./replies.js";
import { DESCRIBE } from "./requests.js";
import { DESCRIPTION, type Description } from "./responses.js";
import { answerDecoder } from "./skim.js";
import { StreamLane } from "./stream-lane.js";
import { faultError, quoteStderr } from "./wording.js";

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
  private readonly answers = answerDecoder();
  private readonly lanes: Lanes;
  private hasWarnedOfNoise = false;
  private hasWarnedOfExit = false;

  private constructor(
    readonly options: HarnessOptions,
    /** Undefined for a plain one-shot harness. */
    readonly description: Description | undefined,
    /** The least time that a process has needed to start and answer. */
    public startMs: number,
  ) {
    this.lanes = new Lanes(
      Array.from({ length: options.jobs }, () => new StreamLane(options.program, this.onNoise)),
    );
  }

  /** Sends `describe` alone, since the first answer may include a compile. */
  static async open(options: HarnessOptions): Promise<Harness> {
    const { name, program, startupTimeoutMs, signal } = options;
    const began = performance.now();
    const limits = { timeoutMs: startupTimeoutMs, startMs: 0, signal };
    let stderr = "";
    const onStderr = (text: string): void => {
      stderr = text;
    };
    const reply = signal.aborted
      ? undefined
      : await askOnce(program, DESCRIBE, DESCRIPTION, { ...limits, onStderr }, () => undefined).catch(
          (error: unknown) => {
            throw error instanceof HarnessError
              ? new HarnessError(`${name} cannot be used: ${error.message}`)
              : error;
          },
        );
    if (needsPipes(program, stderr))
      return Harness.open({ ...options, program: { ...program, piped: true } });
    if (reply?.type === "loss" && reply.cause === "timeout") {
      throw new HarnessError(
        `${name} gave no first answer within ${printDuration(startupTimeoutMs)}.\n  request  ${DESCRIBE}\n${quoteStderr(reply.stderr)}` +
          "It must answer, or end, once its input is closed. If it was still compiling, raise startup_timeout in [fuzz].",
      );
    }
    return new Harness(options, reply?.type === "description" ? reply : undefined, performance.now() - began);
  }

  can(capability: "stream" | "isolate" | "sweep"): boolean {
    return this.description?.capabilities.has(capability) ?? false;
  }

  /** `generate` or `evaluate` requests for one function. Replies end at the first loss or fault. */
  async answer(
    functionName: string,
    requests: readonly string[],
    options: AskOptions = {},
  ): Promise<Reply<Answer>[]> {
    const replies = await this.ask(requests, this.answers, options);
    const listed = this.description?.functions.get(functionName);
    let complete: readonly string[] | undefined;
    for (let i = 0; listed && i < replies.length; i++) {
      const reply = replies[i] as Reply<Answer>;
      if (
        reply.type !== "answer" ||
        !reply.valid ||
        (complete && reply.unanimous?.implementations === complete)
      )
        continue;
      const present =
        reply.unanimous?.implementations ?? reply.outcomes.map(({ implementation }) => implementation);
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
    const lane = await this.lanes.take(options.fresh || options.oneShot ? [] : requests, decoder);
    try {
      const limits = this.limits(options);
      const leftover = options.fresh || options.oneShot ? await lane.close(limits) : undefined;
      if (leftover) return [this.sign(leftover)];
      const startsOne = !lane.isRunning && requests.length === 1;
      const began = performance.now();
      const streams = this.can("stream") && !options.oneShot;
      const replies = await (streams
        ? lane.ask(requests, decoder, limits)
        : this.askEach(requests, decoder, limits));
      const last = replies.at(-1);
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
    const faults = await Promise.all(this.lanes.idle.map((lane) => lane.close(this.limits({}))));
    const first = faults.find((found) => found !== undefined);
    if (first) throw faultError(this.sign(first));
  }

  /** Says whose fault it is, and for which request. */
  sign(found: Fault, request?: string): Fault {
    return { ...found, harness: this.options.name, request: found.request ?? request };
  }

  private limits({ timeoutMs = this.options.timeoutMs, signal = this.options.signal }: AskOptions): Limits {
    return {
      timeoutMs,
      signal,
      startMs: Math.min(2 * this.startMs, this.options.startupTimeoutMs, MAX_START_MS),
      onStderr: this.onStderr,
      onBadExit: this.onBadExit,
    };
  }

  private async askEach<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<Reply<Response>[]> {
    const replies: Reply<Response>[] = [];
    for (const request of requests) {
      const reply = limits.signal.aborted
        ? undefined
        : await askOnce(this.options.program, request, decoder, limits, this.onNoise);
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
    if (this.hasWarnedOfNoise) return;
    this.hasWarnedOfNoise = true;
    const [line] = text
      .trim()
      .slice(0, 80)
      .split(/[\r\n]/, 1);
    this.options.warn(
      `${this.options.name} printed other lines on standard output, which were skipped, starting with: ${line}\n` +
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
