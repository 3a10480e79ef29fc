// The functions that test/adapters/adapters.test.ts asks of every adapter. TypeScript runs this file too.
import { fail, gen, invalid, serve, skip } from "./polyform.mjs";

const twice = (input, call = (value) => value) => ({ input, implementations: { a: call, b: call } });

function behave(n, second) {
  if (n === 1) throw new RangeError("declared");
  if (n === 2) throw new TypeError("boom");
  if (n === 3 && second) return skip("unsupported");
  if (n === 4) throw invalid();
  if (n === 5) console.log("noise");
  if (n === 6 && second) return true;
  if (n === 6) return 1;
  if (n === 7) return new Promise((resolve) => setImmediate(resolve, n));
  if (n === 8) return second ? Number.NaN : Number.POSITIVE_INFINITY;
  return n === 9 ? fail({ kind: "Custom" }, "in other words") : n;
}

function late(n) {
  if (n === 1) Promise.reject(new Error("late"));
  if (n === 2) setTimeout(() => JSON.parse("late"), 5);
  return n;
}

class Point {
  x = 1;
}
class Size {
  x = 1;
}
class Account {
  currency = "USD";
  #cents;
  constructor(cents) {
    this.#cents = { cents, owner: this };
  }
  balance() {
    return this.#cents.cents;
  }
}
const heir = (total) => Object.assign(Object.create({ total }), { currency: "USD" });
const pair = (a, b, exact) => ({ input: gen.boolean(), implementations: { a, b }, exact });
const values = (a, b, exact) =>
  pair(
    () => a,
    () => b,
    exact,
  );

const PAIRS = {
  "equal sets": values(new Set([10, 2]), new Set([2, 10])),
  "equal sets of lists": values(
    new Set([
      [1, "b"],
      [1, "a"],
    ]),
    new Set([
      [1, "a"],
      [1, "b"],
    ]),
  ),
  "other sets": values(new Set([1]), new Set([2])),
  "equal maps": values(
    new Map([
      ["a", 1],
      ["b", 2],
    ]),
    new Map([
      ["b", 2],
      ["a", 1],
    ]),
  ),
  "equal maps by number": values(
    new Map([
      [1, 1],
      [2, 2],
    ]),
    new Map([
      [2, 2],
      [1, 1],
    ]),
  ),
  "equal instants": values(new Date(0), new Date("1970-01-01T01:00+01:00")),
  "other instants": values(new Date(0), new Date(1)),
  "other patterns": values(/a/, /a/i),
  "other errors": values(new Error("e", { cause: 1 }), new Error("e", { cause: 2 })),
  "other iterators": pair(
    () => [1].values(),
    () => [].values(),
  ),
  "other inherited state": values(heir(1), heir(2)),
  "other private state": values(new Account(1), new Account(2)),
  "equal private state": values(new Account(1), new Account(1)),
  "state out of sight": values(new WeakMap(), new WeakMap()),
  "two record types": values([new Point()], [new Size()]),
  "a set and a list": values(new Set([1]), [1]),
  "a set and a list, exactly": values(new Set([1]), [1], true),
  "a set and a list, allowed": values(new Set([1]), [1], false),
  "two kinds of nothing": values({ a: undefined }, {}),
  "NaN and its name": values(Number.NaN, "NaN"),
  "spelling and order": values(
    new Map([
      ["2", 1],
      ["1", -0],
    ]),
    new Map([
      ["1", 0],
      ["2", 1],
    ]),
  ),
};

serve({
  echo: twice(gen.json()),
  shape: twice(
    gen.record({
      count: gen.int(0, 100),
      text: gen.text({ max: 8 }),
      data: gen.bytes({ max: 8 }),
      ratio: gen.float(),
      big: gen.bigint(),
      tags: gen.list(gen.choice("x", "y"), { max: 3 }),
      maybe: gen.nullable(gen.boolean()),
    }),
  ),
  behave: {
    input: gen.int(0, 9),
    implementations: { a: (n) => behave(n, false), b: (n) => behave(n, true) },
    errors: { Declared: RangeError },
  },
  mutate: twice(gen.list(gen.bytes({ min: 1, max: 2 }), { min: 1, max: 2 }), (rows) => rows[0][0]++),
  even: twice(
    gen
      .int(0, 100)
      .filter((n) => n % 2 === 0)
      .using((random) => random.below(120)),
  ),
  peer: { implementations: { a: (value) => value } },
  chosen: twice(gen.choice(new Set([2, 1])), (set) => set.add(set.size + 1).size),
  late: { input: gen.int(0, 9), implementations: { a: (n) => n, b: late } },
  ...PAIRS,
});
