import type { Judgement } from "../../../compare/oracle.js";
import { spread } from "../../../domain/spread.js";
import { type EncodedInput, encode } from "../../../execute/execution.js";
import type { Executor } from "../../../execute/executor.js";
import { valueAt } from "../../../json/pointer.js";
import { printJson } from "../../../json/print.js";
import { childrenOf, type Json, toJson } from "../../../json/value.js";
import { type Outcome, resultValue } from "../../../model/result.js";
import { callIn, classSequenceOf, stepsOf } from "../../../model/sequence.js";

const MOST_CHARACTERS = 2 ** 23;
/** A route has no more to give once it repeats each of its inputs this often. */
const REPEATS = 20;

/** Nothing was returned, and no callback was called. */
const NOTHING =
  /^(\{"returned":)?(null|\{"\$(undefined|self|skipped)":null\})(,"callbacks":\[(\[\],?)*\]\})?$/;

const FUNCTION = /\{"\$function":"([^"]*)"/g;
/** So many results are enough to show which functions they hold, and to print every one is slow. */
const MOST_READ = 200;
/** The sequences that are run again without the calls of a method. */
const MOST_PROBED = 40;

const showsNothing = ({ result }: Outcome): boolean =>
  "skip" in result || ("ok" in result && !result.effects && NOTHING.test(printJson(result.ok)));

/** The inputs that a turn compared. Coverage alone would count the lines of those that were stopped or skipped. */
export class Judged {
  /** How many agreed, with repeats. */
  total = 0;
  /** How many of those were sequences of calls. */
  sequences = 0;
  readonly agreeing = new Map<string, EncodedInput>();
  readonly failing = new Map<string, EncodedInput>();
  /** The names of the functions in their results, which nothing called. */
  readonly uncalled = new Set<string>();
  /** The members of a class that gave something in a sequence. */
  readonly answering = new Set<string>();
  private characters = 0;
  private hasShown = false;

  readonly note = ({ input, inputText, comparison, verdict, loss, outcomes }: Judgement): void => {
    if (input === undefined || loss || comparison.compared < 2) return;
    // What a sequence shows may all be the doing of other methods.
    const isSequence = classSequenceOf(input) !== undefined;
    if (!isSequence) this.hasShown ||= !outcomes.every(showsNothing);
    else if (verdict !== "fails") this.sequences++;
    for (const { result } of this.total < MOST_READ ? outcomes : []) {
      const value = resultValue(result);
      for (const [, name = ""] of printJson(value).matchAll(FUNCTION)) this.uncalled.add(name);
      for (const [name, step] of isSequence ? stepsOf(value) : [])
        if (!NOTHING.test(printJson(step))) this.answering.add(name);
    }
    if (verdict !== "fails") this.total++;
    if (this.characters > MOST_CHARACTERS && verdict !== "fails") return;
    const encoded = inputText === undefined ? encode(input) : { input, text: inputText };
    const kept = verdict === "fails" ? this.failing : this.agreeing;
    if (!kept.has(encoded.text)) this.characters += encoded.text.length;
    kept.set(encoded.text, encoded);
  };

  /** Looks for a sequence that shows what `method` does: a call of it gives something, or the others give less without it. */
  async probeSequences(executor: Executor, method: string | undefined): Promise<void> {
    const isOwn = (name = ""): boolean => name === method || name === `${method}=`;
    const shownBy = async (input: Json): Promise<string | undefined> => {
      const { result } = (await executor.execute({ input }))?.outcomes[0] ?? {};
      if (!result || !("ok" in result)) return undefined;
      const steps = stepsOf(result.ok).filter(
        ([name, value]) => !isOwn(name) || !NOTHING.test(printJson(value)),
      );
      return printJson(toJson({ steps, end: valueAt(result.ok, ["end"]), effects: result.effects }));
    };
    const all = [...this.agreeing.values()].flatMap(({ input }) => (classSequenceOf(input) ? [input] : []));
    // All that a sequence shows is also its constructor's doing.
    this.hasShown ||= method === undefined && all.length > 0;
    for (const input of spread(all, MOST_PROBED)) {
      if (this.hasShown) return;
      const calls = childrenOf(valueAt(input, ["calls"]) ?? null).filter(
        (call) => !isOwn(callIn(call)?.method),
      );
      const fewer = toJson({ new: valueAt(input, ["new"]), calls });
      const [whole, rest] = [
        await shownBy(input),
        await shownBy(executor.domain?.declared?.mend?.(input, fewer) ?? fewer),
      ];
      this.hasShown = whole !== undefined && rest !== undefined && whole !== rest;
    }
  }

  /** Such a function is called for what it does elsewhere, as to a global variable, so agreement says nothing of it. */
  get isBlank(): boolean {
    return this.total > 0 && !this.hasShown;
  }

  get isUsedUp(): boolean {
    return this.characters <= MOST_CHARACTERS && this.total > REPEATS * (this.agreeing.size + 1);
  }
}
