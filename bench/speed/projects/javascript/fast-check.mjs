// node fast-check.mjs KIND CASES
import fc from "fast-check";
import { pairs } from "./implementations.mjs";

const text = (minLength, maxLength) => fc.string({ minLength, maxLength });
const int = (min, max) => fc.integer({ min, max });
// Objects without a prototype are slower to read, and the other side makes none.
const record = (fields) => fc.record(fields, { noNullPrototype: true });

const arbitraries = {
  bytes: fc.uint8Array({ minLength: 8, maxLength: 24 }),
  text: text(8, 24),
  records: record({
    customer: record({ id: int(0, 1_000_000), name: text(4, 12) }),
    items: fc.array(record({ sku: text(4, 12), quantity: int(1, 100), cents: int(0, 100_000) }), {
      minLength: 2,
      maxLength: 6,
    }),
  }),
};

const [kind, count] = process.argv.slice(2);
const [a, b] = pairs[kind];
const sizeOf =
  kind === "records"
    ? (order) => order.items.reduce((sum, item) => sum + item.sku.length + 2, order.customer.name.length + 1)
    : (input) => input.length;
let cases = 0;
let size = 0;
fc.assert(
  fc.property(arbitraries[kind], (input) => {
    cases++;
    size += sizeOf(input);
    return a(input) === b(input);
  }),
  { numRuns: Number(count), seed: 1 },
);
console.log(JSON.stringify({ cases, size }));
