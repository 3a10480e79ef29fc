// Your part of the harness: for each function, its inputs and its implementations.
import { gen, serve } from "./polyform.mjs";

// A sample to replace. Import your own implementations instead.
/** @param {string} text */
const bySplit = (text) => text.split(" ").filter((word) => word !== "").length;
/** @param {string} text */
const byRegex = (text) => text.match(/[^ ]+/g)?.length ?? 0;

serve({
  count_words: {
    input: gen.text({ max: 40 }),
    implementations: { split: bySplit, regex: byRegex },
    // Exceptions that are results, such as [RangeError]. Any other is a crash.
    errors: [],
  },
});
