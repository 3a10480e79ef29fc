/**
 * The seam between Polyform and the code under test: cases in, observations out. It asks the origin for
 * the valid inputs, gives those to every side at once, and joins the sides' outcomes. Processes, peers,
 * revisions and capabilities all stay behind it. An invalid input has no observation: it is `undefined`.
 *
 * To add a kind of side, implement `Side`. To add a way of making cases, implement `InputOrigin`.
 */

import type { Domain } from "../domain/domain.js";
import type { Json } from "../json/value.js";
import { Stopped } from "../model/errors.js";
import type { Case, Observation, Unanimous } from "../model/observation.js";
import type { Outcome } from "../model/result.js";
import type { Word } from "../model/word.js";
import {
  type EncodedInput,
  type ExecuteOptions,
  type Execution,
  encode,
  type Guide,
  type Lookahead,
  type Pacing,
  type Sweeper,
  type Tracer,
  Unanswered,
} from "./execution.js";
import type { FurtherCalls } from "./further-calls.js";
import type { AdmitOptions, InputOrigin, Part } from "./inputs/origin.js";
import { tracerOver } from "./measurement.js";
import type { Channel } from "./protocol/channel.js";
import { guideOver } from "./protocol/guide.js";
import { slowStartAdvice } from "./protocol/slow-start.js";
import { wordsOf } from "./protocol/words.js";
import type { Side } from "./sides/side.js";
import { inputOf, opened, WrittenValue } from "./written.js";

/** Runs every implementation of one function. A method throws a `HarnessError` if that cannot be done. */
export class Executor {
  readonly pacing: Pacing;
  readonly domain: Domain | undefined;
  readonly sweeper: Sweeper | undefined;
  readonly lookahead: Lookahead | undefined;
  /** The sides that get their inputs from the origin. */
  private readonly others: readonly Side[];
  private readonly channels: readonly Channel[];
  private readonly allSides: Unanimous;

  /** `peerNames` are the peers and the revision that are meant to take part, though some may lack the function. */
  constructor(
    readonly functionName: string,
    readonly origin: InputOrigin,
    private readonly sides: readonly Side[],
    readonly peerNames: readonly string[] = [],
    private readonly furtherCalls?: FurtherCalls,
  ) {
    this.others = sides.filter((side) => side !== origin.side);
    this.channels = sides.flatMap(({ channel }) => channel ?? []);
    this.allSides = { implementations: sides.map(({ name }) => name) };
    this.domain = origin.domain;
    const batchesInputs = sides.every(({ batches }) => batches);
    this.pacing = {
      batchesCases: origin.side?.batches ?? batchesInputs,
      batchesInputs,
      // A second batch keeps a stream's pipe full, and whoever makes the cases busy while the others work.
      batchesPerJob: (origin.side ? origin.side.batches || this.others.length > 0 : batchesInputs) ? 2 : 1,
    };
    // A sweep compares within one side, and does not see the others.
    this.sweeper = this.others.length === 0 ? origin.sweeper : undefined;
    this.lookahead = origin.lookaheadWith?.(this.others);
  }

  /** In order. The list ends early at an unanswered case, or when the signal stops it. */
  async generate(seed: bigint, caseNumbers: readonly number[], signal?: AbortSignal): Promise<Execution[]> {
    return this.complete(await this.origin.generate(seed, caseNumbers, { signal }), { signal });
  }

  /** The same for given inputs. */
  async evaluate(inputs: readonly EncodedInput[], signal?: AbortSignal): Promise<Execution[]> {
    return this.complete(await this.origin.admit(inputs, { signal }), { signal }, inputs);
  }

  async execute(testCase: Case, given: ExecuteOptions = {}): Promise<Observation | undefined> {
    const options = { ...given, isSingle: true };
    const inputs = "input" in testCase ? [encode(testCase.input)] : undefined;
    const own = await ("input" in testCase
      ? this.origin.admit(inputs ?? [], options)
      : this.origin.generate(testCase.seed, [testCase.caseNumber], options));
    return this.settle(await this.complete(own, options, inputs), options);
  }

  /**
   * The call that gave these outcomes, as the source text of the first function that can write it. A side that
   * died is asked last, since it must start again. Nothing depends on the text, so no failure here is an error.
   */
  async callOf(input: Json | undefined, outcomes: readonly Outcome[]): Promise<string | undefined> {
    if (input === undefined) return undefined;
    const way = outcomes[0]?.way;
    const asked = { ...encode(input), call: way && this.furtherCalls?.callIn(way, input) };
    const isDead = ({ name }: Side): number =>
      Number(outcomes.some(({ implementation, result }) => implementation === name && "fatal" in result));
    for (const side of this.sides.toSorted((a, b) => isDead(a) - isDead(b))) {
      const source = await side.sourceOf?.(asked).catch(() => undefined);
      if (source !== undefined) return source;
    }
    return undefined;
  }

  /** Drops whatever state earlier cases left. It throws if that shows an answer too many. */
  async restart(): Promise<void> {
    await Promise.all(this.sides.map((side) => side.close()));
  }

