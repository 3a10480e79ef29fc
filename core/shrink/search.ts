import type { KnownDomain } from "../domain/declared.js";
import { jsonEqual } from "../json/equal.js";
import { type Json, JsonNumber, typeOf } from "../json/value.js";
import { fingerprint } from "./fingerprint.js";
import { compareSimplicity, sizeOf } from "./order.js";
import { applyEdits, type Edit, isContainer, Site } from "./site.js";

export type Verdict = "kept" | "refused" | "invalid";
/** A test that is given `vouch` keeps the candidate only if that answers true as well. */
export type Test = (candidate: Json, vouch?: () => Promise<boolean>) => Promise<Verdict>;
/** Neither a candidate that is no simpler nor one that is put off gets evaluated. */
export type Attempt = Verdict | "no simpler" | "put off";
export type Pass = (search: Search) => Promise<void>;

/** Unwinds the passes when the budget is spent. */
export class OutOfTime extends Error {}
/** Unwinds one pass, or its work on one site, after too many misses in a row. */
class OutOfPatience extends Error {}

/** What a miss that needed no evaluation counts for. */
export const CHEAP_MISS = 0.25;
const MOST_MISSES = 400;
/** After so many misses since the last progress, each pass gets only the fewest. */
const FATIGUE = 1200;
const FEWEST_MISSES = 24;
/** A miss costs about the size of the value, so large values get fewer of them. */
const WORK_FOR_MISSES = 2_000_000;
const WORDS_PER_FIELD = 8;
const SURVEYED_SITES = 4096;

/** A pass goes on with the site that it edited, so mending must not take away the call that holds it. */
function losesSite(edits: readonly Edit[], edited: Json, mended: Json): boolean {
  if (mended === edited) return false;
  const isChanged = ([site]: Edit): boolean =>
    site.depth > 1 && !jsonEqual(site.valueIn(mended) ?? null, site.valueIn(edited) ?? null);
  return edits.some(isChanged) && sizeOf(mended) < sizeOf(edited);
}

/** The best value so far, every verdict, and what the verdicts suggest about the domain. */
export class Search {
  evaluations = 0;
  /** In the last round nothing is put off. */
  lastRound = false;
  /** What passes have learned and want to find again, by a name of their choice. */
  readonly notes = new Map<string, string>();

  private readonly verdicts = new Map<string, Verdict>();
  /** By kind of edit: how often it was invalid, or -Infinity once it has been valid. */
  private readonly invalids = new Map<string, number>();
  private readonly vocabulary = new Map<string, Json[]>();
  private readonly hopeless = new Map<Pass, Set<string>>();
  private pass: Pass | undefined;
  private survey: { of: Json; sites: Site[] } | undefined;
  private patience: number | undefined;
  private vouch: (() => Promise<boolean>) | undefined;
  private misses = 0;
  private passMisses = 0;
  private siteMisses: number | undefined;
  private unevaluated = 0;

  constructor(
    public best: Json,
    private readonly test: Test,
    private readonly shouldStop: () => boolean,
    private readonly probe?: Test,
    readonly domain?: KnownDomain,
    original?: Search,
  ) {
    if (original) this.takeOver(original);
    else this.noteStart();
  }

  /** A search that stands where this one does, and goes its own way. Only for between two passes. */
  fork(test: Test = this.test, probe: Test | undefined = this.probe): Search {
    return new Search(this.best, test, this.shouldStop, this.probe && probe, this.domain, this);
  }

  private takeOver(original: Search): void {
    this.evaluations = original.evaluations;
    this.misses = original.misses;
    for (const [name, note] of original.notes) this.notes.set(name, note);
    for (const [key, verdict] of original.verdicts) this.verdicts.set(key, verdict);
    for (const [kind, count] of original.invalids) this.invalids.set(kind, count);
    for (const [field, values] of original.vocabulary) this.vocabulary.set(field, values);
    for (const [pass, outlines] of original.hopeless) this.hopeless.set(pass, new Set(outlines));
  }

  private noteStart(): void {
    this.verdicts.set(fingerprint(this.best), "kept");
    for (const { field, value } of this.outermost()) {
      const seen = this.vocabulary.get(field) ?? [];
      this.vocabulary.set(field, seen);
      if (isContainer(value) || seen.length === WORDS_PER_FIELD || seen.some((x) => isSame(x, value)))
        continue;
      this.vocabulary.set(field, [...seen, value]);
    }
  }

  sites(wanted?: (value: Json) => boolean): Generator<Site> {
    return new Site(this).walk(wanted);
  }

  /** All the sites of a small value, and the outermost of a large one. */
  outermost(): readonly Site[] {
    if (this.survey?.of !== this.best) {
      const sites: Site[] = [];
      for (const site of this.sites()) if (sites.push(site) === SURVEYED_SITES) break;
      this.survey = { of: this.best, sites };
    }
    return this.survey.sites;
  }

  /** Some of the scalars that the start had in a field, which makes them likely to be valid there. */
  seenAt(field: string): readonly Json[] {
    return this.vocabulary.get(field) ?? [];
  }

  hadField(field: string): boolean {
    return this.vocabulary.has(field);
  }

  /** Whether edits of this kind have been invalid and nothing else. */
  isPutOff(kind: string): boolean {
    return !this.lastRound && (this.invalids.get(kind) ?? 0) >= 2;
  }

