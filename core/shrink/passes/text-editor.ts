import { JsonObject } from "../../json/value.js";
import { charactersOf, isPlainer } from "../alphabet.js";
import type { Attempt, Search } from "../search.js";
import type { Edit, Site } from "../site.js";
import type { Cuttable } from "./chunks.js";
import { without } from "./ties.js";

/** A string, or the key of the member at `site`. */
export interface Slot {
  readonly site: Site;
  readonly isKey?: boolean;
}

export function textIn({ site, isKey }: Slot): string {
  return (isKey ? site.key : site.value) as string;
}

/** Tries new texts for several slots at once. Two members of an object never get the same key. */
export async function rewrite(
  search: Search,
  changes: readonly (readonly [Slot, string])[],
  kind?: string,
): Promise<Attempt> {
  const edits: Edit[] = [];
  for (const [slot, text] of changes) {
    const { site } = slot;
    if (text === textIn(slot)) continue;
    if (!slot.isKey || !site.parent) edits.push([site, text]);
    else if ((site.parent.value as JsonObject).get(text) !== undefined) return "no simpler";
    else {
      const rename = ({ members }: JsonObject): JsonObject =>
        new JsonObject(members.with(site.index, [text, members[site.index]?.[1] ?? null]));
      edits.push([site.parent, (object) => rename(object as JsonObject)]);
    }
  }
  return edits.length === 0 ? "no simpler" : search.attempt(edits, kind);
}

/** One text, or several equal ones that change together. */
export class TextEditor implements Cuttable {
  private read: { of: string; items: string | string[] } | undefined;

  constructor(
    readonly search: Search,
    readonly slots: readonly [Slot, ...Slot[]],
  ) {}

  get text(): string {
    return textIn(this.slots[0]);
  }

  get characters(): string | string[] {
    if (this.read?.of !== this.text) this.read = { of: this.text, items: charactersOf(this.text) };
    return this.read.items;
  }

  /** Names the slots that are likely to allow the same texts. */
  get field(): string {
    const [{ site, isKey }] = this.slots;
    return `${this.slots.length > 1 ? "all " : ""}${isKey ? `key in ${site.parent?.field}` : site.field}`;
  }

  attempt(text: string, edit?: string): Promise<Attempt> {
    const changes = this.slots.map((slot) => [slot, text] as const);
    return rewrite(this.search, changes, edit && `${edit} ${this.field}`);
  }

  async set(text: string, edit?: string): Promise<boolean> {
    return (await this.attempt(text, edit)) === "kept";
  }

  /** `from` and `to` count UTF-16 code units. */
  splice(from: number, to: number, text: string = ""): Promise<boolean> {
    return this.set(this.text.slice(0, from) + text + this.text.slice(to));
  }

  length(): number {
    return this.characters.length;
  }

  same(a: number, b: number): boolean {
    return this.characters[a] === this.characters[b];
  }

  cut(from: number, to: number): Promise<boolean> {
    return this.set(without(this.text, from, to) as string);
  }
}

const WORD = /^[A-Za-z_$][\w$.-]{0,39}$/;
const OPERATOR = /^[-+*/%<>=!&|^~]{1,3}$/;

/** The text with its last character that can be made plainer within its class made so. */
function respelled(text: string): string {
  for (let at = text.length - 1; at >= 0; at--) {
    const character = text[at] as string;
    const plainest = /\d/.test(character) ? "0" : /[A-Z]/.test(character) ? "A" : "a";
    if (isPlainer(plainest, character)) return text.slice(0, at) + plainest + text.slice(at + 1);
  }
  return text;
}

/**
 * Whether the text is an enum value or the name of a record's member, found out with a few edits that
 * nearly any free text survives. Knowing it saves dozens of evaluations for each such word.
 */
export async function isFixedWord(editor: TextEditor): Promise<boolean> {
  const { search, text, field } = editor;
  const isKey = editor.slots.some((slot) => slot.isKey);
  if (!WORD.test(text) && (isKey || !OPERATOR.test(text))) return false;
  const note = isKey ? `key ${editor.slots.length > 1} ${text}` : `word ${field} ${text}`;
  if (search.notes.has(note)) return true;
  if (search.notes.has(`free ${field}`) && !isKey) return false;

  // A record ignores or rejects a misspelled name; either way the failure goes.
  const probes = isKey
    ? [text.slice(0, -1), respelled(text), text.slice(1)]
    : ["", respelled(text), text.slice(0, -1)];
  // A format such as the duration P17D fixes its last letter, and leaves its numbers free.
  if (!isKey && /[1-9]\d*[A-Za-z]+$/.test(text)) probes.push(text.replace(/[1-9](?=0*\D+$)/, "0"));
  let certain = true;
  for (const probe of probes) {
    const attempt = await editor.attempt(probe, isKey ? undefined : `word ${probes.indexOf(probe)}`);
    if (attempt === "kept" || (attempt === "refused" && !isKey)) {
      search.notes.set(`free ${field}`, "");
      return false;
    }
    if (attempt === "put off") certain = false;
    if (isKey && attempt === "no simpler" && probe !== text) return false;
    if (isKey && attempt === "invalid" && /^\D{2,}$/.test(text)) break;
  }
  if (text.length === 1 && search.notes.has(`free ${field}`)) return false;
  if (certain) search.notes.set(note, "");
  return true;
}

/** The strings and keys of the value, outermost first. */
export function slotsOf(search: Search): Slot[] {
  return search
    .outermost()
    .flatMap((site) => [
      ...(site.key === undefined ? [] : [{ site, isKey: true }]),
      ...(typeof site.value === "string" ? [{ site }] : []),
    ]);
}

/** Works on each string and key that is neither empty nor a fixed word. */
export function visitTexts(search: Search, work: (editor: TextEditor) => Promise<unknown>): Promise<void> {
  return search.visit(
    (value) => typeof value === "string" || value instanceof JsonObject,
    async (site) => {
      const slots: Iterable<Slot> = site.value instanceof JsonObject ? keysOf(site) : [{ site }];
      for (const slot of slots) {
        const editor = new TextEditor(search, [slot]);
        if (editor.text !== "" && !(await isFixedWord(editor))) await work(editor);
      }
    },
  );
}

export function* keysOf(object: Site): Generator<Slot> {
  for (const site of object.children()) yield { site, isKey: true };
}
