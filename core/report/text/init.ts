import type { InitStep, ResultChange } from "../../model/init.js";
import { resultValue } from "../../model/result.js";
import { showValue, visible } from "../visible.js";
import { renderDiagnosis } from "./diagnosis.js";

const fileLine = (how: string, file: string): string => `${how.padEnd(8)} ${visible(file)}`;

function resultLine({ name, from, to }: ResultChange): string {
  const [old, now] = [resultValue(from), resultValue(to)];
  return `${visible(name)}: ${showValue(old, { others: [now] })} is now ${showValue(now, { others: [old] })}`;
}

export function renderInitStep(step: InitStep): string {
  switch (step.type) {
    case "file":
      return [fileLine(step.how, step.file), ...(step.results ?? []).map(resultLine)].join("\n           ");
    case "agent-round":
      return `\nround ${step.round} of ${step.rounds}: ${visible(step.command)}`;
    case "diagnosis":
      return `\n${renderDiagnosis(step.diagnosis).trimEnd()}`;
    case "agent-finished":
      return [
        step.changes.length > 0 ? "\nFiles that changed:" : "\nNo file changed.",
        ...step.changes.map(
          ({ how, file, isOutside }) =>
            `  ${fileLine(how, file)}${isOutside ? "  (outside fuzz/: review it)" : ""}`,
        ),
        ...(step.unfinished
          ? [`\n${step.unfinished} still has placeholders, which compare nothing of yours.`]
          : []),
      ].join("\n");
  }
}
