import type { Judgement } from "../../../compare/oracle.js";
import { type EncodedInput, encode } from "../../../execute/execution.js";
import { printJson } from "../../../json/print.js";
import { type Outcome, resultValue } from "../../../model/result.js";
import { classSequenceOf } from "../../../model/sequence.js";

const MOST_CHARACTERS = 2 ** 23;
/** A route has no more to give once it repeats each of its inputs this often. */
const REPEATS = 20;

/** Nothing was returned, and no callback was called. */
const NOTHING = /^(\{"returned":)?(null|\{"\$undefined":null\})(,"callbacks":\[(\[\],?)*\]\})?$/;

const FUNCTION = /\{"\$function":"([^"]*)"/g;
/** So many results are enough to show which functions they hold, and to print every one is slow. */
const MOST_READ = 200;

const showsNothing = ({ result }: Outcome): boolean =>
  "skip" in result || ("ok" in result && !result.effects && NOTHING.test(printJson(result.ok)));

/** The inputs that a turn compared. Coverage alone would count the lines of those that were stopped or skipped. */
export class Judged {
  /** How many agreed, with repeats. */
  total = 0;
  readonly agreeing = new Map<string, EncodedInput>();
  readonly failing = new Map<string, EncodedInput>();
  /** The names of the functions in their results, which nothing called. */
  readonly uncalled = new Set<string>();
  private characters = 0;
  /** Undefined until there has been a single call. */
  private hasShown?: boolean;

  readonly note = ({ input, inputText, comparison, verdict, loss, outcomes }: Judgement): void => {
    if (input === undefined || loss || comparison.compared < 2) return;
    // What a sequence shows may all be the doing of other methods.
    if (!classSequenceOf(input)) this.hasShown ||= !outcomes.every(showsNothing);
    for (const { result } of this.total < MOST_READ ? outcomes : [])
      for (const [, name = ""] of printJson(resultValue(result)).matchAll(FUNCTION)) this.uncalled.add(name);
    if (verdict !== "fails") this.total++;
    if (this.characters > MOST_CHARACTERS && verdict !== "fails") return;
    const encoded = inputText === undefined ? encode(input) : { input, text: inputText };
    const kept = verdict === "fails" ? this.failing : this.agreeing;
    if (!kept.has(encoded.text)) this.characters += encoded.text.length;
    kept.set(encoded.text, encoded);
  };

  /** Such a function is called for what it does elsewhere, as to a global variable, so agreement says nothing of it. */
  get isBlank(): boolean {
    return this.total > 0 && this.hasShown === false;
  }

  get isUsedUp(): boolean {
    return this.characters <= MOST_CHARACTERS && this.total > REPEATS * (this.agreeing.size + 1);
  }
}
