/**
 * Turns failing cases into findings, one for each bug. Cases come strictly in order, and no choice
 * here reads a clock unless time has run out, so the findings do not depend on jobs or protocol.
 */

import type { Judgement } from "../compare/oracle.js";
import { placeOf } from "../compare/place.js";
import type { Json } from "../json/value.js";
import { Stopped } from "../model/errors.js";
import type { Case } from "../model/observation.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { idOfInput } from "../store/names.js";
import { asSeen, type Investigated, Investigator } from "./investigate.js";
import { Landing, Ledger } from "./ledger.js";
import type { Absorbed, TriageParts, TriageResult } from "./parts.js";
import { Sampler } from "./sampler.js";

// One bug can show at a new place in every case. After this many places that only led to a known
// finding, further new places of that signature share one group.
const MAX_FRUITLESS_PLACES = 8;
const MAX_PLACES = 200;
const MAX_GROUPS = 2000;

/** The failing cases with one signature and differing place. */
interface Group {
  readonly sampler: Sampler<Landing>;
  /** Where its first case ended. Unset if `max_findings` left it out. */
  home?: Landing;
  uncounted: number;
}

export class Triage {
  /** When `--time` ends, and when shrinking must have ended too. */
  deadline = { cases: Number.POSITIVE_INFINITY, shrinking: Number.POSITIVE_INFINITY };
  private readonly ledger: Ledger;
  private readonly investigator: Investigator;
  private readonly signatures = new Map<string, { readonly places: Map<string, Group>; fruitless: number }>();
  private readonly groups: Group[] = [];
  private readonly byOriginal = new Map<string, Landing>();
  private ungrouped = 0;

  private readonly absorbed = new Map<Stored<Acceptance>, Absorbed>();

  constructor(private readonly parts: TriageParts) {
    this.ledger = new Ledger(parts);
    this.investigator = new Investigator(parts);
  }

  get count(): number {
    return this.ledger.unresolved.length;
  }

  /** The minimized inputs of the findings so far that have a file. */
  get inputs(): Json[] {
    return this.ledger.unresolved.flatMap(({ saved, found }) =>
      saved && found.seen.input !== undefined ? [found.seen.input] : [],
    );
  }

  /** Counts a failing case. Returns a promise only if the case needs more than that. */
  consider(testCase: Case, seen: Judgement): Promise<void> | undefined {
    const { acceptance } = seen;
    if (acceptance) {
      const absorbed = this.absorbed.get(acceptance) ?? { acceptance, cases: 0, shrunk: 0 };
      this.absorbed.set(acceptance, absorbed);
      absorbed.cases++;
      return undefined;
    }
    const group = this.groupOf(seen);
    if (!group) {
      this.ungrouped++;
      return undefined;
    }
    const pick = group.sampler.offer(seen);
    const isHurried = (): boolean =>
      this.parts.monitor.signal.aborted || performance.now() > this.deadline.cases;
    // Each look at a hang costs a timeout, so one of a kind is enough.
    const isWorthIt =
      pick && (!group.home || (seen.kind !== "timeout" && seen.input !== undefined && !isHurried()));
    if (isWorthIt && this.ledger.hasRoomFor(seen.key))
      return this.lookInto(group, testCase, seen, pick === "striking");
    const home = (group.sampler.hasSeveralEndings && group.sampler.guess(seen)) || group.home;
    if (home) home.hits++;
    else group.uncounted++;
    return undefined;
  }

  close(): TriageResult {
    for (const { home, uncounted } of this.groups) if (home) home.hits += uncounted;
    const homeless = this.groups.filter(({ home, uncounted }) => !home && uncounted > 0);
    const { findings, absorbed, omitted } = this.ledger.close();
    return {
      findings,
      absorbed: [...this.absorbed.values(), ...absorbed],
      omitted: {
        findings: omitted.findings + homeless.length + Math.min(this.ungrouped, 1),
        cases: homeless.reduce((sum, { uncounted }) => sum + uncounted, omitted.cases + this.ungrouped),
      },
    };
  }

