import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { unlessStopped } from "../model/errors.js";
import { type Case, fatalResult, type Loss, type Observation } from "../model/observation.js";
import type { Outcome } from "../model/result.js";
import type { Word } from "../model/word.js";
import type { CheckedHarness } from "./checked-harness.js";
import {
  type EncodedInput,
  type ExecuteOptions,
  type Execution,
  type Executor,
  encode,
  type Guide,
  type Lookahead,
  type Pacing,
  type Sweeper,
  type Tracer,
  Unanswered,
} from "./executor.js";
import { guideOver, jointGuide } from "./guide.js";
import { HarnessLookahead } from "./lookahead.js";
import { tracerOver } from "./measurement.js";
import type { AskOptions } from "./protocol/harness.js";
import type { Answer, Fault, Reply } from "./protocol/replies.js";
import { evaluateRequest, generateRequests } from "./protocol/requests.js";
import { faultError } from "./protocol/wording.js";
import { wordsOf } from "./protocol/words.js";
import { slowStartAdvice } from "./slow-start.js";
import { sweeperOf } from "./sweeper.js";

/** An answer with the peers' outcomes in it. `loss` is a peer's. */
type Joined = Answer & { readonly loss?: Loss };

const PROBE_CASES = 40;

/** The main harness and its peers, asked as one about one function. */
export class HarnessExecutor implements Executor {
  readonly pacing: Pacing;
  readonly sweeper?: Sweeper;
  readonly lookahead?: Lookahead;
  readonly peerNames: readonly string[];
  private readonly peers: readonly CheckedHarness[];

  /** `seed` gives the other cases that are tried, after a loss, to see if a harness works at all. */
  constructor(
    readonly functionName: string,
    private readonly seed: bigint,
    private readonly main: CheckedHarness,
    peers: readonly CheckedHarness[],
  ) {
    this.peerNames = peers.map(({ name }) => name);
    this.peers = peers.filter((peer) => peer.mayKnow(functionName));
    const streams = main.harness.can("stream");
    this.pacing = {
      batchesCases: streams,
      batchesInputs: streams && this.peers.every(({ harness }) => harness.can("stream")),
      // A second batch keeps a stream's pipe full, and the main harness busy while peers work.
      batchesPerJob: streams || this.peers.length > 0 ? 2 : 1,
    };
    // A sweep does not see the peers.
    if (main.harness.can("sweep") && this.peers.length === 0) this.sweeper = sweeperOf(main, functionName);
    const { prefetcher } = main.harness;
    this.lookahead = prefetcher && new HarnessLookahead(functionName, main, prefetcher, this.peers);
  }

  get lastStderr(): string {
    return this.main.harness.lastStderr;
  }

  async generate(seed: bigint, caseNumbers: readonly number[], signal?: AbortSignal): Promise<Execution[]> {
    const requests = caseNumbers.map(generateRequests(this.functionName, seed));
    const replies = await this.ask(requests, undefined, { signal });
    return replies.map((reply, i) => {
      if (reply.type === "answer") return reply.valid ? reply : undefined;
      return this.unanswered({ seed, caseNumber: caseNumbers[i] as number }, reply);
    });
  }

  async evaluate(inputs: readonly EncodedInput[], signal?: AbortSignal): Promise<Execution[]> {
    const requests = inputs.map(({ text }) => evaluateRequest(this.functionName, text));
    const replies = await this.ask(requests, inputs, { signal });
    return replies.map((reply, i) => {
      const { input } = inputs[i] as EncodedInput;
      if (reply.type !== "answer") return this.unanswered({ input }, reply);
      if (!reply.valid) return undefined;
      return reply.unanimous
        ? reply
        : { input, outcomes: reply.outcomes, loss: reply.loss, size: reply.size };
    });
  }

