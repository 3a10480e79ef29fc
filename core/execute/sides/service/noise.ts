/**
 * Noise is where a service differs from itself on the same sequence. Given several runs of each service,
 * this puts a label in its place on every side, such as `<string from call 0>`: the value's type, and the call
 * that first gave it. So an ID must still come back where the other side's does.
 *
 * Only a value, a word of a text, or an order can be noise. A status, a type or a length never is.
 */
import { textOf } from "../../../domain/requests/endpoint.js";
import { namesId } from "../../../domain/requests/links.js";
import { canonicalText } from "../../../json/equal.js";
import { printPointer } from "../../../json/pointer.js";
import { printJson } from "../../../json/print.js";
import { isArray, type Json, JsonObject, type Member, typeOf } from "../../../json/value.js";
import { SKIPPED } from "../../../model/sequence.js";

/** What is known of a call besides its responses. */
export interface Asked {
  readonly operation: string;
  /** The texts that it gives where an ID could go. */
  readonly guesses: readonly string[];
}

/** What two quick runs of one sequence may not show, and has been seen in earlier ones. */
export class Known {
  /** Places that differ only in another process or second, or seldom, and whether that was always a clock. */
  readonly places = new Map<string, { isClock: boolean }>();
  /** For a place of a list, the sides that have given it in two orders. It only asks for more runs. */
  readonly shuffled = new Map<string, Set<number>>();
  /** The names of values that recur by chance, as the seconds of a clock do. Only their types are compared. */
  readonly coinciding = new Set<string>();
}

export interface Spot {
  readonly call: number;
  readonly operation: string;
  /** With `*` for each position in an array. */
  readonly pointer: string;
  /** The last key on the way. */
  readonly name: string;
  /** The same for this spot in any sequence. */
  readonly place: string;
}

export interface Noise extends Spot {
  readonly kind: "value" | "order";
  /** Every value was the present time. */
  readonly isClock?: boolean;
  /** It is no ID, time or earlier value, so state that outlived a reset could be its cause. */
  readonly isUnexplained?: boolean;
  /** It grew by the same step in every run. */
  readonly counts?: boolean;
}

/** The responses of each run of each side. */
export type Runs = readonly (readonly (readonly Json[])[])[];

/** One value for each run of each side, in a row. Undefined where a run has none. */
type Cells = readonly (Json | undefined)[];
type Lists = readonly (readonly Json[] | undefined)[];

/** A value of this length does not come again by chance. */
const DISTINCTIVE = 8;
const DAY_MS = 86_400_000;

const allSame = (texts: readonly unknown[]): boolean => texts.every((each) => each === texts[0]);

