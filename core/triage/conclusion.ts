/** At the end of a campaign: counts each cause's cases, learns how its results relate, and picks those to save. */

import { allOf, withoutLast } from "../compare/condition/compose.js";
import type { Judgement } from "../compare/oracle.js";
import { isSafe } from "../compare/scope.js";
import { jsonEqual } from "../json/equal.js";
import { sum } from "../report/wording.js";
import type { Bucket } from "./bucket.js";
import { type Cause, meets } from "./cause.js";
import { type Failure, isCostly, isOpaque } from "./failure.js";
import { MAX_ROW_SIZE, type Row } from "./kept-cases.js";
import type { Ledger } from "./ledger.js";
import type { Learned, Triaged, TriageParts, TriageResult, Work } from "./parts.js";
import type { Compile } from "./study.js";
import { bearsOn } from "./symptom.js";

const MOST = { rows: 400, candidates: 3 };

export interface Conclusion extends TriageParts {
  readonly buckets: readonly Bucket[];
  readonly ledger: Ledger;
  /** Undefined if the run ended before any condition was learned. */
  readonly compile?: Compile;
  readonly passing: readonly Row[];
  /** The passing cases whose inputs were too long to keep. */
  readonly tooLong: number;
  readonly work: Work;
}

interface Candidate {
  readonly bucket: Bucket;
  readonly cause: Cause;
  /** Its cases that were not kept. */
  readonly counted: number;
  readonly hits: number;
}

export function conclude(run: Conclusion): TriageResult {
  const omitted = { findings: 0, cases: 0 };
  const unexplained: TriageResult["unexplained"] = { cases: 0 };
  const candidates: Candidate[] = [];
  for (const bucket of run.buckets) {
    const { causes, failures, dropped } = bucket;
    if (causes.length === 0) {
      omitted.findings += Math.min(1, failures.length);
      omitted.cases += failures.length + dropped;
      continue;
    }
    // One that kept other cases from being looked into stands for them.
    const heir = causes.find(({ found, known }) => isOpaque(found) || (!known && isCostly(found)));
    const shrunkFrom = (failure: Failure): Cause | undefined =>
      causes.findLast(
        ({ found, similar, description }) =>
          !(run.isGiven && description) && [found, ...similar].some(({ origin }) => origin === failure),
      );
    const owners = failures.map((failure) => bucket.causeOf(failure.seen) ?? shrunkFrom(failure) ?? heir);
    const open = failures.filter((_, i) => !owners[i]);
    unexplained.cases += open.length + (heir ? 0 : dropped);
    unexplained.first ??= open[0]?.testCase;
    for (const cause of causes) {
      const counted = sum([cause.found, ...cause.similar], (each) => bucket.counted.get(each) ?? 0);
      const hits = counted + sum(owners, (owner) => Number(owner === cause)) + (cause === heir ? dropped : 0);
      candidates.push({ bucket, cause, counted, hits });
    }
  }
  const findings: Triaged[] = [];
  let room = run.settings.maxFindings;
  const standing = ({ bucket, cause }: Candidate): number => bucket.causes.indexOf(cause);
  // Each way of failing gets a file before any gets a second.
  candidates.sort((a, b) => a.bucket.rank - b.bucket.rank || standing(a) - standing(b));
  for (const candidate of candidates) {
    const { known, found } = candidate.cause;
    if (known || run.ledger.twinOf(found) || room-- > 0) {
      if (!known || candidate.hits > 0 || run.reportsAllKnown) findings.push(findingOf(candidate, run));
    } else {
      omitted.findings++;
      omitted.cases += candidate.hits;
    }
  }
  run.ledger.removeUnused();
  return { findings, omitted, unexplained };
}

function findingOf(candidate: Candidate, run: Conclusion): Triaged {
  const { bucket, cause, hits } = candidate;
  const learned = learnedOf(candidate, run);
  if (!cause.known) return { ...run.ledger.finish(cause.found, cause.similar, learned), hits };
  const { id, file, content } = cause.known;
  const isItsCase = ({ testCase, seen }: Failure): boolean =>
    "caseNumber" in testCase &&
    testCase.seed === content.seed &&
    testCase.caseNumber === content.case &&
    jsonEqual(seen.input ?? null, content.original_input ?? null);
  // A file without a condition was shrunk under other rules, so its case may end elsewhere.
  const caseRepeats = content.condition !== undefined && bucket.failures.some(isItsCase);
  const today = { ...content, ...run.ledger.evidenceOf(cause.found), ...learned };
  return { id, file, status: "known", hits, caseRepeats, content: today };
}

function learnedOf({ bucket, cause, counted }: Candidate, run: Conclusion): Learned {
  const { found, description, known } = cause;
  const { compile, oracle } = run;
  if (!description || !compile) return {};
  const { condition, study, isExact, doubts } = description;
  const meeting = bucket.failures.filter(({ seen }) => meets(cause, seen));
  // Where two causes meet, the results show both, and their acceptances are joined.
  const others = bucket
    .others(cause)
    .flatMap(({ description: its }) => (its ? [its.condition, compile(its.facts ?? "false")] : []))
    .filter((other) => !other.test(found.seen));
  const isAlone = (seen: Judgement): boolean =>
    !others.some((other) => other.test(seen)) &&
    (oracle.meetsTrigger(found.seen) || !oracle.meetsTrigger(seen));
  const short = meeting.flatMap(({ seen, size }) => (size <= MAX_ROW_SIZE ? seen : []));
  const rows = short.filter(isAlone).slice(0, MOST.rows);
  // Only a stored input was decided on, so a bug that has come since must not loosen its relation.
  const share = run.reportsAllKnown ? 0.5 : 1;
  const relation = study
    ? (description.relation ?? study.relations.of(rows, isExact, share))
    : known?.content.relation;
  const passing = run.passing.filter((row) => bearsOn(found.seen, row));
  const passingUnder = (text: string): number => {
    const region = compile(text);
    // A condition that says nothing is met by every case, kept or not.
    return passing.filter((row) => region.test(row)).length + (text === "true" ? run.tooLong : 0);
  };
  const own = withoutLast(condition.text, relation);
  const failing = counted + meeting.length;
  const result: Learned = {
    condition: condition.text,
    relation,
    condition_cases: {
      failing,
      passing: passingUnder(own) + doubts,
      passing_checked: passing.length + run.tooLong + doubts,
      cases: run.work.cases,
      generated: failing - meeting.filter(({ testCase }) => "input" in testCase).length,
      inputs: run.work.inputs,
    },
  };
  if (!study || isSafe(result, found.seen.comparison.signature)) return result;
  const alternatives = study.alternatives({ failing: meeting, passing });
  const candidates = [...new Set([own, ...alternatives])].slice(0, MOST.candidates).map((text) => {
    const when = compile(allOf([text, relation]));
    const { length } = bucket.failures.filter(({ seen }) => when.test(seen));
    return { when: when.text, failing: length, passing: passingUnder(text) };
  });
  return { ...result, candidates: candidates.sort((a, b) => a.passing - b.passing) };
}