  async execute(testCase: Case, options: ExecuteOptions = {}): Promise<Observation | undefined> {
    const { request, sent } = this.requestFor(testCase);
    if (options.isolated) {
      const alone = await this.main.isolate(this.functionName, request, sent, options);
      return alone === undefined || alone === "invalid" ? undefined : this.withPeers(alone, options);
    }
    const reply = unlessStopped((await this.ask([request], sent && [sent], options))[0]);
    if (reply.type !== "answer") return this.trace(testCase, reply, options);
    if (!reply.valid) return undefined;
    return { input: sent ? sent.input : reply.input, outcomes: reply.outcomes, loss: reply.loss };
  }

  async restart(): Promise<void> {
    await Promise.all([this.main, ...this.peers].map(({ harness }) => harness.close()));
  }

  async words(): Promise<Word[]> {
    const lists = [this.main, ...this.peers].map(async ({ harness, revision }) => {
      const words = await wordsOf(harness, this.functionName);
      return revision ? words.map((word) => ({ ...word, ofRevision: true })) : words;
    });
    return (await Promise.all(lists)).flat();
  }

  tracer(): Tracer | undefined {
    const harnesses = [this.main, ...this.peers].map(({ harness }) => harness);
    return tracerOver(harnesses, ({ text }) => evaluateRequest(this.functionName, text));
  }

  guide(signal: AbortSignal): Guide | undefined {
    const requestOf = ({ text }: EncodedInput): string => evaluateRequest(this.functionName, text);
    const own = [this.main, ...this.peers].filter(({ revision }) => !revision);
    return jointGuide(own.map(({ harness }) => guideOver(harness, this.functionName, requestOf, signal)));
  }

  speedAdvice(msPerCase: number): string | undefined {
    return slowStartAdvice(
      [this.main, ...this.peers].map(({ harness }) => harness),
      msPerCase,
    );
  }

  private async ask(
    requests: readonly string[],
    sent: readonly EncodedInput[] | undefined,
    options: AskOptions,
  ): Promise<Reply<Joined>[]> {
    return this.join(await this.main.answer(this.functionName, requests, sent, options), options, sent);
  }

  private unanswered(testCase: Case, reply: Loss | Fault): Unanswered {
    const loss = reply.type === "loss" ? reply : undefined;
    return new Unanswered(loss, (options) => this.trace(testCase, reply, options));
  }

  /** Follows a loss as far as the harness allows. */
  private async trace(
    testCase: Case,
    reply: Loss | Fault,
    options: ExecuteOptions,
  ): Promise<Observation | undefined> {
    if (reply.type === "fault") throw faultError(reply);
    if (options.untrusted === "reject") return undefined;
    const { request, sent } = this.requestFor(testCase);
    if (!options.untrusted)
      await this.main.confirmUsable(this.functionName, request, reply, this.otherCases(request));
    const alone = await this.main.isolate(this.functionName, request, sent, { ...options, fresh: true });
    const traced = typeof alone === "object" ? alone : undefined;
    if (!traced) {
      // A harness that cannot isolate does not say if the input is valid, but its other revision does.
      const isRejection = options.untrusted && (alone === "invalid" || !(await this.revisionAnswers(sent)));
      return isRejection ? undefined : { input: sent?.input, outcomes: [], loss: reply };
    }
    const joined = await this.withPeers({ ...traced, loss: traced.loss ?? reply }, options);
    // An input that the harness vouches for and some implementation survives is not merely ill-typed.
    return options.untrusted && joined.outcomes.every(({ result }) => "fatal" in result) ? undefined : joined;
  }

  private async revisionAnswers(sent: EncodedInput | undefined): Promise<boolean> {
    const revision = this.peers.find((peer) => peer.revision);
    if (!revision || !sent) return false;
    const request = evaluateRequest(this.functionName, sent.text);
    const reply = unlessStopped((await revision.answer(this.functionName, [request], [sent], {}))[0]);
    return reply.type === "answer" && reply.valid;
  }

  private requestFor(testCase: Case): { request: string; sent?: EncodedInput } {
    if (!("input" in testCase))
      return { request: generateRequests(this.functionName, testCase.seed)(testCase.caseNumber) };
    const sent = encode(testCase.input);
    return { request: evaluateRequest(this.functionName, sent.text), sent };
  }

