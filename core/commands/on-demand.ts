/** The commands, each loaded when it is called. Loading them all would take longer than a short run. */

function onDemand<Arguments extends unknown[], Value>(
  load: () => Promise<(...args: Arguments) => Value>,
): (...args: Arguments) => Promise<Awaited<Value>> {
  return async (...args: Arguments): Promise<Awaited<Value>> => await (await load())(...args);
}

export const changedFunctions = onDemand(async () => (await import("./diff/changed.js")).changedFunctions);
export const check = onDemand(async () => (await import("./check.js")).check);
export const diff = onDemand(async () => (await import("./diff/diff.js")).diff);
export const doctor = onDemand(async () => (await import("./doctor/doctor.js")).doctor);
export const fuzz = onDemand(async () => (await import("./fuzz.js")).fuzz);
export const harnessFunctions = onDemand(
  async () => (await import("./harness-functions.js")).harnessFunctions,
);
export const inputsDirOf = onDemand(async () => (await import("./project.js")).inputsDirOf);
export const list = onDemand(async () => (await import("./list.js")).list);
export const loadReports = onDemand(async () => (await import("./report.js")).loadReports);
export const replay = onDemand(async () => (await import("./replay.js")).replay);
export const resolve = onDemand(async () => (await import("./resolve/resolve.js")).resolve);
export const show = onDemand(async () => (await import("./show.js")).show);
export const shrink = onDemand(async () => (await import("./shrink.js")).shrink);
