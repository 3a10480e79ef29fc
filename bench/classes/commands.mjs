// fast-check commands that compare old.mjs with new.mjs. Usage: commands.mjs CLASS SEED. Exits with 1 on a difference.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";

const [name, seed] = process.argv.slice(2);
const [Old, New] = await Promise.all(
  ["old.mjs", "new.mjs"].map(async (file) => (await import(join(process.cwd(), file)))[name]),
);

const key = fc.constantFrom(..."abcdef");
const small = fc.integer({ min: 0, max: 20 });
const word = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 3 });
const timer = fc.integer({ min: 1, max: 6 }).map((count) => `timer-${count}`);

// For each class: its constructor's arguments, and those of each method.
const [create, methods] = {
  Deque: [[], { push: [fc.integer()], unshift: [fc.integer()], pop: [], shift: [] }],
  Trie: [[], { add: [word], has: [word], delete: [word] }],
  Transactions: [[], { set: [key, small], unset: [key], get: [key], begin: [], commit: [], rollback: [] }],
  Intervals: [[], { add: [small, small], remove: [small, small], covers: [small] }],
  LfuCache: [[fc.integer({ min: 1, max: 5 })], { get: [key], set: [key, small] }],
  Timers: [[], { start: [key, small, fc.boolean()], cancel: [timer], advance: [small] }],
  Graph: [[], { link: [key, key], remove: [key] }],
}[name];

function outcome(subject, method, given) {
  try {
    return subject[method](...given);
  } catch (error) {
    return error.name;
  }
}

const commands = Object.entries(methods).map(([method, parameters]) =>
  fc.tuple(...parameters).map((given) => ({
    check: () => true,
    run(model, real) {
      if (!isDeepStrictEqual(outcome(model, method, given), outcome(real, method, given))) process.exit(1);
    },
  })),
);

fc.assert(
  fc.property(fc.tuple(...create), fc.commands(commands, { maxCommands: 60, size: "max" }), (given, all) =>
    fc.modelRun(() => ({ model: new Old(...given), real: new New(...given) }), all),
  ),
  { seed: Number(seed), numRuns: Number.POSITIVE_INFINITY },
);