/** Words and what parts them, in turn. A time, a UUID or a token is one word, and `name=value` is two. */
function wordsOf(text: string): string[] {
  return text.split(
    /^(\/|https?:\/\/)\S*$/.test(text) ? /([/?&=#]+)/ : /((?:[\s<>"',;()[\]{}]|=(?=[\w%+/.~-]))+)/,
  );
}

export class Measurement {
  /** As `runs`, with labels in place of noise. */
  readonly masked: Json[][][];
  readonly noise: Noise[] = [];
  /** Where a side differs from itself, and that is no noise. */
  readonly unsteady: Spot[] = [];
  /** Where the first runs of the sides differ in values that might yet turn out to be noise. */
  readonly differing: Spot[] = [];
  /** The sides differ in an order that all of them have varied in other sequences. */
  wantsMoreRuns = false;
  private readonly sideOf: number[];
  /** For each cell, the noise so far, and the calls that gave each value anew. */
  private readonly origins: Map<string, Set<number>>[];

  constructor(
    private readonly asked: readonly Asked[],
    runs: Runs,
    private readonly known: Known,
  ) {
    this.sideOf = runs.flatMap((own, side) => own.map(() => side));
    this.origins = this.sideOf.map(() => new Map());
    let hasGuessed = false;
    const rows = asked.map(({ operation, guesses }, call) => {
      // A made-up ID that one run happened to give out names a thing there, and nothing in the others.
      hasGuessed ||= guesses.some((text) => this.origins.some((each) => each.has(text)));
      const cells = runs.flat().map((run) => (hasGuessed ? SKIPPED : run[call]));
      return this.walk(cells, { call, operation, pointer: "", name: "", place: operation });
    });
    this.masked = this.bySide(this.sideOf.map((_, cell) => rows.map((row) => row[cell] as Json)));
  }

  /** Those that have a value. */
  private bySide<Value>(cells: readonly (Value | undefined)[]): Value[][] {
    return [...new Set(this.sideOf)].map((side) =>
      cells.filter((each, cell): each is Value => each !== undefined && this.sideOf[cell] === side),
    );
  }

  private varies(cells: readonly unknown[]): boolean[] {
    return this.bySide(cells).map((own) => !allSame(own));
  }

  private walk(cells: Cells, spot: Spot): Cells {
    const present = cells.filter((each) => each !== undefined);
    if (this.known.places.size === 0 && allSame(present.map(printJson))) return cells;
    const types = cells.map((each) => (each === undefined ? undefined : typeOf(each)));
    if (!allSame(present.map(typeOf))) {
      if (this.varies(types).includes(true)) this.unsteady.push(spot);
      return cells;
    }
    const [first = null] = present;
    if (first instanceof JsonObject) return this.objects(cells as readonly (JsonObject | undefined)[], spot);
    if (isArray(first)) return this.arrays(cells as Lists, spot);
    return typeof first === "string"
      ? this.texts(cells as readonly (string | undefined)[], spot)
      : this.leaves(cells, spot);
  }

  private objects(cells: readonly (JsonObject | undefined)[], spot: Spot): Cells {
    const keysOf = cells.map((each) => each?.members.map(([key]) => key).sort());
    if (this.varies(keysOf.map((keys) => keys?.join("\0"))).includes(true)) {
      const isKeyedByNoise =
        spot.pointer.startsWith("/body") && !this.varies(keysOf.map((keys) => keys?.length)).includes(true);
      if (isKeyedByNoise) {
        const pairs = this.inOneOrder(
          cells.map((each) => each?.members),
          spot,
          false,
        );
        return pairs.map((each) => each && new JsonObject(each as Member[]));
      }
      this.unsteady.push(spot);
    }
    // An answer's other parts may repeat an ID of its body.
    const keys = [...new Set(keysOf.flatMap((each) => each ?? []))].sort(
      (a, b) => Number(namesId(b)) - Number(namesId(a)),
    );
    const status = spot.pointer === "" ? printJson(cells[0]?.get("status") ?? null) : "";
    const members = new Map(
      keys.map((key) => {
        const step = printPointer([key]);
        const inner = { ...spot, pointer: spot.pointer + step, name: key, place: spot.place + status + step };
        return [
          key,
          this.walk(
            cells.map((each) => each?.get(key)),
            inner,
          ),
        ];
      }),
    );
    return cells.map(
      (each, cell) =>
        each &&
        new JsonObject(
          each.members.map(([key, value]) => [
            key,
            value === each.get(key) ? (members.get(key)?.[cell] as Json) : value,
          ]),
        ),
    );
  }

  /** An order is noise only if every side varies it. If one side keeps an order, its callers may rely on it. */
  private arrays(cells: Lists, spot: Spot): Cells {
    const keys = cells.map((items, cell) => items?.map((item) => this.keyOf(item, cell)));
    const inOrder = keys.map((each) => each?.join());
    const inAnyOrder = keys.map((each) => each?.toSorted().join());
    const hasOtherItems = this.varies(inAnyOrder);
    const isShuffled = this.varies(inOrder).map((varies, side) => varies && !hasOtherItems[side]);
    const sides = this.known.shuffled.get(spot.place) ?? new Set();
    for (const [side, is] of isShuffled.entries())
      if (is) this.known.shuffled.set(spot.place, sides.add(side));
    if (!isShuffled.includes(false)) {
      this.noise.push({ ...spot, kind: "order" });
      return this.inOneOrder(cells, spot, false);
    }
    const isReordered = allSame(inAnyOrder) && !allSame(this.bySide(inOrder).map(([first]) => first));
    this.wantsMoreRuns ||= isReordered && sides.size === isShuffled.length;
    if (!isShuffled.includes(true)) return this.items(cells, spot);
    if (isReordered) this.differing.push(spot);
    return this.inOneOrder(cells, spot, true);
  }

  /** Walks the items sorted, so that each meets its like. With `restores`, they then go back to where they were. */
  private inOneOrder(cells: Lists, spot: Spot, restores: boolean): (Json[] | undefined)[] {
    const orders = cells.map((items = [], cell) =>
      items
        .map((item, at) => ({ at, key: this.keyOf(item, cell) }))
        .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
        .map(({ at }) => at),
    );
    const sorted = this.items(
      cells.map((items, cell) => items && orders[cell]?.map((at) => items[at] as Json)),
      spot,
    );
    return restores
      ? sorted.map((items, cell) => items?.map((_, at) => items[orders[cell]?.indexOf(at) ?? at] as Json))
      : sorted;
  }

  private items(cells: Lists, spot: Spot): (Json[] | undefined)[] {
    if (this.varies(cells.map((each) => each?.length)).includes(true)) {
      this.unsteady.push(spot);
      return cells.map((each) => each && [...each]);
    }
    const inner = { ...spot, pointer: `${spot.pointer}/*`, place: `${spot.place}/*` };
    const length = Math.max(...cells.map((each) => each?.length ?? 0));
    const rows = Array.from({ length }, (_, at) =>
      this.walk(
        cells.map((each) => each?.[at]),
        inner,
      ),
    );
    return cells.map((each, cell) => each?.map((_, at) => rows[at]?.[cell] as Json));
  }

  /** Tells an item from the others of its list, alike in every run. */
  private keyOf(value: Json, cell: number, name: string = "id"): string {
    if (value instanceof JsonObject)
      return `{${value.members.map(([key, each]) => `${key}:${this.keyOf(each, cell, key)}`).sort()}}`;
    if (isArray(value)) return `[${value.map((each) => this.keyOf(each, cell, name))}]`;
    if (this.known.coinciding.has(name)) return "";
    const labelled = (word: string): string => {
      const [call] =
        (word.length >= DISTINCTIVE || namesId(name) ? this.origins[cell]?.get(word) : undefined) ?? [];
      return call === undefined ? word : `<${call}>`;
    };
    return typeof value === "string"
      ? JSON.stringify(wordsOf(value).map(labelled).join(""))
      : labelled(textOf(value));
  }

  /** Word by word, so that a time in a page, or an ID in a message, leaves the rest to be compared. */
  private texts(cells: readonly (string | undefined)[], spot: Spot): Cells {
    const words = cells.map((each) => (each === undefined ? undefined : wordsOf(each)));
    const frames = words.map((each) => each?.map((word, at) => (at % 2 ? word : word && "w")).join(""));
    const isWhole = this.varies(frames).includes(true) || this.isKnown(spot, cells);
    const { length } = words.find((each) => each) as string[];
    if (!isWhole && !allSame(frames.filter((each) => each !== undefined))) {
      this.differing.push(spot);
      return cells;
    }
    if (isWhole || length === 1) return this.leaves(cells, spot);
    const rows = Array.from({ length }, (_, at) => {
      const row = words.map((each) => each?.[at]);
      return at % 2 ? row : this.leaves(row, { ...spot, place: `${spot.place} ${at}/${length}` });
    });
    return cells.map((each, cell) => each && rows.map((row) => row[cell]).join(""));
  }

  /** A place that gives the time by default may give a stored value in another sequence, which is compared. */
  private isKnown({ place }: Spot, texts: readonly (string | undefined)[]): boolean {
    const known = this.known.places.get(place);
    return (
      known !== undefined && (!known.isClock || texts.every((each) => each === undefined || isNow(each)))
    );
  }

  private leaves(cells: Cells, spot: Spot): Cells {
    const texts = cells.map((each) => (each === undefined ? undefined : textOf(each)));
    const sides = this.bySide(texts);
    const varies = this.varies(texts);
    const recurs = texts.map((text, cell) =>
      text === undefined ? undefined : this.origins[cell]?.get(text),
    );
    const isId = namesId(spot.name) || spot.pointer === "/headers/location";
    const isClock = sides.flat().every(isNow);
    // Callers may rely on a value that one service keeps steady, unless it is an ID or a coarse clock.
    const isSteady =
      !isId &&
      !recurs.some(Boolean) &&
      sides.some(([steady], side) => steady !== undefined && !varies[side] && !isNow(steady));
    const isNoise =
      !/^\/(status|headers\/content-type)$/.test(spot.pointer) &&
      (this.isKnown(spot, texts) ||
        (varies.includes(true) && !isSteady) ||
        recurs.some((calls, cell) => calls && (texts[cell] as string).length >= DISTINCTIVE));
    if (!isNoise) {
      if (varies.includes(true)) this.unsteady.push(spot);
      if (
        !allSame(this.bySide(cells).flatMap(([first]) => (first === undefined ? [] : canonicalText(first))))
      )
        this.differing.push(spot);
      return cells;
    }
    const calls = this.firstCalls(texts, recurs, spot, isId);
    const isUnexplained = !isId && varies.includes(true) && !recurs.some(Boolean) && !isClock;
    this.noise.push({
      ...spot,
      kind: "value",
      isClock,
      isUnexplained,
      counts: isUnexplained && sides.some(isCounting),
    });
    const type = typeOf(cells.find((each) => each !== undefined) as Json);
    const isByType = this.known.coinciding.has(spot.name);
    if (!isByType && !allSame(calls.filter((_, side) => sides[side]?.length))) this.differing.push(spot);
    return cells.map((each, cell) =>
      each === undefined
        ? each
        : `<${type}${isByType ? "" : ` from call ${calls[this.sideOf[cell] as number]}`}>`,
    );
  }

  /** For each side, the call that first gave its value: one that fits all sides, if there is one. */
  private firstCalls(
    texts: readonly (string | undefined)[],
    recurs: readonly (Set<number> | undefined)[],
    spot: Spot,
    isId: boolean,
  ): number[] {
    const { call, operation } = spot;
    const sides = this.bySide(
      texts.map((text, cell) => (text === undefined ? undefined : [...(recurs[cell] ?? [call])])),
    );
    let options = sides.map(([first = [], ...others]) =>
      first.filter((at) => others.every((each) => each.includes(at))),
    );
    if (!isId && options.some((each, side) => each.length === 0 && sides[side]?.length))
      this.known.coinciding.add(spot.name);
    // Each table counts its own rows, so a new item may get the number that a user has.
    if (
      isId &&
      operation.startsWith("POST ") &&
      /^(id|location)$/i.test(spot.name) &&
      options.some(([at = call]) => at === call)
    )
      options = options.map((each) => each.filter((at) => this.asked[at]?.operation === operation));
    options = options.map((each) => (each.length > 0 ? each : [call]));
    const shared = options[0]?.find((at) => options.every((each) => each.includes(at)));
    const calls = options.map(([first]) => shared ?? (first as number));
    for (const [cell, text] of texts.entries())
      if (text !== undefined && calls[this.sideOf[cell] as number] === call)
        this.origins[cell]?.set(text, (recurs[cell] ?? new Set()).add(call));
    return calls;
  }
}

/** Within a day, since the text may leave out its zone. */
function isNow(text: string): boolean {
  const times = [Date.parse(text), Number(text), 1000 * Number(text)];
  return times.some((time) => Math.abs(time - Date.now()) < DAY_MS);
}

function isCounting(texts: readonly string[]): boolean {
  const steps = texts.slice(1).map((text, at) => Number(text) - Number(texts[at]));
  return steps.length >= 3 && allSame(steps) && Number.isSafeInteger(steps[0]) && steps[0] !== 0;
}
