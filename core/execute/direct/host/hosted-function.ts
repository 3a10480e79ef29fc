import { printJson } from "../../../json/print.js";
import { type Json, JsonObject, type Member } from "../../../json/value.js";
import { refusalsIn } from "../../../model/containment.js";
import { effectsOf, type Result, withEffects } from "../../../model/result.js";
import type { Word } from "../../../model/word.js";
import { WrittenFiles } from "../../contain/written-files.js";
import type { EncodedInput, Guide, Tracer } from "../../executor.js";
import { guideOver } from "../../guide.js";
import { tracerOver } from "../../measurement.js";
import type { Harness } from "../../protocol/harness.js";
import { TOO_LARGE } from "../../protocol/replies.js";
import { evaluateRequest } from "../../protocol/requests.js";
import { faultError } from "../../protocol/wording.js";
import { wordsOf } from "../../protocol/words.js";
import type { Attempt, Implementation, RunOptions } from "../implementation.js";
import { type Place, refusalsAt } from "./launch.js";

/** The one function that every host serves. */
const CALL = "call";

/** The error of a call whose result is too large to send. */
export const RESULT_TOO_LARGE = "ResultTooLarge";

/** A function in a host process, which is a harness with one implementation. */
export class HostedFunction implements Implementation {
  readonly batches = true;
  private readonly files: WrittenFiles;

  /** `argumentsOf` gives an array of positional arguments, or an object keyed by this function's parameters. */
  constructor(
    readonly id: string,
    private readonly harness: Harness,
    private readonly argumentsOf: (input: Json) => Json,
    private readonly place: Place,
  ) {
    this.files = new WrittenFiles(place.root);
  }

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Attempt[]> {
    const requests = inputs.map(this.requestOf);
    return (await this.harness.answer(CALL, requests, options)).map((reply): Attempt => {
      if (reply.type === "loss") return reply;
      if (reply.type === "answer") return this.storable(reply.outcomes[0]?.result);
      if (reply.what === TOO_LARGE.what) return { error: RESULT_TOO_LARGE };
      throw faultError(reply);
    });
  }

  async words(): Promise<readonly Word[]> {
    const words = await wordsOf(this.harness, CALL);
    return this.place.revision ? words.map((word) => ({ ...word, ofRevision: true })) : words;
  }

  close(): Promise<void> {
    return this.harness.close();
  }

  tracer(): Tracer | undefined {
    return tracerOver([this.harness], this.requestOf);
  }

  guide(signal: AbortSignal): Guide | undefined {
    return this.place.revision ? undefined : guideOver(this.harness, CALL, this.requestOf, signal);
  }

  /** With effects that are the same in each revision, and that quote no file which git ignores. */
  private storable(result: Result | undefined): Result | undefined {
    const effects = result && effectsOf(result);
    if (!result || !effects) return result;
    const members = effects.members.map(([kind, value]): Member => {
      if (kind === "refused") return [kind, refusalsAt(this.place, refusalsIn(result))];
      return [kind, kind === "files" && value instanceof JsonObject ? this.files.storable(value) : value];
    });
    return withEffects(result, new JsonObject(members));
  }

  private readonly requestOf = ({ input }: EncodedInput): string =>
    evaluateRequest(CALL, printJson(this.argumentsOf(input)));
}
