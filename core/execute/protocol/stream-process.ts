import { isUtf8 } from "node:buffer";
import type { Loss } from "../../model/observation.js";
import { Child, type Program } from "../process/child.js";
import { Lines } from "../process/lines.js";
import { Exchange, type Settlement } from "./exchange.js";
import { type Batch, History } from "./history.js";
import { type Limits, notStarted, timedOut } from "./limits.js";
import { type Decoder, type Fault, MAX_RESPONSE_BYTES, NOT_UTF8, TOO_LARGE, type Typed } from "./replies.js";
import { decodeAt } from "./responses.js";

// How long an idle harness is given to notice that its input has closed.
const CLOSE_GRACE_MS = 300;
// An answer too many or too few shows only when the pipe runs dry, so now and then it is left to.
const MAX_CHAINED = 16;

/** Why an exchange got fewer responses than it has requests, or cannot trust those it got. */
export type Break = Loss | Fault | { readonly type: "miscount" } | { readonly type: "stopped" };

/** One running harness that answers a request a line, in order. It is not used again after a break. */
export class StreamProcess {
  /** Responses that it has given. */
  answered = 0;
  /** The warm-up requests that it has been sent. */
  readonly warmedUp = new Set<string>();
  /** What was written since the pipe last ran dry, and before that. As bytes, which the collector need not move. */
  private chain: Buffer[] = [];
  private previousChain: Buffer[] = [];
  private readonly history = new History();
  private readonly child: Child;
  private readonly lines = new Lines((line, isText) => this.onLine(line, isText), MAX_RESPONSE_BYTES);
  /** The exchange that the next response belongs to, and one written ahead that is not yet asked for. */
  private exchange?: Exchange;
  private ahead?: Exchange;
  private decoder?: Decoder<Typed>;
  /** Responses that came when none was awaited. */
  private surplus = 0;
  private bytesSinceResponse = 0;
  private lastResponseAt = 0;
  private hasEnded = false;

  constructor(
    private readonly program: Program,
    private onNoise: (text: string) => void,
  ) {
    this.child = new Child(program, (chunk) => this.onChunk(chunk));
    this.child.ended.then((ending) => {
      this.hasEnded = true;
      this.onLastLine();
      this.settle(ending);
    });
  }

  /** The latest requests, among which to look for one that was answered twice or never. */
  get recent(): string[] {
    return [...this.previousChain, ...this.chain].flatMap((bytes) =>
      bytes.toString().split("\n").slice(0, -1),
    );
  }

  get hasWrittenAhead(): boolean {
    return this.ahead !== undefined;
  }

  /** The requests that are written ahead, and not yet asked for. */
  get requestsAhead(): readonly string[] {
    return this.ahead?.requests ?? [];
  }

  /**
   * Writes requests behind those under way, so that the harness does not idle between batches.
   * If the answer is true, they must be the next to be asked for.
   */
  writeAhead(requests: readonly string[], decoder: Decoder<Typed>): boolean {
    if (!this.exchange || this.ahead || decoder !== this.decoder || this.chain.length >= MAX_CHAINED)
      return false;
    this.ahead = this.write(requests);
    return true;
  }

  /** `sentinel` is a request known to get an answer. It tells a skipped request from a hang. */
  async ask<Response extends Typed>(
    requests: readonly string[],
    decoder: Decoder<Response>,
    limits: Limits,
    sentinel?: string,
  ): Promise<{ readonly responses: Response[]; readonly broke?: Break }> {
    if (this.surplus > 0 && !this.ahead) return { responses: [], broke: { type: "miscount" } };
    if (!this.ahead) {
      this.decoder = decoder;
      this.previousChain = this.chain;
      this.chain = [];
    }
    const exchange = this.ahead ?? this.write(requests);
    this.ahead = undefined;
    const responses = exchange.responses as Response[];

    if (this.hasEnded) exchange.settle(await this.child.ended);
    const why = await this.wait(exchange, limits);
    if (why === "done") {
      this.history.add(requests, decoder);
      limits.onStderr?.(this.child.stderr.text);
      // What these cases logged must not pass for the last words of a later one.
      this.child.stderr.clear();
      return this.surplus > 0 && !this.ahead ? { responses, broke: { type: "miscount" } } : { responses };
    }
    if (why === "stopped") {
      await this.child.stop();
      return { responses, broke: { type: "stopped" } };
    }
    if (why === "timeout") {
      const broke = await this.afterTimeout(exchange.unanswered, limits, sentinel);
      const { program, history } = this;
      if (broke.type !== "loss" || !history.batches) return { responses, broke };
      const { batches } = history;
      const recurs = (moreMs: number): Promise<boolean> =>
        StreamProcess.hangsAfter(program, batches, { requests, decoder }, limits, moreMs);
      return { responses, broke: { ...broke, recurs } };
    }
    await this.child.kill();
    const stderr = this.child.stderr.text;
    if ("type" in why) return { responses, broke: { ...why, stderr } };
    if (!why.started) throw notStarted(this.program, why);
    return { responses, broke: { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr } };
  }

