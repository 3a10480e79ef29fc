/** Tests each capability that `describe` declares. */

import { compareOutcomes } from "../../compare/comparison.js";
import {
  evaluateRequest,
  generateRequests,
  isolated,
  sweepRequest,
} from "../../execute/protocol/requests.js";
import { sweepDecoder } from "../../execute/protocol/responses.js";
import { clip } from "../../execute/protocol/wording.js";
import { jsonEqual } from "../../json/equal.js";
import { HarnessError, unlessStopped } from "../../model/errors.js";
import { distinctOf } from "./evaluate.js";
import { answered, type Exam, Failed, type ValidCase } from "./exam.js";
import type { Generated } from "./generator.js";

const PIPELINED = 100;

export async function testStream(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const fix =
    'Answer each request on one line, in order, and flush when no more are waiting; or take "stream" out of describe.';
  const { member, functionName } = exam;
  const some = distinctOf(validCases, PIPELINED);
  const requests = some.map(({ text }) => evaluateRequest(functionName, text));
  const replies = await member.answer(functionName, requests, some, { fresh: true });
  for (const [i, validCase] of some.entries()) {
    const answer = answered(unlessStopped(replies[i]), requests[i] as string, fix);
    if (!exam.same(answer.outcomes, validCase.outcomes))
      throw new Failed(
        `"stream" gives other outcomes for ${clip(validCase.text)} when requests are pipelined`,
        fix,
      );
  }
  await exam.answer(
    requests[0] as string,
    "Also answer when the input is closed after one request.",
    some[0],
    { oneShot: true },
  );
  try {
    await member.harness.close();
  } catch (error) {
    throw error instanceof HarnessError ? new Failed(error.message, fix) : error;
  }
}

export async function testIsolate(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const fix =
    'Run only the IDs in the request\'s "implementations"; for [] answer valid, with the input and no outcomes. Or take "isolate" out of describe.';
  const { member, functionName } = exam;
  const { input, text, caseNumber, outcomes } = validCases[0] as ValidCase;
  const generate = member.name ? [] : [generateRequests(functionName, exam.seed)(caseNumber)];
  for (const whole of [...generate, evaluateRequest(functionName, text)]) {
    for (const wanted of [[], ...outcomes.map((outcome) => [outcome])]) {
      const request = isolated(
        whole,
        wanted.map(({ implementation }) => implementation),
      );
      const answer = answered(unlessStopped(await member.harness.answerOne(request)), request, fix);
      if (answer.input !== undefined && jsonEqual(answer.input, input) && exam.same(answer.outcomes, wanted))
        continue;
      const ran = answer.outcomes.map(({ implementation }) => implementation).join(", ") || "nothing";
      throw new Failed(
        `"isolate" is declared, but this request ${answer.valid ? `ran ${ran}` : "was called invalid"}:\n  ${clip(request)}`,
        fix,
      );
    }
  }
}

export async function testSweep(exam: Exam, generated: Generated): Promise<void> {
  const fix =
    'Sweep the same inputs as "generate", count the invalid ones, and list every case whose results are not all identical; or take "sweep" out of describe.';
  const lost = generated.indexOf(undefined);
  const end = lost < 0 ? generated.length : lost;
  // The second sweep starts further on, for a harness that ignores "from".
  for (const from of end > 1 ? [0, end >> 1] : []) {
    const request = sweepRequest(exam.functionName, exam.seed, from, end - from);
    const [reply] = await exam.member.harness.ask([request], sweepDecoder(from, end - from));
    const sweep = answered(unlessStopped(reply), request, fix);
    const cases = generated.slice(from, end);
    const invalid = cases.filter((answer) => !answer?.valid).length;
    if (sweep.invalid !== invalid)
      throw new Failed(
        `"sweep" counts ${sweep.invalid} invalid cases where "generate" gives ${invalid}:\n  ${request}`,
        fix,
      );
    const exact = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] } as const;
    const hidden = cases.findIndex(
      (answer, i) =>
        answer && compareOutcomes(answer.outcomes, exact).isFinding && !sweep.review.includes(from + i),
    );
    if (hidden >= 0)
      throw new Failed(
        `"sweep" leaves case ${from + hidden} out of "review", though its outcomes disagree:\n  ${request}`,
        fix,
      );
  }
}
