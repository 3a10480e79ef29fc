/** Makes inputs on which to test a condition: the minimized input, set among the parts of a passing case. */

import type { Random } from "../../domain/random.js";
import { isScalar } from "../../json/print.js";
import { childrenOf, isArray, type Json, JsonObject, typeOf } from "../../json/value.js";
import { withPart } from "./site.js";

export function graft(own: Json, host: Json, random: Random): Json {
  if (childrenOf(host).length > 0 && (typeOf(own) !== typeOf(host) || random.oneIn(8))) {
    const at = random.below(childrenOf(host).length);
    const step = host instanceof JsonObject ? (host.members[at]?.[0] as string) : at;
    return withPart(host, step, graft(own, childrenOf(host)[at] as Json, random));
  }
  if (typeof own === "string" && typeof host === "string") {
    const lines = host.split(/(?<=\n)/);
    if (lines.length > 1 && random.oneIn(2))
      return lines.toSpliced(random.below(lines.length), 0, `${own}\n`).join("");
    return splice([...own], [...host], random).join("");
  }
  if (isArray(own) && isArray(host) && host.length > 0) {
    const items = own.map((item) => (random.oneIn(3) ? graft(item, random.pick(host), random) : item));
    return splice(items, host, random);
  }
  if (own instanceof JsonObject && host instanceof JsonObject) {
    const members = own.members.map(([key, item]): [string, Json] => {
      const other = host.get(key);
      if (other === undefined || random.oneIn(3)) return [key, item];
      return [key, random.oneIn(2) ? other : graft(item, other, random)];
    });
    return new JsonObject([...members, ...host.members.filter(([key]) => own.get(key) === undefined)]);
  }
  return !isScalar(own) || typeOf(own) !== typeOf(host) || random.oneIn(2) ? own : host;
}

function splice<Item>(own: readonly Item[], host: readonly Item[], random: Random): Item[] {
  const [at, cut] = [random.below(own.length + 1), random.below(host.length + 1)];
  const ways = [
    () => [...host.slice(0, cut), ...own, ...host.slice(cut)],
    () => [...own, ...host.slice(cut)],
    () => [...host.slice(0, cut), ...own],
    () => [...own.slice(0, at), ...host.slice(cut, cut + random.small(4)), ...own.slice(at)],
    // In a fixed format such as a date, only the same positions of another text fit.
    () => [...own.slice(0, at), ...host.slice(at)],
    () => [...host.slice(0, at), ...own.slice(at)],
  ];
  return random.pick(ways)();
}
