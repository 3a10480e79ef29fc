/**
 * Picks which further cases of a group to shrink, since different bugs can share a group. The
 * choice depends only on the group's cases in order, so it is the same on every run.
 */
import type { Judgement } from "../compare/oracle.js";
import { isArray, type Json, JsonNumber, typeOf } from "../json/value.js";
import { Landmarks } from "./landmarks.js";
import { leavesOf } from "./likeness.js";

const FIRST_SAMPLES = 4;
const FIRST_HITS = 64;
const LATER_HITS: ReadonlySet<number> = new Set([8, 16, 64, 256, 1024]);
const MAX_SURPRISES = 12;
const SECOND_LOOKS = { each: 4, most: 12 };
const MAX_EVALUATIONS = 5000;
// A trait with more values than this says nothing about which bug a case shows.
const MAX_TRAIT_VALUES = 8;
const MAX_STRANGERS = 24;

/** "striking" is a case that breaks a pattern which a long row of cases has kept. */
export type Choice = "routine" | "striking";

type Trait = (seen: Judgement) => string;

function sizeOf(value: Json | undefined): number {
  if (value instanceof JsonNumber) return Number(value.text);
  return typeof value === "string" || isArray(value) ? value.length : 0;
}

function brief(value: Json | undefined): string {
  if (value === undefined) return "absent";
  if (value instanceof JsonNumber) return String(Number(value.text));
  return typeof value === "string"
    ? JSON.stringify(value.slice(0, 24))
    : typeof value === "boolean"
      ? String(value)
      : typeOf(value);
}

const gapOf = ({ contrast }: Judgement): number =>
  sizeOf(contrast?.difference.left) - sizeOf(contrast?.difference.right);

const TRAITS: readonly Trait[] = [
  ({ contrast }) =>
    `${[contrast?.difference.left, contrast?.difference.right].map((side) => side !== undefined && typeOf(side))}`,
  (seen) => String(Math.sign(gapOf(seen))),
  (seen) => String(gapOf(seen)),
  ({ contrast }) => brief(contrast?.difference.left),
  ({ contrast }) => brief(contrast?.difference.right),
  ({ contrast }) => contrast?.difference.path.find((step) => typeof step === "string") ?? "",
  ({ contrast }) => contrast?.difference.path.findLast((step) => typeof step === "string") ?? "",
  // The wording of errors and crashes, without the numbers and quoted text that echo an input.
  ({ comparison }) =>
    comparison.groups
      .map(({ result }) => ("error" in result ? result.error : "crash" in result ? result.crash : null))
      .flatMap((value) => leavesOf(value).filter((leaf) => typeof leaf === "string"))
      .map((text) => text.slice(0, 80).replace(/\d+|'[^']*'|"[^"]*"/g, ""))
      .join(),
];

/** `Ending` is whatever stands for a minimized input. */
export class Sampler<Ending> {
  hits = 0;
  private samples = 0;
  private surprises = 0;
  private evaluations = 0;
  private secondLooks = { left: 0, granted: 0 };
  private strangers = 0;
  /** For each input that the group's cases are known to shrink to. */
  private readonly landmarks = new Map<Ending, Landmarks>();
  /** For each trait that still tells something: its values, and whether a case with each was picked. */
  private readonly traits = new Map(TRAITS.map((trait) => [trait, new Map<string, boolean>()]));

  /** Counts a case, and says whether to shrink it. */
  offer(seen: Judgement): Choice | undefined {
    this.hits++;
    if (this.evaluations > MAX_EVALUATIONS) return undefined;
    if (this.surprises >= MAX_SURPRISES) this.traits.clear();
    const shown: [Map<string, boolean>, string][] = [];
    let rarity = 0;
    for (const [trait, values] of this.traits) {
      const value = trait(seen);
      if (values.get(value)) continue;
      shown.push([values.set(value, false), value]);
      if (values.size > MAX_TRAIT_VALUES) this.traits.delete(trait);
      else rarity = Math.max(rarity, this.hits / values.size);
    }

    const isRoutine = (this.samples < FIRST_SAMPLES && this.hits <= FIRST_HITS) || LATER_HITS.has(this.hits);
    if (rarity >= 3) this.surprises++;
    else if (this.isStranger(seen)) rarity = this.hits / ++this.strangers;
    else if (!isRoutine && this.secondLooks.left === 0) return undefined;
    else if (!isRoutine) this.secondLooks.left--;
    for (const [values, value] of shown) values.set(value, true);
    return rarity >= 16 ? "striking" : "routine";
  }

  /** After a picked case was shrunk. A repeat of an earlier input costs nothing and is not recorded. */
  record(evaluations: number, cutShort: boolean): void {
    this.samples++;
    this.evaluations += cutShort ? Number.POSITIVE_INFINITY : evaluations;
  }

  /** A case shrank to `minimized`. */
  learn(original: Json, minimized: Json, ending: Ending): void {
    const landmarks = this.landmarks.get(ending) ?? new Landmarks(minimized);
    landmarks.relaxFor(original);
    this.landmarks.set(ending, landmarks);
  }

  /** Where a case would likely end if it were shrunk: the first minimized input whose needs it meets. */
  guess({ input }: Judgement): Ending | undefined {
    for (const [ending, landmarks] of this.landmarks)
      if (input !== undefined && landmarks.areIn(input)) return ending;
    return undefined;
  }

  get hasSeveralEndings(): boolean {
    return this.landmarks.size > 1;
  }

  private isStranger(seen: Judgement): boolean {
    return this.landmarks.size > 0 && this.strangers < MAX_STRANGERS && this.guess(seen) === undefined;
  }

  /** A case ended somewhere new but alike. A few more will show whether others end there too. */
  lookAgain(): void {
    if (this.secondLooks.granted >= SECOND_LOOKS.most) return;
    this.secondLooks.granted += SECOND_LOOKS.each;
    this.secondLooks.left += SECOND_LOOKS.each;
    for (const values of this.traits.values()) {
      // The trait that led there is the best way to find another such case.
      const latest = [...values.keys()].at(-1);
      if (latest !== undefined && values.size > 1) values.set(latest, false);
    }
  }
}
