/** How the inputs were received. Implementations that refuse everything agree, and that must not pass. */

import { createHash } from "node:crypto";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { areAllStopped, refusalsIn } from "../../model/containment.js";
import { printDuration } from "../../model/duration.js";
import { detailOf, errorKind, type Outcome } from "../../model/result.js";
import { adviceOnRefusals } from "../contain/refusals.js";
import type { EncodedInput, Review } from "../executor.js";
import { clip } from "../protocol/wording.js";

const FEW_ACCEPTED = 0.05;
const MOST_ATTEMPTS = 200;
const JUDGED = { least: 20, most: 2000 };

const WAY_PAST =
  "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.";

export class Reception {
  private accepted = 0;
  private hasPair = false;
  private readonly drawn = { accepted: 0, refused: 0 };
  /** An empty text that is accepted again and again is one input. */
  private readonly seen = new Set<string>();
  private refusal?: { readonly input: Json; readonly outcomes: readonly Outcome[] };
  private readonly skips = new Map<string, Json>();
  private exhausting?: Json;
  /** What was refused where every side was stopped. */
  private readonly attempts: string[] = [];
  /** It stops growing at two. */
  private readonly results = new Set<string>();

  constructor(
    private readonly name: string,
    private readonly timeoutMs: number,
  ) {}

  /** True if any implementation gave a value. */
  note({ input, text }: EncodedInput, outcomes: readonly Outcome[], isDrawn: boolean): boolean {
    if (areAllStopped(outcomes)) {
      if (this.attempts.length < MOST_ATTEMPTS)
        this.attempts.push(...outcomes.flatMap(({ result }) => refusalsIn(result)));
      return false;
    }
    const isAccepted = outcomes.some(({ result }) => "ok" in result);
    if (isAccepted) this.accepted++;
    this.hasPair ||= outcomes.filter(({ result }) => !("skip" in result)).length > 1;
    const key = isDrawn && this.seen.size < JUDGED.most && createHash("sha1").update(text).digest("base64");
    if (key && !this.seen.has(key)) {
      this.seen.add(key);
      this.drawn[isAccepted ? "accepted" : "refused"]++;
    }
    for (const { result } of outcomes) {
      if (this.results.size > 1 || "skip" in result) continue;
      this.results.add(
        "ok" in result ? printJson(result.effects ? [result.ok, result.effects] : result.ok) : "",
      );
    }
    if (!isAccepted && outcomes.some(({ result }) => "error" in result)) this.refusal ??= { input, outcomes };
    for (const { implementation, result } of outcomes)
      if ("skip" in result && !this.skips.has(implementation)) this.skips.set(implementation, result.skip);
    return isAccepted;
  }

  noteExhausted(input: Json): void {
    this.exhausting ??= input;
  }

  review(limits: ReadonlyMap<string, number>): Review {
    const { name, drawn } = this;
    const warnings = [...this.skips].map(
      ([id, why]) => `${name}: ${id} was left out where an input did not fit its types, as in: ${why}.`,
    );
    if (this.attempts.length > 0) {
      const advice = adviceOnRefusals(this.attempts);
      if (this.accepted === 0) return { emptiness: `every side was stopped: ${advice}`, warnings };
      warnings.push(`${name}: some inputs were not compared, since every side was stopped: ${advice}`);
    }
    const [skip] = this.skips;
    if (skip && !this.hasPair) {
      const fix =
        "If a field was renamed or added, compare two small functions that take the same arguments.";
      return { emptiness: `no input fits the types of ${skip[0]}: ${skip[1]}.\n${fix}`, warnings: [] };
    }
    const slowness = this.slowness(limits);
    const total = drawn.accepted + drawn.refused;
    if (this.accepted === 0 && (this.refusal || slowness)) {
      const why = this.refusal
        ? `no implementation accepted any input.\n${this.example()}${this.wayPast()}`
        : slowness;
      return { emptiness: why, warnings };
    }
    if (slowness) warnings.push(`${name}: ${slowness}`);
    if (this.refusal && total >= JUDGED.least && drawn.accepted < FEW_ACCEPTED * total) {
      warnings.push(
        `${name}: every implementation refused ${drawn.refused.toLocaleString("en")} of ${total.toLocaleString("en")} different inputs, so little was tested.\n${this.example()}${this.wayPast()}`,
      );
    }
    const [result = "", other] = this.results;
    if (other === undefined && drawn.accepted >= JUDGED.least) {
      warnings.push(
        `${name}: every input gave ${clip(result)}, so little may have been tested.\n` +
          "Give inputs that reach other results with --samples PATH. If the work shows elsewhere, such as in a global variable, compare a function that returns it.",
      );
    }
    return { warnings };
  }

  private wayPast(): string {
    const { input, outcomes = [] } = this.refusal ?? {};
    const details = outcomes.map(({ result }) => detailOf(result) ?? "").join("\n");
    const isOfProgram = outcomes.some(
      ({ result }) => "error" in result && errorKind(result.error)?.startsWith("exit_"),
    );
    if (isOfProgram && /no such file/i.test(details))
      return `A program starts in an empty folder: check the file's name, and write it with a slash, as in ./data.csv.\n${WAY_PAST}`;
    if (!isOfProgram && typeof input === "string" && /^\s*([[{]|-?[\d.]+\s*$)/.test(input))
      return `That input is a text. To give the JSON that it spells, write each input on a line of a .jsonl file.\n${WAY_PAST}`;
    return WAY_PAST;
  }

  private example(): string {
    const { input = null, outcomes = [] } = this.refusal ?? {};
    const lines = outcomes.flatMap(({ implementation, result }) => {
      if (!("error" in result)) return [];
      const kind = typeof result.error === "string" ? result.error : printJson(result.error);
      const message = detailOf(result)?.trim().replace(/\s+/g, " ");
      return [`    ${implementation}: ${clip(message ? `${kind}: ${message}` : kind)}\n`];
    });
    return `For the input ${clip(printJson(input))}:\n${lines.join("")}`;
  }

  private slowness(limits: ReadonlyMap<string, number>): string | undefined {
    if (this.exhausting === undefined) return undefined;
    const bounds = [...limits].slice(0, 5).map(([field, limit]) => `${field || "a value"} beyond ±${limit}`);
    return (
      `the input ${clip(printJson(this.exhausting))} needs more than ${printDuration(this.timeoutMs)} or too much memory in every implementation, so it was not compared` +
      `${bounds.length > 0 ? `, nor were later inputs with ${bounds.join(" or ")}` : ""}.\n` +
      "Bound the inputs in their types or with --assume, or raise --timeout."
    );
  }
}
