/** `doctor`: tests a harness and its peers against the protocol. It saves nothing. */

import type { CheckedHarness } from "../../execute/sides/harness/checked-harness.js";
import type { Diagnosis, Remark } from "../../model/diagnosis.js";
import { ConfigError } from "../../model/errors.js";
import type { Context, FuzzFlags } from "../../model/options.js";
import { chooseFunctions } from "../../session/choose-functions.js";
import { progressOnly, type Session, withSession } from "../../session/session.js";
import { oldAdapters } from "./adapters.js";
import { testIsolate, testStream, testSweep } from "./capabilities.js";
import { examineComparison } from "./comparison.js";
import { testCrashes } from "./crashes.js";
import { offerToPeer, testEvaluate, testIllTyped } from "./evaluate.js";
import { Exam, Failed, type ValidCase } from "./exam.js";
import {
  type Generated,
  generateCases,
  judgeGenerator,
  testRepeats,
  testSeeds,
  validCasesOf,
} from "./generator.js";

const CAPABILITIES: readonly string[] = ["stream", "isolate", "sweep", "words", "coverage"];

/** A wrong configuration is thrown. Whatever is wrong with the harness is in the diagnosis. */
export async function doctor(context: Context, flags: Pick<FuzzFlags, "function">): Promise<Diagnosis> {
  const diagnosis: Diagnosis = { passed: [], warnings: [], faults: [] };
  const report = await withSession(
    "fuzz",
    progressOnly(context),
    { function: flags.function, jobs: "1", drawnSeed: 1n, coverage: false },
    async (session) => {
      const functions = await chooseFunctions(session);
      const { harnesses, settings } = session;
      const members = settings.command ? [await harnesses.main(), ...(await harnesses.peers())] : [];
      for (const member of members) describe(member, diagnosis);
      diagnosis.warnings.push(...oldAdapters(session.settings, members));
      for (const name of functions)
        await (settings.comparisons.has(name) ? examineComparison : examine)(session, name, diagnosis);
    },
  );
  const wrong = report.errors.find(({ exit_code }) => exit_code === 2);
  if (wrong) throw new ConfigError(wrong.message);
  if (report.interrupted)
    diagnosis.faults.push({ message: "the tests were interrupted", fix: "Run `polyform doctor` again." });
  diagnosis.faults.push(...report.errors.map(({ message }) => remarkOf(message)));
  diagnosis.warnings.push(...report.warnings.map(remarkOf));
  return diagnosis;
}

// A message ends with what to try: its last line that is not indented, and any table below that.
function remarkOf(text: string): Remark {
  const lines = text.trimEnd().split("\n");
  const start = lines.findLastIndex((line) => /^\S/.test(line));
  const isQuotation = lines[start]?.endsWith("ended with:");
  return start < 1 || isQuotation
    ? { message: text, fix: "Mend that, then run `polyform doctor` again." }
    : { message: lines.slice(0, start).join("\n"), fix: lines.slice(start).join("\n") };
}

function describe({ harness }: CheckedHarness, { passed, warnings }: Diagnosis): void {
  const declared = [...(harness.description?.capabilities ?? [])];
  const { name } = harness.options;
  if (harness.description)
    passed.push(`${name} answers describe, and declares ${declared.join(", ") || "no capabilities"}`);
  else passed.push(`${name} has no describe, so it is run as a plain one-shot harness`);
  for (const unknown of declared.filter((capability) => !CAPABILITIES.includes(capability))) {
    warnings.push({
      message: `${name} declares the unknown capability "${unknown}"`,
      fix: `Use only ${CAPABILITIES.join(", ")}.`,
    });
  }
}

async function examine(session: Session, name: string, diagnosis: Diagnosis): Promise<void> {
  const examOf = (member: CheckedHarness): Exam =>
    new Exam(member, name, session.plan.seed, session.settings.rulesFor(name), diagnosis);
  const exam = examOf(await session.harnesses.main());
  let generated: Generated = [];
  const generates = await exam.test("generate answers in the protocol's form", async () => {
    if (!exam.member.mayKnow(name))
      throw new Failed(
        "the spec has this function, but describe does not",
        "Add it to the harness, or list the ones to fuzz in fuzz.functions.",
      );
    generated = await generateCases(exam);
  });
  if (!generates) return;
  const validCases = validCasesOf(generated);
  if (!(await exam.test("the implementations run", async () => testCrashes(exam, validCases)))) return;
  const repeats = await exam.test("the same seed and case give the same input, in a new process too", () =>
    testRepeats(exam, validCases),
  );
  await exam.test("64-bit seeds are accepted", () => testSeeds(exam, validCases));
  const evaluates = await exam.test("evaluate agrees with generate, and leaves its input alone", () =>
    testEvaluate(exam, validCases),
  );
  // The later tests rest on these two, and would only repeat their faults.
  if (evaluates) await examineExtras(exam, validCases, repeats);
  if (repeats && exam.member.harness.can("sweep"))
    await exam.test("sweep works", () => testSweep(exam, generated));
  judgeGenerator(exam, generated, validCases);

  let implementations = Math.max(
    ...validCases.map(({ outcomes }) => outcomes.filter(({ result }) => !("skip" in result)).length),
  );
  for (const peer of await session.harnesses.peers()) {
    const theirs = examOf(peer);
    let accepted: ValidCase[] = [];
    const answers =
      peer.mayKnow(name) &&
      (await theirs.test("evaluate answers, and leaves its input alone", async () => {
        const taken = await offerToPeer(theirs, validCases);
        testCrashes(theirs, taken);
        accepted = taken;
      }));
    if (accepted.length > 0) await examineExtras(theirs, accepted, true, validCases);
    else if (answers || !peer.mayKnow(name))
      theirs.warn("it skips every input", "Register this function in the peer, for the same shape of input.");
    implementations += accepted[0]?.outcomes.length ?? 0;
  }
  if (implementations === 0) {
    diagnosis.faults.push({
      message: `${name}: no implementation gives a result`,
      fix: "Give each valid input one outcome for each implementation.",
    });
  } else if (implementations === 1) {
    exam.warn(
      "there is only one implementation, so `polyform fuzz` has nothing to compare",
      "Register another, add a peer, or fuzz with --against REF.",
    );
  }
}

async function examineExtras(
  exam: Exam,
  validCases: readonly ValidCase[],
  repeats: boolean,
  all: readonly ValidCase[] = validCases,
): Promise<void> {
  const { harness } = exam.member;
  await exam.test("ill-typed input is invalid", () => testIllTyped(exam, all));
  if (harness.can("stream")) await exam.test("stream works", () => testStream(exam, validCases));
  if (repeats && harness.can("isolate"))
    await exam.test("isolate works", () => testIsolate(exam, validCases));
}
