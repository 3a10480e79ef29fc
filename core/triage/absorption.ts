import type { Judgement } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import { MOST_EXAMPLES } from "../model/fields.js";
import type { Case } from "../model/observation.js";
import type { Acceptance, Stored } from "../model/stored.js";
import type { Absorbed } from "./parts.js";

const EXAMPLES = { count: MOST_EXAMPLES, among: 50, length: 1000 };
/** So many of an acceptance's cases serve to tell a new bug from it. */
const EVIDENCE_CASES = 500;

/** What each acceptance has covered in one campaign. */
export class Absorption {
  private readonly byAcceptance = new Map<Stored<Acceptance>, Absorbed>();

  get all(): Absorbed[] {
    return [...this.byAcceptance.values()];
  }

  /** True while the acceptance's cases are few enough to be worth keeping. */
  add(acceptance: Stored<Acceptance>, testCase: Case, { input }: Judgement): boolean {
    const absorbed = this.byAcceptance.get(acceptance) ?? {
      acceptance,
      cases: 0,
      generated: 0,
      examples: [],
    };
    this.byAcceptance.set(acceptance, absorbed);
    const { examples } = absorbed;
    if (!("input" in testCase)) absorbed.generated++;
    if (++absorbed.cases <= EXAMPLES.among && examples.length < EXAMPLES.count && input !== undefined) {
      const text = printJson(input);
      if (text.length <= EXAMPLES.length && !examples.some((other) => printJson(other) === text))
        examples.push(input);
    }
    return absorbed.cases <= EVIDENCE_CASES;
  }
}
