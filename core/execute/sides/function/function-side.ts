import { printJson } from "../../../json/print.js";
import { type Json, JsonObject, type Member } from "../../../json/value.js";
import { refusalsIn } from "../../../model/containment.js";
import { effectsOf, type Result, withEffects } from "../../../model/result.js";
import { WrittenFiles } from "../../contain/written-files.js";
import type { EncodedInput, Execution } from "../../execution.js";
import type { Channel } from "../../protocol/channel.js";
import type { Harness } from "../../protocol/harness.js";
import { TOO_LARGE } from "../../protocol/replies.js";
import { evaluateRequest } from "../../protocol/requests.js";
import { faultError } from "../../protocol/wording.js";
import { observed, type RunOptions, type Side } from "../side.js";
import { refusalsAt, type Workspace } from "../workspace.js";

/** The one function that every host serves. */
const CALL = "call";

/** The error of a call whose result is too large to send. */
export const RESULT_TOO_LARGE = "ResultTooLarge";

/** A function in a host process, which is a harness with one implementation. */
export class FunctionSide implements Side {
  readonly batches = true;
  readonly channel: Channel;
  private readonly files: WrittenFiles;

  /** `argumentsOf` gives an array of positional arguments, or an object keyed by this function's parameters. */
  constructor(
    readonly name: string,
    harness: Harness,
    argumentsOf: (input: Json) => Json,
    private readonly place: Workspace,
  ) {
    const requestOf = ({ input }: EncodedInput): string =>
      evaluateRequest(CALL, printJson(argumentsOf(input)));
    this.channel = { harness, functionName: CALL, ofRevision: place.revision !== undefined, requestOf };
    this.files = new WrittenFiles(place.root);
  }

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Execution[]> {
    const { harness, requestOf } = this.channel;
    return (await harness.answer(CALL, inputs.map(requestOf), options)).map((reply, i) => {
      const { input } = inputs[i] as EncodedInput;
      if (reply.type === "loss") return observed(this.name, input, reply);
      if (reply.type === "fault" && reply.what !== TOO_LARGE.what) throw faultError(reply);
      const result = reply.type === "fault" ? { error: RESULT_TOO_LARGE } : reply.outcomes[0]?.result;
      return result && observed(this.name, input, this.storable(result));
    });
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
    return withEffects(result, new JsonObject(members));
  }
}
