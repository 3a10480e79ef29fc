/**
 * All the services of a comparison, as one side with an outcome for each. They cannot be sides of their own,
 * since what is noise in one service must be left out of the others' answers too.
 */
import { type Endpoint, textOf } from "../../../domain/requests/endpoint.js";
import { namesId, scalarsIn, statusOf } from "../../../domain/requests/links.js";
import { type Json, JsonObject } from "../../../json/value.js";
import { Stopped } from "../../../model/errors.js";
import { fatalResult, type Loss, type Observation } from "../../../model/observation.js";
import { type Result, withDetail, withEffects } from "../../../model/result.js";
import { type Call, sequenceOf, sequenceResult, withReferences } from "../../../model/sequence.js";
import { rewrite } from "../../../secrets/rewrite.js";
import type { EncodedInput, Execution } from "../../execution.js";
import type { RunOptions, Side } from "../side.js";
import type { Comparer } from "./comparer.js";
import { curlCommands } from "./curl.js";
import type { Service } from "./instance.js";
import { Lane, type Limits, type Setup, type Transcript } from "./lane.js";
import type { Asked } from "./noise.js";
import type { Successes } from "./successes.js";

export interface ServicesParts extends Setup, Limits {
  readonly jobs: number;
  readonly comparer: Comparer;
  readonly successes: Successes;
  /** The values of `--header`, fit to be shown. */
  readonly shownHeaders: readonly string[];
}

export class Services implements Side {
  readonly name = "services";
  readonly batches = false;
  private readonly idle: Lane[];
  private readonly waiting: ((lane: Lane) => void)[] = [];

  constructor(private readonly parts: ServicesParts) {
    this.idle = Array.from({ length: parts.mayShareState ? 1 : parts.jobs }, () => new Lane(parts));
  }

  open(): Promise<void> {
    return this.withLane((lane) => lane.open(this.parts));
  }

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Execution[]> {
    const { timeoutMs = this.parts.timeoutMs, signal = this.parts.signal, fresh = false } = options;
    const executions: Execution[] = [];
    try {
      for (const { input, text } of inputs) {
        if (signal.aborted || executions.at(-1)?.loss) break;
        const calls = sequenceOf(input)?.calls ?? [];
        const transcripts = await this.withLane(async (lane) => {
          const run = (isFresh: boolean, pauseAt?: number): Promise<Transcript[]> => {
            lane.only = isFresh || lane.only === text ? text : undefined;
            return lane.run(calls, { timeoutMs, signal }, isFresh, pauseAt);
          };
          const all = await this.parts.comparer.compare(
            calls.map(this.askedIn),
            run,
            fresh && lane.only !== text,
          );
          // They stay in step, so that what a reset leaves behind is the same in each.
          if (all.some(lossOf)) await lane.close();
          return all;
        });
        executions.push(this.observe(input, calls, transcripts));
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return executions;
  }

  async sourceOf({ input }: EncodedInput): Promise<string> {
    const { endpoints, shownHeaders, comparer, services } = this.parts;
    const calls = sequenceOf(input)?.calls ?? [];
    const runs = await this.withLane(async (lane) => {
      lane.only = undefined;
      const first = await lane.run(calls, this.parts, !comparer.resets);
      const second = first.some(lossOf) ? [] : await lane.run(calls, this.parts, !comparer.resets);
      if ([...first, ...second].some(lossOf)) await lane.close();
      return [...first, ...second].map(({ responses }) => responses);
    });
    return (services[0] as Service).hide(curlCommands(calls, endpoints, shownHeaders, runs));
  }

  /** Each lane is taken in its turn, so one that is at work is ended too. */
  async close(): Promise<void> {
    const lanes = await Promise.all(
      Array.from({ length: this.parts.mayShareState ? 1 : this.parts.jobs }, () => this.take()),
    );
    await Promise.all(lanes.map((lane) => lane.close()));
    for (const lane of lanes) this.giveBack(lane);
  }

  private take(): Lane | Promise<Lane> {
    return this.idle.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
  }

  private giveBack(lane: Lane): void {
    const next = this.waiting.shift();
    if (next) next(lane);
    else this.idle.push(lane);
  }

  private async withLane<Value>(work: (lane: Lane) => Promise<Value>): Promise<Value> {
    const lane = await this.take();
    try {
      return await work(lane);
    } catch (error) {
      // A request may still be at work in one of them.
      await lane.close();
      throw error;
    } finally {
      this.giveBack(lane);
    }
  }

  private readonly askedIn = ({ method, args }: Call): Asked => {
    const { parameters } = this.parts.endpoints.get(method) as Endpoint;
    const isId = (step: string | number): boolean =>
      namesId(`${step}`) || parameters.some(({ key, in: where }) => key === step && where === "path");
    const literals = [...scalarsIn(withReferences(args, () => []))];
    return {
      operation: method,
      guesses: literals.flatMap(([path, value]) => (path.some(isId) ? textOf(value) : [])),
    };
  };

  /** Its refusal says nothing of whether the given credentials work. */
  private isUnauthorized({ method, args }: Call): boolean {
    const { parameters } = this.parts.endpoints.get(method) as Endpoint;
    return parameters.some(({ key, isCredential }) => isCredential && args.get(key) !== undefined);
  }

  private observe(input: Json, calls: readonly Call[], given: readonly Transcript[]): Observation {
    const { services, successes } = this.parts;
    const { hide } = services[0] as Service;
    const transcripts = given.map((each) => ({
      ...each,
      responses: rewrite(each.responses, { text: hide }),
    }));
    for (const { responses, refused } of transcripts)
      if (refused.length === 0)
        for (const [at, response] of responses.entries())
          if (!this.isUnauthorized(calls[at] as Call))
            successes.note((calls[at] as Call).method, statusOf(response), response);
    const outcomes = transcripts.map((transcript, at) => {
      const effects =
        transcript.refused.length > 0 ? new JsonObject([["refused", transcript.refused]]) : undefined;
      return {
        implementation: (services[at] as Service).id,
        result: withEffects(resultOf(calls, transcript), effects),
      };
    });
    return { input, outcomes, loss: transcripts.map(lossOf).find((loss) => loss) };
  }
}

const lossOf = ({ failure }: Transcript): Loss | undefined =>
  failure && "how" in failure ? failure : undefined;

function resultOf(calls: readonly Call[], { responses, failure }: Transcript): Result {
  if (!failure) return { ok: sequenceResult(calls, responses) };
  const where = `at ${calls[responses.length]?.method}`;
  return "how" in failure
    ? withDetail(fatalResult(failure), where)
    : withDetail({ crash: `the service ${failure.cause}` }, `${where}\n${failure.output}`);
}
