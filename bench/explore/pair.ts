import { isDeepStrictEqual } from "node:util";

/** An error's message, or a result that is plain JSON. */
export type Answer = { ok: unknown } | { error: string };

/** One way in which a pair's implementations differ. */
export interface Bug<Input> {
  readonly name: string;
  /** Proves that the bug exists. The explorer never sees it. */
  readonly witness: Input;
  /** Whether this bug is behind a disagreement. */
  readonly explains: (input: Input, a: Answer, b: Answer) => boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: each pair has its own input type, and one list holds them all
export interface Pair<Input = any> {
  readonly name: string;
  readonly planted: boolean;
  /** A dozen ordinary inputs, on which the implementations agree. */
  readonly inputs: readonly Input[];
  readonly valid?: (input: Input) => boolean;
  readonly implementations: readonly [(input: Input) => unknown, (input: Input) => unknown];
  readonly bugs: readonly Bug<Input>[];
}

export function answerOf<Input>(implementation: (input: Input) => unknown, input: Input): Answer {
  try {
    return { ok: implementation(input) ?? null };
  } catch (error) {
    return { error: String((error as { message?: string }).message ?? error) };
  }
}

/** Two libraries never word an error alike, so any two errors agree. */
export function agree(a: Answer, b: Answer): boolean {
  return "ok" in a && "ok" in b ? isDeepStrictEqual(a.ok, b.ok) : "error" in a && "error" in b;
}

export const isOk = (answer: Answer): answer is { ok: unknown } => "ok" in answer;

export function fail(message: string): never {
  throw new Error(message);
}

export const isIntegerIn = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

export const areBytes = (values: readonly number[]): boolean =>
  values.every((value) => isIntegerIn(value, 0, 255));

/** One program run twice: with none of its bugs switched on, and with all of them. */
export function planted<Input, Name extends string>(definition: {
  name: string;
  inputs: Input[];
  valid?: (input: Input) => boolean;
  witnesses: Record<Name, Input>;
  run: (input: Input, has: (bug: NoInfer<Name>) => boolean) => unknown;
}): Pair<Input> {
  const { run, witnesses, ...rest } = definition;
  return {
    ...rest,
    planted: true,
    implementations: [(input) => run(input, () => false), (input) => run(input, () => true)],
    bugs: Object.entries<Input>(witnesses).map(([name, witness]) => ({
      name,
      witness,
      explains: (input, plain) =>
        !agree(
          plain,
          answerOf(() => run(input, (bug) => bug === name), input),
        ),
    })),
  };
}
