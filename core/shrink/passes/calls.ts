import { Random } from "../../domain/random.js";
import type { Json } from "../../json/value.js";
import { callIn, sequenceOf } from "../../model/sequence.js";
import { fingerprint } from "../fingerprint.js";
import type { Search } from "../search.js";

/** With fewer calls than this, the plain cuts seldom leave one too many. */
const FEWEST_CALLS = 6;
const TRIES_PER_CALL = 24;

/**
 * Without one of its pushes, a heap has another shape, and fails only if the rest come in another order.
 * So calls are cut while the others change places. The choices depend on the value alone.
 */
export async function cutAndReorderCalls(search: Search): Promise<void> {
  const count = search.domain?.declared?.mend ? (sequenceOf(search.best)?.calls.length ?? 0) : 0;
  const site = search.outermost().find(({ depth, key }) => depth === 1 && key === "calls");
  if (!site || count < FEWEST_CALLS) return;
  const random = new Random(fingerprint(search.best));
  for (let tries = 0; tries < TRIES_PER_CALL * count; tries++) {
    const calls = [...(site.value as Json[])];
    for (let cuts = random.small(3); cuts > 0; cuts--) calls.splice(random.below(calls.length), 1);
    if (random.oneIn(2))
      calls.splice(random.below(calls.length), 0, ...calls.splice(random.below(calls.length), 1));
    // Calls of one operation swap their arguments.
    const methods = calls.map((call) => callIn(call)?.method);
    for (const [at, method] of random.oneIn(4) ? [] : methods.entries()) {
      const other = random.pick([...methods.keys()].filter((each) => each <= at && methods[each] === method));
      [calls[at], calls[other]] = [calls[other] as Json, calls[at] as Json];
    }
    if (await search.keeps([[site, calls]])) return;
  }
}
