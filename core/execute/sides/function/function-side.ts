import { statSync } from "node:fs";
import { printJson } from "../../../json/print.js";
import { type Json, JsonObject, type Member, toJson } from "../../../json/value.js";
import { refusalsIn } from "../../../model/containment.js";
import type { Observation, Unanimous } from "../../../model/observation.js";
import { detailOf, effectsOf, type Result, resultValue, withEffects } from "../../../model/result.js";
import { WrittenFiles } from "../../contain/written-files.js";
import type { EncodedInput, Execution } from "../../execution.js";
import { momentOf } from "../../moment.js";
import type { Channel } from "../../protocol/channel.js";
import type { Harness } from "../../protocol/harness.js";
import { TOO_LARGE } from "../../protocol/replies.js";
import { evaluateRequest } from "../../protocol/requests.js";
import { faultError } from "../../protocol/wording.js";
import { unwrapped, WrittenInput, WrittenValue } from "../../written.js";
import { observed, type RunOptions, type Side } from "../side.js";
import { refusalsAt, type Workspace } from "../workspace.js";
import { joinCall, joinLines } from "./call-source.js";

/** The one function that every host serves. */
const CALL = "call";

/** The error of a call whose result is too large to send. */
export const RESULT_TOO_LARGE = "ResultTooLarge";

// A name may come from the input.
const MOST_TRIALS = 200;
const MISSING_MODULE = /^(No module named|Cannot find module)/;

/** A value with these may show nothing but names, which the origin of inputs must see. */
const MARK = /"\$(?:function|opaque)"/;

type Answer = Observation | undefined;

/** Gives an array of positional arguments, or an object keyed by the function's parameters. */
interface Arguments {
  readonly of: (input: Json) => Json;
  readonly ofText?: (text: string, isDrawn: boolean) => string | undefined;
}

function namesWrittenBy(seen: Answer): string[] {
  if (seen instanceof WrittenValue) return [];
  const files = seen?.outcomes[0] && effectsOf(seen.outcomes[0].result)?.get("files");
  return files instanceof JsonObject ? files.members.map(([name]) => name) : [];
}

/** Without the files' contents, which may hold a time. */
function outlineOf(seen: Answer): string {
  const values = seen?.outcomes.map(({ result }) => resultValue(result)) ?? [];
  return printJson([values, namesWrittenBy(seen)]);
}

/** A function in a host process, which is a harness with one implementation. */
export class FunctionSide implements Side {
  readonly batches = true;
  readonly channel: Channel;
  private readonly alone: Unanimous;
  private readonly files: WrittenFiles;
  private readonly triedNames = new Set<string>();
  private trials: Promise<void> = Promise.resolve();
  private needsNewProcesses = false;

  constructor(
    readonly name: string,
    harness: Harness,
    private readonly given: Arguments,
    private readonly place: Workspace,
    /** Set if each call is given its moment. The host writes to this file once a call has used that. */
    private readonly momentSignal?: string,
  ) {
    const requestOf = (encoded: EncodedInput): string => {
      const { text, call } = encoded;
      const isPlain = !call || call.moment || call.sides?.includes(name) === false;
      const printed = isPlain
        ? (given.ofText?.(text, encoded instanceof WrittenInput && encoded.isUnread) ??
          printJson(given.of(encoded.input)))
        : this.wrapped(encoded);
      return this.requestWith(printed, encoded);
    };
    this.alone = { implementations: [name] };
    this.channel = { harness, functionName: CALL, ofRevision: place.revision !== undefined, requestOf };
    this.files = new WrittenFiles(place.root);
  }

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Execution[]> {
    const executions = this.needsNewProcesses ? [] : await this.ask(inputs, options);
    for (const [at, seen] of executions.entries()) this.tryAgain(inputs[at] as EncodedInput, seen, options);
    await this.trials;
    if (!this.needsNewProcesses) return executions;
    const apart: Execution[] = [];
    for (const input of inputs) {
      const answers = await this.ask([input], { ...options, fresh: true });
      apart.push(...answers);
      if (answers.length === 0 || answers[0]?.loss) break;
    }
    return apart;
  }

