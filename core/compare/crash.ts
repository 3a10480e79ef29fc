import { printJson } from "../json/print.js";
import type { Loss } from "../model/observation.js";
import type { Outcome, Result } from "../model/result.js";

/** The class of exception that a crash's text starts with, such as `TypeError` or `java.io.IOException`. */
export function exceptionOf(result: Result): string | undefined {
  if (!("crash" in result) || typeof result.crash !== "string") return undefined;
  return /^(?:[a-z_]\w*\.)*[A-Z][\w$.]*(?=:|$)/.exec(result.crash)?.[0];
}

/** From the first line of its detail. Where a program runs out of stack or memory is chance, and is left out. */
function lineOf(result: Result): string | undefined {
  if (!("crash" in result) || /recursion|stack|memory/i.test(printJson(result.crash))) return undefined;
  return /^at .*:\d+$/m.exec(result.detail?.split("\n", 1)[0] ?? "")?.[0];
}

/** The same for crashes with the same exception at the same line, and for processes that ended alike. */
export function crashKey(outcomes: readonly Outcome[], loss: Loss | undefined): string {
  const crashes = outcomes.flatMap(({ implementation, result }) =>
    "crash" in result ? [JSON.stringify([implementation, exceptionOf(result), lineOf(result)])] : [],
  );
  return crashes.sort().join("") + (loss ? lossKey(loss) : "");
}

// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }: Loss): string {
  if (cause === "timeout") return cause;
  return !how.startsWith("exited")
    ? how
    : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}
