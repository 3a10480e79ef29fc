import { isUtf8 } from "node:buffer";
import { type Ending, type Program, startTask } from "../process/child.js";
import { type Limits, notStarted, timedOut } from "./limits.js";
import {
  ANSWERED_TWICE,
  type Decoder,
  type Fault,
  MAX_RESPONSE_BYTES,
  NOT_UTF8,
  type Reply,
  TOO_LARGE,
  type Typed,
} from "./replies.js";
import { decodeAt, noResponse } from "./responses.js";

// A harness that has answered, but is kept alive by a timer or a thread, is not waited for.
const LINGER_MS = 300;

interface Found<Response> {
  readonly response?: Response | Fault;
  /** The response may only be unfinished. */
  readonly malformed?: boolean;
  readonly noise: string;
}

/** The response among everything that a process printed. It starts a line, and may span several. */
function findResponse<Response extends Typed>(bytes: Buffer, decoder: Decoder<Response>): Found<Response> {
  const text = bytes.toString();
  if (!isUtf8(bytes))
    return { response: { ...NOT_UTF8, output: text.slice(0, 2000) }, malformed: true, noise: "" };
  const starts = /^[\ufeff \t]*\{/gm;
  let found: Found<Response> = { noise: text };
  for (let match = starts.exec(text); match; match = starts.exec(text)) {
    const { response, end, malformed } = decodeAt(text, starts.lastIndex - 1, decoder);
    // After other output, reading goes on from the line where it stopped being JSON.
    starts.lastIndex = Math.max(starts.lastIndex, text.lastIndexOf("\n", end - 1));
    if (!response || (malformed && found.response)) continue;
    if (found.response && !found.malformed) return { response: ANSWERED_TWICE, noise: "" };
    found = { response, malformed, noise: text.slice(0, match.index) + text.slice(end) };
  }
  return found;
}

/** What one process did with one request. */
export interface Run {
  readonly why: Ending | "answered" | "flood" | "timeout" | "stopped";
  readonly stdout: Buffer;
  readonly stderr: string;
}

const hasAnswered = ({ response, malformed }: Found<Typed>): boolean => response !== undefined && !malformed;

/** Starts the harness for one request. Undefined if the signal stopped it first. */
export async function askOnce<Response extends Typed>(
  program: Program,
  request: string,
  decoder: Decoder<Response>,
  limits: Limits,
  onNoise: (text: string) => void,
): Promise<Reply<Response> | undefined> {
  return replyOf(await runOnce(program, request, decoder, limits), program, decoder, limits, onNoise);
}

/** It tells nobody of anything, so a run that is never read leaves no trace. */
export async function runOnce(
  program: Program,
  request: string,
  decoder: Decoder<Typed>,
  limits: Limits,
): Promise<Run> {
  const chunks: Buffer[] = [];
  let size = 0;
  let settle: (why: Run["why"]) => void = () => undefined;
  const settled = new Promise<Run["why"]>((resolve) => {
    settle = resolve;
  });
  const read = (): Found<Typed> => findResponse(Buffer.concat(chunks), decoder);

  let linger: NodeJS.Timeout | undefined;
  const onStdout = (chunk: Buffer): void => {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) settle("flood");
    else chunks.push(chunk);
    linger = linger?.refresh() ?? setTimeout(() => hasAnswered(read()) && settle("answered"), LINGER_MS);
  };
  const timeoutMs = limits.timeoutMs + limits.startMs;
  const child = startTask(
    program,
    { input: `${request}\n`, timeoutMs, onLate: () => settle("timeout") },
    onStdout,
  );
  child.ended.then(settle);
  const stop = (): void => settle("stopped");
  limits.signal.addEventListener("abort", stop);

  const why = await settled;
  limits.signal.removeEventListener("abort", stop);
  await (why === "stopped" ? child.stop() : child.kill());
  clearTimeout(linger);
  return { why, stdout: Buffer.concat(why === "flood" ? [] : chunks), stderr: child.stderr.text };
}

export function replyOf<Response extends Typed>(
  { why, stdout, stderr }: Run,
  program: Program,
  decoder: Decoder<Response>,
  limits: Limits,
  onNoise: (text: string) => void,
): Reply<Response> | undefined {
  if (why === "stopped") return undefined;
  if (typeof why === "object" && !why.started) throw notStarted(program, why);
  limits.onStderr?.(stderr);
  if (why === "flood") return { ...TOO_LARGE, stderr };

  // Memory that a case corrupted often brings the process down only on its way out.
  if (typeof why === "object" && why.bySignal) return { type: "loss", cause: "exit", how: why.how, stderr };
  const found = findResponse(stdout, decoder);
  if (!hasAnswered(found)) {
    if (typeof why === "string") return timedOut(limits, stderr);
    // Leaving in silence is what an implementation that calls exit(0) looks like.
    if (!why.clean || stdout.length === 0)
      return { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr };
  }
  const response = found.response ?? noResponse(found.noise.slice(-2000));
  if (response.type === "fault") return { ...response, stderr };

  if (found.noise.trim() !== "") onNoise(found.noise);
  const wasValid = response.type === "answer" && "valid" in response && response.valid;
  if (wasValid && typeof why === "object" && !why.clean) limits.onBadExit?.(why.how, stderr);
  return response;
}
