/** Tests `evaluate`, which shrinking, replay and exploring all rest on. */

import { encode } from "../../execute/execution.js";
import { evaluateRequest } from "../../execute/protocol/requests.js";
import { clip, quoteStderr } from "../../execute/protocol/wording.js";
import { printJson } from "../../json/print.js";
import { isArray, type Json, JsonNumber, JsonObject, toJson, typeOf } from "../../json/value.js";
import { withoutDetail } from "../../model/result.js";
import { answered, type Exam, Failed, type ValidCase } from "./exam.js";

const EVALUATED = 12;
const MAX_FIELDS = 4;
const OF_EACH_TYPE: readonly Json[] = [
  null,
  true,
  new JsonNumber("12345"),
  "text",
  [[null]],
  new JsonObject([["unexpected", null]]),
];
const INVALID_FIX =
  'Check the input\'s shape before calling any implementation, and answer {"valid":false,"input":null,"outcomes":[]}.';

/** Distinct cases from the whole range, since a harness that keeps state drifts as it goes. */
export function distinctOf(validCases: readonly ValidCase[], most: number): ValidCase[] {
  const distinct = [...new Map(validCases.map((validCase) => [validCase.text, validCase])).values()];
  return distinct.filter((_, i) => i % Math.ceil(distinct.length / most) === 0);
}

export async function testEvaluate(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const fix =
    "Run the implementations through the same code for both operations, on the input as JSON carries it.";
  for (const validCase of distinctOf(validCases, EVALUATED)) {
    const answer = await exam.answer(evaluateRequest(exam.functionName, validCase.text), fix, validCase);
    if (!answer.valid) {
      throw new Failed(
        `"evaluate" calls a generated input invalid: ${clip(validCase.text)}\n${quoteStderr(exam.member.harness.lastStderr)}`,
        fix,
      );
    }
    if (exam.same(answer.outcomes, validCase.outcomes)) continue;
    const [generated, evaluated] = [validCase, answer].map(({ outcomes }) =>
      clip(
        printJson(toJson(outcomes.map((outcome) => ({ ...outcome, result: withoutDetail(outcome.result) })))),
      ),
    );
    throw new Failed(
      `"evaluate" and "generate" give different outcomes for ${clip(validCase.text)}\n  generate  ${generated}\n  evaluate  ${evaluated}`,
      `${fix} If a result holds a time or another changing value, ignore it in [fuzz.compare].`,
    );
  }
}

/** What a peer makes of the main harness's inputs: those that it does not skip, with its own outcomes. */
export async function offerToPeer(exam: Exam, validCases: readonly ValidCase[]): Promise<ValidCase[]> {
  const accepted: ValidCase[] = [];
  const offered = distinctOf(validCases, EVALUATED);
  for (const [i, validCase] of offered.entries()) {
    const request = evaluateRequest(exam.functionName, validCase.text);
    const reply = await exam.reply(request, validCase);
    // Dying on some inputs is a finding. Dying on all of the first few is a peer that does not run.
    if (reply.type === "loss" && (accepted.length > 0 || i < Math.min(2, offered.length - 1))) continue;
    const answer = answered(reply, request, "Mend what it reports: it answered no input at all.");
    if (answer.outcomes.some(({ result }) => !("skip" in result)))
      accepted.push({ ...validCase, outcomes: answer.outcomes });
  }
  return accepted;
}

export async function testIllTyped(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const inputs = validCases.map(({ input }) => input);
  const strangersTo = (values: readonly (Json | undefined)[]): Json[] =>
    OF_EACH_TYPE.filter(
      (stranger) => !values.some((value) => value !== undefined && typeOf(value) === typeOf(stranger)),
    );
  const isAccepted = async (input: Json): Promise<boolean> => {
    const sent = encode(input);
    const answer = await exam
      .answer(evaluateRequest(exam.functionName, sent.text), INVALID_FIX, sent)
      .catch((error: unknown) => {
        throw error instanceof Failed
          ? new Failed(`on an ill-typed input, ${error.message}`, INVALID_FIX)
          : error;
      });
    if (answer.outcomes.some(({ result }) => "crash" in result)) {
      throw new Failed(
        `the ill-typed input ${clip(sent.text)} is called valid, and crashes an implementation`,
        INVALID_FIX,
      );
    }
    return answer.valid;
  };

  const strangers = strangersTo(inputs);
  // A generator that makes several types may well be for a function that takes any JSON.
  const hasOneType = strangers.length === OF_EACH_TYPE.length - 1;
  for (const stranger of strangers) {
    if ((await isAccepted(stranger)) && hasOneType) {
      throw new Failed(
        `the ill-typed input ${printJson(stranger)} is called valid, though every generated input is of the type ${typeOf(inputs[0] as Json)}`,
        INVALID_FIX,
      );
    }
  }

  const [first] = inputs;
  if (!(first instanceof JsonObject)) return;
  for (const [key] of first.members.slice(0, MAX_FIELDS)) {
    const others = strangersTo(
      inputs.map((input) => (input instanceof JsonObject ? input.get(key) : undefined)),
    );
    const stranger = others.find((other) => other instanceof JsonObject) ?? others.find(isArray);
    if (stranger === undefined || others.length < OF_EACH_TYPE.length - 2) continue;
    const changed = new JsonObject(
      first.members.map(([name, value]) => [name, name === key ? stranger : value]),
    );
    if (await isAccepted(changed))
      exam.warn(
        `an input whose "${key}" is ${printJson(stranger)} is called valid`,
        "Check the type of each field, or shrinking may end on an input that no caller would send.",
      );
  }
}
