// Your part of the harness: for each function, its inputs and its implementations.
import { gen, serve } from "./polyform.mjs";

serve({
  count_words: {
    input: gen.text({ max: 40 }),
    // A sample to replace. Import your own implementations instead.
    implementations: {
      split: (text) => text.split(" ").filter((word) => word !== "").length,
      regex: (text) => text.match(/[^ ]+/g)?.length ?? 0,
    },
    // Exceptions that are results, such as [RangeError]. Any other is a crash.
    errors: [],
  },
});
