/**
 * The shrinker looks for the simplest value that still fails. It sees a value, a test and a budget,
 * and knows nothing of harnesses or generators.
 *
 * One total order says what is simpler (`order.ts`). `Search` holds the best value so far, and adopts
 * a candidate only if it is simpler and the test keeps it. So shrinking ends whatever the passes
 * propose, and a wrong guess costs an evaluation and never the result. `Search` also caches verdicts,
 * puts off the kinds of edit that keep coming back invalid, and stops a pass that only misses.
 *
 * A pass is an async function over the `Search` that proposes edits at sites. The cheap passes repeat
 * until none helps. The costly ones then run until one does, which gives the cheap ones another turn.
 * With a known domain, nothing outside it is tested, and each site has its declaration. Otherwise passes
 * guess tuples, bytes, lengths and whole numbers from the value itself.
 *
 * To add a pass, write it in the file of `passes/` for its kind of data: walk the value with
 * `search.visit`, and offer edits to `search.attempt`, with a `kind` that names the edit and the site's
 * field. List it in `COSTLY`, or in `CHEAP` if it helps most inputs in a few evaluations. It must use
 * neither chance nor the clock, and keep what it learns in the `Search`, since `Scout` plays it again on
 * a copy. It must let exceptions through, as they are how `Search` stops it.
 * Add a problem that needs it to `bench/shrinking/findings`, which the tests also run.
 */
import type { KnownDomain } from "../domain/declared.js";
import type { Json } from "../json/value.js";
import { findFreeFields } from "./free-fields.js";
import { sizeOf } from "./order.js";
import { carryBytes, lowerEncodedCharacters } from "./passes/bytes.js";
import { cutAndReorderCalls } from "./passes/calls.js";
import { cutGrids, cutLongSequences, cutRuns, cutWithTies } from "./passes/deletion.js";
import { swapEmbeddedNumbers } from "./passes/digits.js";
import {
  dropPoints,
  flipSigns,
  lowerNumbers,
  lowerNumbersRoughly,
  lowerStuckNumbers,
  zeroAllNumbers,
  zeroManyNumbers,
} from "./passes/numbers.js";
import { absorbNumbers, lowerCloseNumbers, shiftPairs, tradePairs } from "./passes/related-numbers.js";
import {
  cutLongSharedText,
  cutSharedText,
  cutTextPairs,
  lowerEqualTexts,
  lowerRepeatedCharacters,
  lowerRepeatedWords,
} from "./passes/related-strings.js";
import { cutSharedMembers, cutTwins, unwrapTogether } from "./passes/related-trees.js";
import { renumberByRank, renumberByUse, trySmallNumbers } from "./passes/renumbering.js";
import {
  blankTexts,
  lowerStuckTexts,
  lowerTexts,
  lowerTextsFully,
  lowerWords,
  rewriteSyntax,
} from "./passes/strings.js";
import { cutContainers, cutStrings } from "./passes/structure.js";
import {
  liftDescendants,
  lowerBooleans,
  lowerToNamed,
  mergeSiblings,
  reorder,
  replaceByLeaves,
} from "./passes/trees.js";
import { type Foresight, type Rehearsal, Scout } from "./scout.js";
import { OutOfTime, type Pass, Search, type Test } from "./search.js";

export type { Verdict } from "./search.js";

export interface ShrinkOptions {
  /** Asked before each evaluation, and now and then during long work that needs none. */
  shouldStop(): boolean;
  readonly domain?: KnownDomain;
  /** For a test that can work ahead. It changes nothing that the test is asked. */
  readonly foresight?: Foresight;
}

export interface Shrunk {
  value: Json;
  /** Calls of `test` and `probe` together. */
  evaluations: number;
  /** Whether `shouldStop` ended the shrinking. Ending the search for free fields does not count. */
  cutShort: boolean;
  /** JSON Pointers into `value` at which other valid values made no difference. */
  freeFields: string[];
}

/** Repeated until none helps. Structure comes before scalars, and related values before single ones. */
const CHEAP: readonly Pass[] = [
  cutTwins,
  cutContainers,
  lowerEncodedCharacters,
  mergeSiblings,
  cutGrids,
  lowerEqualTexts,
  cutLongSharedText,
  cutStrings,
  zeroManyNumbers,
  blankTexts,
  cutLongSequences,
  cutSharedText,
  lowerBooleans,
  lowerToNamed,
  renumberByRank,
  absorbNumbers,
  lowerCloseNumbers,
  lowerNumbersRoughly,
  lowerRepeatedWords,
  lowerTexts,
];

