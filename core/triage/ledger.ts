import { mirrorsIn } from "../compare/mirrors.js";
import { canonicalText } from "../json/equal.js";
import type { Json } from "../json/value.js";
import { CorpusError } from "../model/errors.js";
import { FORMAT_VERSION } from "../model/fields.js";
import type { Acceptance, Counterexample, Stored } from "../model/stored.js";
import { idOfCase, idOfDraft, idOfInput } from "../store/names.js";
import { evidenceOf, storedOutcomes } from "./evidence.js";
import type { Investigated } from "./investigate.js";
import { type Likeness, likenessOf } from "./likeness.js";
import type { Triaged, TriageParts, TriageResult } from "./parts.js";

/** Where cases ended when they were shrunk. It is a finding of its own, or is `within` one. */
export class Landing {
  /** The cases counted here, and how many of them were shrunk. */
  hits = 0;
  shrunk = 0;
  within?: Landing;
  /** It differs from `within` by more than a tie, so a second case ending here makes it a finding. */
  isOnTrial = false;
  acceptance?: Stored<Acceptance>;
  /** 0 for a new signature, 1 for a new place in a known one, 2 for a new input at a known place. */
  rank = 0;
  saved?: { readonly id: string; readonly file: string | null; readonly isOurs: boolean };
  readonly text: string;
  readonly key: string;
  readonly group: string;
  readonly likeness?: Likeness;

  constructor(public found: Investigated) {
    const { seen, original, flaky, place } = found;
    this.text = seen.input === undefined ? "" : canonicalText(seen.input);
    this.key = (flaky ? "flaky " : "") + seen.key;
    this.group = this.key + (flaky ? "" : JSON.stringify(place));
    if (!flaky && original !== undefined && seen.input !== undefined)
      this.likeness = likenessOf(original, seen.input, seen);
  }
}

/** One function's findings in this run, kept in step with their files. */
export class Ledger {
  private readonly landings: Landing[] = [];

  private readonly functionName: string;

  constructor(private readonly parts: TriageParts) {
    this.functionName = parts.executor.functionName;
  }

  /** The findings that fail the run, those that most deserve a file first. */
  get unresolved(): Landing[] {
    return this.landings
      .filter(({ within, acceptance }) => !within && !acceptance)
      .sort((a, b) => a.rank - b.rank);
  }

  /** Whether a case with this key is worth shrinking, given the findings that `max_findings` has room for. */
  hasRoomFor(key: string): boolean {
    const { unresolved } = this;
    const { maxFindings } = this.parts.settings;
    if (this.landings.some((landing) => landing.key === key)) return unresolved.length < 3 * maxFindings;
    return unresolved.filter(({ rank }) => rank === 0).length < maxFindings;
  }

  /** The landing that a shrunk case belongs to, unless it is a finding of its own. */
  match(landing: Landing, isStriking: boolean): Landing | undefined {
    const same = this.landings.find((other) =>
      landing.text ? other.text === landing.text : other.key === landing.key,
    );
    if (same) return same;
    const { likeness } = landing;
    const peers = this.landings.filter(({ group }) => group === landing.group);
    const tied = peers.find(
      (other) =>
        !likeness || other.likeness?.tie === likeness.tie || other.likeness?.choice === likeness.choice,
    );
    const alike = isStriking ? undefined : peers.find((other) => other.likeness?.shape === likeness?.shape);
    // A shrink that was cut short says nothing about where it would have ended.
    const near =
      tied ?? alike ?? (landing.found.cutShort || this.isScattered(landing) ? peers[0] : undefined);
    if (!near) return undefined;
    landing.within = near.within ?? near;
    landing.isOnTrial = !tied && !landing.found.cutShort;
    this.landings.push(landing);
    return landing;
  }

  /** Whether enough cases have ended on a landing for it to be more than a shrink that got stuck. */
  isProven(landing: Landing): boolean {
    return landing.shrunk >= (this.isScattered(landing) ? 3 : 2);
  }

  // A bug that hangs on a hash or a large modulus gives the shrinker no slope, and each case ends elsewhere.
  private isScattered({ group }: Landing): boolean {
    const peers = this.landings.filter((other) => other.group === group);
    return peers.filter(({ shrunk }) => shrunk === 1).length >= Math.max(2, 0.75 * peers.length);
  }

  /** Makes a landing a finding of its own, and saves it if there is room. */
  admit(landing: Landing): void {
    const others = this.landings.filter((other) => other !== landing && !other.within);
    landing.within = undefined;
    landing.isOnTrial = false;
    landing.rank = others.some(({ group }) => group === landing.group)
      ? 2
      : Number(others.some(({ key }) => key === landing.key));
    landing.acceptance = this.acceptanceOf(landing);
    if (!this.landings.includes(landing)) this.landings.push(landing);

    const { unresolved } = this;
    const { maxFindings } = this.parts.settings;
    for (const kept of unresolved.slice(0, maxFindings)) kept.saved ??= this.save(kept);
    for (const displaced of unresolved.slice(maxFindings)) {
      const { file, isOurs } = displaced.saved ?? {};
      if (file && isOurs) this.remove(file);
      displaced.saved = undefined;
    }
  }

