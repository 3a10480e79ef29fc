// The module hook for versions of Node that run hooks on a thread of their own.
import { loadedWithCounters } from "./counters.cjs";

/** @type {Parameters<typeof loadedWithCounters>[2]} */
let link;

/** @param {{ state: Int32Array, hook: number, port: import("node:worker_threads").MessagePort }} data */
export function initialize({ state, hook, port }) {
  link = { state, hook, send: (outline) => port.postMessage(outline) };
}

/** @type {import("node:module").LoadHook} */
export const load = async (url, context, next) => loadedWithCounters(url, await next(url, context), link);
