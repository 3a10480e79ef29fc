/** Two classes agree on a method that is never called, or that always raises. So what the calls did is counted. */
import { jsonEqual } from "../../../json/equal.js";
import { printJson } from "../../../json/print.js";
import { type Json, JsonObject } from "../../../json/value.js";
import { areAllStopped } from "../../../model/containment.js";
import { errorKind } from "../../../model/result.js";
import { raisedIn, SKIPPED, stepsOf } from "../../../model/sequence.js";
import type { EncodedInput } from "../../execution.js";
import { clip } from "../../protocol/wording.js";
import { DrawnInputs } from "../drawn.js";
import type { AdmitOptions, Part } from "../origin.js";
import { byReason, GIVE_CALLS } from "./warnings.js";

const NOTHING = /^(null|\{"\$(undefined|self|skipped)":null\}|\{"\$raised":.*)$/;

export class SequenceInputs extends DrawnInputs {
  private readonly returned = new Set<string>();
  /** By operation, its first error. */
  private readonly raised = new Map<string, Json>();
  private hasShown = false;

  /** Some of the `needed` operations must return for a run to pass. Any of the `named` that does not is named. */
  constructor(
    private readonly needed: readonly string[],
    private readonly named: readonly string[],
    ...rest: ConstructorParameters<typeof DrawnInputs>
  ) {
    super(...rest);
  }

  override keeps(
    encoded: EncodedInput,
    parts: readonly Part[],
    options: AdmitOptions,
  ): boolean | Promise<boolean> {
    const outcomes = parts
      .flatMap(({ seen }) => seen?.outcomes ?? [])
      .filter(({ result }) => !("skip" in result));
    const { result } = outcomes[0] ?? {};
    if (result && "ok" in result && outcomes.length > 1 && !areAllStopped(outcomes)) {
      const read = result.ok instanceof JsonObject ? result.ok.get("end") : undefined;
      this.hasShown ||= result.effects !== undefined || read !== undefined;
      for (const [name, value] of [
        ...stepsOf(result.ok),
        ...(read instanceof JsonObject ? read.members : []),
      ])
        this.count(name, value);
    }
    return super.keeps(encoded, parts, options);
  }

  whyEmpty(): string | undefined {
    const { needed } = this;
    if (needed.length > 0 && !needed.some((name) => this.returned.has(name)))
      return `no call returned:${this.fatesOf(needed)}`;
    return this.hasShown
      ? undefined
      : "no method gives a value, and there is no public field or property to read.\nCompare a small function that makes the calls, and returns what they change.";
  }

  override shortfalls(): string[] {
    const idle = this.named.filter((name) => !this.returned.has(name));
    const own =
      idle.length > 0 && this.returned.size > 0
        ? [`some members were not compared:${this.fatesOf(idle)}`]
        : [];
    return [...super.shortfalls(), ...own];
  }

  private count(name: string, value: Json): void {
    this.hasShown ||= !NOTHING.test(printJson(value));
    if (this.returned.has(name)) return;
    const error = raisedIn(value);
    if (error !== undefined) this.raised.set(name, this.raised.get(name) ?? error);
    else if (!jsonEqual(value, SKIPPED)) this.returned.add(name);
  }

  private fatesOf(names: readonly string[]): string {
    const fates = names.map((name) => {
      const error = this.raised.get(name);
      const kind = error === undefined ? undefined : (errorKind(error) ?? clip(printJson(error)));
      return [name, kind ? `always raised, as with ${kind}` : "never called, or always stopped"] as const;
    });
    return `${byReason(fates)}\nNarrow the types of the parameters, or ${GIVE_CALLS}.`;
  }
}
