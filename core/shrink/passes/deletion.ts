import { isSequence } from "../../domain/lengths.js";
import { spellLike, wholeOf } from "../../domain/numbers.js";
import { childrenOf, isArray, type Json, JsonObject } from "../../json/value.js";
import { charactersOf } from "../alphabet.js";
import { type Attempt, CHEAP_MISS, isSame, type Search } from "../search.js";
import { type Edit, isContainer, type Site } from "../site.js";
import { type Cuttable, cutChunks, cutEach } from "./chunks.js";
import { pairsOf } from "./groups.js";
import { cutTokenRuns } from "./syntax.js";
import { isFixedWord, TextEditor } from "./text-editor.js";
import { itemCount, type Tie, tiesOf, without } from "./ties.js";

const NO_TIE: Tie = { name: "cut", edits: () => [] };

/** An array or string being cut, together with whatever turns out to be tied to it. */
export class Sequence implements Cuttable {
  private read: { of: Json; items: ArrayLike<Json> } | undefined;
  private ties: { of: Json; list: Tie[] } | undefined;

  /** With `everyTie`, a refusal is reason enough to try the ties. Otherwise it takes an invalid answer. */
  constructor(
    private readonly search: Search,
    private readonly site: Site,
    private readonly everyTie: boolean = false,
  ) {}

  private get items(): ArrayLike<Json> {
    const { value } = this.site;
    if (this.read?.of !== value) {
      this.read = { of: value, items: typeof value === "string" ? charactersOf(value) : (value as Json[]) };
    }
    return this.read.items;
  }

  length(): number {
    return this.items.length;
  }

  same(a: number, b: number): boolean {
    return this.length() > 32 && isSame(this.items[a], this.items[b]);
  }

  async cut(from: number, to: number): Promise<boolean> {
    const { search, site } = this;
    const note = `tie ${site.field}`;
    const favourite = search.notes.get(note);
    const first = (favourite && this.guesses().find((tie) => tie.name === favourite)) || NO_TIE;
    const attempt = await this.cutWith(first, from, to);
    if (attempt === "kept") return true;
    // An empty sequence is invalid for reasons of its own, but a note says that more is going on.
    if (attempt === "invalid" && to - from < this.length() && favourite === undefined)
      search.notes.set(note, "");
    const suspicious = attempt === "refused" ? first === NO_TIE && favourite !== undefined : true;
    if (first !== NO_TIE && search.lastRound && (await this.cutWith(NO_TIE, from, to)) === "kept")
      return true;
    if (!this.everyTie && (!suspicious || !search.notes.has(note))) return false;
    for (const tie of [NO_TIE, ...this.guesses()]) {
      if (tie.name === first.name) continue;
      const next = await this.cutWith(tie, from, to);
      if (next === "kept" && tie !== NO_TIE) search.notes.set(note, tie.name);
      if (next === "kept") return true;
      if (next === "refused" && !this.everyTie) break;
    }
    return false;
  }

  private guesses(): Tie[] {
    if (this.ties?.of !== this.search.best)
      this.ties = { of: this.search.best, list: tiesOf(this.search, this.site) };
    return this.ties.list;
  }

  private async cutWith(tie: Tie, from: number, to: number): Promise<Attempt> {
    const { field, value } = this.site;
    // In text, what is invalid at one position says little about the next.
    const kind = typeof value === "string" && tie === NO_TIE ? undefined : `${tie.name} ${field}`;
    if (kind && this.search.isPutOff(kind)) return "put off";
    const removal: Edit = [this.site, (current) => without(current, from, to)];
    return this.search.attempt([...tie.edits(from, to), removal], kind);
  }
}

/** Once chunks of a sequence have been tried, only its single items are worth trying again and again. */
export async function cutSequence(search: Search, site: Site, coarse: boolean): Promise<void> {
  const sequence = new Sequence(search, site);
  const note = (): string => `chunks ${site.field} ${sequence.length()}`;
  if (search.notes.has(note()) && !search.lastRound && sequence.length() <= 16) await cutEach(sequence, 1, 1);
  else if (await cutChunks(sequence, coarse)) search.notes.set(note(), "");
}

