import { printJson } from "../../../json/print.js";
import type { Json } from "../../../json/value.js";
import { unlessStopped } from "../../../model/errors.js";
import type { Loss, Observation } from "../../../model/observation.js";
import {
  type EncodedInput,
  type ExecuteOptions,
  type Execution,
  type Lookahead,
  type Sweeper,
  Unanswered,
} from "../../execution.js";
import type { AdmitOptions, InputOrigin, OriginAdvice } from "../../inputs/origin.js";
import type { Channel } from "../../protocol/channel.js";
import type { Fault } from "../../protocol/replies.js";
import { evaluateRequest, generateRequests } from "../../protocol/requests.js";
import { faultError, quoteStderr } from "../../protocol/wording.js";
import type { Side } from "../side.js";
import type { CheckedHarness } from "./checked-harness.js";
import { HarnessLookahead } from "./lookahead.js";
import { sweeperOf } from "./sweeper.js";

const PROBE_CASES = 40;

/** One function of the main harness. It is a side, and also the origin of every other side's inputs. */
export class HarnessSide implements Side, InputOrigin {
  readonly name = "";
  readonly side: Side = this;
  readonly batches: boolean;
  readonly channel: Channel;
  readonly sweeper?: Sweeper;

  /** `seed` gives the other cases that are tried, after a loss, to see if a harness works at all. */
  constructor(
    private readonly checked: CheckedHarness,
    private readonly functionName: string,
    private readonly seed: bigint,
  ) {
    this.batches = checked.harness.can("stream");
    this.channel = checked.channelFor(functionName);
    if (checked.harness.can("sweep")) this.sweeper = sweeperOf(checked, functionName);
  }

  get advice(): OriginAdvice {
    return {
      whyInvalid: "the harness calls it invalid",
      log: quoteStderr(this.checked.harness.lastStderr),
      forValid:
        "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.",
      forAccepted:
        "Have the generator make inputs that they accept. If refusing is the function's answer, return that as a value.",
      forAssumed: "Have the generator make inputs that meet it.",
    };
  }

  async generate(seed: bigint, caseNumbers: readonly number[], options: AdmitOptions): Promise<Execution[]> {
    return this.ask(caseNumbers.map(generateRequests(this.functionName, seed)), undefined, options);
  }

  admit(inputs: readonly EncodedInput[], options: AdmitOptions): Promise<Execution[]> {
    return this.ask(inputs.map(this.channel.requestOf), inputs, options);
  }

  readonly run = this.admit;
  readonly keeps = (): boolean => true;
  readonly shortfalls = (): string[] => [];

  close(): Promise<void> {
    return this.checked.harness.close();
  }

  lookaheadWith(others: readonly Side[]): Lookahead | undefined {
    const { prefetcher } = this.checked.harness;
    const ofPeers = others.flatMap(({ channel }) => channel?.harness.prefetcher ?? []);
    return prefetcher && new HarnessLookahead(this.functionName, this.checked, prefetcher, ofPeers);
  }

  /** The `evaluate` requests of other cases, to see whether a peer answers any. */
  async *otherInputs(): AsyncIterable<string> {
    for await (const request of this.otherCases()) {
      const reply = unlessStopped(await this.checked.harness.answerOne(request));
      if (reply.type === "answer" && reply.input !== undefined)
        yield evaluateRequest(this.functionName, printJson(reply.input));
    }
  }

  private async ask(
    requests: readonly string[],
    sent: readonly EncodedInput[] | undefined,
    options: AdmitOptions,
  ): Promise<Execution[]> {
    const { checked, functionName } = this;
    if (options.isolated) {
      const alone = await checked.isolate(functionName, requests[0] as string, sent?.[0], options);
      return [alone === "invalid" ? undefined : alone];
    }
    return (await checked.answer(functionName, requests, sent, options)).map((reply, i) => {
      if (reply.type !== "answer") {
        const trace = (given: ExecuteOptions): Promise<Observation | undefined> =>
          this.trace(requests[i] as string, sent?.[i], reply, given);
        return new Unanswered(reply.type === "loss" ? reply : undefined, trace);
      }
      if (!reply.valid) return undefined;
      // A batch's answers stay unparsed where they can. A harness need not echo a given input.
      if (!options.isSingle && (!sent || reply.unanimous)) return reply;
      const input = sent ? (sent[i]?.input as Json) : reply.input;
      return { input, outcomes: reply.outcomes, size: options.isSingle ? undefined : reply.size };
    });
  }

  /** Follows a loss as far as the harness allows. With no outcomes, no implementation could be named. */
  private async trace(
    request: string,
    sent: EncodedInput | undefined,
    reply: Loss | Fault,
    options: ExecuteOptions,
  ): Promise<Observation | undefined> {
    const { checked, functionName } = this;
    if (reply.type === "fault") throw faultError(reply);
    if (options.untrusted === "reject") return undefined;
    if (!options.untrusted)
      await checked.confirmUsable(functionName, request, reply, this.otherCases(request));
    const alone = await checked.isolate(functionName, request, sent, { ...options, fresh: true });
    if (typeof alone === "object") return { ...alone, loss: alone.loss ?? reply };
    return alone === "invalid" && options.untrusted
      ? undefined
      : { input: sent?.input, outcomes: [], loss: reply };
  }

  // The first cases, then ones further apart, in case the trouble comes in runs.
  private async *otherCases(except?: string): AsyncIterable<string> {
    for (let i = 0; i <= PROBE_CASES; i++) {
      const request = generateRequests(this.functionName, this.seed)(i < 3 ? i : i * i - 2);
      if (request !== except) yield request;
    }
  }
}