  /** Adopts the edited value if it is simpler and kept. `kind` names edits that are likely to fare alike. */
  async attempt(edits: readonly Edit[], kind?: string): Promise<Attempt> {
    if (kind !== undefined && this.isPutOff(kind)) return "put off";
    const edited = applyEdits(this.best, edits);
    const candidate = this.domain?.declared?.mend?.(this.best, edited) ?? edited;
    if (losesSite(edits, edited, candidate)) return "invalid";
    if (compareSimplicity(candidate, this.best) >= 0) {
      this.miss(CHEAP_MISS);
      return "no simpler";
    }
    const before = this.evaluations;
    const { vouch } = this;
    const verdict = await this.verdictOn(candidate, (value) => this.test(value, vouch));
    if (kind !== undefined && (verdict !== "invalid" || this.evaluations > before)) {
      this.invalids.set(kind, verdict === "invalid" ? (this.invalids.get(kind) ?? 0) + 1 : -Infinity);
    }
    if (verdict === "kept") this.adopt(candidate);
    else this.miss(this.evaluations > before ? 1 : CHEAP_MISS);
    return verdict;
  }

  async keeps(edits: readonly Edit[], kind?: string): Promise<boolean> {
    return (await this.attempt(edits, kind)) === "kept";
  }

  /**
   * Makes a blind guess at a value far from the present one. Two lone values that both fail are more
   * likely two bugs than one, so the guess stands only if one of its `kin` fails too, or if they are
   * mostly invalid and so say nothing. No kin may be simpler than the guess.
   */
  async leap<Outcome>(
    kin: () => readonly (readonly Edit[])[],
    guess: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { probe } = this;
    this.vouch =
      probe &&
      (async (): Promise<boolean> => {
        let refusals = 0;
        for (const edits of kin()) {
          const verdict = await this.verdictOn(applyEdits(this.best, edits), probe);
          if (verdict === "kept") return true;
          refusals += verdict === "refused" ? 1 : -1;
        }
        return refusals <= 0;
      });
    try {
      return await guess();
    } finally {
      this.vouch = undefined;
    }
  }

  /** Evaluates a candidate unless its verdict is known, or it is outside the domain. */
  async verdictOn(candidate: Json, test: Test): Promise<Verdict> {
    const key = fingerprint(candidate);
    let verdict = this.verdicts.get(key);
    if (verdict === undefined) {
      if (this.shouldStop()) throw new OutOfTime();
      const isInside = this.isInside(candidate);
      if (isInside) this.evaluations++;
      verdict = isInside ? await test(candidate) : "invalid";
      this.verdicts.set(key, verdict);
    }
    return verdict;
  }

  /** A domain may also take another spelling of its inputs, such as arguments in a list, which no condition expects. */
  private isInside(candidate: Json): boolean {
    const type = typeOf(candidate);
    const isRespelled = type !== typeOf(this.best) && this.domain?.declared?.types.has(type) === false;
    return !isRespelled && (this.domain?.contains(candidate) ?? true);
  }

  knownVerdict(edits: readonly Edit[]): Verdict | undefined {
    return this.verdicts.get(fingerprint(applyEdits(this.best, edits)));
  }

  /** Whether the pass made progress. */
  async run(pass: Pass, lastRound: boolean = false): Promise<boolean> {
    const before = this.best;
    this.lastRound = lastRound;
    this.pass = pass;
    this.passMisses = 0;
    this.siteMisses = undefined;
    try {
      await pass(this);
    } catch (error) {
      if (!(error instanceof OutOfPatience)) throw error;
    }
    return this.best !== before;
  }

  /**
   * Works on each wanted site, outermost first. A value that uses up the patience is left alone by
   * this pass from then on, so one large part that cannot shrink does not starve the rest.
   */
  async visit(wanted: (value: Json) => boolean, work: (site: Site) => Promise<unknown>): Promise<void> {
    const pass = this.pass as Pass;
    for (const site of this.sites(wanted)) {
      if (this.hopeless.get(pass)?.has(outline(site))) continue;
      this.siteMisses = 0;
      try {
        await work(site);
      } catch (error) {
        if (!(error instanceof OutOfPatience) || this.siteMisses <= this.allowedMisses()) throw error;
        this.hopeless.set(pass, (this.hopeless.get(pass) ?? new Set<string>()).add(outline(site)));
      }
      this.siteMisses = undefined;
      this.tick();
    }
  }

  private adopt(candidate: Json): void {
    this.best = candidate;
    this.patience = undefined;
    this.misses = 0;
    this.passMisses = 0;
    if (this.siteMisses !== undefined) this.siteMisses = 0;
  }

  private allowedMisses(): number {
    this.patience ??= Math.max(FEWEST_MISSES, Math.min(MOST_MISSES, WORK_FOR_MISSES / sizeOf(this.best)));
    return this.misses > Math.min(FATIGUE, 8 * this.patience) ? FEWEST_MISSES : this.patience;
  }

  /** Counts work that led nowhere, and ends the pass or its work on a site when there was too much. */
  miss(weight: number): void {
    this.tick();
    if (weight === 1) this.misses++;
    this.passMisses += weight;
    if (this.siteMisses !== undefined) this.siteMisses += weight;
    if (this.passMisses <= FEWEST_MISSES) return;
    const allowed = this.allowedMisses();
    if ((this.siteMisses ?? this.passMisses) > allowed || this.passMisses > 2 * allowed)
      throw new OutOfPatience();
  }

  private tick(): void {
    if (++this.unevaluated % 32 === 0 && this.shouldStop()) throw new OutOfTime();
  }
}

function outline({ field, value }: Site): string {
  return `${field} ${sizeOf(value)}`;
}

/** The very same container, or scalars that print alike. */
export function isSame(a: Json | undefined, b: Json | undefined): boolean {
  return a === b || (a instanceof JsonNumber && b instanceof JsonNumber && a.text === b.text);
}