  /** One request between two exchanges, which leaves no mark on how their faults are traced. */
  async askAside<Response extends Typed>(
    request: string,
    decoder: Decoder<Response>,
    limits: Limits,
  ): Promise<Response | Break> {
    const before = { chain: this.chain, previousChain: this.previousChain, answered: this.answered };
    const usual = this.decoder;
    const { responses, broke } = await this.ask([request], decoder, limits);
    Object.assign(this, before, { decoder: usual });
    if (responses[0]?.type === "answer") this.surplus++;
    return broke ?? (responses[0] as Response);
  }

  /** From here on it counts as a process that has just started. */
  handOver(onNoise: (text: string) => void, decoder: Decoder<Typed>): void {
    Object.assign(this, { onNoise, decoder, answered: 0, chain: [] });
  }

  closeInput(): void {
    this.child.closeInput();
  }

  /** Ends the process. False if it gave more responses than it got requests. */
  async close(): Promise<boolean> {
    this.child.closeInput();
    if (!(await this.child.endsWithin(CLOSE_GRACE_MS))) await this.child.stop();
    return this.surplus === 0;
  }

  /** How many responses a new process gives to these requests before its input ends. */
  static async count(
    program: Program,
    requests: readonly string[],
    decoder: Decoder<Typed>,
    limits: Limits,
  ): Promise<number | undefined> {
    const stream = new StreamProcess(program, () => undefined);
    stream.decoder = decoder;
    stream.child.closeInput(`${requests.join("\n")}\n`);
    const stop = (): unknown => stream.child.stop();
    limits.signal.addEventListener("abort", stop);
    const ending = await stream.child.endsWithin(
      limits.timeoutMs + limits.startMs + (limits.warmUp?.timeoutMs ?? 0),
    );
    limits.signal.removeEventListener("abort", stop);
    await stream.child.kill();
    return ending?.clean ? stream.surplus : undefined;
  }

  /** Whether a new process that has answered the earlier batches then times out on a request of the last. */
  private static async hangsAfter(
    program: Program,
    earlier: readonly Batch[],
    last: Batch,
    { timeoutMs, startMs, signal, warmUp }: Limits,
    moreMs: number,
  ): Promise<boolean> {
    const stream = new StreamProcess(program, () => undefined);
    // Twice the timeout, since a case that takes about as long as one is no hang.
    const limits = { timeoutMs: 2 * timeoutMs + moreMs, startMs: startMs + (warmUp?.timeoutMs ?? 0), signal };
    try {
      for (const { requests, decoder } of earlier)
        if ((await stream.ask(requests, decoder, limits)).broke) return false;
      // One at a time, or slow cases whose answers are held back would add up to a timeout.
      for (const request of last.requests) {
        const { broke } = await stream.ask([request], last.decoder, limits);
        if (broke) return broke.type === "loss" && broke.cause === "timeout" && stream.answered > 0;
      }
      return false;
    } finally {
      await stream.child.kill();
    }
  }

  private write(requests: readonly string[]): Exchange {
    const exchange = new Exchange(requests);
    this.exchange ??= exchange;
    // One join, since adding the last line break would have the whole text copied again.
    const bytes = Buffer.from([...requests, ""].join("\n"));
    this.chain.push(bytes);
    this.child.write(bytes);
    return exchange;
  }

