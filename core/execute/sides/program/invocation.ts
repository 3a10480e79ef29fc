/** What an input asks of a program, and which inputs may be run. */

import { bytesOf } from "../../../domain/bytes.js";
import type { Domain } from "../../../domain/domain.js";
import { isArray, type Json, JsonObject } from "../../../json/value.js";
import { UsageError } from "../../../model/errors.js";
import { encode } from "../../execution.js";
import { clip } from "../../protocol/wording.js";
import { isFileName, staysInside } from "./confinement.js";

export interface Invocation {
  readonly args: readonly string[];
  readonly stdin: Buffer;
  readonly files: ReadonlyMap<string, Buffer>;
}

const CONTENT = "neither Unicode text nor an array of bytes";
/** Enough to meet an optional `args` of a schema. */
const DRAWS = 200;

function contentOf(value: Json): Buffer | undefined {
  // UTF-8 has no spelling for half of a surrogate pair.
  if (typeof value === "string") return /\p{Cs}/u.test(value) ? undefined : Buffer.from(value);
  const bytes = bytesOf(value, "integers");
  return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
}

const isArgument = (value: Json): value is string => typeof value === "string" && !/[\0\p{Cs}]/u.test(value);

/** The invocation, or a phrase that says why the input is none. */
export function invocationOf(input: Json): Invocation | string {
  if (!(input instanceof JsonObject)) {
    const stdin = contentOf(input);
    return stdin ? { args: [], stdin, files: new Map() } : `it is ${CONTENT}`;
  }
  const unknown = input.members.find(([key]) => !["args", "stdin", "files"].includes(key));
  if (unknown) return `it has the key ${JSON.stringify(unknown[0])}`;
  const args = input.get("args") ?? [];
  if (!isArray(args) || !args.every(isArgument)) return 'its "args" is not an array of texts without NUL';
  const stdin = contentOf(input.get("stdin") ?? "");
  if (!stdin) return `its "stdin" is ${CONTENT}`;
  const listed = input.get("files") ?? new JsonObject([]);
  if (!(listed instanceof JsonObject)) return 'its "files" is not an object';
  const files = new Map<string, Buffer>();
  for (const [name, value] of listed.members) {
    const content = contentOf(value);
    if (!content) return `its file ${JSON.stringify(name)} is ${CONTENT}`;
    if (!isArgument(name) || !isFileName(name))
      return `${JSON.stringify(name)} is not a plain relative path with forward slashes`;
    files.set(name, content);
  }
  return { args, stdin, files };
}

/** Decides for drawn, explored and shrunk inputs alike, since all of them pass it on their way to a program. */
export class Admission {
  private readonly givenArguments = new Set<string>();
  private readonly variesArguments: boolean;
  /** The files that inputs are known to bring. */
  readonly fileNames: ReadonlySet<string>;

  /**
   * `given` are the inputs that the user wrote. It throws if one of them, or all that are drawn, fit no
   * program. With `isConfined`, an argument can do no harm wherever it points.
   */
  constructor(
    given: readonly Json[],
    domain?: Pick<Domain, "draw">,
    private readonly isConfined: boolean = false,
  ) {
    const samples = given.map((input) => {
      const invocation = invocationOf(input);
      if (typeof invocation === "string") throw unfit(input, invocation);
      this.givenArguments.add(JSON.stringify(invocation.args));
      return invocation;
    });
    const hasArguments = (each: Invocation | string): boolean =>
      typeof each !== "string" && each.args.length > 0;
    const drawn = domain ? Array.from({ length: DRAWS }, (_, i) => domain.draw(0n, given.length + i)) : [];
    const invocations = [...samples, ...drawn.map(invocationOf)];
    const [first] = invocations;
    if (typeof first === "string" && invocations.every((each) => typeof each === "string"))
      throw unfit(drawn[0] as Json, first);
    this.variesArguments = invocations.some(hasArguments);
    this.fileNames = new Set(
      invocations.flatMap((each) => (typeof each === "string" ? [] : [...each.files.keys()])),
    );
  }

  /** Undefined for an input that is not to be run. */
  admit(input: Json): Invocation | undefined {
    const invocation = invocationOf(input);
    if (typeof invocation === "string") return undefined;
    const { args } = invocation;
    // Only a whole list is the user's. Of ["-o", "out", "/data"], shrinking would make ["-o", "/data"].
    if (args.length === 0 || this.givenArguments.has(JSON.stringify(args))) return invocation;
    return this.variesArguments && (this.isConfined || args.every(staysInside)) ? invocation : undefined;
  }
}

function unfit(input: Json, why: string): UsageError {
  return new UsageError(
    `a program cannot be given ${clip(encode(input).text)}: ${why}.\n` +
      'Give it a text or an array of bytes for standard input, or an object with any of "args", "stdin" and "files".',
  );
}
