import type { Judgement } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import { MOST_EXAMPLES } from "../model/fields.js";
import type { Acceptance, Stored } from "../model/stored.js";
import type { Absorbed } from "./parts.js";

const EXAMPLES = { count: MOST_EXAMPLES, among: 50, length: 1000 };
/** The first few are audited, among them the user's samples, and then ever fewer. */
const AUDITED = { first: 16, growth: 1.1 };

/** What each acceptance has covered in one campaign. */
export class Absorption {
  private readonly byAcceptance = new Map<Stored<Acceptance>, Absorbed>();

  get all(): Absorbed[] {
    return [...this.byAcceptance.values()];
  }

  /** Returns how many cases the acceptance has covered now. */
  add(acceptance: Stored<Acceptance>, { input }: Judgement): number {
    const absorbed = this.byAcceptance.get(acceptance) ?? { acceptance, cases: 0, examples: [] };
    this.byAcceptance.set(acceptance, absorbed);
    const { examples } = absorbed;
    if (++absorbed.cases <= EXAMPLES.among && examples.length < EXAMPLES.count && input !== undefined) {
      const text = printJson(input);
      if (text.length <= EXAMPLES.length && !examples.some((other) => printJson(other) === text))
        examples.push(input);
    }
    return absorbed.cases;
  }
}

/** Whether an acceptance's case with this number, counted from 1, is in the sample for an audit. */
export function isAudited(count: number): boolean {
  const stepOf = (n: number): number => Math.floor(Math.log(n) / Math.log(AUDITED.growth));
  return count <= AUDITED.first || stepOf(count) > stepOf(count - 1);
}
