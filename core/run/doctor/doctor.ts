/** `doctor`: tests a harness and its peers against the protocol. It saves nothing. */
import type { Diagnosis, Remark } from "../../model/diagnosis.js";
import { ConfigError } from "../../model/errors.js";
import type { Context, FuzzFlags } from "../../model/options.js";
import { chooseFunctions } from "../choose-functions.js";
import type { Member } from "../member.js";
import { conduct, type Run } from "../run.js";
import { testIsolate, testStream, testSweep } from "./capabilities.js";
import { offerToPeer, testEvaluate, testIllTyped } from "./evaluate.js";
import { Exam, Failed, type Specimen } from "./exam.js";
import {
  type Generated,
  generateCases,
  judgeGenerator,
  specimensOf,
  testRepeats,
  testSeeds,
} from "./generator.js";

const CAPABILITIES: readonly string[] = ["stream", "isolate", "sweep"];

/** A wrong configuration is thrown. Whatever is wrong with the harness is in the diagnosis. */
export async function doctor(context: Context, flags: Pick<FuzzFlags, "function">): Promise<Diagnosis> {
  const diagnosis: Diagnosis = { passed: [], warnings: [], faults: [] };
  const progressOnly: Context = {
    ...context,
    emit: (event) => event.type === "progress" && context.emit(event),
  };
  const report = await conduct("fuzz", progressOnly, { function: flags.function, jobs: "1" }, async (run) => {
    const functions = await chooseFunctions(run);
    for (const member of [await run.main(), ...(await run.peers())]) describe(member, diagnosis);
    for (const name of functions) await examine(run, name, diagnosis);
  });
  const wrong = report.errors.find(({ exit_code }) => exit_code === 2);
  if (wrong) throw new ConfigError(wrong.message);
  if (report.interrupted)
    diagnosis.faults.push({ message: "the tests were interrupted", fix: "Run `polyform doctor` again." });
  diagnosis.faults.push(...report.errors.map(({ message }) => remarkOf(message)));
  diagnosis.warnings.push(...report.warnings.map(remarkOf));
  return diagnosis;
}

// The last line of a message says what to try.
function remarkOf(text: string): Remark {
  const end = text.lastIndexOf("\n");
  return end < 0
    ? { message: text, fix: "Correct polyform.toml." }
    : { message: text.slice(0, end), fix: text.slice(end + 1) };
}

function describe({ harness }: Member, { passed, warnings }: Diagnosis): void {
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

async function examine(run: Run, name: string, diagnosis: Diagnosis): Promise<void> {
  const examOf = (member: Member): Exam =>
    new Exam(member, name, run.plan.seed, run.settings.rulesFor(name), diagnosis);
  const exam = examOf(await run.main());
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
  const specimens = specimensOf(generated);
  const repeats = await exam.test("the same seed and case give the same input, in a new process too", () =>
    testRepeats(exam, specimens),
  );
  await exam.test("64-bit seeds are accepted", () => testSeeds(exam, specimens));
  const evaluates = await exam.test("evaluate agrees with generate, and leaves its input alone", () =>
    testEvaluate(exam, specimens),
  );
  // The later tests rest on these two, and would only repeat their faults.
  if (evaluates) await examineExtras(exam, specimens, repeats);
  if (repeats && exam.member.harness.can("sweep"))
    await exam.test("sweep works", () => testSweep(exam, generated));
  judgeGenerator(exam, generated, specimens);

  let implementations = Math.max(
    ...specimens.map(({ outcomes }) => outcomes.filter(({ result }) => !("skip" in result)).length),
  );
  for (const peer of await run.peers()) {
    const theirs = examOf(peer);
    let accepted: Specimen[] = [];
    const answers =
      peer.mayKnow(name) &&
      (await theirs.test("evaluate answers, and leaves its input alone", async () => {
        accepted = await offerToPeer(theirs, specimens);
      }));
    if (accepted.length > 0) await examineExtras(theirs, accepted, true, specimens);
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
  specimens: readonly Specimen[],
  repeats: boolean,
  all: readonly Specimen[] = specimens,
): Promise<void> {
  const { harness } = exam.member;
  await exam.test("ill-typed input is invalid", () => testIllTyped(exam, all));
  if (harness.can("stream")) await exam.test("stream works", () => testStream(exam, specimens));
  if (repeats && harness.can("isolate")) await exam.test("isolate works", () => testIsolate(exam, specimens));
}