  private async withPeers(observation: Observation, options: AskOptions): Promise<Observation> {
    const { input, outcomes } = observation;
    const joined = unlessStopped(
      (await this.join([{ type: "answer", valid: true, input, outcomes, size: 0 }], options))[0],
    );
    if (joined.type !== "answer") throw faultError(joined as Fault);
    return { ...observation, outcomes: joined.outcomes, loss: observation.loss ?? joined.loss };
  }

  private async join(
    replies: Reply<Answer>[],
    options: AskOptions,
    given?: readonly EncodedInput[],
  ): Promise<Reply<Joined>[]> {
    if (this.peers.length === 0) return replies;
    const sent = replies.flatMap((reply, i) =>
      reply.type === "answer" && reply.valid ? [given?.[i] ?? encode(reply.input as Json)] : [],
    );
    if (sent.length === 0) return replies;
    const requests = sent.map(({ text }) => evaluateRequest(this.functionName, text));
    const fromPeers = await Promise.all(
      this.peers.map((peer) => peer.answer(this.functionName, requests, sent, options)),
    );

    const joined: Reply<Joined>[] = [];
    let at = 0;
    for (const reply of replies) {
      if (reply.type !== "answer" || !reply.valid) {
        joined.push(reply);
        continue;
      }
      if (fromPeers.some((all) => all.length <= at)) break;
      const outcomes = [...reply.outcomes];
      let loss: Loss | undefined;
      for (const [p, peer] of this.peers.entries()) {
        const theirs = fromPeers[p]?.[at] as Reply<Answer>;
        if (theirs.type === "fault") return [...joined, theirs];
        const part =
          theirs.type === "loss"
            ? await this.tracePeer(peer, theirs, sent[at] as EncodedInput, options)
            : theirs;
        if ("loss" in part) loss ??= part.loss;
        outcomes.push(
          ...("valid" in part && !part.valid
            ? [skipOf(peer)]
            : part.outcomes.map((outcome) => named(peer, outcome))),
        );
      }
      joined.push({
        type: "answer",
        valid: true,
        input: sent[at++]?.input,
        outcomes,
        size: reply.size,
        loss,
      });
    }
    return joined;
  }

  private async tracePeer(
    peer: CheckedHarness,
    loss: Loss,
    sent: EncodedInput,
    options: AskOptions,
  ): Promise<Pick<Observation, "outcomes" | "loss">> {
    const request = evaluateRequest(this.functionName, sent.text);
    await peer.confirmUsable(this.functionName, request, loss, this.otherInputs());
    const ids = peer.implementationsOf(this.functionName) ?? ["*"];
    const alone = ids.length > 1 ? await peer.isolate(this.functionName, request, sent, options) : undefined;
    if (typeof alone === "object" && alone.loss) return alone;
    return { outcomes: ids.map((implementation) => ({ implementation, result: fatalResult(loss) })), loss };
  }

  // The first cases, then ones further apart, in case the trouble comes in runs.
  private async *otherCases(except?: string): AsyncIterable<string> {
    for (let i = 0; i <= PROBE_CASES; i++) {
      const request = generateRequests(this.functionName, this.seed)(i < 3 ? i : i * i - 2);
      if (request !== except) yield request;
    }
  }

  private async *otherInputs(): AsyncIterable<string> {
    for await (const request of this.otherCases()) {
      const reply = unlessStopped(await this.main.harness.answerOne(request));
      if (reply.type === "answer" && reply.input !== undefined)
        yield evaluateRequest(this.functionName, printJson(reply.input));
    }
  }
}

function named(peer: CheckedHarness, { implementation, result }: Outcome): Outcome {
  return { implementation: `${peer.name}/${implementation}`, result };
}

function skipOf(peer: CheckedHarness): Outcome {
  return { implementation: `${peer.name}/*`, result: { skip: "the peer calls this input invalid" } };
}
