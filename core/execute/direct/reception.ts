/** How the inputs were received. Implementations that refuse everything agree, and that must not pass. */
import { createHash } from "node:crypto";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { printDuration } from "../../model/duration.js";
import { detailOf, type Outcome } from "../../model/result.js";
import type { EncodedInput, Review } from "../executor.js";
import { clip } from "../protocol/wording.js";

const FEW_ACCEPTED = 0.05;
const JUDGED = { least: 20, most: 2000 };

const WAY_PAST =
  "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.";

export class Reception {
  private accepted = 0;
  private readonly drawn = { accepted: 0, refused: 0 };
  /** An empty text that is accepted again and again is one input. */
  private readonly seen = new Set<string>();
  private refusal?: { readonly input: Json; readonly outcomes: readonly Outcome[] };
  private readonly skips = new Map<string, Json>();
  private exhausting?: Json;

  constructor(
    private readonly name: string,
    private readonly timeoutMs: number,
  ) {}

  /** True if any implementation gave a value. */
  note({ input, text }: EncodedInput, outcomes: readonly Outcome[], isDrawn: boolean): boolean {
    const isAccepted = outcomes.some(({ result }) => "ok" in result);
    if (isAccepted) this.accepted++;
    const key = isDrawn && this.seen.size < JUDGED.most && createHash("sha1").update(text).digest("base64");
    if (key && !this.seen.has(key)) {
      this.seen.add(key);
      this.drawn[isAccepted ? "accepted" : "refused"]++;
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
    const slowness = this.slowness(limits);
    const total = drawn.accepted + drawn.refused;
    if (this.accepted === 0 && (this.refusal || slowness)) {
      const why = this.refusal
        ? `no implementation accepted any input.\n${this.example()}${WAY_PAST}`
        : slowness;
      return { emptiness: why, warnings };
    }
    if (slowness) warnings.push(`${name}: ${slowness}`);
    if (this.refusal && total >= JUDGED.least && drawn.accepted < FEW_ACCEPTED * total) {
      warnings.push(
        `${name}: every implementation refused ${drawn.refused.toLocaleString("en")} of ${total.toLocaleString("en")} different inputs, so little was tested.\n${this.example()}${WAY_PAST}`,
      );
    }
    return { warnings };
  }

  private example(): string {
    const { input = null, outcomes = [] } = this.refusal ?? {};
    const lines = outcomes.flatMap(({ implementation, result }) => {
      if (!("error" in result)) return [];
      const kind = typeof result.error === "string" ? result.error : printJson(result.error);
      const [message] = detailOf(result)?.trim().split("\n") ?? [];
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
