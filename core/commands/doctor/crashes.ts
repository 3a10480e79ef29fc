import { clip } from "../../execute/protocol/wording.js";
import { printJson } from "../../json/print.js";
import { detailOf, resultValue } from "../../model/result.js";
import { type Exam, Failed, type ValidCase } from "./exam.js";

const DETAIL_LINES = 10;
const FIX =
  "Check how the harness calls it. If it throws that on purpose, declare the exception as an error, so that it is compared.";

/** A crash here and there is a finding. One on every input is a harness that is wired wrongly. */
export function testCrashes(exam: Exam, validCases: readonly ValidCase[]): void {
  const crashing = validCases.filter(({ outcomes }) => outcomes.some(({ result }) => "crash" in result));
  const [first] = crashing;
  const crash = first?.outcomes.find(({ result }) => "crash" in result);
  if (!first || !crash) return;
  const detail = detailOf(crash.result)?.trimEnd().split("\n").slice(0, DETAIL_LINES) ?? [];
  const example = [
    `On ${clip(first.text)}, ${crash.implementation} gave ${clip(printJson(resultValue(crash.result)))}`,
    ...detail.map((line) => `    ${clip(line)}`),
  ].join("\n");
  // An input that all skip shows nothing, so it does not excuse the rest.
  const tried = validCases.filter(({ outcomes }) => outcomes.some(({ result }) => !("skip" in result)));
  if (crashing.length === tried.length)
    throw new Failed(`an implementation crashes on every one of ${tried.length} cases.\n${example}`, FIX);
  if (2 * crashing.length > tried.length)
    exam.warn(`an implementation crashes on ${crashing.length} of ${tried.length} cases.\n${example}`, FIX);
}
