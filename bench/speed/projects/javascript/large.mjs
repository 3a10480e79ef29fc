// Functions whose two results make a response of 30 MB. Those that disagree do so at the very end.
import { gen, serve } from "./polyform.mjs";

const RESULT_BYTES = 15e6;

const list = (itemBytes, item) => (last) => {
  const length = Math.round(RESULT_BYTES / itemBytes);
  return Array.from({ length }, (_, at) => item(at === length - 1 ? at + last : at));
};
// From 100,000 to 999,999, in no order.
const scattered = (at) => 100_000 + ((at * 7919) % 900_000);

const shapes = {
  string: (last) => `${"a line of some text\n".repeat(RESULT_BYTES / 21)}${last}`,
  numbers: list(7, scattered),
  records: list(43, (at) => ({ id: scattered(at), sku: `s${scattered(at + 1)}`, paid: at % 2 === 0 })),
};

const functions = {};
for (const [shape, make] of Object.entries(shapes)) {
  const entry = (last) => ({
    input: gen.int(0, 100),
    implementations: { a: () => make(0), b: () => make(last) },
  });
  functions[`${shape}_agreeing`] = entry(0);
  functions[`${shape}_disagreeing`] = entry(1);
}
serve(functions);
