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
  return n === 9 ? fail({ kind: "Custom" }) : n;
}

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
});
