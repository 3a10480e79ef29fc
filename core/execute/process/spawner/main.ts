/** The spawner's own program. It is bundled apart, and imports little, since its worth is its small size. */
import { ProcessGroup, type Stream } from "../process-group.js";
import type { Message, News, Order } from "./messages.js";

// Output waits this long for the ending, so that a quick process costs Polyform one message.
const HOLD_MS = 10;
const MAX_HELD_BYTES = 2 ** 16;

const groups = new Map<number, ProcessGroup>();

function tell(message: Message, onSent: () => void = () => undefined): void {
  // With a callback, a channel that Polyform has closed is no error.
  process.send?.(message, onSent);
}

function start({ id, start, input, timeoutMs }: Extract<Order, { type: "start" }>): void {
  const held: News["output"][number][] = [];
  let heldBytes = 0;
  let timer: NodeJS.Timeout | undefined;
  const flush = (more: Pick<News, "fate" | "isLate"> = {}): void => {
    clearTimeout(timer);
    timer = undefined;
    heldBytes = 0;
    // A process may write faster than Polyform reads, and the rest would pile up here.
    group.pauseOutput();
    tell({ id, output: held.splice(0), ...more }, () => group.resumeOutput());
  };
  const hold = (stream: Stream, chunk: Buffer): void => {
    held.push([stream, chunk.toString("base64")]);
    heldBytes += chunk.length;
    if (heldBytes > MAX_HELD_BYTES) flush();
    else timer ??= setTimeout(flush, HOLD_MS);
  };
  const group = new ProcessGroup(start, hold);
  groups.set(id, group);
  group.give({ input: Buffer.from(input, "base64"), timeoutMs, onLate: () => flush({ isLate: true }) });
  void group.ended.then((fate) => {
    groups.delete(id);
    flush({ fate });
  });
}

process.on("message", (order: Order) => {
  if (order.type === "start") start(order);
  else void groups.get(order.id)?.[order.type]();
});
// Polyform has ended, perhaps by force.
process.on("disconnect", () => {
  for (const group of groups.values()) void group.kill();
});
tell("ready");