async function isCuttable(search: Search, site: Site): Promise<boolean> {
  return typeof site.value !== "string" || !(await isFixedWord(new TextEditor(search, [{ site }])));
}

const isLong = (value: Json): boolean => isSequence(value) && itemCount(value) > 16;

/** Finishes what the coarse cuts left of long sequences. */
export function cutLongSequences(search: Search): Promise<void> {
  return search.visit(isLong, async (site) => {
    const note = (): string => `finished ${site.field} ${site.index} ${itemCount(site.value)}`;
    if ((search.notes.has(note()) && !search.lastRound) || !(await isCuttable(search, site))) return;
    const before = note();
    if (typeof site.value === "string") await cutTokenRuns(new TextEditor(search, [{ site }]));
    await cutSequence(search, site, false);
    if (note() === before) search.notes.set(before, "");
  });
}

/** For a position or a length that the harness does not check, so that no invalid answer gave it away. */
export function cutWithTies(search: Search): Promise<void> {
  return search.visit(isSequence, async (site) => {
    if (itemCount(site.value) === 0) return;
    if (tiesOf(search, site).length === 0) search.miss(CHEAP_MISS);
    else if (await isCuttable(search, site)) await cutEach(new Sequence(search, site, true), 1, 1);
  });
}

const isHighByte = (value: Json): boolean => (wholeOf(value) ?? 0n) >> 7n === 1n;

/** Some items go only together: an escape, the bytes of one character, a push and its pop. */
export function cutRuns(search: Search): Promise<void> {
  return search.visit(isSequence, async (site) => {
    const { value } = site;
    if (itemCount(value) < 3 || !(await isCuttable(search, site))) return;
    const plainNumbers =
      isArray(value) && value.every((item) => wholeOf(item) !== undefined && !isHighByte(item));
    const sequence = new Sequence(search, site);
    for (const size of plainNumbers ? [2] : [2, 3, 4])
      if (size < sequence.length()) await cutEach(sequence, size, 1);
    if (
      site.value !== value ||
      !isArray(value) ||
      !value.some((x) => isContainer(x) || typeof x === "string")
    )
      return;
    for (const [i, j] of pairsOf([...value.slice(0, 12).keys()])) {
      if (await search.keeps([[site, value.toSpliced(j, 1).toSpliced(i, 1)]], `cut ${site.field}`)) return;
    }
  });
}

/** A flat array whose length is the product of two numbers loses a row or a column at a time. */
export function cutGrids(search: Search): Promise<void> {
  return search.visit(isArray, async (site) => {
    const { parent } = site;
    if (
      itemCount(site.value) < 2 ||
      !(parent?.value instanceof JsonObject) ||
      parent.value.members.length > 16
    )
      return;
    const neighbours = [...parent.children()].filter((other) => !other.is(site));
    // The sizes may sit beside the array, or together in a field such as `shape`.
    const sizes = neighbours.flatMap((other) =>
      childrenOf(other.value).length === 2 ? [...other.children()] : [other],
    );
    for (const [a, b] of pairsOf(sizes.filter((size) => sizeAt(size) > 0))) {
      if (sizeAt(a) * sizeAt(b) !== itemCount(site.value)) continue;
      await cutLines(search, site, a, b);
      await cutLines(search, site, b, a);
    }
  });
}

const sizeAt = (site: Site): number => Number(wholeOf(site.value) ?? 0);

/** Lowers `count`, taking it first for the number of rows and then for the number of columns. */
async function cutLines(search: Search, grid: Site, count: Site, other: Site): Promise<void> {
  const rowOf = (i: number): number => Math.floor(i / sizeAt(other));
  const columnOf = (i: number): number => i % sizeAt(count);
  for (const lineOf of [rowOf, columnOf]) {
    await cutChunks({
      length: () => sizeAt(count),
      cut: (from, to) =>
        search.keeps([
          [count, spellLike(count.value, sizeAt(count) - (to - from))],
          [grid, childrenOf(grid.value).filter((_, i) => lineOf(i) < from || lineOf(i) >= to)],
        ]),
    });
  }
}
