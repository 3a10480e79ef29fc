/** Draws a text from a term. Assertions are passed over, so the caller checks the text with a matcher. */
import type { Drawing } from "../drawing.js";
import { drawInteger, drawString } from "../values/strings.js";
import type { Characters } from "./characters.js";
import type { Repeat, Rule, Term } from "./term.js";

interface Extent {
  readonly shortest: number;
  readonly longest: number;
  /** The fewest steps that finish the term. Taking the cheapest option always ends a recursion. */
  readonly cost: number;
}

const MAX_COST = 1_000_000;
const MAX_DEPTH = 60;
const DERIVED: readonly Term["kind"][] = ["character", "sequence", "choice", "repeat", "rule"];
const IMPOSSIBLE: Extent = { shortest: Infinity, longest: Infinity, cost: Infinity };

/** Zero times infinity is zero here: no copies of anything, or any number of nothing. */
const product = (a: number, b: number): number => (a === 0 || b === 0 ? 0 : a * b);

const lengthOf = (text: string): number => (/[\ud800-\udbff]/.test(text) ? [...text].length : text.length);

export class Deriver {
  private readonly extents = new Map<Term, Extent>();
  private readonly rules = new Map<Rule, Extent>();

  constructor(private readonly term: Term) {
    // A rule starts as impossible, and gets cheaper as the rules that it uses are settled.
    for (let changed = true; changed; ) {
      const known = this.rules.size;
      this.extents.clear();
      this.extent(term);
      changed = false;
      for (const [rule, before] of this.rules) {
        const { shortest, cost } = this.extent(rule.body);
        if (shortest >= before.shortest && cost + 1 >= before.cost) continue;
        this.rules.set(rule, { shortest, longest: Infinity, cost: cost + 1 });
        changed = true;
      }
      changed ||= this.rules.size > known;
    }
  }

  /** False if no text matches, or none of a size that could be drawn. */
  get possible(): boolean {
    return this.extent(this.term).cost <= MAX_COST;
  }

  /** Whether every text that it draws matches. */
  get isExact(): boolean {
    return [...this.extents.keys()].every(({ kind }) => DERIVED.includes(kind));
  }

  /** Aims at a length from `min` to `max` code points. */
  draw(drawing: Drawing, min: number = 0, max: number = Infinity): string | undefined {
    return this.possible ? this.derive(drawing, this.term, min, max, 0) : undefined;
  }

  private extent(term: Term): Extent {
    let extent = this.extents.get(term);
    if (!extent) {
      extent = this.measure(term);
      this.extents.set(term, extent);
    }
    return extent;
  }

  private measure(term: Term): Extent {
    switch (term.kind) {
      case "character":
        return term.set.ranges.length === 0 ? IMPOSSIBLE : { shortest: 1, longest: 1, cost: 1 };
      case "sequence":
        return term.items
          .map((item) => this.extent(item))
          .reduce(
            (a, b) => ({
              shortest: a.shortest + b.shortest,
              longest: a.longest + b.longest,
              cost: a.cost + b.cost,
            }),
            { shortest: 0, longest: 0, cost: 1 },
          );
      case "choice":
        return term.options
          .map((option) => this.extent(option))
          .reduce((a, b) => ({
            shortest: Math.min(a.shortest, b.shortest),
            longest: Math.max(a.longest, b.longest),
            cost: Math.min(a.cost, b.cost),
          }));
      case "repeat": {
        const { shortest, longest, cost } = this.extent(term.item);
        const { min, max } = term;
        return {
          shortest: product(min, shortest),
          longest: product(max, longest),
          cost: 1 + product(min, cost),
        };
      }
      case "rule":
        if (!this.rules.has(term)) this.rules.set(term, IMPOSSIBLE);
        return this.rules.get(term) as Extent;
      default:
        return { shortest: 0, longest: 0, cost: 1 };
    }
  }

