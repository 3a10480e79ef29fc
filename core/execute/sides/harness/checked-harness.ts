import { jsonEqual } from "../../../json/equal.js";
import { printJson } from "../../../json/print.js";
import type { Json } from "../../../json/value.js";
import { HarnessError, unlessStopped } from "../../../model/errors.js";
import { fatalResult, type Loss, type Observation } from "../../../model/observation.js";
import type { Outcome } from "../../../model/result.js";
import type { EncodedInput } from "../../execution.js";
import { checksHint } from "../../process/child.js";
import type { Channel } from "../../protocol/channel.js";
import type { AskOptions, Harness } from "../../protocol/harness.js";
import { IdleStart } from "../../protocol/idle-start.js";
import { type Answer, type Fault, fault, implementationsIn, type Reply } from "../../protocol/replies.js";
import { evaluateRequest, isolated } from "../../protocol/requests.js";
import { clip, faultError, quoteStderr } from "../../protocol/wording.js";

// How hard to look for any case that answers before calling a harness broken.
const PROBES = { least: 3, mostHangs: 8, mostExits: 40, ms: 10_000 };

const NO_INPUT: Fault = fault(
  'answered "generate" without an "input"',
  'Put the input that the case gave in "input".',
);

export function changedInput(echoed: Json): Fault {
  const fix =
    "Use and echo the input unchanged. Give each implementation a copy, and keep big integers exact.";
  return fault('changed the input of an "evaluate"', fix, `"input":${clip(printJson(echoed))}`);
}

/** One harness of a run, the main one or a peer, with what the run has learned about it. */
export class CheckedHarness {
  private readonly answered = new Set<string>();
  private readonly seen = new Map<string, readonly string[]>();
  private broken?: { readonly error: HarnessError; readonly stderr: string };
  private readonly probing = new Map<string, Promise<void>>();

  /** A peer's name goes before its implementations' IDs. */
  constructor(
    readonly harness: Harness,
    readonly name: string = "",
    /** Set for another revision, with what to try if it does not run. */
    readonly revision?: { readonly advice: string },
  ) {}

  implementationsOf(functionName: string): readonly string[] | undefined {
    return this.harness.description?.functions.get(functionName) ?? this.seen.get(functionName);
  }

  /** Adapters have had other forms of results since their version 2. */
  get hasForms(): boolean {
    return (this.harness.description?.adapterVersion ?? 1) >= 2;
  }

  channelFor(functionName: string): Channel {
    const requestOf = ({ text }: EncodedInput): string => evaluateRequest(functionName, text);
    return { harness: this.harness, functionName, ofRevision: this.revision !== undefined, requestOf };
  }

  /** False only if `describe` lists functions and this is not one. */
  mayKnow(functionName: string): boolean {
    const listed = this.harness.description?.functions;
    return !listed?.size || listed.has(functionName);
  }

  /** `sent` holds the inputs of `evaluate` requests. Replies end at the first loss or fault. */
  async answer(
    functionName: string,
    requests: readonly string[],
    sent: readonly EncodedInput[] | undefined,
    options: AskOptions,
  ): Promise<Reply<Answer>[]> {
    const replies = await this.harness.answer(functionName, requests, options);
    if (replies[0]?.type === "answer") this.answered.add(functionName);
    const first = this.seen.has(functionName)
      ? undefined
      : replies.find((reply) => reply.type === "answer" && reply.valid);
    if (first?.type === "answer") this.seen.set(functionName, implementationsIn(first));
    for (let i = 0; i < replies.length; i++) {
      const wrong = echoFault(replies[i] as Reply<Answer>, sent?.[i]);
      if (wrong) return [...replies.slice(0, i), this.harness.sign(wrong, requests[i])];
    }
    return replies;
  }

  /**
   * Runs each implementation alone, to learn the input and who ended the process.
   * Undefined if the harness cannot isolate, or ends even when it runs no implementation.
   */
  async isolate(
    functionName: string,
    request: string,
    sent: EncodedInput | undefined,
    options: AskOptions,
  ): Promise<Observation | "invalid" | undefined> {
    if (!this.harness.can("isolate")) return undefined;
    const bare = unlessStopped(await this.harness.answerOne(isolated(request, []), options));
    if (bare.type !== "answer") return undefined;
    if (!bare.valid || echoFault(bare, sent)) return "invalid";
    const outcomes: Outcome[] = [];
    let loss: Loss | undefined;
    for (const implementation of this.implementationsOf(functionName) ?? []) {
      const reply = unlessStopped(
        await this.harness.answerOne(isolated(request, [implementation]), { ...options, fresh: false }),
      );
      if (reply.type === "fault") return undefined;
      if (reply.type === "answer") {
        outcomes.push(...reply.outcomes.filter((outcome) => outcome.implementation === implementation));
      } else {
        outcomes.push({ implementation, result: fatalResult(reply) });
        loss ??= { ...reply, repeated: true };
      }
    }
    return { input: sent?.input ?? bare.input, outcomes, loss, isolated: loss !== undefined };
  }

