/** The words of the code under test, from the files that an adapter names. docs/protocol.md has the contract. */
import { resolve } from "node:path";
import type { Word } from "../model/word.js";
import { keyOf, literalsIn } from "./literals.js";
import { type Code, Reach, type Unread } from "./reach.js";
import { MAX_SOURCE_BYTES, parseSource, sourceText } from "./source.js";

const MAX_WORDS = 4000;
/** Code with fewer words than this leaves its decisions to the libraries that it calls. */
const FEW_WORDS = 40;
/** Code of no more lines than this only wraps what it calls. */
const WRAPPER_LINES = 40;

export interface File {
  readonly path: string;
  /** For source that is on no disk. */
  readonly text?: string;
  /** In `from`, where to start. Without it, the whole file is the start. */
  readonly line?: number;
}

/** Where one implementation's code is. */
export interface Listing {
  readonly files: readonly File[];
  /** Each list is read only if the words are still few. */
  readonly libraries: readonly (readonly File[])[];
  readonly harness: readonly File[];
  /** If there are any, only what the code there names is read, and not whole files. */
  readonly from: readonly File[];
  /** Followed only from a wrapper. */
  readonly standard: readonly File[];
}

/** Reads one listing, within a budget of bytes. */
class Reader {
  readonly words: Word[] = [];
  private readonly values = new Set<string>();
  private readonly taken = new Set<string>();

  constructor(
    private readonly root: string,
    private budget: number,
    private readonly signal: AbortSignal,
  ) {}

  async whole({ files, libraries }: Listing): Promise<void> {
    for (const list of [files, ...libraries]) {
      if (list === files || this.values.size < FEW_WORDS) await this.read(list);
    }
  }

  async reachable({ from, files, libraries, standard }: Listing): Promise<void> {
    const reach = new Reach();
    for (const path of new Set(from.map((place) => place.path))) {
      const source = await this.load([{ path }])[0]?.parse();
      if (!source) continue;
      for (const { line } of from.filter((place) => place.path === path)) {
        if (line === undefined) reach.start({ source, nodes: [source.root] });
        else reach.startAt(source, line);
      }
    }
    let noted = 0;
    const follow = async (list: readonly Unread[]): Promise<void> => {
      await reach.follow(list);
      for (; noted < reach.reached.length; noted++) this.note(reach.reached[noted] as Code);
    };
    await follow(this.load(files));
    const isWrapper = reach.reached.reduce((sum, code) => sum + linesIn(code), 0) <= WRAPPER_LINES;
    // What a library calls in the standard one is seldom what it is about.
    if (isWrapper)
      await follow([
        ...this.load(libraries[0] ?? []),
        ...this.load(standard).filter((file) => reach.names(file)),
      ]);
    for (const list of libraries) if (this.values.size < FEW_WORDS) await follow(this.load(list));
  }

  async read(files: readonly File[]): Promise<void> {
    for (const file of files) {
      const source = this.values.size < MAX_WORDS ? await this.load([file])[0]?.parse() : undefined;
      if (source) this.note({ source, nodes: [source.root] });
    }
  }

  private load(files: readonly File[]): Unread[] {
    return files.flatMap(({ path, text: given }) => {
      const text = this.taken.has(path)
        ? undefined
        : (given ?? sourceText(resolve(this.root, path), this.budget));
      this.taken.add(path);
      if (text === undefined) return [];
      const parse: Unread["parse"] = async () => {
        if (text.length > this.budget || this.signal.aborted) return undefined;
        this.budget -= text.length;
        return parseSource(path, text);
      };
      return [{ path, text, parse }];
    });
  }

  private note({ source, nodes }: Code): void {
    for (const found of literalsIn(source, nodes)) {
      this.words.push({ ...found, path: source.path });
      this.values.add(keyOf(found.value));
    }
  }
}

function linesIn({ source: { lineAt }, nodes }: Code): number {
  return lineAt(nodes.at(-1)?.to ?? 0) - lineAt(nodes[0]?.from ?? 0) + 1;
}

/** The lists take turns, so that a large one leaves room. Each value's first place comes before any second. */
function merged(lists: readonly (readonly Word[])[]): Word[] {
  const turns = lists
    .flatMap((list) => list.map((word, turn) => ({ word, turn })))
    .sort((a, b) => a.turn - b.turn);
  const firsts = new Map<string, Word>();
  const places = new Map<string, Word>();
  for (const { word } of turns) {
    const value = keyOf(word.value);
    const place = `${word.line}\0${word.path}\0${value}`;
    if (!firsts.has(value)) firsts.set(value, word);
    if (!places.has(place)) places.set(place, word);
  }
  return [...new Set([...firsts.values(), ...places.values()])].slice(0, MAX_WORDS);
}

export interface Reading {
  /** The folder that paths start from. */
  readonly root: string;
  /** What a harness calls its function and implementations, which are no words of its code. */
  readonly labels: readonly string[];
  readonly signal: AbortSignal;
}

export async function wordsIn(
  listings: readonly Listing[],
  { root, labels, signal }: Reading,
): Promise<Word[]> {
  const budget = MAX_SOURCE_BYTES / Math.min(listings.length, 2);
  const lists: Word[][] = [];
  for (const listing of listings) {
    const reader = new Reader(root, budget, signal);
    await (listing.from.length > 0 ? reader.reachable(listing) : reader.whole(listing));
    lists.push(reader.words);
  }
  const harness = new Reader(root, budget, signal);
  await harness.read(listings.flatMap((listing) => listing.harness));
  const own = new Set(
    listings.flatMap((listing) => [...listing.harness, ...listing.from]).map(({ path }) => path),
  );
  const isLabel = ({ value, path }: Word): boolean =>
    own.has(path) && typeof value === "string" && labels.includes(value);
  return merged([...lists, harness.words].map((list) => list.filter((word) => !isLabel(word))));
}
