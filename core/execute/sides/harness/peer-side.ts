import { fatalResult, type Loss, type Observation } from "../../../model/observation.js";
import type { Outcome } from "../../../model/result.js";
import { type EncodedInput, type Execution, Unanswered } from "../../execution.js";
import type { Channel } from "../../protocol/channel.js";
import { faultError } from "../../protocol/wording.js";
import type { RunOptions, Side } from "../side.js";
import type { CheckedHarness } from "./checked-harness.js";

const SKIPPED: readonly Outcome[] = [
  { implementation: "*", result: { skip: "the peer calls this input invalid" } },
];

/** One function of a peer, or of another revision's harness. It only evaluates. */
export class PeerSide implements Side {
  readonly name: string;
  readonly batches: boolean;
  readonly channel: Channel;

  /** `probes` are requests to try after a loss, to see if it works at all. */
  constructor(
    private readonly checked: CheckedHarness,
    functionName: string,
    private readonly probes: () => AsyncIterable<string>,
  ) {
    this.name = checked.name;
    this.batches = checked.harness.can("stream");
    this.channel = checked.channelFor(functionName);
  }

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Execution[]> {
    const { functionName, requestOf } = this.channel;
    const executions: Execution[] = [];
    const replies = await this.checked.answer(functionName, inputs.map(requestOf), inputs, options);
    for (const [i, reply] of replies.entries()) {
      const sent = inputs[i] as EncodedInput;
      if (reply.type === "fault")
        return [...executions, new Unanswered(undefined, () => Promise.reject(faultError(reply)))];
      const { outcomes, loss } =
        reply.type === "loss"
          ? await this.trace(reply, sent, options)
          : { outcomes: reply.valid ? reply.outcomes : SKIPPED, loss: undefined };
      const named = outcomes.map(({ implementation, result }) => ({
        implementation: `${this.name}/${implementation}`,
        result,
      }));
      executions.push({ input: sent.input, outcomes: named, loss });
    }
    return executions;
  }

  close(): Promise<void> {
    return this.checked.harness.close();
  }

  private async trace(
    loss: Loss,
    sent: EncodedInput,
    options: RunOptions,
  ): Promise<Pick<Observation, "outcomes" | "loss">> {
    const { checked } = this;
    const { functionName, requestOf } = this.channel;
    await checked.confirmUsable(functionName, requestOf(sent), loss, this.probes());
    const ids = checked.implementationsOf(functionName) ?? ["*"];
    const alone =
      ids.length > 1 ? await checked.isolate(functionName, requestOf(sent), sent, options) : undefined;
    if (typeof alone === "object" && alone.loss) return alone;
    return { outcomes: ids.map((implementation) => ({ implementation, result: fatalResult(loss) })), loss };
  }
}
