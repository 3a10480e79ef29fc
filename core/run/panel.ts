import type { AskOptions } from "../execute/protocol/harness.js";
import type { Answer, Fault, Loss, Reply } from "../execute/protocol/replies.js";
import { evaluateRequest, generateRequests } from "../execute/protocol/requests.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Outcome } from "../model/result.js";
import { fatalResult, type Member, type Sent } from "./member.js";
import { type Sighting, type Subject, unlessStopped } from "./sighting.js";

/** An answer with the peers' outcomes in it. `loss` is a peer's. */
export type Joined = Answer & { readonly loss?: Loss };

export type Observation = Sighting | "invalid" | Fault;

export interface ObserveOptions extends AskOptions {
  /** The input is Polyform's own, so a harness that dies on it may only be rejecting it. */
  readonly untrusted?: "reject" | "isolate";
  /** Go straight to running each implementation alone. */
  readonly isolated?: boolean;
}

export function isFault(observation: Observation): observation is Fault {
  return typeof observation === "object" && "type" in observation && observation.type === "fault";
}

const PROBE_CASES = 40;

export const sentOf = (input: Json): Sent => ({ input, text: printJson(input) });

/** The main harness and its peers, asked as one about one function. */
export class Panel {
  readonly peers: readonly Member[];

  constructor(
    readonly functionName: string,
    readonly seed: bigint,
    readonly main: Member,
    peers: readonly Member[],
  ) {
    this.peers = peers.filter((peer) => peer.mayKnow(functionName));
  }

  /** Replies come in order. They end early at any loss or fault, or when the signal stops them. */
  async generate(cases: readonly number[], options: AskOptions): Promise<Reply<Joined>[]> {
    const requests = cases.map(generateRequests(this.functionName, this.seed));
    return this.join(await this.main.answer(this.functionName, requests, undefined, options), options);
  }

  async evaluate(sent: readonly Sent[], options: AskOptions): Promise<Reply<Joined>[]> {
    const requests = sent.map(({ text }) => evaluateRequest(this.functionName, text));
    return this.join(await this.main.answer(this.functionName, requests, sent, options), options, sent);
  }

  /** Runs one case or input. */
  async observe(subject: Subject, options: ObserveOptions = {}): Promise<Observation> {
    const { request, sent } = this.requestFor(subject);
    if (options.isolated) {
      const alone = await this.main.isolate(this.functionName, request, sent, options);
      return alone === undefined || alone === "invalid" ? "invalid" : this.withPeers(alone, options);
    }
    const replies = await this.main.answer(this.functionName, [request], sent && [sent], options);
    return this.interpret(
      subject,
      unlessStopped((await this.join(replies, options, sent && [sent]))[0]),
      options,
    );
  }

  /** What a reply means. A loss is traced as far as the harness allows. */
  async interpret(
    subject: Subject,
    reply: Reply<Joined>,
    options: ObserveOptions = {},
  ): Promise<Observation> {
    const given = "input" in subject ? subject.input : undefined;
    if (reply.type === "fault") return reply;
    if (reply.type === "answer") {
      return reply.valid
        ? { input: given === undefined ? reply.input : given, outcomes: reply.outcomes, loss: reply.loss }
        : "invalid";
    }
    if (options.untrusted === "reject") return "invalid";
    const { request, sent } = this.requestFor(subject);
    if (!options.untrusted)
      await this.main.confirmUsable(this.functionName, request, reply, this.otherCases(request));
    const alone = await this.main.isolate(this.functionName, request, sent, { ...options, fresh: true });
    const traced = typeof alone === "object" ? alone : undefined;
    // An input that the harness vouches for and some implementation survives is not merely ill-typed.
    if (options.untrusted && !(traced?.loss && traced.outcomes.some(({ result }) => !("crash" in result))))
      return "invalid";
    if (!traced) return { input: given, outcomes: [], loss: reply };
    return this.withPeers({ ...traced, loss: traced.loss ?? reply }, options);
  }

  private requestFor(subject: Subject): { request: string; sent?: Sent } {
    if (!("input" in subject))
      return { request: generateRequests(this.functionName, subject.seed)(subject.caseNumber) };
    const sent = sentOf(subject.input);
    return { request: evaluateRequest(this.functionName, sent.text), sent };
  }

  private async withPeers(sighting: Sighting, options: AskOptions): Promise<Observation> {
    const { input, outcomes } = sighting;
    const joined = unlessStopped(
      (await this.join([{ type: "answer", valid: true, input, outcomes, size: 0 }], options))[0],
    );
    return joined.type === "answer"
      ? { ...sighting, outcomes: joined.outcomes, loss: sighting.loss ?? joined.loss }
      : (joined as Fault);
  }

  private async join(
    replies: Reply<Answer>[],
    options: AskOptions,
    given?: readonly Sent[],
  ): Promise<Reply<Joined>[]> {
    if (this.peers.length === 0) return replies;
    const sent = replies.flatMap((reply, i) =>
      reply.type === "answer" && reply.valid ? [given?.[i] ?? sentOf(reply.input as Json)] : [],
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
          theirs.type === "loss" ? await this.tracePeer(peer, theirs, sent[at] as Sent, options) : theirs;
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
    peer: Member,
    loss: Loss,
    sent: Sent,
    options: AskOptions,
  ): Promise<Pick<Sighting, "outcomes" | "loss">> {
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

function named(peer: Member, { implementation, result }: Outcome): Outcome {
  return { implementation: `${peer.name}/${implementation}`, result };
}

function skipOf(peer: Member): Outcome {
  return { implementation: `${peer.name}/*`, result: { skip: "the peer calls this input invalid" } };
}
