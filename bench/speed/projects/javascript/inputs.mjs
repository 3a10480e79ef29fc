import { gen } from "./polyform.mjs";

const PRINTABLE = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));

export const text = (min, max) => gen.text({ min, max, alphabet: PRINTABLE });

export const order = (min, max) =>
  gen.record({
    customer: gen.record({ id: gen.int(0, 1_000_000), name: text(4, 12) }),
    items: gen.list(gen.record({ sku: text(4, 12), quantity: gen.int(1, 100), cents: gen.int(0, 100_000) }), {
      min,
      max,
    }),
  });

export const inputs = { bytes: gen.bytes({ min: 8, max: 24 }), text: text(8, 24), records: order(2, 6) };
