import { pairs } from "./implementations.mjs";
import { inputs, order, text } from "./inputs.mjs";
import { serve } from "./polyform.mjs";

// An item of an order takes about this many bytes of JSON.
const ITEM_BYTES = 46;

const entry = (input, [a, b]) => ({ input, implementations: { a, b } });
const functions = { disagreeing: entry(inputs.text, [pairs.text[0], (input) => pairs.text[1](input) + 1]) };
for (const kind of Object.keys(inputs)) functions[kind] = entry(inputs[kind], pairs[kind]);
for (const bytes of [1e5, 1e6, 1e7]) {
  const items = Math.round(bytes / ITEM_BYTES);
  functions[`text_${bytes}`] = entry(text(bytes, bytes), pairs.text);
  functions[`records_${bytes}`] = entry(order(items, items), pairs.records);
}
serve(functions);
