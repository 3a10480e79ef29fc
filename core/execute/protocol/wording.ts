import { printDuration } from "../../model/duration.js";
import { ProtocolError } from "../../model/errors.js";
import type { Fault } from "./replies.js";
import { DESCRIBE } from "./requests.js";

const SHOWN_LENGTH = 300;

export function clip(text: string): string {
  return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}

/** Lines for an error message, or nothing if the harness said nothing. */
export function quoteStderr(stderr: string | undefined): string {
  return stderr ? `Its standard error ended with:\n${stderr.replace(/^/gm, "    ")}\n` : "";
}

export function noFirstAnswer(name: string, startupTimeoutMs: number, stderr: string): string {
  return (
    `${name} gave no first answer within ${printDuration(startupTimeoutMs)}.\n  request  ${DESCRIBE}\n${quoteStderr(stderr)}` +
    "It must answer, or end, once its input is closed. If it was still compiling, raise startup_timeout in [fuzz]."
  );
}

export function describeFault({ harness = "the harness", what, request, output, stderr }: Fault): string {
  const row = (label: string, text: string | undefined): string =>
    text?.trim() ? `  ${label}  ${clip(text.trim().replace(/\s*\n\s*/g, " "))}\n` : "";
  return `${harness} ${what}.\n${row("request", request)}${row("output ", output)}${quoteStderr(stderr)}`;
}

export function faultError(fault: Fault): ProtocolError {
  return new ProtocolError(describeFault(fault) + fault.fix);
}
