/** Cases that Polyform draws from a declared domain, for sides that make none. */

import type { Domain } from "../../domain/domain.js";
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonObject } from "../../json/value.js";
import { printDuration } from "../../model/duration.js";
import type { Observation } from "../../model/observation.js";
import { type EncodedInput, type Execution, encode, Unanswered } from "../execution.js";
import { clip } from "../protocol/wording.js";
import { RESULT_TOO_LARGE } from "../sides/function/function-side.js";
import { WrittenInput, WrittenValue } from "../written.js";
import type { AdmitOptions, InputOrigin, Part } from "./origin.js";
import { SizeLimits } from "./size-limits.js";

/** A side that is still running after this many times another's time is a hang. */
const HANG_FACTOR = 8;

/** Whether a side ran out of time, memory or disk. */
function isExhausted(seen: Execution): boolean {
  if (seen === undefined || seen instanceof Unanswered || seen instanceof WrittenValue) return false;
  if (seen.loss) return seen.loss.cause === "timeout" || /out of memory|invalid size/.test(seen.loss.stderr);
  return seen.outcomes.some(
    ({ result }) =>
      "error" in result &&
      (["MemoryError", RESULT_TOO_LARGE].includes(result.error as string) ||
        // What was written is undone at once, so nothing else would notice a full disk.
        /No space left on device|ENOSPC/.test(result.detail ?? "")),
  );
}

/** Whether a result holds a function or an opaque object, and nothing else. */
function isOnlyNames(value: Json): boolean {
  if (isArray(value)) return value.length > 0 && value.every(isOnlyNames);
  if (!(value instanceof JsonObject)) return false;
  const members = value.members.filter(([key]) => !/^\$(private|getters|prototype|label|same)$/.test(key));
  return (
    members.length > 0 &&
    members.every(([key, each]) => key === "$function" || key === "$opaque" || isOnlyNames(each))
  );
}

/** The result, if every side gave the same names and nothing else. Equal names are no agreement. */
function sharedNames(parts: readonly Part[]): Json | undefined {
  let first: Json | undefined;
  for (const { side, seen } of parts) {
    const result = seen?.outcomes[0]?.result;
    if (!side.channel || !result || !("ok" in result) || result.effects || !isOnlyNames(result.ok))
      return undefined;
    first ??= result.ok;
    if (!jsonEqual(first, result.ok)) return undefined;
  }
  return first;
}

export class DrawnInputs implements InputOrigin {
  readonly advice = {
    whyInvalid: "",
    log: "",
    forValid: "Give inputs that can be run with --samples PATH.",
    forAccepted:
      "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.",
    forAssumed: "Put the bound in the types or the schema, or give samples that meet it.",
  };
  private readonly limits = new SizeLimits((input) => this.domain.contains(input));
  /** By side, the first reason why an input did not fit it. */
  private readonly misfits = new Map<string, Json>();
  private exhausting?: { readonly input: Json; readonly why: string };
  private unseen?: Json;
  private sampleTexts?: ReadonlySet<string>;

  constructor(
    readonly domain: Domain,
    private readonly timeoutMs: number,
    private readonly now: () => number = () => performance.now(),
    /** Whether its inputs are recorded calls. A mutated recipe often makes no sense, and its skip is no news. */
    private readonly isRecorded: boolean = false,
  ) {}

  async generate(seed: bigint, caseNumbers: readonly number[], options: AdmitOptions): Promise<Execution[]> {
    const { domain } = this;
    return caseNumbers.map((caseNumber) => {
      const input = domain.draw(seed, caseNumber);
      const isChecked = domain.drawsInside === true && caseNumber >= domain.samples.length;
      if (!this.admits(input, options, isChecked)) return undefined;
      return new WrittenInput(printJson(input), this.limits.isLearning ? input : undefined);
    });
  }

  async admit(inputs: readonly EncodedInput[], options: AdmitOptions): Promise<Execution[]> {
    return inputs.map(({ input, text }) =>
      this.admits(input, options) ? new WrittenInput(text, input) : undefined,
    );
  }

  keeps(encoded: EncodedInput, parts: readonly Part[], options: AdmitOptions): boolean | Promise<boolean> {
    if (!this.limits.isLearning && parts.every(({ seen }) => seen instanceof WrittenValue)) return true;
    if (!parts.some(({ seen }) => isExhausted(seen))) return this.note(encoded, parts, options);
    return this.isTooCostly(encoded, parts, options).then(async (isTooCostly) => {
      if (!isTooCostly) return this.note(encoded, parts, options);
      this.advice.whyInvalid =
        "every implementation runs out of time or memory on it, or gives too large a result";
      if (options.isSingle || options.signal?.aborted) return false;
      const { side, seen } = parts.find((part) => isExhausted(part.seen)) as Part;
      this.exhausting ??= { input: encoded.input, why: this.wantOf(seen) };
      await this.limits.noteExhausted(encoded.input, async (input) => {
        const [tried] = await side.run([encode(input)], { signal: options.signal });
        return isExhausted(tried);
      });
      return false;
    });
  }

