// The clock of the code under test. It shows the moment that Polyform gave the call, and moves only while
// the code waits, so that reading it more often changes nothing. The Python host's follows the same rules.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import promised from "node:timers/promises";

/** For the host's own timing. */
export const realNow = performance.now.bind(performance);

// Code that reads a standing clock so often, or for so long, is waiting for it.
const PATIENCE = { reads: 100_000, ms: 1000 };
// It then ticks once in so many reads, so that a loop sees each tick however often it looks.
const READS_PER_TICK = 100;
// These are in microseconds. A real wait ends a little late.
const [MONOTONIC_START, LATENESS] = [4096e6, 10];

/** One call's time. */
class Span {
  elapsed = 0;
  #reads = 0;
  #spun = 0;
  #movedAt = 0;

  /** @param {number} start @param {() => void} onRead */
  constructor(start, onRead) {
    this.start = start;
    this.onRead = onRead;
  }

  read() {
    if (++this.#reads === 1) {
      this.#movedAt = realNow();
      this.onRead();
    } else if (this.#reads > PATIENCE.reads) {
      if (this.#reads % READS_PER_TICK === 0) this.#spin(10 ** Math.floor(Math.log10(this.#spun || 1)) / 100);
    } else if (this.#reads > 4 && realNow() - this.#movedAt > PATIENCE.ms) this.#spin(this.#spun || 1e6);
    return this.elapsed && this.elapsed + LATENESS;
  }

  /** @param {number} step */
  #spin(step) {
    this.#spun += Math.max(step, 1000);
    this.elapsed += Math.max(step, 1000);
  }

  /** @param {unknown} ms Gives what to call once that wait is over. */
  wait(ms) {
    const length = Math.round((Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Number(ms) : 1) * 1000);
    let end = this.elapsed;
    return () => {
      end += length;
      this.elapsed = Math.max(this.elapsed, end);
      this.#movedAt = realNow();
    };
  }
}

/** @type {Span | undefined} Until the first moment is set, the clock is the real one. */
let span;

/** @type {(microseconds: number, onRead: () => void) => void} */
export function setClock(microseconds, onRead) {
  const isFirst = !span;
  span = new Span(microseconds, onRead);
  if (isFirst) replaceClocks();
}

const current = () => /** @type {Span} */ (span);
const wall = () => Math.floor((current().start + current().read()) / 1000);
const monotonic = () => MONOTONIC_START + current().read();

// As this file loads, so that the host's own tables of classes hold the same `Date` as the code under test.
globalThis.Date = new Proxy(Date, {
  construct: (real, given, made) =>
    Reflect.construct(real, span && given.length === 0 ? [wall()] : given, made === Date ? real : made),
  apply: () => String(new Date()),
});
Date.prototype.constructor = Date;

/** @type {(owner: any, name: string, around: (call: (...given: any[]) => any, given: any[]) => unknown) => void} */
export function replace(owner, name, around) {
  // A proxy keeps the name, length and members that `promisify` and others read.
  const value = new Proxy(owner[name], { apply: (real, self, given) => around(real.bind(self), given) });
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function replaceClocks() {
  Date.now = wall;
  performance.now = () => monotonic() / 1000;
  Object.defineProperty(performance, "timeOrigin", { get: () => (current().start - MONOTONIC_START) / 1000 });
  process.uptime = () => monotonic() / 1e6;
  /** @type {(earlier?: [number, number]) => [number, number]} */
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const since = monotonic() * 1000 - seconds * 1e9 - nanoseconds;
    return [Math.floor(since / 1e9), since - Math.floor(since / 1e9) * 1e9];
  };
  process.hrtime = Object.assign(hrtime, { bigint: () => BigInt(monotonic()) * 1000n });

  const formats = Intl.DateTimeFormat.prototype;
  const boundFormat = /** @type {() => Function} */ (Object.getOwnPropertyDescriptor(formats, "format")?.get);
  Object.defineProperty(formats, "format", {
    get() {
      const format = boundFormat.call(this);
      return (date = wall()) => format(date);
    },
  });
  replace(formats, "formatToParts", (call, [date = wall()]) => call(date));

  for (const name of /** @type {const} */ (["setTimeout", "setInterval"])) {
    replace(timers, name, (call, [callback, ms, ...rest]) => {
      if (typeof callback !== "function") return call(callback, ms, ...rest);
      const end = current().wait(ms);
      /** @this {unknown} @param {unknown[]} given */
      function ended(...given) {
        end();
        return callback.apply(this, given);
      }
      return call(ended, ms, ...rest);
    });
    Reflect.set(globalThis, name, timers[name]);
  }
  /** @type {Parameters<typeof replace>[2]} */
  const awaited = (call, given) => {
    const end = current().wait(given[0]);
    return call(...given).then((/** @type {unknown} */ value) => {
      end();
      return value;
    });
  };
  replace(promised, "setTimeout", awaited);
  replace(promised.scheduler, "wait", awaited);
  replace(Atomics, "wait", (call, given) => {
    const outcome = call(...given);
    if (outcome === "timed-out" && given[3] > 0) current().wait(given[3])();
    return outcome;
  });
  syncBuiltinESMExports();
}