  /** Saves a case before it is shrunk, so that not even `kill -9` loses it. Returns the way to take it back. */
  draft(found: Investigated): () => void {
    try {
      const { file, written } = this.parts.counterexamples.save(
        idOfDraft(this.idOf(found)),
        this.contentOf(found, []),
      );
      return () => written && this.remove(file);
    } catch (error) {
      // Saving the finished finding will fail too, and say why.
      if (error instanceof CorpusError) return () => undefined;
      throw error;
    }
  }

  close(): TriageResult {
    for (const landing of this.landings.filter(({ within }) => within)) {
      landing.acceptance = this.acceptanceOf(landing);
      // An acceptance covers the inputs that it names, and none that is merely like them.
      if (!landing.acceptance && landing.within?.acceptance) this.admit(landing);
    }
    const absorbed = this.landings.flatMap(({ acceptance, hits, shrunk }) =>
      acceptance ? [{ acceptance, cases: hits, shrunk }] : [],
    );
    const findings: Triaged[] = [];
    const omitted = { findings: 0, cases: 0 };
    for (const landing of this.landings.filter(({ within, acceptance }) => !within && !acceptance)) {
      const similar = this.landings.filter(({ within, acceptance }) => within === landing && !acceptance);
      const hits = similar.reduce((sum, other) => sum + other.hits, landing.hits);
      if (!landing.saved) {
        omitted.findings++;
        omitted.cases += hits;
        continue;
      }
      const { id, file, isOurs } = landing.saved;
      const inputs = similar.flatMap(({ found }) =>
        found.seen.input === undefined || found.cutShort || found.flaky ? [] : [found.seen.input],
      );
      const content = this.contentOf(landing.found, inputs);
      if (isOurs && inputs.length > 0) this.attempt(() => this.parts.counterexamples.save(id, content, true));
      const status = this.storedTwin(landing) ? "known" : "new";
      findings.push({ id, file, status, hits, content, caseRepeats: landing.found.caseRepeats });
    }
    return { findings, absorbed, omitted };
  }

  private acceptanceOf({ found }: Landing): Stored<Acceptance> | undefined {
    return found.flaky ? undefined : this.parts.oracle.judge(found.seen, true)?.acceptance;
  }

  /** The file from an earlier run that holds this input: a counterexample, or the conformance case it became. */
  private storedTwin({ text, found }: Landing): { id: string; file: string } | undefined {
    const { seed, conformance } = this.parts;
    const counterexamples = this.parts.counterexamples
      .of(this.functionName)
      .filter(({ content }) =>
        content.minimized_input === undefined
          ? text === "" && content.seed === seed && content.case === found.caseNumber
          : canonicalText(content.minimized_input) === text,
      );
    const id = this.idOf(found);
    return (
      counterexamples.find((stored) => stored.id === id) ??
      counterexamples[0] ??
      conformance.find(({ content }) => canonicalText(content.input) === text)
    );
  }

  private save(landing: Landing): Landing["saved"] {
    const twin = this.storedTwin(landing);
    if (twin) return { id: twin.id, file: twin.file, isOurs: false };
    const id = this.idOf(landing.found);
    const saved = this.attempt(() => this.parts.counterexamples.save(id, this.contentOf(landing.found, [])));
    return { id, file: saved?.file ?? null, isOurs: saved?.written ?? false };
  }

  private remove(file: string): void {
    this.attempt(() => this.parts.counterexamples.remove(file));
  }

  // The finding still fails the run and is printed whole, so a disk's trouble is a warning beside it.
  private attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      this.parts.monitor.warn(error.message);
      return undefined;
    }
  }

  private idOf({ seen, caseNumber }: Investigated): string {
    return seen.input === undefined
      ? idOfCase(this.functionName, this.parts.seed, caseNumber ?? 0)
      : idOfInput(this.functionName, seen.input);
  }

  private contentOf(found: Investigated, similar: Json[]): Counterexample {
    const { seed, settings, oracle } = this.parts;
    const { minimized_input, outcomes, ...evidence } = evidenceOf(found.seen, oracle.rules, settings.root);
    // A file is tied to the other revision only if that revision has a part in it.
    const mirrors = mirrorsIn(found.seen.comparison.signature, oracle.against);
    return {
      schema_version: FORMAT_VERSION,
      function: this.functionName,
      seed,
      case: found.caseNumber,
      original_input: found.original,
      minimized_input,
      outcomes: outcomes.filter(({ implementation }) => !mirrors.has(implementation)),
      shrink_evaluations: found.evaluations,
      kind: found.flaky ? "flaky" : (found.seen.kind ?? "disagreement"),
      explored: found.caseNumber === undefined || undefined,
      shrink_cut_short: found.cutShort || undefined,
      free_fields: found.freeFields.length > 0 ? [...found.freeFields] : undefined,
      similar_inputs: similar.length > 0 ? similar : undefined,
      ...evidence,
      note: found.note,
      rerun_outcomes: found.flaky?.rerun && storedOutcomes(found.flaky.rerun.outcomes, settings.root),
      against: mirrors.size > 0 || outcomes.length === 0 ? undefined : oracle.against,
    };
  }
}
