import { mirrorsIn } from "../compare/mirrors.js";
import { jsonEqual } from "../json/equal.js";
import type { Json } from "../json/value.js";
import { CorpusError } from "../model/errors.js";
import { FORMAT_VERSION } from "../model/fields.js";
import type { Counterexample } from "../model/stored.js";
import { evidenceOf, storedOutcomes } from "../store/evidence.js";
import { idOfCase, idOfDraft, idOfInput } from "../store/names.js";
import type { Investigated } from "./failure.js";
import type { Learned, Triaged, TriageParts } from "./parts.js";

/** Keeps one function's counterexample files in step with its findings. A file of an earlier run is never touched. */
export class Ledger {
  private readonly functionName: string;
  /** The files that this run has written, by ID, and the IDs of those that are final. */
  private readonly ours = new Map<string, string>();
  private readonly finished = new Set<string>();
  private draftFile?: string;

  constructor(private readonly parts: TriageParts) {
    this.functionName = parts.executor.functionName;
  }

  /** Saves a case before it is shrunk, so that not even `kill -9` loses it. */
  draft(found: Investigated): void {
    this.dropDraft();
    const note = "The run ended before this case was shrunk.";
    const content = this.contentOf({ ...found, cutShort: true, note });
    try {
      const { file, written } = this.parts.counterexamples.save(idOfDraft(this.idOf(found)), content);
      if (written) this.draftFile = file;
    } catch (error) {
      // Saving the finished finding will fail too, and say why.
      if (!(error instanceof CorpusError)) throw error;
    }
  }

  dropDraft(): void {
    if (this.draftFile) this.remove(this.draftFile);
    this.draftFile = undefined;
  }

  /** Saves a minimized input before its condition is known, in place of its draft. */
  hold(found: Investigated): Triaged | undefined {
    const [id, content, { caseRepeats }] = [this.idOf(found), this.contentOf(found), found];
    const isNew = !this.twinOf(found);
    if (isNew) this.save(id, content);
    this.dropDraft();
    return isNew ? { id, file: null, status: "new", hits: 1, content, caseRepeats } : undefined;
  }

  finish(found: Investigated, similar: readonly Investigated[], learned: Learned): Omit<Triaged, "hits"> {
    const inputs = similar.flatMap(({ seen }) => (seen.input === undefined ? [] : [seen.input]));
    const content = this.contentOf(found, inputs, learned);
    const { caseRepeats } = found;
    const twin = this.twinOf(found);
    if (twin) return { id: twin.id, file: twin.file, status: "known", content, caseRepeats };
    const id = this.idOf(found);
    this.finished.add(id);
    return { id, file: this.save(id, content) ?? null, status: "new", content, caseRepeats };
  }

  /** Takes back the files of causes that were merged into others, or for which there is no room. */
  removeUnused(): void {
    this.dropDraft();
    for (const [id, file] of this.ours) if (!this.finished.has(id)) this.remove(file);
  }

  /** The file from an earlier run that holds this input: a counterexample, or the conformance case it became. */
  twinOf(found: Investigated): { id: string; file: string } | undefined {
    const { seed, conformance, counterexamples } = this.parts;
    const { input, kind } = found.seen;
    const id = this.idOf(found);
    const stored = counterexamples.of(this.functionName);
    if (input === undefined) {
      return stored.find(
        ({ content }) =>
          content.minimized_input === undefined && content.seed === seed && content.case === found.caseNumber,
      );
    }
    const equal = stored.filter(
      ({ content }) => content.minimized_input !== undefined && jsonEqual(content.minimized_input, input),
    );
    // Equal as JSON, 0 and -0.0 may still fail in different ways.
    return (
      equal.find((each) => each.id === id) ??
      equal.find(({ content }) => content.kind === kind) ??
      conformance.find(({ content }) => jsonEqual(content.input, input))
    );
  }

  /** The parts of a counterexample that its results decide. */
  evidenceOf({ seen }: Investigated): ReturnType<typeof evidenceOf> & Pick<Counterexample, "against"> {
    const { settings, oracle } = this.parts;
    const evidence = evidenceOf(seen, oracle.rules, settings.root);
    // A file is tied to the other revision only if that revision has a part in it.
    const mirrors = mirrorsIn(seen.comparison.signature, oracle.against);
    return {
      ...evidence,
      outcomes: evidence.outcomes.filter(({ implementation }) => !mirrors.has(implementation)),
      against: mirrors.size > 0 || seen.outcomes.length === 0 ? undefined : oracle.against,
    };
  }

  private save(id: string, content: Counterexample): string | undefined {
    const saved = this.attempt(() => this.parts.counterexamples.save(id, content, this.ours.has(id)));
    if (saved?.written) this.ours.set(id, saved.file);
    return saved?.file ?? this.ours.get(id);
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

  private contentOf(found: Investigated, similar: Json[] = [], learned: Learned = {}): Counterexample {
    const { seed, settings, isGiven } = this.parts;
    const { minimized_input, outcomes, against, ...evidence } = this.evidenceOf(found);
    return {
      schema_version: FORMAT_VERSION,
      function: this.functionName,
      seed: isGiven ? undefined : seed,
      case: found.caseNumber,
      original_input: found.original,
      minimized_input,
      call: found.call,
      outcomes,
      shrink_evaluations: found.evaluations,
      kind: found.flaky ? "flaky" : (found.seen.kind ?? "disagreement"),
      ...learned,
      outside: found.outside.length > 0 ? [...found.outside] : undefined,
      explored: (found.caseNumber === undefined && !isGiven) || undefined,
      shrink_cut_short: found.cutShort || undefined,
      free_fields: found.freeFields.length > 0 ? [...found.freeFields] : undefined,
      nearest_passing: found.nearestPassing,
      similar_inputs: similar.length > 0 ? similar : undefined,
      ...evidence,
      note: found.note,
      rerun_outcomes: found.flaky?.rerun && storedOutcomes(found.flaky.rerun.outcomes, settings.root),
      against,
    };
  }
}
