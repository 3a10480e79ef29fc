import type { Resolution } from "../../model/resolution.js";
import { resultType, resultValue } from "../../model/result.js";
import { showValue, visible } from "../visible.js";

const COVERS = {
  signature: "every case with this signature: the same implementations giving the same kinds of result",
  input:
    "only cases that shrink to the same input, since its signature would cover any other value too.\n             To drop a whole field, use ignore in [fuzz.compare].",
};

export function renderResolutions(resolutions: readonly Resolution[]): string {
  const blocks = resolutions.map(({ id, function: functionName, file, expected, covers = "input" }) => {
    const subject = `${visible(id)} in ${visible(functionName)}`;
    const lines = expected
      ? [
          `${subject} is now a conformance case`,
          `  expected   ${resultType(expected)} ${showValue(resultValue(expected))}`,
        ]
      : [`${subject} is now an accepted difference`, `  covers     ${COVERS[covers]}`];
    return [...lines, `  file       ${visible(file)}`].join("\n");
  });
  return `${blocks.join("\n\n")}\n\nCommit the change, and run polyform check.`;
}
