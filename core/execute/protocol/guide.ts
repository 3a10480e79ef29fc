/** Which harnesses can guide exploring, and several guides as one. */
import type { Guide } from "../execution.js";
import { askedForLines } from "../instrument/instrumented.js";
import { unionOf } from "../measurement.js";
import type { Channel } from "./channel.js";
import { GuideProcess } from "./guide-process.js";

function guideOf({ harness, functionName, requestOf }: Channel, signal: AbortSignal): Guide | undefined {
  const { options } = harness;
  // `coverage` is declared only when asked for. One that has neither may not expect a process beyond its jobs.
  if (!harness.can("stream") || !(harness.can("words") || harness.can("coverage"))) return undefined;
  const program = options.measures ? options.program : askedForLines(options.program);
  const env = { ...program.env, POLYFORM_STEERING: "1" };
  const process = new GuideProcess({ ...program, env }, options, harness.limits({ signal }, functionName));
  return { trace: (inputs) => process.trace(inputs.map(requestOf)), close: () => process.close() };
}

/** Its traces hold the lines of all those of the working tree that still give any. */
export function guideOver(channels: readonly Channel[], signal: AbortSignal): Guide | undefined {
  const guides = channels.flatMap((channel) => (!channel.ofRevision && guideOf(channel, signal)) || []);
  if (guides.length <= 1) return guides[0];
  return {
    trace: async (inputs) => {
      const traces = await Promise.all(guides.map((guide) => guide.trace(inputs)));
      return traces.some(Boolean) ? unionOf(traces) : undefined;
    },
    close: async () => {
      await Promise.all(guides.map((guide) => guide.close()));
    },
  };
}
