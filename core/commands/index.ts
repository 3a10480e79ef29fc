/** The commands, each loaded when it is called. Loading them all would take longer than a short run. */

import type { Context } from "../model/options.js";
import { withMasking } from "../session/masking.js";

function onDemand<Arguments extends unknown[], Value>(
  load: () => Promise<(...args: Arguments) => Value>,
): (...args: Arguments) => Promise<Awaited<Value>> {
  return async (...args: Arguments): Promise<Awaited<Value>> => await (await load())(...args);
}

function command<Arguments extends unknown[], Value>(
  load: () => Promise<(context: Context, ...args: Arguments) => Promise<Value>>,
): (context: Context, ...args: Arguments) => Promise<Value> {
  return (context, ...args) => withMasking(context, async (inner) => (await load())(inner, ...args));
}

export const changedFunctions = command(async () => (await import("./diff/changed.js")).changedFunctions);
export const check = command(async () => (await import("./check.js")).check);
export const diff = command(async () => (await import("./diff/diff.js")).diff);
export const doctor = command(async () => (await import("./doctor/doctor.js")).doctor);
export const fuzz = command(async () => (await import("./fuzz.js")).fuzz);
export const init = command(async () => (await import("./init/init.js")).init);
export const inputsDirOf = onDemand(async () => (await import("../session/project.js")).inputsDirOf);
export const list = command(async () => (await import("./list.js")).list);
export const loadReports = onDemand(async () => (await import("./report.js")).loadReports);
export const replay = command(async () => (await import("./replay.js")).replay);
export const resolve = command(async () => (await import("./resolve/resolve.js")).resolve);
export const show = command(async () => (await import("./show.js")).show);
export const shrink = command(async () => (await import("./shrink.js")).shrink);
