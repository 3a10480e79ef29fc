// node fast-check.mjs orders CASES
import fc from "fast-check";
import { total, totalByLoop } from "./orders.mjs";

const item = fc.record(
  { sku: fc.string(), quantity: fc.integer(), cents: fc.integer() },
  { noNullPrototype: true },
);
let cases = 0;
const agree = fc.property(fc.array(item), (items) => {
  cases++;
  return total(items) === totalByLoop(items);
});
fc.assert(agree, { numRuns: Number(process.argv[3]), seed: 1 });
console.log(JSON.stringify({ cases }));
