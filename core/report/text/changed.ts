import type { ChangedFunctions } from "../../model/comparison.js";
import { visible } from "../visible.js";
import { plural } from "../wording.js";
import { paragraphs } from "./layout.js";

export function renderChanged({ against, functions }: ChangedFunctions): string {
  const name = visible(against.name);
  if (functions.length === 0) {
    return (
      `No function that both ${name} and the working tree have has changed, in Python, JavaScript or TypeScript. Nothing was run.\n` +
      `To compare one all the same: polyform diff FILE:FUNCTION --against ${name}`
    );
  }
  const commands = (needsInputs: boolean): string[] =>
    functions
      .filter((each) => each.needs_inputs === needsInputs)
      .map(({ command }) => `  ${visible(command)}`);
  const untyped = commands(true);
  return paragraphs([
    [`${plural(functions.length, "function")} changed since ${name}. Nothing was run.`],
    commands(false),
    untyped.length > 0 ? ["These have no types, so add --samples PATH or --schema FILE:"] : [],
    untyped,
  ]);
}
