// Records the calls that tests make into a project.
//
// core/hosts/javascript/rewrite.ts has rewritten each of the project's files, in a throwaway copy, to
// tell a `RecordedFile` when a function runs. Runners load files into realms of their own, but every
// file fetches this module from Node's main realm, out of reach of their mocks and fake timers.
//
// A call is recorded if no recorded call is under way. So where the outermost call cannot be written
// down, as with a server's request, the calls that it makes are recorded in its place.
const { AsyncLocalStorage } = require("node:async_hooks");
const { types } = require("node:util");
const { inputOf, standInFor } = require("./inputs.cjs");
const { Log } = require("./log.cjs");
const origins = require("./origins.cjs");
const { isObject, isRewritten, ownValue, stateOf } = require("./peek.cjs");

/**
 * @typedef {object} Described One function, as the rewriter describes it.
 * @property {number} [line] A constructor that the rewriter added has none.
 * @property {string} [target] The name under which its file exports it.
 * @property {string[]} [parameters] A rest parameter begins with "...".
 * @property {import("./origins.cjs").Member} [member] Set if it is called on an instance.
 */
/** @typedef {Described & { path: string, calls: number, reachedBy?: Call }} Recordable */

// Writing an input down costs far more than most calls, and a test may make millions.
const MAX_CALLS = 20_000;

class Call {
  /** @type {Recordable[]} */
  reached = [];
  isOver = false;

  /** @param {Record<string, unknown>} [input] Without one, it only keeps the calls inside it from being recorded. */
  constructor(input) {
    this.input = input;
  }
}

/** @type {Call | undefined} The call that is on the stack. */
let running;
/** @type {AsyncLocalStorage<Call | undefined>} The call whose promises and timers are being run. */
const continued = new AsyncLocalStorage();
/** @type {InstanceType<typeof Log> | undefined} */
let log;

function callUnderWay() {
  const call = running ?? continued.getStore();
  return call?.isOver ? undefined : call;
}

/** @type {<T>(call: Call | undefined, work: () => T) => T} */
function within(call, work) {
  const around = running;
  running = call;
  try {
    return continued.run(call, work);
  } finally {
    running = around;
  }
}

/** @type {(work: () => unknown) => unknown} What a test's callback calls is the test's own doing. */
const outside = (work) => within(undefined, work);

/** @type {(entry: Recordable, call: Call) => void} */
function reach(entry, call) {
  if (entry.reachedBy === call) return;
  entry.reachedBy = call;
  if (call.input) call.reached.push(entry);
}

/** @type {(entry: Recordable, self: unknown, args: unknown[]) => Call | undefined} */
function begin(entry, self, args) {
  const call = ++entry.calls > MAX_CALLS ? new Call() : undefined;
  const input = call ? undefined : inputOf(entry, self, args, outside);
  return input ? new Call(input) : call;
}

/** @type {(entry: Recordable, call: Call) => void} */
function write({ path, target }, { input, reached }) {
  if (input && target) log?.add(`${path}:${target}`, input, reached);
}

/** @type {(entry: Recordable, call: Call, result: any) => void} A promise or an iterator goes on with the call. */
function finish(entry, call, result) {
  const end = () => {
    call.isOver = true;
    write(entry, call);
  };
  if (types.isPromise(result)) Promise.prototype.then.call(result, end, end);
  else if (types.isGeneratorObject(result)) follow(entry, call, result);
  else end();
}

/** @type {(entry: Recordable, call: Call, generator: any) => void} A test may never take the last item. */
function follow(entry, call, generator) {
  const { next } = generator;
  let written = -1;
  const report = () => {
    if (call.reached.length > written) write(entry, call);
    written = call.reached.length;
  };
  /** @param {unknown[]} given */
  const value = (...given) => {
    let step;
    try {
      step = within(call, () => Reflect.apply(next, generator, given));
      return step;
    } finally {
      if (types.isPromise(step)) Promise.prototype.then.call(step, report, report);
      else report();
    }
  };
  Reflect.defineProperty(generator, "next", { value, configurable: true, writable: true });
}

/** What a rewritten file calls. The rewriter has an idle one, for code that runs outside Node. */
class RecordedFile {
  /** @param {string} folder @param {string} path @param {Described[]} functions */
  constructor(folder, path, functions) {
    log ??= new Log(folder);
    this.path = path;
    this.functions = functions.map((each) => ({ ...each, path, calls: 0, reachedBy: undefined }));
  }

  /** @param {number} index A function that no other file can call has begun. */
  hit(index) {
    const call = callUnderWay();
    if (call) reach(this.functions[index], call);
  }

  /** @type {(index: number, self: any, given: ArrayLike<unknown>, body: Function) => unknown} */
  run(index, self, given, body) {
    const entry = this.functions[index];
    const around = callUnderWay();
    if (around) {
      reach(entry, around);
      return Reflect.apply(body, self, given);
    }
    const args = Array.from(given);
    const call = begin(entry, self, args);
    const before = entry.member && stateOf(self);
    let result;
    try {
      if (!call) return Reflect.apply(body, self, args);
      reach(entry, call);
      result = within(call, () => Reflect.apply(body, self, args.map(standInFor)));
      // Before there were classes, any function could be a constructor.
      const isMade = !entry.member && !isObject(result) && isObject(self);
      const maker = isMade && ownValue(Object.getPrototypeOf(self), "constructor");
      origins.noteResult(entry, call.input, isRewritten(maker, `run(${index},`) ? self : result);
      return result;
    } finally {
      if (entry.member && (before === undefined || types.isPromise(result) || before !== stateOf(self)))
        origins.noteChange(entry, call?.input, self);
      if (call) finish(entry, call, result);
    }
  }

  /**
   * A constructor's body cannot move into a function, so it says when it begins and ends.
   * @type {(index: number, maker: unknown, given: ArrayLike<unknown>) => Call | undefined}
   */
  enter(index, maker, given) {
    const entry = this.functions[index];
    const around = callUnderWay();
    if (around) return void reach(entry, around);
    // The maker may be a test's subclass.
    const call = isRewritten(maker, `enter(${index},`)
      ? begin(entry, undefined, Array.from(given))
      : undefined;
    if (!call) return undefined;
    running = call;
    reach(entry, call);
    // A `super()` that has to stand outside the `try` may throw, and nothing would be recorded again.
    Promise.resolve().then(() => this.leave(index, call, () => undefined));
    return call;
  }

  /** @type {(call: Call | undefined, argument: unknown) => unknown} */
  given(call, argument) {
    return call ? standInFor(argument) : argument;
  }

  /** @type {(index: number, call: Call | undefined, made: () => unknown) => void} */
  leave(index, call, made) {
    if (!call || call.isOver) return;
    running = undefined;
    finish(this.functions[index], call, undefined);
    origins.noteResult(this.functions[index], call.input, read(made));
  }

  /** What a module calls as it loads is no test's call, and no part of the call that happened to import it. */
  loading() {
    const around = running;
    const call = new Call();
    running = call;
    this.endLoading = () => {
      call.isOver = true;
      if (running === call) running = around;
    };
    // It may throw or await before its last line.
    Promise.resolve().then(this.endLoading);
  }

  /** @param {[name: string, value: () => unknown][]} exported */
  loaded(exported) {
    this.endLoading?.();
    for (const [name, value] of exported) origins.noteName(read(value), `${this.path}:${name}`);
  }
}

/** @param {() => unknown} variable */
function read(variable) {
  try {
    return variable();
  } catch {
    // `this` where `super()` threw, or a name that was only a type.
    return undefined;
  }
}

module.exports = { RecordedFile };
