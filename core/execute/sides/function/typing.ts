import { counterparts } from "./arguments.js";
import type { Inspection } from "./inspect.js";

type Typed = Pick<Inspection, "parameters" | "definitions">;

/** By which types a host builds its arguments. `current` is set if it is called by an old revision's. */
export function typingOf(
  lead: Typed | undefined,
  called: Typed | undefined,
  current: Typed | undefined,
): object {
  const leading = lead?.parameters ?? [];
  const own = called?.parameters;
  // A rewrite often adds the types that its original lacks, and both need the same kind of value.
  const borrowed = counterparts(leading, own ?? []).flatMap((parameter, at) =>
    parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]] as const] : [],
  );
  const built = own?.map((each) =>
    each.isPlain ? { ...each, schema: undefined, annotation: undefined } : each,
  );
  return {
    isCalledAsBefore: current !== undefined,
    // JavaScript's host loads each class that the request names, and so finds one that has moved.
    currentDefinitions: current?.definitions,
    own: { parameters: built, definitions: called?.definitions },
    borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
  };
}
