/**
 * Points at the bug. A minimized input has passing neighbours, since nothing simpler fails. The lines
 * that each of them runs are compared with those of the failing input. It comes after triage and only
 * adds to the report, so a finding and its file are the same with and without coverage.
 */
import { extname } from "node:path";
import { distanceTo } from "../../execute/changes.js";
import { encode } from "../../execute/execution.js";
import type { Json } from "../../json/value.js";
import { type Suspect, sourceLines } from "../../model/coverage.js";
import { PolyformError, Stopped } from "../../model/errors.js";
import type { Finding } from "../../model/report.js";
import { excerpt } from "../../report/coverage/wording.js";
import { changesIfKnown, type Watched } from "../changed-lines.js";
import { sourceReader } from "../source-text.js";
import { type NeighbourParts, neighboursOf } from "./neighbours.js";
import { rankLines } from "./spectrum.js";

const SHOWN = 3;

/** Undefined where no line stands out, or the input's lines cannot be had, as when it ends its process. */
export async function suspectsOf(
  session: Watched,
  open: () => Promise<NeighbourParts>,
  finding: Finding,
): Promise<Suspect[] | undefined> {
  const { minimized_input: input, kind, outcomes, death } = finding;
  const isLost = death !== undefined || outcomes.some(({ result }) => "fatal" in result);
  if (input === undefined || kind === "flaky" || isLost) return undefined;
  try {
    const parts = await open();
    if (!parts.executor.tracer()) return undefined;
    const activity = { activity: "shrinking", subject: finding.function } as const;
    const suspects = await parts.monitor.during(activity, () => locate(session, parts, input, finding));
    return suspects.length > 0 ? suspects : undefined;
  } catch (error) {
    // The finding stands without it, and a neighbour is no case of the run.
    if (error instanceof PolyformError || error instanceof Stopped) return undefined;
    throw error;
  }
}

async function locate(
  session: Watched,
  parts: NeighbourParts,
  input: Json,
  finding: Finding,
): Promise<Suspect[]> {
  const { passing = [], failing = [] } = (await neighboursOf(parts, input, finding)) ?? {};
  if (passing.length === 0) return [];
  // Those that pass go first, and take with them the lines that run once in a process.
  const inputs = [...passing, ...failing].map(encode);
  const traces = (await parts.executor.tracer()?.(inputs, parts.monitor.signal)) ?? [];
  const own = traces[passing.length];
  if (!own) return [];
  const { root } = session.settings;
  const extensions = [...own.keys()].map((path) => extname(path));
  const changes = (await changesIfKnown(session, parts.oracle.against, extensions))?.working;
  const textOf = sourceReader(root, own.keys());
  const sources = new Map([...own.keys()].map((path) => [path, sourceLines(textOf(path) ?? "")]));
  const linesOf = (path: string): string[] => sources.get(path) ?? [];
  const ranked = rankLines({
    passing: traces.slice(0, passing.length),
    failing: traces.slice(passing.length),
    isChanged: changes && ((path, line) => distanceTo(changes.get(path) ?? [], line) === 0),
    linesOf,
  });
  return ranked
    .slice(0, SHOWN)
    .map((each) => ({ ...each, text: excerpt(linesOf(each.path)[each.line - 1]) }));
}