  /** The literals in the source of the implementations, from those that tell them. The same each time. */
  async words(): Promise<Word[]> {
    const lists = this.channels.map(async ({ harness, functionName, ofRevision }) => {
      const words = await wordsOf(harness, functionName);
      return ofRevision ? words.map((word) => ({ ...word, ofRevision })) : words;
    });
    return (await Promise.all(lists)).flat();
  }

  /** Undefined unless coverage is measured, and an implementation has given some. */
  tracer(): Tracer | undefined {
    return tracerOver(this.channels);
  }

  /** A new one, which starts its processes when first asked. Undefined if no implementation is likely to tell. */
  guide(signal: AbortSignal): Guide | undefined {
    return guideOver(this.channels, signal);
  }

  /** What the user could change, if most of this time for each case is overhead. */
  speedAdvice(msPerCase: number): string | undefined {
    return slowStartAdvice(
      this.channels.map(({ harness }) => harness),
      msPerCase,
    );
  }

  private complete(
    own: Execution[],
    options: AdmitOptions,
    given?: readonly EncodedInput[],
  ): Promise<Execution[]> {
    if (!this.furtherCalls) return this.join(own, options, given);
    return this.furtherCalls.run(own, options.isSingle === true, (all, calls) =>
      this.join(all, options, calls),
    );
  }

  /** Adds the other sides' outcomes to what the origin gave. */
  private async join(
    own: Execution[],
    options: AdmitOptions,
    given?: readonly EncodedInput[],
  ): Promise<Execution[]> {
    const { others } = this;
    const last = own.at(-1);
    if (last instanceof Unanswered) own[own.length - 1] = this.followedUp(last);
    if (others.length === 0) return own;
    const sent = own.flatMap((seen, at) =>
      seen && !(seen instanceof Unanswered) ? [given?.[at] ?? inputOf(seen)] : [],
    );
    const lists = sent.length === 0 ? [] : await Promise.all(others.map((side) => side.run(sent, options)));

    const joined: Execution[] = [];
    let at = 0;
    for (const seen of own) {
      if (!seen || seen instanceof Unanswered) {
        joined.push(seen);
        continue;
      }
      if (lists.some((list) => list.length <= at)) break;
      const encoded = sent[at] as EncodedInput;
      const answers = lists.map((list) => list[at]);
      at++;
      const broken = answers.find((answer) => answer instanceof Unanswered);
      if (broken) return [...joined, broken];
      const parts = others.map((side, i) => ({ side, seen: answers[i] as Observation | undefined }));
      let isKept = this.origin.keeps(encoded, parts, options);
      if (typeof isKept !== "boolean") {
        isKept = await isKept;
        if (options.signal?.aborted) break;
      }
      joined.push(isKept ? this.together(encoded, seen, parts) : undefined);
    }
    return joined;
  }

  private together(encoded: EncodedInput, own: Observation, parts: readonly Part[]): Observation | undefined {
    const first = parts[0]?.seen;
    const isSame = ({ seen }: Part): boolean =>
      seen instanceof WrittenValue && seen.valueText === (first as WrittenValue).valueText;
    if (parts.length === this.sides.length && parts.every(isSame))
      return new WrittenValue(encoded, this.allSides, (first as WrittenValue).valueText);
    const outcomes = [...own.outcomes];
    let { loss } = own;
    for (const { seen } of parts) {
      if (!seen) return undefined;
      outcomes.push(...seen.outcomes);
      loss ??= seen.loss;
    }
    const { input, text } = encoded;
    return { input, inputText: text, outcomes, loss, isolated: own.isolated, size: own.size };
  }

  /** A loss of the origin's own side, which gets the other sides' outcomes once it has been traced. */
  private followedUp({ loss, trace }: Unanswered): Unanswered {
    return new Unanswered(loss, async (options) => {
      const traced = await trace(options);
      if (!traced) return undefined;
      // A harness that cannot isolate does not say if the input is valid, but its other revision does.
      if (traced.outcomes.length === 0)
        return options.untrusted && !(await this.revisionAccepts(traced.input)) ? undefined : traced;
      const joined = await this.settle(await this.join([traced], options), options);
      // An input that the harness vouches for and some implementation survives is not merely ill-typed.
      return options.untrusted && joined?.outcomes.every(({ result }) => "fatal" in result)
        ? undefined
        : joined;
    });
  }

  private async revisionAccepts(input: Json | undefined): Promise<boolean> {
    const revision = this.channels.find(({ ofRevision }) => ofRevision);
    if (!revision || input === undefined) return false;
    const [reply] = await revision.harness.answer(revision.functionName, [revision.requestOf(encode(input))]);
    if (!reply) throw new Stopped();
    return reply.type === "answer" && reply.valid;
  }

  private async settle(executions: Execution[], options: ExecuteOptions): Promise<Observation | undefined> {
    if (executions.length === 0) throw new Stopped();
    const [execution] = executions;
    return execution instanceof Unanswered ? execution.trace(options) : execution && opened(execution);
  }
}
