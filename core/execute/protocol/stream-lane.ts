import type { Trace } from "../../model/coverage.js";
import type { Loss } from "../../model/observation.js";
import type { Program } from "../process/child.js";
import type { Limits, WarmUp } from "./limits.js";
import { type Answered, type Meter, READING } from "./meter.js";
import { ANSWERED_TWICE, type Decoder, type Fault, fault, type Reply, type Typed } from "./replies.js";
import { COVERAGE } from "./requests.js";
import { answerDecoder } from "./skim.js";
import { StreamProcess } from "./stream-process.js";

const NEVER_ANSWERED: Fault = fault(
  "never answered one request, and went on to the next",
  'Write exactly one response for each request. For an input that it cannot use, answer {"valid":false,"input":null,"outcomes":[]}.',
);

const ANSWERS_ONCE: Fault = fault(
  'declares "stream", but ends after its first answer',
  'Read requests until end of input, or take "stream" out of describe.',
);

/** One job's streaming harness. It restarts the process, and pins each break on the request that caused it. */
export class StreamLane {
  private process?: StreamProcess;
  private decoder?: Decoder<Typed>;
  private isNarrowing = false;
  /** Requests that were written ahead and ended the process, until they are asked for. */
  private readonly fatal = new Map<string, Loss>();
  private sentinel?: { readonly request: string; readonly decoder: Decoder<Typed> };
  /** What the process has answered since it last told its coverage, and when that was. */
  private unread: Answered[] = [];
  private readAt = 0;

  constructor(
    private readonly program: Program,
    private readonly onNoise: (text: string) => void,
    private readonly meter?: Meter,
  ) {}

  get isRunning(): boolean {
    return this.process !== undefined;
  }

  /** Whether its process has done no more than describe itself. */
  get isUnused(): boolean {
    return this.process?.answered === 0;
  }

  /** Takes over a process that has run no case. */
  adopt(process: StreamProcess, decoder: Decoder<Typed>): void {
    process.handOver(this.onNoise, decoder);
    this.process = process;
    this.decoder = decoder;
  }

  /** If the answer is true, these requests must be the next that this lane is asked. */
  writeAhead(requests: readonly string[], decoder: Decoder<Typed>): boolean {
    // Coverage is asked for between batches, which takes an empty pipe.
    if (this.meter?.isOn) return false;
    return !this.isNarrowing && (this.process?.writeAhead(requests, decoder) ?? false);
  }

  /** One reply for each request, up to and including the first loss or fault. */
  async ask<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<Reply<Response>[]> {
    const at = this.fatal.size > 0 ? requests.findIndex((request) => this.fatal.has(request)) : -1;
    if (at >= 0 && !this.process?.hasWrittenAhead) return this.askUpToFatal(requests, at, decoder, limits);
    const answeredBefore = this.process?.answered ?? 0;
    const { responses, broke, ahead = [] } = await this.exchange(requests, decoder, limits);
    if (!broke) {
      if (this.meter?.isDue(performance.now() - this.readAt)) await this.readCoverage();
      return responses;
    }
    // Responses after a miscount belong to other requests, so none of them is passed on.
    if (broke.type === "fault") return broke.request ? [broke] : [...responses, broke];
    if (
      broke.clean &&
      broke.cause === "exit" &&
      answeredBefore + responses.length === 1 &&
      this.sentinel?.decoder === decoder
    ) {
      const { request } = this.sentinel;
      if ((await StreamProcess.count(this.program, [request, request], decoder, limits)) === 1)
        return [ANSWERS_ONCE];
    }
    const later = broke.cause === "exit" ? ahead : [];
    if (requests.length - responses.length + later.length === 1) return [...responses, broke];
    this.isNarrowing = true;
    try {
      return [
        ...responses,
        ...(await this.narrow(requests.slice(responses.length), later, decoder, limits, broke)),
      ];
    } finally {
      this.isNarrowing = false;
    }
  }

  /** The lines that ran for these requests and for any unread ones before them. Undefined after a break. */
  async trace(
    requests: readonly string[],
    decoder: Decoder<Typed>,
    limits: Limits,
  ): Promise<Trace | undefined> {
    const { responses } = await this.exchange(requests, decoder, limits);
    return responses.length === requests.length ? this.readCoverage() : undefined;
  }

  /** Ends the process. A fault means that it had answered more than it was asked. */
  async close(limits: Limits): Promise<Fault | undefined> {
    if (this.unread.length > 0) await this.readCoverage();
    const { process, decoder } = this;
    this.dropProcess();
    if (!process || !decoder || (await process.close())) return undefined;
    return this.miscounted(process.recent, decoder, limits);
  }

