// Describing an exception.

import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Result } from "./results.mjs";
import { encode } from "./writer.mjs";

/** Where this code lies. Its frames say nothing about a crash. A bundler may have left it no URL. */
const ADAPTER = dirname(String(import.meta.url));

/** Nor do these. Those of the probes would make a crash look different when it is measured. */
const PLUMBING = /^node:internal\/process\/|javascript.host.probes./;

/** @param {unknown} thrown */
export function crash(thrown) {
  let text;
  try {
    text = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `threw ${encode(thrown)}`;
  } catch {
    text = `threw a ${typeof thrown}`;
  }
  return new Result("crash", text, thrown);
}

/** @param {string} place A path or a file's URL. */
function shortPath(place) {
  const path = place.startsWith("file:") ? fileURLToPath(place) : place;
  const inside = isAbsolute(path) ? relative(process.cwd(), path) : "..";
  return inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside.replaceAll(sep, "/");
}

/**
 * `at FILE:LINE`, then the frames from the innermost out. Empty if none is the project's or a library's.
 * @param {Error} error
 */
export function stackOf({ stack = "", message }) {
  const adapter = shortPath(ADAPTER);
  // A message may hold lines that look like frames.
  const start = stack.indexOf(message);
  const lines = stack.slice(start < 0 ? 0 : start + message.length).split("\n");
  const frames = lines.flatMap((line) => {
    const [, name = "<anonymous>", place, number] =
      /^ +at (?:(.+?) \(|async )?(.+):(\d+):\d+\)?$/.exec(line) ?? [];
    return place && !place.startsWith("eval at") ? [{ name, path: shortPath(place), number }] : [];
  });
  const others = frames.filter(
    ({ path }) => path !== adapter && dirname(path) !== adapter && !PLUMBING.test(path),
  );
  // Node's own code only reports a mistake that its caller made.
  const first = others.find(({ path }) => !path.startsWith("node:"));
  if (!first) return "";
  const listed = others.map(({ name, path, number }) => `  ${name} (${path}:${number})`);
  return [`at ${first.path}:${first.number}`, ...listed].join("\n");
}

/** @param {Result} result */
export function detailOf({ type, detail }) {
  try {
    if (type === "crash")
      return detail instanceof Object && "stack" in detail ? stackOf(/** @type {Error} */ (detail)) : "";
    return type === "error"
      ? String(detail instanceof Error ? detail.message : (detail ?? "")).slice(0, 2000)
      : "";
  } catch {
    return "";
  }
}
