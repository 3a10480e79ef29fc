import { fail, type Generator, gen, invalid, type Json, type Random, serve, skip } from "./polyform.mjs";

function behave(n: number, second: boolean): unknown {
  if (n === 0) return { bytes: Uint8Array.of(0, 255), big: 2n ** 64n + 1n };
  if (n === 1) throw new RangeError("declared");
  if (n === 2) throw fail({ kind: "Custom" });
  if (n === 3 && second) return skip();
  if (n === 4) return invalid();
  if (n === 5 && second) throw new TypeError("boom");
  return n === 7 && second ? -n : n;
}

const anything: Generator<Json> = gen.json();

serve({
  behave: {
    input: gen.int(0, 9),
    implementations: { a: (n) => behave(n, false), b: (n) => behave(n, true) },
    errors: (thrown: unknown) => (thrown instanceof RangeError ? "Declared" : undefined),
  },
  kit: {
    input: gen.record({ anything, own: gen.int(0, 9).using((random: Random) => random.below(10)) }),
    implementations: { a: (value) => value, b: ({ anything, own }) => ({ anything, own }) },
  },
});
