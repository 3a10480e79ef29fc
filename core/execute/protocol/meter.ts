/**
 * What the processes of one harness have reached. A stream is asked now and then, and before it is
 * closed. What a process had not yet told when it was lost is kept as requests, to be run again.
 */
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { addLines, type FileLines, type Trace } from "../../model/coverage.js";
import type { Loss } from "../../model/observation.js";
import type { Limits } from "./limits.js";
import { type Decoder, fault, type Typed } from "./replies.js";
import { decodeAt } from "./responses.js";
import { sourcePaths } from "./source-paths.js";

// Asking takes at most a twentieth of the time, unless that would leave more than this to be lost.
const WORK_PER_READING = 20;
const LONGEST_GAP_MS = 2000;
const MOST_OWED_CHARACTERS = 8 * 2 ** 20;
// The first answer lists every line of a library, which takes longer than a case may.
const READING_TIMEOUT_MS = 30_000;
const NOTES = { most: 10, length: 1000 };
const FORM =
  'Answer {"files":[{"path":"FILE","lines":[1,2],"reached":[1]},...]}, or take "coverage" out of describe.';

export interface Reading {
  readonly type: "coverage";
  readonly files: readonly { readonly path: string; readonly lines: number[]; readonly reached: number[] }[];
  /** What was left out, or with no files, why. */
  readonly notes: readonly string[];
  readonly isDeclined?: boolean;
}

/** Requests that were answered, with the decoder of their responses. */
export interface Answered {
  readonly requests: readonly string[];
  readonly decoder: Decoder<Typed>;
}

function lineNumbers(value: Json | undefined): number[] | undefined {
  if (value === undefined) return [];
  if (!isArray(value)) return undefined;
  const numbers = value.map((item) => (item instanceof JsonNumber ? Number(item.text) : 0));
  return numbers.every((line) => Number.isSafeInteger(line) && line >= 1) ? numbers : undefined;
}

/** An "answer" is a case's response that came once too often. */
export const READING: Decoder<Reading | { readonly type: "answer" }> = {
  keys: ["files", "unavailable", "valid"],
  read: (json) => {
    if (json.get("valid") === true) return { type: "answer" };
    const [listed, unavailable] = [json.get("files"), json.get("unavailable")];
    if (typeof unavailable === "string")
      return { type: "coverage", files: [], notes: [unavailable], isDeclined: true };
    if (!isArray(listed)) return fault('answered without a "files" array', FORM);
    const files: Reading["files"][number][] = [];
    for (const item of listed) {
      const get = (key: string): Json | undefined => (item instanceof JsonObject ? item.get(key) : undefined);
      const [path, lines, reached] = [get("path"), lineNumbers(get("lines")), lineNumbers(get("reached"))];
      if (typeof path !== "string" || !lines || !reached)
        return fault("listed a file without a path, or with lines that are not whole numbers from 1", FORM);
      files.push({ path, lines, reached });
    }
    const notes = json.get("notes");
    return {
      type: "coverage",
      files,
      notes: isArray(notes) ? notes.filter((note) => typeof note === "string") : [],
    };
  },
};

export class Meter {
  readonly files = new Map<string, FileLines>();
  readonly limits: Limits;
  /** What it says that it left out. */
  readonly notes = new Set<string>();
  /** Why a process could not measure. One that had run nothing yet may be wrong about that. */
  declined?: string;
  /** Why it is no longer asked, and what to do. */
  failure?: string;
  /** Why it may have reached more than `files` says. */
  shortfall?: string;
  hasRead = false;
  /** What the latest reading took. */
  costMs = 0;
  /** The latest reading. */
  latest?: Trace;
  private readonly owed: Answered[] = [];
  private owedCharacters = 0;
  private readonly pathOf: (given: string) => string;

  constructor(
    private readonly name: string,
    cwd: string,
    signal: AbortSignal,
  ) {
    this.pathOf = sourcePaths(cwd);
    this.limits = { timeoutMs: READING_TIMEOUT_MS, startMs: 0, signal };
  }

  get isOn(): boolean {
    return this.failure === undefined;
  }

  get hasLines(): boolean {
    return [...this.files.values()].some(({ lines }) => lines.size > 0);
  }

  isDue(sinceReadingMs: number): boolean {
    return !this.hasRead || sinceReadingMs >= Math.min(WORK_PER_READING * this.costMs, LONGEST_GAP_MS);
  }

  add({ files, notes, isDeclined }: Reading): Trace {
    for (const note of notes.map((each) => each.slice(0, NOTES.length))) {
      if (isDeclined) this.declined = `coverage is not measured for ${this.name}: ${note}`;
      else if (this.notes.size < NOTES.most) this.notes.add(note);
    }
    const trace = new Map<string, number[]>();
    for (const { path: given, lines, reached } of files) {
      const path = this.pathOf(given);
      addLines(this.files, path, lines, reached);
      trace.set(path, trace.get(path)?.concat(reached) ?? reached);
    }
    this.hasRead = true;
    this.latest = trace;
    return trace;
  }

  /** Takes the reading out of a one-shot harness's other output, and returns the rest. */
  takeFrom(output: string): string {
    return output.replace(/^[\ufeff \t]*\{\s*"(files|notes|unavailable)"[^\n]*/gm, (line) => {
      const { response } = decodeAt(line, line.indexOf("{"), READING);
      if (response?.type === "coverage") this.add(response);
      else if (response?.type === "fault") this.giveUp(response.what);
      return "";
    });
  }

  /** `what` completes "the harness ...". */
  giveUp(what: string): void {
    this.failure ??= `${this.name} was asked for its coverage, and ${what}. ${FORM}`;
  }

  noteLoss({ how }: Loss): void {
    this.shortfall ??= `a process of ${this.name} ${how}, so the lines of its last input are not known`;
  }

  owe(unread: readonly Answered[]): void {
    for (const answered of unread) {
      for (const request of answered.requests) this.owedCharacters += request.length;
      if (this.owedCharacters <= MOST_OWED_CHARACTERS) this.owed.push(answered);
      else this.noteUnpaid();
    }
  }

  takeOwed(): Answered[] {
    this.owedCharacters = 0;
    return this.owed.splice(0);
  }

  noteUnpaid(): void {
    this.shortfall = `processes of ${this.name} ended before they had told the lines of all their inputs`;
  }
}
