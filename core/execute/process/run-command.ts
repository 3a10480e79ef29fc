import { StringDecoder } from "node:string_decoder";
import { Child, type Ending, howToStart, needsPipes, type Program } from "./child.js";
import { Tail } from "./tail.js";

/** Runs a check or a set-up command to its end, passing on its output as it comes. */
export async function runCommand(
  program: Program,
  signal: AbortSignal,
  onOutput: (text: string) => void,
): Promise<Ending & { readonly output: string }> {
  const tail = new Tail();
  const forward =
    (decoder: StringDecoder) =>
    (chunk: Buffer): void => {
      tail.add(chunk);
      onOutput(decoder.write(chunk));
    };
  const child = new Child(program, forward(new StringDecoder()), { onStderr: forward(new StringDecoder()) });
  child.closeInput();
  let stopping: Promise<Ending> | undefined;
  const stop = (): void => {
    stopping = child.stop();
  };
  signal.addEventListener("abort", stop);
  const ending = await child.ended;
  await stopping;
  signal.removeEventListener("abort", stop);
  if (!ending.clean && !signal.aborted && needsPipes(program, tail.text))
    return runCommand({ ...program, piped: true }, signal, onOutput);
  const how = ending.started ? ending.how : `${ending.how}. ${howToStart(program)}`;
  return { ...ending, how, output: tail.text };
}
