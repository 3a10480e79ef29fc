/**
 * Inputs and results that are held as text, and parsed only if someone reads them. In a long run nearly
 * every case agrees and is only counted, and the values of a whole batch would keep the collector busy.
 * These have getters, which a spread would drop: see `opened`.
 */

import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Observation, Unanimous } from "../model/observation.js";
import type { Outcome } from "../model/result.js";
import type { EncodedInput } from "./execution.js";

const NO_OUTCOMES: readonly Outcome[] = [];

/** A valid input that no side has run yet. */
export class WrittenInput implements EncodedInput, Observation {
  readonly outcomes = NO_OUTCOMES;
  momentText?: string;

  constructor(
    readonly text: string,
    private value?: Json,
  ) {}

  get input(): Json {
    if (this.value === undefined) this.value = parseJson(this.text);
    return this.value;
  }

  get inputText(): string {
    return this.text;
  }

  get size(): number {
    return this.text.length;
  }
}

/** Implementations that returned the very same text, with no effect and no mark that a side or an origin reads. */
export class WrittenValue implements Observation {
  private parsed?: readonly Outcome[];

  constructor(
    private readonly encoded: EncodedInput,
    readonly unanimous: Unanimous,
    readonly valueText: string,
  ) {}

  get input(): Json {
    return this.encoded.input;
  }

  get inputText(): string {
    return this.encoded.text;
  }

  get size(): number {
    return this.encoded.text.length;
  }

  get outcomes(): readonly Outcome[] {
    if (this.parsed) return this.parsed;
    const result = { ok: parseJson(this.valueText) };
    this.parsed = this.unanimous.implementations.map((implementation) => ({ implementation, result }));
    return this.parsed;
  }
}

/** The same as plain data, which may be copied and changed. */
export function opened(seen: Observation): Observation {
  if (!(seen instanceof WrittenValue)) return seen;
  const { input, inputText, outcomes, size } = seen;
  return { input, inputText, outcomes, size };
}

export function inputOf(seen: Observation): EncodedInput {
  if (seen instanceof WrittenInput) return seen;
  const input = seen.input as Json;
  return { input, text: seen.inputText ?? printJson(input) };
}
