/**
 * Points at the bug. A minimized input has passing neighbours, since nothing simpler fails. The lines
 * that each of them runs are compared with those of the failing input. It comes after triage and only
 * adds to the report, so a finding and its file are the same with and without coverage.
 */
import { extname, resolve } from "node:path";
import { changesSince, distanceTo } from "../execute/changes.js";
import { encode } from "../execute/executor.js";
import type { Json } from "../json/value.js";
import { type Suspect, sourceLines } from "../model/coverage.js";
import { PolyformError, Stopped } from "../model/errors.js";
import type { Finding } from "../model/report.js";
import { excerpt } from "../report/coverage/wording.js";
import type { Verdict } from "../shrink/search.js";
import { shrink } from "../shrink/shrink.js";
import { asInvalid } from "../triage/minimize.js";
import type { TriageParts } from "../triage/parts.js";
import type { Project } from "./project.js";
import { sourceText } from "./source-text.js";
import { rankLines } from "./spectrum.js";

const SHOWN = 3;
const NEIGHBOURS = { tried: 200, ms: 1500 };

export type SuspectParts = Pick<TriageParts, "executor" | "oracle" | "monitor">;

/** Undefined where no line stands out, or the input's lines cannot be had, as when it ends its process. */
export async function suspectsOf(
  project: Project,
  open: () => Promise<SuspectParts>,
  finding: Finding,
): Promise<Suspect[] | undefined> {
  const { minimized_input: input, kind, outcomes, death } = finding;
  const isLost = death !== undefined || outcomes.some(({ result }) => "fatal" in result);
  if (input === undefined || kind === "flaky" || isLost) return undefined;
  try {
    const parts = await open();
    if (!parts.executor.tracer?.()) return undefined;
    const activity = { activity: "shrinking", subject: finding.function } as const;
    const suspects = await parts.monitor.during(activity, () => locate(project, parts, input));
    return suspects.length > 0 ? suspects : undefined;
  } catch (error) {
    // The finding stands without it, and a neighbour is no case of the run.
    if (error instanceof PolyformError || error instanceof Stopped) return undefined;
    throw error;
  }
}

async function locate(
  { context, settings: { root } }: Project,
  parts: SuspectParts,
  input: Json,
): Promise<Suspect[]> {
  const { passing, failing } = await neighboursOf(parts, input);
  if (passing.length === 0) return [];
  // Those that pass go first, and take with them the lines that run once in a process.
  const inputs = [...passing, input, ...failing].map(encode);
  const traces = (await parts.executor.tracer?.()?.(inputs, parts.monitor.signal)) ?? [];
  const own = traces[passing.length];
  if (!own) return [];
  const { against } = parts.oracle;
  const extensions = [...own.keys()].map((path) => extname(path));
  const changes = against && (await changesSince(context, root, against, extensions)).working;
  const texts = new Map<string, string[]>();
  const textAt = (path: string, line: number): string | undefined => {
    const lines = texts.get(path) ?? sourceLines(sourceText(resolve(root, path)) ?? "");
    texts.set(path, lines);
    return lines[line - 1];
  };
  const ranked = rankLines({
    own,
    passing: traces.slice(0, passing.length),
    failing: traces.slice(passing.length + 1),
    isChanged: (path, line) => distanceTo(changes?.get(path) ?? [], line) === 0,
    textAt,
  });
  return ranked.slice(0, SHOWN).map((each) => ({ ...each, text: excerpt(textAt(each.path, each.line)) }));
}

/** What the shrinker would try next, and the values with which it tests whether a field matters. */
async function neighboursOf(
  { executor, oracle, monitor }: SuspectParts,
  input: Json,
): Promise<{ passing: Json[]; failing: Json[] }> {
  const found = { passing: [] as Json[], failing: [] as Json[] };
  const key = oracle.judge(await executor.execute({ input }))?.key;
  if (!key) return found;
  const deadline = performance.now() + NEIGHBOURS.ms;
  let tried = 0;
  const attempt = async (candidate: Json): Promise<Verdict> => {
    if (oracle.rulesOut(candidate)) return "invalid";
    tried++;
    const seen = oracle.judge(
      await executor.execute({ input: candidate }, { untrusted: "reject" }).catch(asInvalid),
    );
    if (!seen || seen.loss) return "invalid";
    if (seen.verdict === "agrees") found.passing.push(candidate);
    else if (seen.key === key) found.failing.push(candidate);
    return seen.key === key ? "kept" : "refused";
  };
  await shrink(
    input,
    async (candidate) => ((await attempt(candidate)) === "invalid" ? "invalid" : "refused"),
    {
      shouldStop: () => monitor.signal.aborted || tried >= NEIGHBOURS.tried || performance.now() > deadline,
      probe: attempt,
    },
  );
  return found;
}