  /** The death that was seen is the reply, since it might not come once more. */
  private async askUpToFatal<Response extends Typed>(
    requests: readonly string[],
    at: number,
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<Reply<Response>[]> {
    const replies = at > 0 ? await this.ask(requests.slice(0, at), decoder, limits) : [];
    const last = replies.at(-1)?.type;
    if (replies.length < at || last === "loss" || last === "fault") return replies;
    const request = requests[at] as string;
    const loss = this.fatal.get(request) as Loss;
    this.fatal.delete(request);
    return [...replies, loss];
  }

  private async exchange<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<{
    readonly responses: Response[];
    readonly broke?: Loss | Fault;
    readonly ahead?: readonly string[];
  }> {
    if (limits.signal.aborted && !this.process?.hasWrittenAhead) return { responses: [] };
    if (limits.warmUp) await this.warmUp(limits.warmUp, limits);
    this.process ??= new StreamProcess(this.program, this.onNoise);
    this.decoder = decoder;
    const { process } = this;
    const sentinel = this.sentinel?.decoder === decoder ? this.sentinel.request : undefined;
    const { responses, broke } = await process.ask(requests, decoder, limits, sentinel);
    if (responses.length > 0 && responses[0]?.type === "answer")
      this.sentinel ??= { request: requests[0] as string, decoder };
    if (this.meter?.isOn && responses.length > 0)
      this.unread.push({ requests: requests.slice(0, responses.length), decoder });
    if (!broke) return { responses };
    this.dropProcess();
    if (broke.type === "stopped") return { responses };
    if (broke.type !== "miscount") return { responses, broke, ahead: process.requestsAhead };
    await process.close();
    return { responses: [], broke: await this.miscounted(process.recent, decoder, limits) };
  }

  private async warmUp({ request, timeoutMs }: WarmUp, { startMs, signal }: Limits): Promise<void> {
    this.process ??= new StreamProcess(this.program, this.onNoise);
    const { process } = this;
    if (process.warmedUp.has(request) || process.hasWrittenAhead) return;
    process.warmedUp.add(request);
    const { broke } = await process.ask([request], answerDecoder(), { timeoutMs, startMs, signal });
    // A miscount shows again at the next request. Any other break has ended the process, and the
    // cases that follow are not to blame for it.
    if (broke && broke.type !== "miscount") this.dropProcess();
  }

  private dropProcess(): void {
    this.process = undefined;
    this.meter?.owe(this.unread);
    this.unread = [];
  }

  private async readCoverage(): Promise<Trace | undefined> {
    const { meter, process } = this;
    if (!meter?.isOn || !process || meter.limits.signal.aborted) return undefined;
    const began = performance.now();
    const reply = await process.askAside(COVERAGE, READING, meter.limits);
    this.readAt = performance.now();
    if (reply.type === "coverage") {
      meter.costMs = this.readAt - began;
      this.unread = [];
      return meter.add(reply);
    }
    // An answer too many, or a death that an earlier case caused, is for the next request to meet,
    // as it would without coverage. A break that this request caused must not become a finding.
    const isLateDeath = reply.type === "loss" && reply.cause === "exit" && meter.hasRead;
    if (reply.type === "answer" || reply.type === "miscount" || isLateDeath) return undefined;
    if (reply.type !== "stopped") meter.giveUp(reply.type === "loss" ? reply.how : reply.what);
    this.dropProcess();
    return undefined;
  }

  /**
   * A harness may hold answers back while more requests wait, so the first unanswered request need
   * not be the one that ended it. Asking one at a time shows which was. It may also be one of `later`,
   * which were written ahead for the next batch.
   */
  private async narrow<Response extends Typed>(
    requests: readonly string[],
    later: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
    loss: Loss,
  ): Promise<Reply<Response>[]> {
    const replies: Reply<Response>[] = [];
    for (const request of requests) {
      const { responses, broke } = await this.exchange([request], decoder, limits);
      if (broke)
        return [
          ...replies,
          broke.type === "loss"
            ? { ...broke, repeated: replies.length === 0 && broke.how === loss.how }
            : broke,
        ];
      if (responses.length === 0) return replies;
      replies.push(...responses);
    }
    if (await this.findFatal(later, decoder, limits, loss)) return replies;
    // It did not happen again. It stays on record, so that it is judged as flaky and not forgotten.
    return [loss];
  }

  /** Whether one of these requests ends the process in the same way, and does so alone in a new one too. */
  private async findFatal(
    requests: readonly string[],
    decoder: Decoder<Typed>,
    limits: Limits,
    { how }: Loss,
  ): Promise<boolean> {
    for (const request of requests) {
      const { broke } = await this.exchange([request], decoder, limits);
      if (!broke) continue;
      if (broke.type !== "loss" || broke.how !== how) return false;
      const again = (await this.exchange([request], decoder, limits)).broke;
      if (again?.type !== "loss" || again.how !== how) return false;
      this.fatal.set(request, { ...again, repeated: true });
      return true;
    }
    return false;
  }

  /** Halves the requests until one is left that does not get exactly one response. */
  private async miscounted(
    recent: readonly string[],
    decoder: Decoder<Typed>,
    limits: Limits,
  ): Promise<Fault> {
    const excess = async (requests: readonly string[]): Promise<number> =>
      limits.signal.aborted
        ? 0
        : ((await StreamProcess.count(this.program, requests, decoder, limits)) ?? requests.length) -
          requests.length;
    let suspects = recent;
    while (suspects.length > 1) {
      const half = suspects.slice(0, suspects.length >> 1);
      suspects = (await excess(half)) === 0 ? suspects.slice(half.length) : half;
    }
    const extra = await excess(suspects);
    if (extra !== 0) return { ...(extra > 0 ? ANSWERED_TWICE : NEVER_ANSWERED), request: suspects[0] };
    const what = "answered a request twice or never, at or before this one";
    return { ...ANSWERED_TWICE, what, request: recent.at(-1) };
  }
}