  private groupOf(seen: Judgement): Group | undefined {
    const isFull = this.groups.length >= MAX_GROUPS;
    const signature = this.signatures.get(seen.key) ?? { places: new Map<string, Group>(), fruitless: 0 };
    const { places, fruitless } = signature;
    let place = JSON.stringify(placeOf(seen.contrast?.difference.path ?? []));
    if (!places.has(place) && (isFull || fruitless >= MAX_FRUITLESS_PLACES || places.size >= MAX_PLACES))
      place = "elsewhere";
    let group = places.get(place);
    if (group || isFull) return group;
    group = { sampler: new Sampler(), uncounted: 0 };
    this.signatures.set(seen.key, signature);
    places.set(place, group);
    this.groups.push(group);
    return group;
  }

  private async lookInto(group: Group, testCase: Case, seen: Judgement, isStriking: boolean): Promise<void> {
    const original = seen.input === undefined ? undefined : idOfInput(seen.key, seen.input);
    let landing = original === undefined ? undefined : this.byOriginal.get(original);
    landing ??= await this.land(group, testCase, seen, isStriking);
    if (!landing) return;
    if (original !== undefined) this.byOriginal.set(original, landing);
    landing.hits++;
    landing.shrunk++;
    if (landing.isOnTrial && this.ledger.isProven(landing)) this.ledger.admit(landing);
    const minimized = landing.found.seen.input;
    if (landing.isOnTrial) group.sampler.lookAgain();
    else if (seen.input !== undefined && minimized !== undefined)
      group.sampler.learn(seen.input, minimized, landing);

    if (group.home && (!group.home.found.flaky || landing.found.flaky)) return;
    group.home = landing.within ?? landing;

    const signature = this.signatures.get(seen.key);
    if (signature && (landing.within || landing.shrunk > 1)) signature.fruitless++;
  }

  /** Undefined only for a lost process that an interrupt kept from being confirmed. */
  private async land(
    group: Group,
    testCase: Case,
    seen: Judgement,
    isStriking: boolean,
  ): Promise<Landing | undefined> {
    const { ledger, investigator } = this;
    // A further case of a confirmed group is confirmed only if it turns out to be a finding of its own.
    const isFirst = !group.home || group.home.found.flaky !== undefined;
    const draft = (found: Investigated): (() => void) =>
      ledger.draft({ ...found, cutShort: true, note: "The run ended before this case was shrunk." });
    let best: Investigated | undefined = seen.loss && isFirst ? undefined : asSeen(testCase, seen, true);
    let takeBack = best && isFirst ? draft(best) : undefined;
    let landing: Landing | undefined;
    try {
      const start = isFirst ? await investigator.confirm(testCase, seen) : asSeen(testCase, seen, false);
      if (isFirst) takeBack ??= draft(start);
      // Cut short by --time, an accepted difference would pass for a new one.
      const mayBeAccepted = this.parts.oracle.mayAccept(seen);
      const latest = mayBeAccepted ? Number.POSITIVE_INFINITY : this.deadline.shrinking;
      best = start.flaky ? start : await investigator.shrink(start, latest);
      group.sampler.record(best.evaluations, best.cutShort);
      landing = ledger.match(new Landing(best), isStriking);
      if (!landing && !best.flaky) best = await investigator.verify(testCase, start, best);
    } catch (error) {
      if (!(error instanceof Stopped)) {
        // The harness has broken the protocol, so what it showed may belong to another case.
        takeBack?.();
        throw error;
      }
    }
    if (!landing && best) {
      const own = new Landing(best);
      landing = ledger.match(own, isStriking) ?? own;
      if (landing === own && !own.within) ledger.admit(own);
    }
    takeBack?.();
    return landing;
  }
}
