import { fail, gen, serve } from "./polyform.mjs";

const { UNMENDED, REGRESSED } = process.env;
const digits = (n) => new Set([10, n, ...(REGRESSED ? [7] : [])]);

serve({
  conforms: {
    input: gen.int(1, 2),
    implementations: { a: digits, b: (n) => (UNMENDED ? new Set() : digits(n)) },
  },
  // Three groups, of which two differ only in the order of a set.
  accepted: {
    input: gen.choice(1),
    implementations: { a: (n) => new Set([0, n]), b: (n) => new Set([n, 0]), c: () => fail("Refused") },
  },
});
