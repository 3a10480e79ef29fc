import type { Sweeper } from "../../execution.js";
import { fault } from "../../protocol/replies.js";
import { sweepRequest } from "../../protocol/requests.js";
import { sweepDecoder } from "../../protocol/responses.js";
import { faultError } from "../../protocol/wording.js";
import type { CheckedHarness } from "./checked-harness.js";

/** The protocol's `sweep`, for one function of one harness. */
export function sweeperOf(checked: CheckedHarness, functionName: string): Sweeper {
  const { harness } = checked;
  return {
    implementations: () => checked.implementationsOf(functionName),
    async sweep(seed, { from, count }, signal) {
      const request = sweepRequest(functionName, seed, from, count);
      const [reply] = await harness.ask([request], sweepDecoder(from, count), { signal });
      if (reply?.type === "fault") throw faultError(reply);
      return reply;
    },
    blame: (seed, { from, count }, what, fix, stderr) =>
      faultError(
        harness.sign({ ...fault(what, fix), stderr }, sweepRequest(functionName, seed, from, count)),
      ),
  };
}