  /** After a loss: returns if other requests get answers, so that it is a finding, and throws if none does. */
  confirmUsable(
    functionName: string,
    request: string,
    loss: Loss,
    probes: AsyncIterable<string>,
  ): Promise<void> {
    if (this.isKnownUsable(functionName)) return Promise.resolve();
    const probing = this.probing.get(functionName) ?? this.probe(functionName, request, loss, probes);
    this.probing.set(functionName, probing);
    return probing;
  }

  // Naming the implementation that died takes their IDs, so a valid answer is worth looking for too.
  private isKnownUsable(functionName: string): boolean {
    const needsIds =
      (this.name !== "" || this.harness.can("isolate")) && !this.implementationsOf(functionName);
    return this.answered.has(functionName) && !needsIds;
  }

  private async probe(
    functionName: string,
    request: string,
    loss: Loss,
    probes: AsyncIterable<string>,
  ): Promise<void> {
    const { harness, broken } = this;
    // A compile error is the same for every function, and is told once.
    if (broken && this.answered.size === 0 && loss.stderr === broken.stderr) throw broken.error;
    // A stream that ends quietly once its input closes was idle, not hanging. One look tells why.
    const wasIdle = loss.cause === "timeout" && loss.clean === true;
    if (harness.can("isolate") && !wasIdle) {
      const bare = unlessStopped(await harness.answerOne(isolated(request, [])));
      if (bare.type === "answer") this.answered.add(functionName);
    }
    const tried = await this.tryOthers(functionName, loss, probes, wasIdle);
    if (this.answered.has(functionName)) return;
    const mend =
      this.revision?.advice ??
      `Run ${JSON.stringify(harness.options.program.command)} yourself with that request as its input, and mend what it reports.${checksHint(harness.options.program)}`;
    const fix =
      loss.cause === "timeout"
        ? "If its cases need longer, raise timeout in [fuzz]. Otherwise look for what it waits on."
        : mend;
    const error = new HarnessError(
      `${harness.options.name} cannot be used for ${functionName}: it ${loss.how}, and answered none of ${tried} other cases.\n` +
        `  request  ${clip(request)}\n${quoteStderr(loss.stderr)}${fix}`,
    );
    this.broken = { error, stderr: loss.stderr };
    throw error;
  }

  /** Sends other cases until the harness is known to work, or not to. Returns how many. */
  private async tryOthers(
    functionName: string,
    loss: Loss,
    probes: AsyncIterable<string>,
    wasIdle: boolean,
  ): Promise<number> {
    const { harness } = this;
    const most = loss.cause === "timeout" ? PROBES.mostHangs : PROBES.mostExits;
    const until = performance.now() + PROBES.ms;
    // A compile error costs a whole build for each case. It says something, and describe has met it too.
    const mayNotStart = loss.cause === "exit" && loss.stderr !== "" && !harness.description;
    let idle: IdleStart | undefined;
    let tried = 0;
    try {
      for await (const probe of probes) {
        if (this.isKnownUsable(functionName) || tried >= most) break;
        if (tried >= PROBES.least) {
          if (performance.now() > until || idle?.hasEndedLike(loss)) break;
          if (mayNotStart && this.answered.size === 0) idle ??= new IdleStart(harness.options.program);
        }
        tried++;
        const reply = unlessStopped((await harness.answer(functionName, [probe]))[0]);
        if (reply.type === "fault") throw faultError(reply);
        if (reply.type === "answer") {
          this.answered.add(functionName);
          if (reply.valid) this.seen.set(functionName, implementationsIn(reply));
        } else if (wasIdle && tried === 1) {
          await this.blameStream(probe);
        }
      }
    } finally {
      await idle?.close();
    }
    return tried;
  }

  private async blameStream(request: string): Promise<void> {
    const reply = unlessStopped(await this.harness.answerOne(request, { oneShot: true }));
    if (reply.type === "loss") return;
    const never = fault(
      'declares "stream", but never answers while its input is open',
      'Answer each request on one line and flush standard output, or take "stream" out of describe.',
    );
    throw faultError(reply.type === "fault" ? reply : this.harness.sign(never, request));
  }
}

function echoFault(reply: Reply<Answer>, sent: EncodedInput | undefined): Fault | undefined {
  if (reply.type !== "answer" || !reply.valid) return undefined;
  if (!sent) return reply.inputText === undefined && reply.input === undefined ? NO_INPUT : undefined;
  if (reply.inputText === sent.text || reply.input === undefined || jsonEqual(reply.input, sent.input))
    return undefined;
  return changedInput(reply.input);
}
