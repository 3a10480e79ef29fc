/** Tests `generate`, and judges the inputs that it makes. */

import { documents } from "../../compare/comparison.js";
import { encode } from "../../execute/execution.js";
import type { Answer } from "../../execute/protocol/replies.js";
import { generateRequests } from "../../execute/protocol/requests.js";
import { clip, quoteStderr } from "../../execute/protocol/wording.js";
import { repeatsItself } from "../../fuzz/advice.js";
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { MAX_SEED } from "../../model/fields.js";
import { errorKind } from "../../model/result.js";
import { answered, type Exam, Failed, type ValidCase } from "./exam.js";

const CASES = { streaming: 500, oneShot: 60, least: 10, ms: 20_000 };
const MAX_LOSSES = { exit: 20, timeout: 3 };
const REPEATED = 8;

/** What each of the first cases gave; undefined where the harness died or hung. */
export type Generated = readonly (Answer | undefined)[];

export async function generateCases(exam: Exam): Promise<Generated> {
  const request = generateRequests(exam.functionName, exam.seed);
  const total = exam.member.harness.can("stream") ? CASES.streaming : CASES.oneShot;
  const until = performance.now() + CASES.ms;
  const answers: (Answer | undefined)[] = [];
  const losses = [];
  while (answers.length < total && (answers.length < CASES.least || performance.now() < until)) {
    const caseNumber = answers.length;
    const reply = await exam.reply(request(caseNumber));
    answers.push(reply.type === "loss" ? undefined : answered(reply, request(caseNumber), ""));
    if (reply.type !== "loss") continue;
    losses.push({ caseNumber, reply });
    if (
      losses.length >= MAX_LOSSES[reply.cause] ||
      (losses.length === answers.length && losses.length >= CASES.least)
    )
      break;
  }
  const [first] = losses;
  if (first && losses.length === answers.length) {
    const { harness } = exam.member;
    const isIdle = first.reply.cause === "timeout" && first.reply.clean && harness.can("stream");
    const fix = isIdle
      ? 'Answer each request on one line and flush standard output, or take "stream" out of describe.'
      : "Mend what it reports: it answered no case at all.";
    answered(first.reply, request(first.caseNumber), fix);
  }
  if (first) {
    exam.warn(
      `the harness ${first.reply.how} on case ${first.caseNumber}, and gave no answer for ${losses.length} of ${answers.length} cases`,
      "Run `polyform fuzz`, which makes a finding of it.",
    );
  }
  if (!answers.some((answer) => answer?.valid)) {
    throw new Failed(
      `all ${answers.length} generated cases are invalid.\n${quoteStderr(exam.member.harness.lastStderr)}`,
      "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.",
    );
  }
  return answers;
}

export function validCasesOf(generated: Generated): ValidCase[] {
  return generated.flatMap((answer, caseNumber) =>
    answer?.valid ? [{ ...encode(answer.input as Json), caseNumber, outcomes: answer.outcomes }] : [],
  );
}

export async function testRepeats(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const fix =
    "Derive every choice from the request's seed and case: no clock, no global random state, no hash order.";
  const request = generateRequests(exam.functionName, exam.seed);
  // Backwards, and first in the running process, so that a generator which counts its calls is caught.
  for (const [i, { caseNumber, input, text }] of validCases.slice(0, REPEATED).reverse().entries()) {
    const again = await exam.answer(request(caseNumber), fix, undefined, { fresh: i % 2 === 1 });
    if (again.input !== undefined && jsonEqual(again.input, input)) continue;
    const then = again.input === undefined ? "an invalid input" : clip(printJson(again.input));
    throw new Failed(
      `the same seed and case gave different inputs. Case ${caseNumber} gave\n  ${clip(text)}\nand then\n  ${then}`,
      fix,
    );
  }
}

export async function testSeeds(exam: Exam, validCases: readonly ValidCase[]): Promise<void> {
  const inputsFor = async (seed: bigint): Promise<string> => {
    let texts = "";
    for (const { caseNumber } of validCases.slice(0, 4)) {
      const request = generateRequests(exam.functionName, seed)(caseNumber);
      const reply = await exam.reply(request);
      texts += reply.type === "loss" ? "!" : printJson(answered(reply, request, "").input ?? null);
    }
    return texts;
  };
  const largest = await inputsFor(MAX_SEED);
  if (/^!+$/.test(largest)) {
    await exam.answer(
      generateRequests(exam.functionName, MAX_SEED)(0),
      "Read the seed as an unsigned 64-bit integer.",
    );
  }
  const own = validCases
    .slice(0, 4)
    .map(({ text }) => text)
    .join("");
  if (own === largest && own === (await inputsFor(exam.seed ^ 1n))) {
    exam.warn(
      "other seeds give the same inputs",
      "Mix the request's seed into the generator, so that a new seed tries new inputs.",
    );
  } else if (largest === (await inputsFor(MAX_SEED - 1n)) && largest === (await inputsFor(MAX_SEED - 2n))) {
    exam.warn(
      "the three largest seeds give the same inputs, so 64-bit seeds are rounded or refused",
      "Read the seed as an exact integer.",
    );
  }
}

/** A weak generator is a warning, never a fault. */
export function judgeGenerator(exam: Exam, generated: Generated, validCases: readonly ValidCase[]): void {
  const distinct = new Set(validCases.map(({ text }) => text));
  const share = Math.round((100 * validCases.length) / generated.length);
  exam.note(
    `of ${generated.length} generated cases, ${validCases.length} are valid (${share}%) and ${distinct.size} distinct`,
  );
  if (share < 50)
    exam.warn(
      `only ${share}% of the generated inputs are valid`,
      "Build valid inputs directly, so that fewer cases are wasted.",
    );
  if (repeatsItself({ inputsNoted: validCases.length, distinct })) {
    exam.warn(
      `most cases are repeats: ${distinct.size} distinct inputs among ${validCases.length}`,
      "Draw inputs at random from the seed and case, not from a table. `--explore N` mutates the ones there are.",
    );
  }
  const kinds = validCases.flatMap(({ outcomes }) =>
    outcomes.flatMap(({ result }) => ("error" in result && errorKind(result.error)) || []),
  );
  const unreached = (exam.rules.documented ?? []).filter(
    (entry) => !kinds.some((kind) => documents(entry, kind)),
  );
  if (unreached.length > 0)
    exam.warn(
      `documented errors that no case reached: ${unreached.join("; ")}`,
      "Have the generator make inputs that cause them.",
    );
}