  private settle(why: Settlement): void {
    const { exchange, ahead } = this;
    this.exchange = why === "done" && ahead !== exchange ? ahead : undefined;
    exchange?.settle(why);
  }

  private async wait(exchange: Exchange, limits: Limits): Promise<Settlement> {
    let timer: NodeJS.Timeout | undefined;
    // The clock restarts at each response. Output that arrived while Polyform was busy is read first.
    const watch = (): void => {
      if (exchange.settlement) return;
      const allowed = limits.timeoutMs + (this.answered === 0 ? limits.startMs : 0);
      const left = this.lastResponseAt + allowed - performance.now();
      if (limits.signal.aborted) this.settle("stopped");
      else if (left <= 0) this.settle("timeout");
      else timer = setTimeout(() => setImmediate(watch), Math.min(left, limits.timeoutMs));
    };
    this.lastResponseAt = performance.now();
    limits.signal.addEventListener("abort", watch);
    watch();
    const why = await exchange.settled;
    clearTimeout(timer);
    limits.signal.removeEventListener("abort", watch);
    return why;
  }

  private async afterTimeout(unanswered: number, limits: Limits, sentinel?: string): Promise<Break> {
    const stderr = this.child.stderr.text;
    this.child.closeInput(sentinel && `${sentinel}\n`);
    const ending = await this.child.endsWithin(Math.min(CLOSE_GRACE_MS, limits.timeoutMs / 4));
    await this.child.kill();
    // It answered the sentinel and left, so it was not hanging: it had passed over a request.
    if (
      sentinel &&
      ending?.clean &&
      this.surplus > 0 &&
      this.surplus <= unanswered + (this.ahead?.unanswered ?? 0)
    )
      return { type: "miscount" };
    return { ...timedOut(limits, stderr), clean: ending?.clean };
  }

  private onChunk(chunk: Buffer): void {
    // The part before the first line break belongs to the response that is under way.
    const lineEnd = chunk.indexOf(0x0a);
    if (this.bytesSinceResponse + (lineEnd < 0 ? chunk.length : lineEnd) > MAX_RESPONSE_BYTES) {
      this.bytesSinceResponse = MAX_RESPONSE_BYTES;
      this.lines.rest();
      this.settle(TOO_LARGE);
      return;
    }
    const before = this.answered;
    this.lines.add(chunk);
    if (this.answered === before) {
      this.bytesSinceResponse += chunk.length;
    } else {
      this.bytesSinceResponse = chunk.length - chunk.lastIndexOf(0x0a) - 1;
      this.lastResponseAt = performance.now();
    }
  }

  private onLine(line: string, isText: boolean): void {
    const response = isText ? this.decode(line) : { ...NOT_UTF8, output: line.slice(0, 2000) };
    if (!response) return;
    const { exchange } = this;
    if (!exchange) {
      if (response.type !== "fault") this.surplus++;
    } else if (response.type === "fault") {
      this.settle(response);
    } else {
      this.answered++;
      exchange.responses.push(response);
      if (exchange.unanswered === 0) this.settle("done");
    }
  }

  /** A last line with no line break counts if it is whole. Otherwise the process died while writing it. */
  private onLastLine(): void {
    const rest = this.lines.rest();
    const line = isUtf8(rest) ? rest.toString() : "";
    if (line.includes("{") && this.decode(line)?.type !== "fault") this.onLine(line, true);
  }

  private decode(line: string): Typed | Fault | undefined {
    const start = line.charCodeAt(0) === 0x7b ? 0 : line.search(/\S/);
    if (start < 0 || !this.decoder) return undefined;
    if (line.charCodeAt(start) === 0x7b) {
      const skimmed = this.decoder.skim?.(line);
      if (skimmed) return skimmed;
      const { response, end } = decodeAt(line, start, this.decoder);
      if (response && response.type !== "fault" && line.slice(end).trim() !== "") {
        if (line.slice(end).trimStart().startsWith("{"))
          return { ...NO_LINE_BREAK, output: line.slice(0, 2000) };
        this.onNoise(line.slice(end));
      }
      if (response) return response;
    }
    this.onNoise(line);
    return undefined;
  }
}

const NO_LINE_BREAK: Fault = {
  type: "fault",
  what: "put two responses on one line",
  fix: "End each response with a line break.",
};
