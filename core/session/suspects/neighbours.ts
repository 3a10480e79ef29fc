/**
 * Inputs near a finding's, sorted by whether they pass or fail in its way. Those that pass clear the
 * lines that they run, and those that fail clear the lines that they do without.
 */
import { Explorer, type Sample } from "../../explore/explorer.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Case } from "../../model/observation.js";
import type { Finding } from "../../model/report.js";
import type { Verdict } from "../../shrink/search.js";
import { shrink } from "../../shrink/shrink.js";
import type { TriageParts } from "../../triage/parts.js";
import { asInvalid } from "../../triage/trials.js";

/** How many neighbours of each kind to try. */
const MOST = { simpler: 80, generated: 40, rounds: 2, inRound: 50 };
/** The smaller counts for an executor that starts a process for each input. */
const FEW = { simpler: 20, generated: 10, rounds: 1, inRound: 15 };
// A far larger input runs most lines, so it tells little, and it may be slow.
const ROOM_TO_GROW = 200;

export interface NeighbourParts extends Pick<TriageParts, "executor" | "oracle" | "monitor" | "seed"> {
  /** Only slow inputs reach this limit. Otherwise a finding has the same neighbours each time. */
  readonly timeMs: number;
}

export interface Neighbours {
  readonly passing: Json[];
  /** The finding's own input is the first. */
  readonly failing: Json[];
}

/** Undefined if the input no longer fails. */
export async function neighboursOf(
  { executor, oracle, monitor, seed, timeMs }: NeighbourParts,
  input: Json,
  { original_input: original, similar_inputs: similar = [] }: Finding,
): Promise<Neighbours | undefined> {
  const own = oracle.judge(await executor.execute({ input }));
  if (!own || own.verdict === "agrees") return undefined;
  const passing: Json[] = [];
  const failing: Sample[] = [{ input, outcomes: own.outcomes }];
  const seen = new Set([printJson(input)]);
  const deadline = performance.now() + timeMs;
  const most = executor.pacing.batchesInputs ? MOST : FEW;
  const isOver = (): boolean => monitor.signal.aborted || performance.now() > deadline;

  const attempt = async (testCase: Case): Promise<Verdict> => {
    if (isOver() || ("input" in testCase && oracle.rulesOut(testCase.input))) return "invalid";
    const judgement = oracle.judge(
      await executor.execute(testCase, { untrusted: "reject" }).catch(asInvalid),
    );
    if (judgement?.input === undefined || judgement.loss) return "invalid";
    const text = printJson(judgement.input);
    if (!seen.has(text)) {
      if (judgement.verdict === "agrees") passing.push(judgement.input);
      else if (judgement.key === own.key)
        failing.push({ input: judgement.input, outcomes: judgement.outcomes });
    }
    seen.add(text);
    return "refused";
  };

  const { domain } = executor;
  let simpler = 0;
  const shouldStop = (): boolean => isOver() || simpler >= most.simpler;
  await shrink(input, (candidate) => attempt({ input: candidate }).finally(() => simpler++), {
    shouldStop,
    domain,
  });
  for (const other of [...(original === undefined ? [] : [original]), ...similar])
    await attempt({ input: other });
  for (let caseNumber = 0; caseNumber < most.generated; caseNumber++) await attempt({ seed, caseNumber });
  // Each round starts from the failing inputs so far, so that they drift apart.
  const longest = printJson(original ?? input).length + ROOM_TO_GROW;
  for (let round = 0; round < most.rounds && !isOver(); round++) {
    const explorer = new Explorer(`${round}`, failing, { feedback: false, domain });
    for (const candidate of explorer.propose(most.inRound))
      if (candidate.text.length <= longest && !seen.has(candidate.text)) await attempt(candidate);
  }
  return { passing, failing: failing.map((each) => each.input) };
}
