import { fail, gen, invalid, serve, skip } from "./polyform.mjs";

class Point {
  x = 1;
  y = undefined;
}

const forms = () => ({
  bytes: Uint8Array.of(0, 255),
  floats: [0.1, Number.NaN, Number.NEGATIVE_INFINITY],
  big: 2n ** 64n + 1n,
  nothing: [undefined, null],
  object: new Point(),
  date: new Date(0),
  map: new Map([["k", 1]]),
  pairs: new Map([[1, 2]]),
  set: new Set([2, 1]),
});

async function behave(n, second) {
  if (n === 0) return forms();
  if (n === 1) throw new RangeError("declared");
  if (n === 2) return fail({ kind: "Custom" });
  if (n === 3 && second) return skip("unsupported");
  if (n === 4) throw invalid();
  if (n === 5 && second) throw new TypeError("boom");
  return n === 7 && second ? -n : n;
}

const small = gen.int(0, 9);
const own = (random) =>
  random.chance(random.fraction())
    ? random.pick([small.draw(random), random.below(9)])
    : random.int(0, 4) + random.size(0, 4) + (random.next() % 2);

serve({
  behave: {
    input: small,
    implementations: { a: (n) => behave(n, false), b: (n) => behave(n, true) },
    errors: { Declared: [RangeError] },
  },
  kit: {
    input: gen.record({
      scalars: gen.tuple(gen.boolean(), gen.int(), gen.bigint(), gen.float(0, 1), gen.choice("x", 1)),
      texts: gen.tuple(gen.text({ min: 1, max: 4, alphabet: "ab" }), gen.text({ surrogates: true })),
      table: gen.dict(gen.text(), gen.nullable(gen.bytes({ max: 4 })), { max: 2 }),
      tree: gen.recursive(gen.oneOf(small, gen.json()), (inner) => gen.list(inner, { max: 2 }), 2),
      own: small.filter((n) => n !== 3).using(own),
    }),
    implementations: { a: (value) => value, b: (value) => value },
    errors: [SyntaxError],
  },
});
