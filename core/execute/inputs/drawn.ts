/** Cases that Polyform draws from a declared domain, for sides that make none. */

import type { Domain } from "../../domain/domain.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { printDuration } from "../../model/duration.js";
import { type EncodedInput, type Execution, encode, Unanswered } from "../execution.js";
import { clip } from "../protocol/wording.js";
import { RESULT_TOO_LARGE } from "../sides/function/function-side.js";
import type { AdmitOptions, InputOrigin, Part } from "./origin.js";
import { SizeLimits } from "./size-limits.js";

/** A timeout is a difference only if another implementation needs at most this share of the time. */
const CLEARLY_FASTER = 0.25;

/** Whether a side ran out of time, memory or disk. */
function isExhausted(seen: Execution): boolean {
  if (seen === undefined || seen instanceof Unanswered) return false;
  if (seen.loss) return seen.loss.cause === "timeout" || /out of memory|invalid size/.test(seen.loss.stderr);
  return seen.outcomes.some(
    ({ result }) =>
      "error" in result &&
      (["MemoryError", RESULT_TOO_LARGE].includes(result.error as string) ||
        // What was written is undone at once, so nothing else would notice a full disk.
        /No space left on device|ENOSPC/.test(result.detail ?? "")),
  );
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
  private readonly limits = new SizeLimits();
  /** By side, the first reason why an input did not fit it. */
  private readonly misfits = new Map<string, Json>();
  private exhausting?: Json;

  constructor(
    readonly domain: Domain,
    private readonly timeoutMs: number,
  ) {}

  generate(seed: bigint, caseNumbers: readonly number[], options: AdmitOptions): Promise<Execution[]> {
    return this.admit(
      caseNumbers.map((caseNumber) => encode(this.domain.draw(seed, caseNumber))),
      options,
    );
  }

  async admit(inputs: readonly EncodedInput[], { isSingle }: AdmitOptions): Promise<Execution[]> {
    this.advice.whyInvalid =
      "it is outside the types, samples, schema, regex or grammar that the inputs come from";
    return inputs.map(({ input, text }) =>
      (isSingle || this.limits.allows(input)) && this.domain.contains(input)
        ? { input, inputText: text, outcomes: [], size: text.length }
        : undefined,
    );
  }

  keeps(encoded: EncodedInput, parts: readonly Part[], options: AdmitOptions): boolean | Promise<boolean> {
    if (!parts.some(({ seen }) => isExhausted(seen))) return this.note(encoded, parts, options);
    return this.isTooCostly(encoded, parts, options).then((isTooCostly) => {
      if (!isTooCostly) return this.note(encoded, parts, options);
      this.advice.whyInvalid = "every implementation runs out of time or memory on it, or nearly so";
      if (options.isSingle || options.signal?.aborted) return false;
      this.limits.noteExhausted(encoded.input);
      this.exhausting ??= encoded.input;
      return false;
    });
  }

  shortfalls(): string[] {
    const misfits = [...this.misfits].map(
      ([name, why]) =>
        `${name} was left out where an input did not fit its types, as in: ${why}.\n` +
        "If a field was renamed or added, compare two small functions that take the same arguments.",
    );
    if (this.exhausting === undefined) return misfits;
    const bounds = [...this.limits.byField]
      .slice(0, 5)
      .map(([field, limit]) => `${field || "a value"} beyond ±${limit}`);
    return [
      ...misfits,
      `the input ${clip(printJson(this.exhausting))} needs more than ${printDuration(this.timeoutMs)} or too much memory in every implementation, so it was not compared` +
        `${bounds.length > 0 ? `, nor were later inputs with ${bounds.join(" or ")}` : ""}.\n` +
        "Bound the inputs in their types or with --assume, or raise --timeout.",
    ];
  }

  private note({ input }: EncodedInput, parts: readonly Part[], { isSingle }: AdmitOptions): boolean {
    this.advice.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
    if (isSingle) return true;
    let hasValue = false;
    for (const { side, seen } of parts) {
      const result = seen?.outcomes[0]?.result;
      if (!result) return true;
      hasValue ||= "ok" in result;
      if ("skip" in result && !this.misfits.has(side.name)) this.misfits.set(side.name, result.skip);
    }
    if (hasValue) this.limits.noteFinished(input);
    return true;
  }

  /** Whether all ran out of time or memory, or nearly did. Of two equally slow functions, one may just finish. */
  private async isTooCostly(
    encoded: EncodedInput,
    parts: readonly Part[],
    options: AdmitOptions,
  ): Promise<boolean> {
    const others = parts.filter(({ seen }) => !isExhausted(seen));
    if (others.length > 0 && !parts.some(({ seen }) => seen?.loss?.cause === "timeout")) return false;
    const timeoutMs = CLEARLY_FASTER * (options.timeoutMs ?? this.timeoutMs);
    for (const { side } of others)
      if (!(await side.run([encoded], { timeoutMs, signal: options.signal })).some(isExhausted)) return false;
    return true;
  }
}