  private derive(drawing: Drawing, term: Term, min: number, max: number, depth: number): string {
    if (depth > MAX_DEPTH) drawing.fuel = 0;
    switch (term.kind) {
      case "character":
        return term.set.draw(drawing);
      case "sequence":
        return this.concatenate(drawing, term.items, min, max, depth);
      case "choice":
        return this.derive(drawing, this.choose(drawing, term.options, min, max), min, max, depth);
      case "repeat":
      case "rule": {
        const earlier = drawing.echo<string>(term);
        if (earlier !== undefined && earlier.length >= min && earlier.length <= Math.min(max, 100)) {
          drawing.fuel -= earlier.length;
          return earlier;
        }
        // A grammar spends several rules on one character, and a rule is less than a value of a schema.
        drawing.fuel -= 0.25;
        const text =
          term.kind === "rule"
            ? this.derive(drawing, term.body, min, max, depth + 1)
            : this.repeat(drawing, term, min, max, depth);
        return drawing.remember(term, text);
      }
      default:
        return "";
    }
  }

  private choose(drawing: Drawing, options: readonly Term[], min: number, max: number): Term {
    const cheapest = options.reduce((least, option) => Math.min(least, this.extent(option).cost), Infinity);
    const usable = options.filter(
      (option) => this.extent(option).cost <= (drawing.fuel > 0 ? MAX_COST : cheapest),
    );
    const fitting = usable.filter(
      (option) => this.extent(option).shortest <= max && this.extent(option).longest >= min,
    );
    return drawing.random.pick(fitting.length > 0 ? fitting : usable);
  }

  /** Each item gets the lengths that leave the rest able to bring the whole within `min` and `max`. */
  private concatenate(
    drawing: Drawing,
    items: readonly Term[],
    min: number,
    max: number,
    depth: number,
  ): string {
    let text = "";
    if (min <= 0 && max === Infinity) {
      for (const item of items) text += this.derive(drawing, item, 0, max, depth);
      return text;
    }
    const rest = [{ shortest: 0, longest: 0 }];
    for (const item of items.slice(1).reverse()) {
      const [after, { shortest, longest }] = [rest.at(-1) as Extent, this.extent(item)];
      rest.push({ shortest: after.shortest + shortest, longest: after.longest + longest });
    }
    let length = 0;
    for (const item of items) {
      const { shortest, longest } = rest.pop() as Extent;
      const part = this.derive(
        drawing,
        item,
        Math.max(0, min - length - longest),
        max - length - shortest,
        depth,
      );
      length += lengthOf(part);
      text += part;
    }
    return text;
  }

  private repeat(drawing: Drawing, term: Repeat, min: number, max: number, depth: number): string {
    const { random } = drawing;
    const { item } = term;
    const { shortest, longest, cost } = this.extent(item);
    if (cost > MAX_COST || longest === 0) return "";
    const needed = min <= 0 ? 0 : Math.max(1, Math.ceil(min / longest));
    // Out of fuel, a length to reach must not keep a recursion going.
    const fewest = Math.min(term.max, Math.max(term.min, depth > MAX_DEPTH ? 0 : needed));
    const most = Math.max(fewest, Math.min(term.max, shortest === 0 ? Infinity : Math.floor(max / shortest)));
    if (item.kind === "character" && most > 1 && random.oneIn(3)) {
      const text = realistic(drawing, item.set);
      if (text.length >= fewest && text.length <= most) return text.join("");
    }
    const count = drawing.count(fewest, most);
    if (item.kind !== "character") drawing.fuel -= count / 4;
    if (count > 1 && longest === 1 && random.oneIn(3) && drawing.wantsEdge()) {
      return this.derive(drawing, item, 1, 1, depth).repeat(count);
    }
    return this.concatenate(drawing, new Array<Term>(count).fill(item), min, max, depth);
  }
}

/** What the set allows of a number or a free text, so that `\d+` meets 255 and `.*` meets words. */
function realistic(drawing: Drawing, set: Characters): string[] {
  const text = set.has(0x61) || set.has(0x41) ? drawString(drawing) : (drawInteger(drawing) as string);
  return [...text].filter((character) => set.has(character.codePointAt(0) as number));
}
