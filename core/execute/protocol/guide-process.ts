import type { Trace } from "../../model/coverage.js";
import { HarnessError } from "../../model/errors.js";
import type { Program } from "../process/child.js";
import { describe } from "./describe.js";
import type { HarnessOptions } from "./harness.js";
import type { Limits } from "./limits.js";
import { Meter } from "./meter.js";
import { answerDecoder } from "./skim.js";
import { StreamLane } from "./stream-lane.js";

// Its inputs have all been answered in time, but measured code is slower.
const TIMEOUTS_FOR_A_CASE = 4;

/**
 * A measured process of a harness, which runs inputs again only to tell their lines. Nothing that it answers
 * is judged, so whatever goes wrong in it ends it for good, with no finding and no error.
 */
export class GuideProcess {
  private readonly answers = answerDecoder();
  private readonly limits: Limits;
  private meter?: Meter;
  private lane?: Promise<StreamLane | undefined>;

  constructor(
    private readonly program: Program,
    private readonly options: HarnessOptions,
    signal: AbortSignal,
  ) {
    const timeoutMs = Math.min(TIMEOUTS_FOR_A_CASE * options.timeoutMs, 2 ** 30);
    this.limits = { timeoutMs, startMs: options.startupTimeoutMs, signal };
  }

  /** The lines that these requests run between them. Calls must not overlap. */
  async trace(requests: readonly string[]): Promise<Trace | undefined> {
    this.lane ??= this.start().catch(unlessOwnFault);
    const trace = await (await this.lane)?.trace(requests, this.answers, this.limits).catch(unlessOwnFault);
    if (trace && this.meter?.hasLines) return trace;
    await this.close();
    return undefined;
  }

  async close(): Promise<void> {
    const { lane } = this;
    this.lane = Promise.resolve(undefined);
    await (await lane)?.close(this.limits).catch(unlessOwnFault);
  }

  private async start(): Promise<StreamLane | undefined> {
    const { program, limits } = this;
    const { reply, process } = await describe(program, limits, true);
    this.meter = new Meter(this.options.name, program.cwd, limits.signal);
    const lane = new StreamLane(program, () => undefined, this.meter);
    if (process) lane.adopt(process, this.answers);
    const offered = reply?.type === "description" ? reply.capabilities : undefined;
    if (offered?.has("stream") && offered.has("coverage")) return lane;
    await lane.close(limits);
    return undefined;
  }
}

function unlessOwnFault(error: unknown): undefined {
  if (error instanceof HarnessError) return undefined;
  throw error;
}
