import { printJson } from "../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";
import { errorKind, type Outcome, resultType, resultValue } from "../model/result.js";
import { Random } from "./random.js";

export interface Sample {
  readonly input: Json;
  readonly outcomes: readonly Outcome[];
}

export interface Candidate {
  readonly input: Json;
  readonly text: string;
}

/** Proposes mutated inputs, and keeps those that show new behaviour. */
export class Explorer {
  private readonly random: Random;
  private readonly pool: Json[];
  private readonly seen = new Set<string>();
  private readonly known = new Set<string>();

  constructor(
    seed: string,
    samples: readonly Sample[],
    private readonly options: { feedback?: boolean } = {},
  ) {
    this.random = new Random(seed);
    this.pool = samples.map((sample) => sample.input);
    for (const sample of samples) this.known.add(behaviourOf(sample.outcomes));
  }

  get behaviours(): number {
    return this.known.size;
  }

  propose(count: number): Candidate[] {
    const candidates: Candidate[] = [];
    for (let tries = 0; candidates.length < count && tries < count * 20; tries++) {
      const input = this.mutate(this.random.pick(this.pool));
      const text = printJson(input);
      if (this.seen.has(text)) continue;
      this.seen.add(text);
      candidates.push({ input, text });
    }
    return candidates;
  }

  observe(candidate: Candidate, outcomes: readonly Outcome[] | undefined): void {
    if (!outcomes || this.known.has(behaviourOf(outcomes))) return;
    this.known.add(behaviourOf(outcomes));
    if (this.options.feedback !== false) this.pool.push(candidate.input);
  }

  private mutate(value: Json): Json {
    const { random } = this;
    if (typeof value === "boolean") return !value;
    if (value instanceof JsonNumber) return new JsonNumber(String(random.below(2 ** random.below(33))));
    if (typeof value === "string") {
      const at = random.below(value.length + 1);
      return value.slice(0, at) + String.fromCharCode(random.below(128)) + value.slice(at + random.below(2));
    }
    if (isArray(value)) {
      const at = random.below(value.length);
      return value.map((item, i) => (i === at ? this.mutate(item) : item));
    }
    if (value === null) return value;
    const at = random.below(value.members.length);
    return new JsonObject(value.members.map(([key, item], i) => [key, i === at ? this.mutate(item) : item]));
  }
}

function behaviourOf(outcomes: readonly Outcome[]): string {
  return outcomes
    .map(({ result }) => resultType(result) + ("error" in result ? errorKind(resultValue(result)) : ""))
    .join();
}
