/**
 * A function can answer one call rightly and break another with the same arguments: the second, which its
 * cache answers, or one by keyword. So some inputs are run in further ways, straight after their first
 * call. Each way is an observation of its own, which the oracle judges by the same rules. The input stays
 * as it is, and one that is run by itself gets every way, so a stored input or a repro needs no more.
 */

import { jsonEqual } from "../json/equal.js";
import type { Json } from "../json/value.js";
import type { Observation } from "../model/observation.js";
import { resultValue } from "../model/result.js";
import type { Way } from "../model/way.js";
import { type EncodedInput, type Execution, type FurtherCall, isAnswered, Unanswered } from "./execution.js";
import { momentOf, wayAt } from "./moment.js";
import { inputOf, opened, WrittenValue } from "./written.js";

/** Which inputs of a search get every way: the first few, and then one in so many. */
const THOROUGH = { first: 64, every: 16 };
/** A function with few inputs would get few moments. So if it uses them, its first inputs get more. */
const MOMENTS = { inputs: 4, each: 24 };

/** The further calls for an input. Unless `isThorough`, only those that are likely to differ. */
export type CallPlan = (given: Pick<EncodedInput, "input">, isThorough: boolean) => FurtherCall[];

/** Joins the sides' outcomes for these inputs. The list may end early. */
type Join = (own: Execution[], inputs: readonly EncodedInput[]) => Promise<Execution[]>;

export class FurtherCalls {
  private count = 0;
  private varied = 0;
  private hasShownMore = false;

  constructor(
    private readonly plan: CallPlan,
    private readonly usesMoments: () => boolean = () => false,
  ) {}

  /** As `join`, with each input's further calls in its observation. `own` has the valid inputs. */
  async run(own: readonly Execution[], isSingle: boolean, join: Join): Promise<Execution[]> {
    const planned = own.map((seen) => this.callsOf(seen, isSingle));
    const results = await join(
      planned.flatMap((calls, at) => calls.map(() => own[at])),
      planned.flat(),
    );
    const folded: Execution[] = [];
    let at = 0;
    for (const calls of planned) {
      const some = results.slice(at, at + calls.length);
      at += calls.length;
      const last = some.at(-1);
      // A loss ends the list. If it ends without one, it was stopped, and this input was not run in full.
      if (some.length === 0 || (some.length < calls.length && last && isAnswered(last))) break;
      // Nearly always, every way gives one value on all sides. A search then has nothing more to judge.
      const isAgreed = !isSingle && some.every((seen) => seen instanceof WrittenValue);
      folded.push(isAgreed ? some[0] : this.fold(some, calls));
    }
    return this.usesMoments() ? this.atOtherMoments(folded, own, isSingle, join) : folded;
  }

  /** Each outcome then also says what the clock showed, since a reader needs that to repeat the call. */
  private async atOtherMoments(
    folded: readonly Execution[],
    own: readonly Execution[],
    isSingle: boolean,
    join: Join,
  ): Promise<Execution[]> {
    const all: Execution[] = [];
    for (const [at, seen] of folded.entries()) {
      const given = own[at];
      if (!seen || !isAnswered(seen) || !given || !isAnswered(given)) {
        all.push(seen);
        continue;
      }
      const first = { input: given.input as Json, text: given.inputText as string };
      const isVaried = looksAlike(seen) && (isSingle || this.hasShownMore || this.varied++ < MOMENTS.inputs);
      const calls = Array.from({ length: isVaried ? MOMENTS.each : 0 }, (_, turn) => {
        const moment = momentOf(first.text, turn + 1);
        return { ...first, call: { way: wayAt(moment), moment } };
      });
      const rest = isVaried
        ? await join(
            calls.map(() => given),
            calls,
          )
        : [];
      const way = wayAt(momentOf(first.text));
      const outcomes = seen.outcomes.map((outcome) => ({ ...outcome, way }));
      all.push(this.fold([{ ...opened(seen), outcomes }, ...rest], [first, ...calls]));
    }
    return all;
  }

  /** The call that an input makes in this way. */
  callIn(way: Way, input: Json): FurtherCall {
    const nameOf = ({ type, parameters = [] }: Way): string => [type, ...parameters].join();
    return { ...this.plan({ input }, true).find((call) => nameOf(call.way) === nameOf(way)), way };
  }

  private callsOf(seen: Execution, isSingle: boolean): EncodedInput[] {
    if (!seen || seen instanceof Unanswered) return [{ input: null, text: "" }];
    const first = inputOf(seen);
    const at = isSingle ? 0 : this.count++;
    const isThorough = this.hasShownMore || at < THOROUGH.first || at % THOROUGH.every === 0;
    return [
      first,
      ...this.plan(first, isThorough).map((call) => ({ input: first.input, text: first.text, call })),
    ];
  }

  private fold([first, ...rest]: readonly Execution[], calls: readonly EncodedInput[]): Execution {
    if (!first || rest.length === 0 || !isAnswered(first)) return first;
    const further: Observation[] = [...(opened(first).further ?? [])];
    for (const [at, seen] of rest.entries()) {
      if (seen instanceof Unanswered) return seen;
      const { way, sides, provenBy } = (calls[at + 1] as EncodedInput).call as FurtherCall;
      if (!seen || (provenBy && isOk(first, provenBy) && !isOk(seen, provenBy) && !seen.loss)) continue;
      const outcomes = seen.outcomes
        .filter(({ implementation }) => seen.loss || !sides || sides.includes(implementation))
        .map((outcome) => ({ ...outcome, way }));
      if (seen.loss) return { ...seen, outcomes };
      further.push({ ...opened(seen), outcomes });
    }
    // Once a difference shows only in a further call, every input gets them all. One that was spared them
    // would pass, and so mislead the learning of the finding's condition.
    this.hasShownMore ||= !further.every(looksAlike) && looksAlike(first);
    return { ...opened(first), further };
  }
}

const isOk = ({ outcomes }: Observation, side: string): boolean =>
  outcomes.some(({ implementation, result }) => implementation === side && "ok" in result);

function looksAlike({ outcomes }: Observation): boolean {
  const [first = null, ...others] = outcomes.map(({ result }) => resultValue(result));
  return others.every((other) => jsonEqual(first, other));
}
