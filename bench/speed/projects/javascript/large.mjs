// Functions whose two results make a response of 30 MB. Those that disagree do so at the very end.
// Only the results of those that are "varying" depend on the input, in every part.
import { gen, serve } from "./polyform.mjs";

const RESULT_BYTES = 15e6;

const list = (itemBytes, item) => (last, first) => {
  const length = Math.round(RESULT_BYTES / itemBytes);
  return Array.from({ length }, (_, at) => item(first + (at === length - 1 ? at + last : at)));
};
// From 100,000 to 999,999, in no order.
const scattered = (at) => 100_000 + ((at * 7919) % 900_000);

const shapes = {
  string: (last, first) => `${`a line of text ${1000 + first}\n`.repeat(RESULT_BYTES / 21)}${last}`,
  numbers: list(7, scattered),
  records: list(43, (at) => ({ id: scattered(at), sku: `s${scattered(at + 1)}`, paid: at % 2 === 0 })),
};

const functions = {};
for (const [shape, make] of Object.entries(shapes)) {
  const entry = (last, firstOf = () => 0) => ({
    input: gen.int(0, 100),
    implementations: { a: (n) => make(0, firstOf(n)), b: (n) => make(last, firstOf(n)) },
  });
  functions[`${shape}_agreeing`] = entry(0);
  functions[`${shape}_disagreeing`] = entry(1);
  functions[`${shape}_varying`] = entry(1, (n) => n);
}
serve(functions);
