// Polyform's adapter for JavaScript and TypeScript: the harness protocol and a generator kit.
// Your part goes in the harness file beside this one. Polyform's docs/adapters.md is the manual.
export { gen } from "./composites.mjs";
export { Random } from "./random.mjs";
export { fail, invalid, skip } from "./results.mjs";
export { serve } from "./serve.mjs";