/** Tried when the cheap passes are stuck, and only up to the first that helps. */
const COSTLY: readonly Pass[] = [
  liftDescendants,
  cutSharedMembers,
  unwrapTogether,
  replaceByLeaves,
  cutWithTies,
  rewriteSyntax,
  cutRuns,
  cutAndReorderCalls,
  cutTextPairs,
  lowerWords,
  trySmallNumbers,
  tradePairs,
  shiftPairs,
  lowerNumbers,
  renumberByUse,
  flipSigns,
  lowerRepeatedCharacters,
  lowerTextsFully,
  reorder,
  swapEmbeddedNumbers,
  carryBytes,
  lowerStuckNumbers,
  lowerStuckTexts,
];

/** Cheap passes that still creep on after so many rounds are held back by something a costly one can move. */
const CREEPING_ROUNDS = 4;

/** For a larger value, making the candidates is most of the work, and a scout would make each twice. */
const LARGEST_SCOUTED = 20_000;

/** Runs a pass, and tells whether it made progress. */
type Run = (pass: Pass, lastRound?: boolean) => Promise<boolean>;

async function runAll(run: Run, passes: readonly Pass[]): Promise<boolean> {
  let helped = false;
  for (const pass of passes) helped = (await run(pass)) || helped;
  return helped;
}

async function runUntilOneHelps(run: Run, passes: readonly Pass[], lastRound: boolean): Promise<boolean> {
  for (const pass of passes) if (await run(pass, lastRound)) return true;
  return false;
}

/** The order of the passes depends on nothing but which of them helped. */
async function schedule(run: Run): Promise<void> {
  await run(zeroAllNumbers);
  for (let round = 1; ; round++) {
    if (await runAll(run, CHEAP)) {
      if (round % CREEPING_ROUNDS === 0) await runAll(run, [tradePairs, shiftPairs]);
      continue;
    }
    round = 0;
    if (await runUntilOneHelps(run, COSTLY, false)) continue;
    // Invalid answers were only hints, so what they put off gets its turn before the end.
    if (!(await runUntilOneHelps(run, [...CHEAP, ...COSTLY], true))) break;
  }
  await run(dropPoints);
}

/** The rest of a search that is about to begin a pass. `helped` is the outcome of each pass before that. */
function rehearsalOf(search: Search, helped: readonly boolean[], probes: boolean): Rehearsal {
  const [start, passes] = [search.fork(), helped.length];
  return async (test, probe) => {
    const copy = start.fork(test, probe);
    let at = 0;
    await schedule(async (pass, lastRound) =>
      at < passes ? helped[at++] === true : copy.run(pass, lastRound),
    );
    if (probes) await findFreeFields(copy, probe);
  };
}

/**
 * Finds a simplest value that `test` keeps, from a `start` that is known to fail.
 *
 * `test` gets one candidate at a time, never the same one twice, each simpler than the best so far;
 * one that it keeps always becomes the best. `probe` is asked afterwards about values that are not
 * simpler, to find the free fields, and on the way to vouch for a long leap. It must not change what `test` would answer.
 */
export async function shrink(
  start: Json,
  test: Test,
  options: ShrinkOptions & { probe?: Test },
): Promise<Shrunk> {
  const scout = options.foresight && new Scout(options.foresight);
  const watched = (each: Test): Test => scout?.watch(each) ?? each;
  const probe = options.probe && watched(options.probe);
  const search = new Search(start, watched(test), () => options.shouldStop(), probe, options.domain);
  const helped: boolean[] = [];
  try {
    await schedule(async (pass, lastRound) => {
      if (scout)
        scout.rehearsal =
          sizeOf(search.best) > LARGEST_SCOUTED
            ? undefined
            : rehearsalOf(search, helped, probe !== undefined);
      const didHelp = await search.run(pass, lastRound);
      helped.push(didHelp);
      return didHelp;
    });
    const freeFields = probe ? await findFreeFields(search, probe) : [];
    return { value: search.best, evaluations: search.evaluations, cutShort: false, freeFields };
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return { value: search.best, evaluations: search.evaluations, cutShort: true, freeFields: [] };
  } finally {
    scout?.stop();
  }
}
