/**
 * Inputs and results that are held as text, and parsed only if someone reads them. In a long run nearly
 * every case agrees and is only counted, and the values of a whole batch would keep the collector busy.
 * These have getters, which a spread would drop: see `opened`.
 */

import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { type Json, JsonObject } from "../json/value.js";
import type { Observation, Unanimous } from "../model/observation.js";
import { type Outcome, type Result, resultType, resultValue } from "../model/result.js";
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

  /** Only an input that was drawn can be. */
  get isUnread(): boolean {
    return this.value === undefined;
  }

  get inputText(): string {
    return this.text;
  }

  get size(): number {
    return this.text.length;
  }
}

/** The protocol has no field for what became of the arguments, so a host sends `{"$arguments":[value, states]}`. */
export function unwrapped(result: Result): Result {
  const value = resultValue(result);
  const parts = value instanceof JsonObject && value.members.length === 1 && value.get("$arguments");
  if (!parts) return result;
  const [inner, states] = parts as [Json, Json[]];
  return { ...result, [resultType(result)]: inner, arguments: states } as Result;
}

/** Functions that returned the very same text, and had no effect. */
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
    const result = unwrapped({ ok: parseJson(this.valueText) });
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
