import { type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { Draft, Mutator, type MutatorOptions } from "../mutation/mutator.js";
import type { Step } from "../mutation/scheduler.js";
import { roomAfter } from "../mutation/size.js";
import { Random } from "../random.js";

const TRIES_PER_CHANGE = 10;
const GROWTH = { least: 64, ordinary: 1024, extreme: 4096 };
const LONE_SURROGATE = /\p{Surrogate}/gu;
const HUGE_NUMBER = /\d{7}|\de\+?\d\d/gi;

export interface Variation {
  readonly changes: number;
  /** Whether huge numbers and long values may appear. */
  readonly extreme: boolean;
}

const sizeOf = (input: Json): number => Number.MAX_SAFE_INTEGER - roomAfter(input, Number.MAX_SAFE_INTEGER);

/** What a change can make up. The items of a container are only ever copied, or drawn. */
function textOf(value: Json): string {
  if (value instanceof JsonObject) return value.members.map(([key]) => key).join();
  return typeof value === "string" ? value : value instanceof JsonNumber ? value.text : "";
}

function adds({ before, site }: Step, pattern: RegExp): boolean {
  const count = (value: Json): number => textOf(value).match(pattern)?.length ?? 0;
  return count(site.value) > count(before);
}

/** Mutation without feedback, for inputs that are like the samples. None gains a lone surrogate. */
export class SampleVariations {
  private readonly random = new Random("variations");
  private readonly mutator: Mutator;

  constructor(
    samples: readonly Json[],
    options: MutatorOptions = {},
    private readonly allows: (input: Json) => boolean = () => true,
  ) {
    this.mutator = new Mutator(samples, this.random, options);
  }

  /** Depends on its arguments alone, whatever was asked before. */
  of(start: Json, seed: string, { changes, extreme }: Variation): Json {
    this.random.reseed(seed);
    const size = sizeOf(start);
    const room = size + (extreme ? GROWTH.extreme : GROWTH.least + Math.min(size, GROWTH.ordinary));
    const draft = new Draft(start);
    const admits = (input: Json, step: Step): boolean =>
      roomAfter(input, room) >= 0 &&
      !adds(step, LONE_SURROGATE) &&
      (extreme || !adds(step, HUGE_NUMBER)) &&
      this.allows(input);
    for (let tries = 0; draft.steps.length < changes && tries < TRIES_PER_CHANGE * changes; tries++)
      this.mutator.mutate(draft, admits);
    return draft.input;
  }
}
