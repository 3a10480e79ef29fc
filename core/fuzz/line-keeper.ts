import type { EncodedInput, Tracer } from "../execute/execution.js";
import { Lines } from "./lines.js";

const GROUP_SIZE = 32;
const MAX_CHARACTERS = 2 ** 23;
const MAX_ADDED = 500;

/**
 * Finds the inputs that reached lines of their own, which results alone may not show. Tracing every input
 * would be slow, so they run again in groups, and only a group with a new line is traced input by input.
 */
export class LineKeeper {
  private readonly inputs: EncodedInput[] = [];
  private characters = 0;

  /** Takes each valid input of the run, until memory is used up. */
  note({ input, text }: EncodedInput): void {
    if (this.characters + text.length > MAX_CHARACTERS) return;
    this.characters += text.length;
    this.inputs.push({ input, text });
  }

  /** The noted inputs that reach what the `chosen` ones do not. */
  async additionsTo(
    chosen: readonly EncodedInput[],
    trace: Tracer,
    signal: AbortSignal,
  ): Promise<EncodedInput[]> {
    const news = async (inputs: readonly EncodedInput[], size: number): Promise<EncodedInput[]> => {
      if (inputs.length === 0) return [];
      // The chosen fill whole groups, so that no other input shares the credit for their lines.
      const length = Math.ceil(chosen.length / size) * size;
      const all = [...Array.from({ length }, (_, i) => chosen[i % chosen.length] as EncodedInput), ...inputs];
      const seen = new Lines();
      return (await trace(all, signal, size)).flatMap((lines, group) =>
        seen.add(lines) && group * size >= length ? all.slice(group * size, (group + 1) * size) : [],
      );
    };
    return (await news(await news(this.inputs, GROUP_SIZE), 1)).slice(0, MAX_ADDED);
  }
}
