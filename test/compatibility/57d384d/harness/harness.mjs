// A function for each kind of stored file. The commit holds a file named "old", and the working tree does not.
import { existsSync } from "node:fs";
import { fail, gen, serve } from "./fuzz/polyform.mjs";

const isOld = existsSync("old");
const same = (value) => value;
const pair = (b, input = gen.int(0, 9)) => ({ input, implementations: { a: same, b } });
const changed = (result) => ({
  input: gen.int(0, 9),
  implementations: { a: (n) => (isOld || n < 7 ? n : result(n)) },
});
const text = gen.text({ max: 6, alphabet: "abc01_ " });
let calls = 0;

serve({
  causes: pair((s) => (s.includes("_") || s.length > 4 ? fail("Refused") : s), text),
  throws: pair((n) => (n >= 7 ? null.length : n)),
  dies: pair((n) => (n === 7 ? process.exit(70) : n)),
  hangs: pair((n) => (n === 7 ? Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0) : n)),
  flaky: pair((n) => (++calls === 20 ? -1 : n)),
  expects: pair((n) => (process.env.UNMENDED && n >= 7 ? -1 : n)),
  learned: pair((s) => s.replaceAll(" ", "-"), text),
  given: pair((n) => (n >= 7 ? fail("TooLarge") : n)),
  regressed: changed(() => -1),
  intended: changed((n) => n + 1),
});
