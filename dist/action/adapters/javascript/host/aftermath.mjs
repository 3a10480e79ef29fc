// The timers and file requests that one call starts. A function that takes a callback may answer from one of them.
import { createHook } from "node:async_hooks";
import { realNow } from "./clock.mjs";

// Others may be reported as ended only when they are collected.
const AWAITED = /^(Timeout|Immediate|FSREQCALLBACK)$/;
// Each wait in vain halves the next, since a timer that never ends must not slow a whole run.
const WAIT_MS = { first: 400, least: 25 };

let patienceMs = WAIT_MS.first;

export class Aftermath {
  /** @type {Map<number, any>} */
  #pending = new Map();
  #isOwn = false;
  #hook = createHook({
    init: (id, type, _, resource) => {
      if (!this.#isOwn && AWAITED.test(type)) this.#pending.set(id, resource);
    },
    destroy: (id) => this.#pending.delete(id),
  }).enable();

  stop() {
    this.#hook.disable();
  }

  /** Says whether all of it ended in time. A timer that would not keep the process alive does not count. */
  async ended() {
    const deadline = realNow() + patienceMs;
    let isOver = false;
    for (let isLate = false; !isOver && !isLate; ) {
      isLate = realNow() > deadline;
      this.#isOwn = true;
      const turn = new Promise(setImmediate);
      this.#isOwn = false;
      await turn;
      // A tick that is asked for from a promise comes after all the promises that are ready.
      await new Promise(process.nextTick);
      isOver = [...this.#pending.values()].every((each) => each.hasRef?.() === false);
    }
    this.stop();
    if (!isOver) patienceMs = Math.max(patienceMs / 2, WAIT_MS.least);
    return isOver;
  }
}
