import { Random } from "../../domain/random.js";
import { type Json, JsonNumber, JsonObject, toJson } from "../../json/value.js";
import { type Call, callIn, sequenceOf } from "../../model/sequence.js";
import { fingerprint } from "../fingerprint.js";
import type { Search } from "../search.js";

/** With fewer calls than this, the plain cuts seldom leave one too many. */
const FEWEST_CALLS = 6;
const TRIES_PER_CALL = 24;

/** With each argument that is a small whole number one larger. */
function raised(item: Json): Json {
  const { method, args } = callIn(item) as Call;
  const next = (value: Json): Json =>
    value instanceof JsonNumber && /^-?\d$/.test(value.text) ? toJson(Number(value.text) + 1) : value;
  return toJson({ method, args: new JsonObject(args.members.map(([key, value]) => [key, next(value)])) });
}

/**
 * Without one of its pushes, a heap has another shape, and fails only if the rest come in another order.
 * So calls are cut while the others change places, or get back a number that was lowered too soon. The choices depend on the value alone.
 */
export async function cutAndReorderCalls(search: Search): Promise<void> {
  const count = search.domain?.declared?.mend ? (sequenceOf(search.best)?.calls.length ?? 0) : 0;
  const site = search.outermost().find(({ depth, key }) => depth === 1 && key === "calls");
  if (!site || count < FEWEST_CALLS) return;
  const random = new Random(fingerprint(search.best));
  for (let tries = 0; tries < TRIES_PER_CALL * count; tries++) {
    const calls = [...(site.value as Json[])];
    for (let cuts = 1 + random.below(2); cuts > 0; cuts--) calls.splice(random.below(calls.length), 1);
    if (random.oneIn(2))
      calls.splice(random.below(calls.length), 0, ...calls.splice(random.below(calls.length), 1));
    // Calls of one operation swap their arguments.
    const methods = calls.map((call) => callIn(call)?.method);
    for (const [at, method] of random.oneIn(4) ? [] : methods.entries()) {
      const other = random.pick([...methods.keys()].filter((each) => each <= at && methods[each] === method));
      [calls[at], calls[other]] = [calls[other] as Json, calls[at] as Json];
    }
    const raises = random.pick([0, 0.2, 0.4]);
    for (const [at, call] of calls.entries()) if (random.fraction() < raises) calls[at] = raised(call);
    if (await search.keeps([[site, calls]])) return;
  }
}
