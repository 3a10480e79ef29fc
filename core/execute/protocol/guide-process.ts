import type { Trace } from "../../model/coverage.js";
import { HarnessError } from "../../model/errors.js";
import type { Program } from "../process/child.js";
import { describe } from "./describe.js";
import type { HarnessOptions } from "./harness.js";
import type { Limits } from "./limits.js";
import { Meter } from "./meter.js";
import { answerDecoder } from "./skim.js";
import { StreamLane } from "./stream-lane.js";

// The harness has started, and answered these inputs, within its own limits. But measured code is slower.
const SLOWDOWN = 4;

/**
 * A measured process of a harness, which runs inputs again only to tell their lines. Nothing that it answers
 * is judged, so whatever goes wrong in it ends it for good, with only a warning.
 */
export class GuideProcess {
  private readonly answers = answerDecoder();
  private readonly limits: Limits;
  private meter?: Meter;
  private lane?: Promise<StreamLane | undefined>;

  /** `usual` are the limits of the harness's own requests, with the signal that stops the guide. */
  constructor(
    private readonly program: Program,
    private readonly options: HarnessOptions,
    usual: Limits,
  ) {
    this.limits = {
      timeoutMs: Math.min(SLOWDOWN * usual.timeoutMs, 2 ** 30),
      startMs: Math.min(SLOWDOWN * (usual.startMs + (usual.warmUp?.tookMs ?? 0)), options.startupTimeoutMs),
      signal: usual.signal,
    };
  }

  /** The lines that these requests run between them. Calls must not overlap. */
  async trace(requests: readonly string[]): Promise<Trace | undefined> {
    this.lane ??= this.start().catch(unlessOwnFault);
    const lane = await this.lane;
    const trace = await lane?.trace(requests, this.answers, this.limits).catch(unlessOwnFault);
    if (trace && this.meter?.hasLines) return trace;
    if (lane && !trace) this.warn();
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
    if (reply?.type === "loss") this.warn();
    if (process) lane.adopt(process, this.answers);
    const offered = reply?.type === "description" ? reply.capabilities : undefined;
    if (offered?.has("stream") && offered.has("coverage")) return lane;
    await lane.close(limits);
    return undefined;
  }

  private warn(): void {
    if (this.limits.signal.aborted) return;
    this.options.warn(
      `exploring went on without lines to steer it: a second process of ${this.options.name}, which was to tell them, ended or gave no answer.\nIf two cannot run at once, as with a lock or a port, set steer = false in [fuzz].`,
    );
  }
}

function unlessOwnFault(error: unknown): undefined {
  if (error instanceof HarnessError) return undefined;
  throw error;
}