  shortfalls(): string[] {
    const misfits = [...this.misfits].map(([name, why]) =>
      this.isRecorded
        ? `${name} was left out where a recorded call could not be made again, as in: ${why}.\n` +
          "Check whether something that the tests use was renamed or removed."
        : `${name} was left out where an input did not fit its types, as in: ${why}.\n` +
          "If a field was renamed or added, compare two small functions that take the same arguments.",
    );
    if (this.unseen !== undefined)
      misfits.push(
        `results such as ${clip(printJson(this.unseen))} were not compared, since only their names can be seen.\n` +
          "Compare a small function that calls what is returned, or reads from it.",
      );
    if (this.exhausting === undefined) return misfits;
    const bounds = this.limits.descriptions.slice(0, 5);
    return [
      ...misfits,
      `the input ${clip(printJson(this.exhausting.input))} ${this.exhausting.why} in every implementation, so it was not compared` +
        `${bounds.length > 0 ? `, nor were later ones like it with ${bounds.join(", or ")}` : ""}.\n` +
        "Bound the inputs in their types or with --assume, or raise --timeout.",
    ];
  }

  private admits(input: Json, { isSingle }: AdmitOptions, isChecked: boolean = false): boolean {
    this.advice.whyInvalid =
      "it is outside the types, samples, schema, regex or grammar that the inputs come from";
    return (
      (isSingle || this.limits.allows(input) || this.isSample(input)) &&
      (isChecked || this.domain.contains(input))
    );
  }

  private wantOf(seen: Observation | undefined): string {
    if (seen?.loss?.cause === "timeout") return `needs more than ${printDuration(this.timeoutMs)}`;
    const result = seen?.outcomes[0]?.result;
    const isLarge = result && "error" in result && result.error === RESULT_TOO_LARGE;
    return isLarge ? "gives too large a result" : "needs too much memory or disk";
  }

  private isSample(input: Json): boolean {
    this.sampleTexts ??= new Set(this.domain.samples.map((sample) => printJson(sample)));
    return this.sampleTexts.has(printJson(input));
  }

  private note({ input }: EncodedInput, parts: readonly Part[], { isSingle }: AdmitOptions): boolean {
    const names = sharedNames(parts);
    if (names !== undefined) {
      this.advice.whyInvalid = `its result is ${clip(printJson(names))}, of which only the names can be seen`;
      this.unseen ??= names;
      return false;
    }
    this.advice.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
    if (isSingle) return true;
    let hasValue = false;
    for (const { side, seen } of parts) {
      const result = seen?.outcomes[0]?.result;
      if (!result) return true;
      hasValue ||= "ok" in result;
      if ("skip" in result && !this.misfits.has(side.name) && (!this.isRecorded || this.isSample(input)))
        this.misfits.set(side.name, result.skip);
    }
    if (hasValue) this.limits.noteFinished(input);
    return true;
  }

  /**
   * Whether all ran out of time or memory. Of two equally slow functions, one may just finish, so a side
   * that timed out gets many times what the quickest needs. Then it has either answered, or hangs.
   */
  private async isTooCostly(
    encoded: EncodedInput,
    parts: readonly Part[],
    { timeoutMs = this.timeoutMs, signal }: AdmitOptions,
  ): Promise<boolean> {
    const others = parts.filter(({ seen }) => !isExhausted(seen));
    const late = parts.filter(({ seen }) => seen?.loss?.cause === "timeout");
    if (others.length === 0 || late.length === 0) return others.length === 0;
    let quickestMs = Number.POSITIVE_INFINITY;
    for (const { side } of others) {
      const began = this.now();
      if (!(await side.run([encoded], { timeoutMs, signal })).some(isExhausted))
        quickestMs = Math.min(quickestMs, this.now() - began, timeoutMs);
    }
    if (quickestMs === Number.POSITIVE_INFINITY) return true;
    const patienceMs = Math.round(HANG_FACTOR * quickestMs);
    for (const part of patienceMs > timeoutMs ? late : []) {
      const [again] = await part.side.run([encoded], { timeoutMs: patienceMs, signal });
      if (!again || again instanceof Unanswered || again.loss?.cause === "timeout") continue;
      if (isExhausted(again)) return true;
      part.seen = again;
    }
    return false;
  }
}
