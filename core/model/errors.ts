import { HeapFull } from "../json/heap.js";

/** A fault that the user can mend. Its message says what happened, where, and what to try. */
export abstract class PolyformError extends Error {
  abstract readonly exitCode: 2 | 3;
}

/** The command line or the Action's inputs are wrong. */
export class UsageError extends PolyformError {
  readonly exitCode = 2;
}

/** polyform.toml or a spec file is wrong. */
export class ConfigError extends PolyformError {
  readonly exitCode = 2;
}

/** A stored file is wrong, or cannot be written. */
export class CorpusError extends PolyformError {
  readonly exitCode = 2;
}

/** The system's temporary folder is missing, full or not writable. */
export class TemporaryFolderError extends PolyformError {
  readonly exitCode = 2;
}

/** The harness does not start, breaks the protocol, or gives nothing to compare. */
export class HarnessError extends PolyformError {
  readonly exitCode = 3;
}

/** A response that the protocol does not allow. */
export class ProtocolError extends HarnessError {}

/** The error as a fault that the user can mend. Undefined if it is Polyform's own. */
export function userFault(error: unknown): PolyformError | undefined {
  if (error instanceof HeapFull)
    return new HarnessError(
      `an input or result is too large to work on. ${error.message}, or make them smaller.`,
    );
  return error instanceof PolyformError ? error : undefined;
}

/** Thrown through the work in hand when the run is interrupted or its time is up. */
export class Stopped extends Error {}

export function unlessStopped<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Stopped();
  return value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's code, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
