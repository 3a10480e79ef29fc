// A function for each kind of stored file. With UNMENDED set, four of them have a further bug.
import { fail, gen, serve } from "./fuzz/polyform.mjs";

const unmended = Boolean(process.env.UNMENDED);
const digit = gen.int(0, 9);
const same = (value) => value;
const pair = (b, input = digit, a = same) => ({ input, implementations: { a, b } });
const tooLarge = (n) => (n >= 7 ? fail("TooLarge") : n);
const wrongFrom7 = (n) => (n >= 7 ? -1 : n);
const sided = gen.record({ side: gen.choice("left", "right"), n: digit });
let calls = 0;

serve({
  "url::parse": pair(
    (url) => (url.path.includes("é") ? fail({ kind: "NotAscii" }) : url),
    gen.record({ path: gen.text({ max: 6, alphabet: "/aé" }), port: digit }),
  ),
  exact: pair((n) => (n > 2n ** 53n ? "\u0000\ud800" : n), gen.bigint(0n, 2n ** 64n)),
  throws: pair((n) => (n >= 7 ? null.length : n)),
  dies: pair((n) => (n === 7 ? process.exit(70) : n)),
  hangs: pair((n) => (n === 7 ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) : n)),
  flaky: pair((n) => (++calls === 20 ? -1 : n)),
  explored: pair(
    (n) => (n >= 50 ? -1 : n),
    gen.int(0, 1000).using((random) => random.below(10)),
  ),
  undocumented: pair(tooLarge, digit, tooLarge),
  expects_ok: pair(unmended ? wrongFrom7 : same),
  expects_error: pair(unmended ? same : tooLarge, digit, tooLarge),
  by_signature: pair(tooLarge),
  by_input: pair(
    ({ n }) => (n === 5 || (unmended && n === 2) ? -1 : n),
    sided,
    ({ n }) => n,
  ),
  mended: pair(unmended ? wrongFrom7 : same),
  loose: pair(
    (n) => ({ rows: [{ n: (n + 1) * 1.00000001, time: 1 }, {}] }),
    digit,
    (n) => ({ rows: [{}, { n: n + 1, time: 2 }] }),
  ),
});
