/** Implementations that refuse every input, or are all stopped, agree on everything. That must not pass. */
import type { Judgement } from "../compare/oracle.js";
import { jsonIn } from "../domain/samples/forms.js";
import { adviceOnRefusals } from "../execute/contain/refusals.js";
import type { InputOrigin } from "../execute/inputs/origin.js";
import { clip } from "../execute/protocol/wording.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { refusalsIn } from "../model/containment.js";
import type { Observation } from "../model/observation.js";
import { detailOf, errorKind, type Outcome } from "../model/result.js";
import { number } from "../report/wording.js";

const AS_JSON =
  "To give the JSON that it spells, write each input on a line of a .jsonl file, or name a folder as PATH:json.";
const FEW_ACCEPTED = 0.05;
const LEAST_JUDGED = 20;
const MOST_ATTEMPTS = 200;
// A larger result is surely no constant, and costs much to print.
const MAX_CONSTANT_SIZE = 100_000;

/** Whether any implementation gave a value. A unanimous answer tells that without being parsed. */
export function accepts(seen: Observation): boolean {
  return seen.unanimous
    ? seen.unanimous.errorText === undefined
    : seen.outcomes.some(({ result }) => "ok" in result);
}

export class Vacuity {
  /** Whether any implementation has given a value for any input. */
  hasAccepted = false;
  /** Inputs on which every side was stopped. */
  stopped = 0;
  private readonly attempts: string[] = [];
  private readonly distinct = { accepted: 0, refused: 0 };
  private refusal?: Observation;
  /** The one result so far, or null once there have been two. */
  private only?: string | null;

  /** For every valid input, from any source. */
  note(seen: Judgement): void {
    if (this.hasAccepted && this.refusal && this.only === null) return;
    if (accepts(seen)) this.hasAccepted = true;
    else if (!this.refusal && seen.outcomes.some(({ result }) => "error" in result)) this.refusal = seen;
    if ((seen.size ?? 0) > MAX_CONSTANT_SIZE) this.only = null;
    if (this.only === null) return;
    for (const { result } of seen.outcomes) {
      if ("skip" in result) continue;
      const text =
        "ok" in result ? printJson(result.effects ? [result.ok, result.effects] : result.ok) : null;
      this.only = this.only === undefined || this.only === text ? text : null;
    }
  }

  /** For each generated input that has not come before. An empty text that is accepted again and again is one. */
  noteDistinct(seen: Observation): void {
    this.distinct[accepts(seen) ? "accepted" : "refused"]++;
  }

  noteStopped(outcomes: readonly Outcome[]): void {
    this.stopped++;
    if (this.attempts.length < MOST_ATTEMPTS)
      this.attempts.push(...outcomes.flatMap(({ result }) => refusalsIn(result)));
  }

  /** Why the agreement shows nothing, and what to do. Undefined if it shows something, or for another reason. */
  whyEmpty(origin: InputOrigin, hasPairs: boolean): string | undefined {
    if (this.hasAccepted && hasPairs) return origin.whyEmpty?.() ?? this.whyMisread(origin);
    if (this.stopped > 0) return `every side was stopped: ${adviceOnRefusals(this.attempts)}`;
    if (hasPairs && this.refusal) return `no implementation accepted any input.\n${this.example(origin)}`;
    return origin.shortfalls()[0];
  }

  /** `sawAll` is false if a sweep kept some results to itself. */
  warnings(origin: InputOrigin, sawAll: boolean): string[] {
    const { accepted, refused } = this.distinct;
    const total = accepted + refused;
    const warnings = origin.shortfalls();
    if (this.stopped > 0)
      warnings.push(
        `some inputs were not compared, since every side was stopped: ${adviceOnRefusals(this.attempts)}`,
      );
    if (this.refusal && total >= LEAST_JUDGED && accepted < FEW_ACCEPTED * total) {
      warnings.push(
        `every implementation refused ${number(refused)} of ${number(total)} different inputs, so little was tested.\n${this.example(origin)}`,
      );
    }
    if (this.only && sawAll && accepted >= LEAST_JUDGED) {
      warnings.push(
        `every input gave ${clip(this.only)}, so little may have been tested.\n` +
          "Give inputs that reach other results. If the work shows elsewhere, such as in a global variable, compare a function that returns it.",
      );
    }
    return warnings;
  }

  /** JavaScript reads `order.total` of a text without complaint, so only the sameness shows that it got one. */
  private whyMisread({ domain }: InputOrigin): string | undefined {
    const [first] = domain?.samples ?? [];
    if (!this.only || this.distinct.accepted < LEAST_JUDGED || first === undefined) return undefined;
    const spellsJson = (sample: Json): boolean =>
      typeof sample === "string" && /^\s*[[{]/.test(sample) && jsonIn(sample) !== undefined;
    return domain?.samples.every(spellsJson)
      ? `every input gave ${clip(this.only)}, and the samples were given as texts, such as ${clip(printJson(first))}.\n${AS_JSON}`
      : undefined;
  }

  /** One refused input with its errors, and how to get past them. */
  private example({ advice, domain }: InputOrigin): string {
    const { input = null, outcomes = [] } = this.refusal ?? {};
    const errors = outcomes.flatMap(({ implementation, result }) => {
      if (!("error" in result)) return [];
      const kind = typeof result.error === "string" ? result.error : printJson(result.error);
      const message = detailOf(result)?.trim().replace(/\s+/g, " ");
      const isOfProgram = errorKind(result.error)?.startsWith("exit_");
      return [
        {
          isOfProgram,
          line: `    ${implementation}: ${clip(message ? `${kind}: ${message}` : kind)}\n`,
          message,
        },
      ];
    });
    const isOfProgram = errors.some((error) => error.isOfProgram);
    let hint = "";
    if (isOfProgram && errors.some(({ message = "" }) => /no such file/i.test(message)))
      hint =
        "A program starts in an empty folder: check the file's name, and write it with a slash, as in ./data.csv.\n";
    else if (!isOfProgram && domain && typeof input === "string" && /^\s*([[{]|-?[\d.]+\s*$)/.test(input))
      hint = `That input is a text. ${AS_JSON}\n`;
    return `For the input ${clip(printJson(input))}:\n${errors.map(({ line }) => line).join("")}${hint}${advice.forAccepted}`;
  }
}
