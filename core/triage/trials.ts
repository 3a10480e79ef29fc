import type { Judgement } from "../compare/oracle.js";
import type { ExecuteOptions } from "../execute/execution.js";
import type { Json } from "../json/value.js";
import { ProtocolError } from "../model/errors.js";
import type { Foresight } from "../shrink/scout.js";
import type { TriageParts } from "./parts.js";

/** The short wait: a share of the timeout, and a multiple of the time that a failing input needs. */
const PATIENCE = { share: 1 / 20, leastMs: 250, times: 10 };

/** A harness that chokes on an ill-typed input, or changes it, has only rejected it. */
export function asInvalid(error: unknown): undefined {
  if (error instanceof ProtocolError) return undefined;
  throw error;
}

/** How to run other inputs in search of this same finding. */
export function optionsLike(seen: Judgement): ExecuteOptions {
  if (seen.isolated) return { isolated: true };
  // With no outcome that is fatal, the harness dies only when its implementations run together.
  const diesAsAWhole = seen.loss && !seen.outcomes.some(({ result }) => "fatal" in result);
  return diesAsAWhole ? {} : { untrusted: "reject" };
}

/** Runs the inputs that triage makes up. A finding takes hundreds, so where some hang, none is waited for long. */
export class Trials {
  private hasHung = false;
  private quickestMs = Number.POSITIVE_INFINITY;

  constructor(private readonly parts: TriageParts) {}

  /** Undefined for an invalid input. */
  async run(input: Json, options: ExecuteOptions = {}): Promise<Judgement | undefined> {
    const { executor, oracle, settings } = this.parts;
    if (oracle.rulesOut(input)) return undefined;
    const began = performance.now();
    const seen = oracle.judge(await executor.execute({ input }, options).catch(asInvalid));
    const ms = performance.now() - began;
    this.hasHung ||= seen?.kind === "timeout" || ms > settings.timeoutMs;
    if (seen?.kind && !seen.loss) this.quickestMs = Math.min(this.quickestMs, ms);
    return seen;
  }

  /** A wait that ends early proves no hang, so the result must be confirmed in full. */
  runLike(seen: Judgement, input: Json): Promise<Judgement | undefined> {
    if (!this.hasHung && seen.kind !== "timeout") return this.run(input, optionsLike(seen));
    const { timeoutMs } = this.parts.settings;
    const needed = seen.kind === "timeout" ? 0 : PATIENCE.times * this.quickestMs;
    const patience = Math.min(timeoutMs, Math.max(PATIENCE.share * timeoutMs, PATIENCE.leastMs, needed));
    return this.run(input, { ...optionsLike(seen), timeoutMs: Math.round(patience) });
  }

  /** Tells the executor what will run next. Work beside a short wait could make a slow input seem to hang. */
  foresight(like?: Judgement): Foresight | undefined {
    const { executor, oracle } = this.parts;
    const { lookahead } = executor;
    if (!lookahead || this.hasHung || like?.kind === "timeout") return undefined;
    const expect = (inputs: Iterable<Json>): void => {
      const allowed: Json[] = [];
      for (const input of inputs)
        if (!oracle.rulesOut(input) && allowed.push(input) === lookahead.depth) break;
      lookahead.expect(allowed, like ? optionsLike(like) : {});
    };
    return { depth: lookahead.depth, expect };
  }
}
