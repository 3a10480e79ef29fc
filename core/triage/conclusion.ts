/** At the end of a campaign: counts each cause's cases, learns how its results relate, and picks those to save. */

import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import type { Bucket } from "./bucket.js";
import { isWhole } from "./case-summary.js";
import type { Cause, Failure } from "./cause.js";
import { conditionOf, familiesOf } from "./cause-families.js";
import { bearsOn, type Describer } from "./describer.js";
import { distinct, MAX_ROW_SIZE, type Row } from "./learn/evidence.js";
import type { Ledger } from "./ledger.js";
import type { Learned, Triaged, TriageParts, TriageResult } from "./parts.js";

const RELATION_CASES = { enough: 30, most: 400 };

export interface Conclusion extends TriageParts {
  readonly buckets: readonly Bucket[];
  readonly ledger: Ledger;
  /** Undefined if the run ended before any condition was learned. */
  readonly describer: Describer | undefined;
  readonly passing: readonly Row[];
  /** The passing cases whose inputs were too long to keep. */
  readonly tooLong: number;
  readonly cases: number;
}

/** The causes that make one finding. */
interface Candidate {
  readonly bucket: Bucket;
  readonly family: readonly [Cause, ...Cause[]];
  readonly failures: readonly Failure[];
  readonly hits: number;
}

export function conclude(run: Conclusion): Omit<TriageResult, "absorbed"> {
  const omitted = { findings: 0, cases: 0 };
  const unexplained: TriageResult["unexplained"] = { cases: 0 };
  const candidates: Candidate[] = [];
  for (const bucket of run.buckets) {
    if (bucket.causes.length === 0) {
      omitted.findings += Math.min(1, bucket.failures.length);
      omitted.cases += bucket.failures.length + bucket.dropped;
      continue;
    }
    const opaque = bucket.causes.find(({ isOpaque }) => isOpaque);
    if (opaque) opaque.counted += bucket.dropped;
    const owners = new Map(
      bucket.failures.map((failure) => {
        // A case that an interrupt left before any condition was learned still belongs to its own finding.
        const own = bucket.causes.find(({ found, trigger }) => !trigger && found.origin === failure);
        return [failure, bucket.causeOf(failure) ?? own ?? opaque];
      }),
    );
    const open = bucket.failures.filter((failure) => !owners.get(failure));
    unexplained.cases += open.length + (opaque ? 0 : bucket.dropped);
    unexplained.first ??= open[0]?.testCase;
    for (const family of familiesOf(bucket.causes) as [Cause, ...Cause[]][]) {
      const failures = bucket.failures.filter((failure) => family.includes(owners.get(failure) as Cause));
      candidates.push({
        bucket,
        family,
        failures,
        hits: family.reduce((sum, { counted }) => sum + counted, failures.length),
      });
    }
  }
  const findings: Triaged[] = [];
  let room = run.settings.maxFindings;
  const standing = (candidate: Candidate): number =>
    candidates.filter(({ bucket }) => bucket === candidate.bucket).indexOf(candidate);
  // Each way of failing gets a file before any gets a second.
  for (const candidate of candidates.toSorted(
    (a, b) => a.bucket.rank - b.bucket.rank || standing(a) - standing(b),
  )) {
    const [{ known, found }] = candidate.family;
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
  const { family, hits } = candidate;
  const [cause] = family;
  const similar = family.flatMap(({ minimized }) => minimized).slice(1);
  const learned = learnedOf(candidate, run);
  if (!cause.known) return { ...run.ledger.finish(cause.found, similar, learned), hits };
  const { id, file, content } = cause.known;
  const isItsCase = ({ testCase, seen }: Failure): boolean =>
    "caseNumber" in testCase &&
    testCase.seed === content.seed &&
    testCase.caseNumber === content.case &&
    jsonEqual(seen.input ?? null, content.original_input ?? null);
  // A file without a condition was shrunk under other rules, so its case may end elsewhere.
  const caseRepeats = content.condition !== undefined && candidate.bucket.failures.some(isItsCase);
  return {
    id,
    file,
    status: "known",
    hits,
    caseRepeats,
    content: { ...content, ...run.ledger.evidenceOf(cause.found), ...learned },
  };
}

function learnedOf({ bucket, family }: Candidate, run: Conclusion): Learned {
  const condition = conditionOf(family);
  const { describer, oracle } = run;
  if (condition === undefined || !describer) return {};
  const [{ found, isNested, trigger }] = family;
  const compiled = describer.compile(condition);
  const passing = run.passing.filter(
    (row) => bearsOn(found.seen, row) && (isWhole(row) || !compiled.readsResults),
  );
  // A condition that says nothing is met by every case, kept or not.
  const unkept = condition === "true" ? run.tooLong : 0;
  const meets = (seen: Judgement): boolean => family.some((cause) => cause.meets(seen));
  const meeting = bucket.failures.filter(({ seen }) => meets(seen));
  const failing = family.reduce((sum, { counted }) => sum + counted, meeting.length);
  // Where two causes meet, the results show both. An acceptance makes the same exception.
  const others = bucket.causes.filter((cause) => !family.includes(cause) && !cause.meets(found.seen));
  const isAlone = (seen: Judgement): boolean =>
    !others.some((cause) => cause.meets(seen) && (!isNested || cause.isNested)) &&
    (oracle.meetsTrigger(found.seen) || !oracle.meetsTrigger(seen));
  const minimized = family.flatMap((cause) => cause.minimized);
  const trials = minimized
    .flatMap((each) => each.trials)
    .filter(isWhole)
    .filter(
      (trial) => trial.verdict === "fails" && trial.key === found.seen.key && meets(trial) && isAlone(trial),
    );
  const own = meeting
    .filter(({ seen, size }) => size <= MAX_ROW_SIZE && isAlone(seen))
    .map(({ seen }) => seen);
  const rows = distinct([
    ...minimized.map(({ seen }) => seen),
    ...own.slice(0, RELATION_CASES.most),
    ...(own.length < RELATION_CASES.enough ? trials : []),
  ] as Row[]);
  const relations = describer.relationsOf(found.seen);
  // Only the stored input was decided on, so a bug that has come since must not loosen its relation.
  const usual = run.reportsAllKnown ? relations.withoutExceptions(rows, trials as Row[]) : rows;
  return {
    condition,
    relation: trigger?.byResults ?? relations.of(usual, trials as Row[]),
    condition_cases: {
      failing,
      passing: passing.filter((row) => compiled.test(row)).length + unkept,
      passing_checked: passing.length + unkept,
      cases: run.cases,
      generated: failing - meeting.filter(({ testCase }) => "input" in testCase).length,
    },
  };
}