  /**
   * Undoing a write does not undo what the code remembers of it, such as a log or a database that it keeps
   * open. Later calls would then fail alike on every side. So the first call to write a file is made again.
   */
  private tryAgain(input: EncodedInput, seen: Answer, { signal }: RunOptions): void {
    const names = namesWrittenBy(seen).filter((name) => !this.triedNames.has(name));
    if (names.length === 0 || this.triedNames.size > MOST_TRIALS) return;
    for (const name of names) this.triedNames.add(name);
    this.trials = this.trials.then(async () => {
      const again = this.needsNewProcesses ? [] : await this.ask([input, input], { signal });
      if (again.every((each) => outlineOf(each) === outlineOf(seen))) return;
      this.needsNewProcesses = true;
      this.channel.harness.options.warn(
        `${this.name} acts otherwise once its write to ${names[0]} is undone, so each input gets a new process, which is slow.\n` +
          "If it keeps that file open, have it open the file as its module loads, or anew in each call.",
      );
    });
  }

  private async ask(inputs: readonly EncodedInput[], options: RunOptions): Promise<Answer[]> {
    const { harness, requestOf } = this.channel;
    return (await harness.answer(CALL, inputs.map(requestOf), options)).map((reply, i) => {
      const encoded = inputs[i] as EncodedInput;
      const text = reply.type === "answer" ? reply.valueText : undefined;
      if (text !== undefined && !MARK.test(text)) return new WrittenValue(encoded, this.alone, text);
      const { input } = encoded;
      if (reply.type === "loss") return observed(this.name, input, reply);
      if (reply.type === "fault" && reply.what !== TOO_LARGE.what) throw faultError(reply);
      const result = reply.type === "fault" ? { error: RESULT_TOO_LARGE } : reply.outcomes[0]?.result;
      return result && observed(this.name, input, this.storable(unwrapped(result)));
    });
  }

  get usesMoments(): boolean {
    return (
      this.momentSignal !== undefined && Boolean(statSync(this.momentSignal, { throwIfNoEntry: false })?.size)
    );
  }

  async sourceOf(encoded: EncodedInput): Promise<string | undefined> {
    const { call } = encoded;
    if (call?.sides?.includes(this.name) === false) return undefined;
    const request = this.requestWith(this.wrapped(encoded, true), encoded);
    const [reply] = await this.channel.harness.answer(CALL, [request]);
    const result = reply?.type === "answer" ? reply.outcomes[0]?.result : undefined;
    if (!result || !("ok" in result) || typeof result.ok !== "string") return undefined;
    // A sequence comes as a list of calls, and has one line for each.
    if (result.ok.startsWith("[")) return joinLines(result.ok);
    return joinCall(result.ok, call?.way.type === "again" ? 2 : 1);
  }

  /** The arguments, and more about the call. No parameter can have such names. */
  private wrapped({ input, call }: EncodedInput, asksForSource?: true): string {
    return printJson(
      toJson({
        "@arguments": call?.arguments ?? this.given.of(input),
        "@way": call?.way ?? {},
        "@source": asksForSource,
      }),
    );
  }

  private requestWith(printed: string, encoded: EncodedInput): string {
    if (!this.momentSignal) return evaluateRequest(CALL, printed);
    encoded.momentText ??= `[${encoded.call?.moment ?? momentOf(encoded.text)}]`;
    return evaluateRequest(CALL, `[${encoded.momentText},${printed}]`);
  }

  close(): Promise<void> {
    return this.channel.harness.close();
  }

  /** With effects that are the same in each revision, and that quote no file which git ignores. */
  private storable(result: Result): Result {
    const effects = effectsOf(result);
    if (!effects) return result;
    const members = effects.members.map(([kind, value]): Member => {
      if (kind === "refused") return [kind, refusalsAt(this.place, refusalsIn(result))];
      return [kind, kind === "files" && value instanceof JsonObject ? this.files.storable(value) : value];
    });
    // The languages' own loaders do not look in the private copy, so every side would fail alike.
    if (effects.get("files") && !effects.get("refused") && MISSING_MODULE.test(detailOf(result) ?? ""))
      members.push(["refused", ["import a module after writing"]]);
    const left = members.filter(([, value]) => !(value instanceof JsonObject) || value.members.length > 0);
    return withEffects(result, left.length > 0 ? new JsonObject(left) : undefined);
  }
}
