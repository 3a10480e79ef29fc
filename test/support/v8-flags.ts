/**
 * For a process that runs many short pieces of work. Collecting a small heap again and again would take a quarter
 * of its time, and on Node 20, which has no quick optimizer, so would optimizing code that is only lukewarm.
 */
export const MANY_SHORT_RUNS = [
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--initial-old-space-size=256",
  "--no-flush-bytecode",
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=1500000"] : []),
];
