import type { Judgement } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { MOST_EXAMPLES } from "../model/fields.js";
import type { Acceptance, Stored } from "../model/stored.js";

const EXAMPLES = { count: MOST_EXAMPLES, among: 50, length: 1000 };

/** Cases that an acceptance covered. */
export interface Absorbed {
  readonly acceptance: Stored<Acceptance>;
  cases: number;
  readonly examples: Json[];
}

/** What each acceptance has covered in one campaign. */
export class Absorption {
  private readonly byAcceptance = new Map<Stored<Acceptance>, Absorbed>();

  get all(): Absorbed[] {
    return [...this.byAcceptance.values()];
  }

  add(acceptance: Stored<Acceptance>, { input }: Judgement): void {
    const absorbed = this.byAcceptance.get(acceptance) ?? { acceptance, cases: 0, examples: [] };
    this.byAcceptance.set(acceptance, absorbed);
    const { examples } = absorbed;
    if (++absorbed.cases <= EXAMPLES.among && examples.length < EXAMPLES.count && input !== undefined) {
      const text = printJson(input);
      if (text.length <= EXAMPLES.length && !examples.some((other) => printJson(other) === text))
        examples.push(input);
    }
  }
}
