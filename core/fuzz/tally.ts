import { createHash } from "node:crypto";
import type { Judgement } from "../compare/oracle.js";
import { sameIds } from "../compare/signature-keys.js";
import type { Signature, SignatureGroup } from "../model/fields.js";
import type { FunctionReport } from "../model/report.js";
import { Absorption } from "./absorption.js";
import { Vacuity } from "./vacuity.js";

// Implementation IDs and error kinds come from a harness, so whatever is kept by them is bounded.
const MAX_PARTITIONS = 1000;
const MAX_UNDOCUMENTED = 10;

interface Partition {
  readonly groups: readonly (readonly string[])[];
  count: number;
}

/** Counts one function's cases, in memory that does not grow with them. */
export class Tally {
  cases = 0;
  invalid = 0;
  /** The invalid cases that `assume` made so, and those of them on which it failed rather than was false. */
  excluded = 0;
  unevaluated = 0;
  compared = 0;
  disagreed = 0;
  skipped = 0;
  /** How many inputs `noteInput` was given, and the different ones among them. */
  inputsNoted = 0;
  readonly distinct = new Set<string>();
  readonly undocumented = new Set<string>();
  readonly absorption = new Absorption();
  readonly vacuity = new Vacuity();
  private readonly shares = { ok: 0, error: 0, mixed: 0, sampled: false };
  private readonly partitions = new Map<string, Partition>();
  private lastUnanimous?: { readonly implementations: readonly string[]; readonly partition: Partition };
  private lastSplit?: Partition;

  addInvalid(count: number = 1): void {
    this.cases += count;
    this.invalid += count;
  }

  noteExcluded(assumed: boolean | undefined): void {
    this.excluded++;
    if (assumed === undefined) this.unevaluated++;
  }

  /** Cases that a sweep ran and did not show. */
  addUnseen(implementations: readonly string[], valid: number, invalid: number): void {
    this.addInvalid(invalid);
    this.addAgreeing(implementations, valid);
    this.shares.sampled ||= valid > 0;
  }

  /** `fair` is false for a case that a sweep picked out, which would skew the shares. */
  add(judgement: Judgement, fair: boolean): void {
    this.noteUndocumented(judgement);
    const { unanimous } = judgement;
    if (unanimous) {
      this.addAgreeing(unanimous.implementations, 1);
      if (fair) this.shares[unanimous.errorText === undefined ? "ok" : "error"]++;
      return;
    }
    const { comparison, outcomes, kind } = judgement;
    this.cases++;
    this.skipped += outcomes.length - comparison.compared;
    if (comparison.compared >= 2) this.compared++;
    if (kind) this.disagreed++;
    this.partitionFor(comparison.signature).count++;
    const { signature } = comparison;
    const first = signature[0];
    const isUniform = first && first.type !== "crash" && signature.every(({ type }) => type === first.type);
    if (fair) this.shares[isUniform ? (first.type as "ok" | "error") : "mixed"]++;
  }

  /** True if the input has not come before. */
  noteInput(text: string): boolean {
    const before = this.distinct.size;
    this.inputsNoted++;
    return this.distinct.add(createHash("sha1").update(text).digest("base64")).size > before;
  }

  /** Whether a sweep ran cases that it did not show. */
  get isSampled(): boolean {
    return this.shares.sampled;
  }

  get implementations(): string[] {
    return [...new Set([...this.partitions.values()].flatMap(({ groups }) => groups.flat()))].sort();
  }

  toReport(name: string, protocol: FunctionReport["protocol"]): FunctionReport {
    const { cases, invalid, compared, disagreed, skipped, shares, implementations } = this;
    const pairs = new Map<string, FunctionReport["pairs"][number]>();
    for (const { groups, count } of this.partitions.values()) {
      const all = groups.flatMap((group, index) => group.map((id) => ({ id, index })));
      for (const a of all) {
        for (const b of all.filter(({ id }) => id > a.id)) {
          const key = `${a.id}\0${b.id}`;
          const pair = pairs.get(key) ?? { a: a.id, b: b.id, compared: 0, agreed: 0 };
          pair.compared += count;
          if (a.index === b.index) pair.agreed += count;
          pairs.set(key, pair);
        }
      }
    }
    const sorted = [...pairs.keys()].sort().map((key) => pairs.get(key) as FunctionReport["pairs"][number]);
    return {
      name,
      cases,
      invalid,
      compared,
      disagreed,
      skipped,
      refused: this.vacuity.stopped || undefined,
      protocol,
      shares,
      implementations,
      pairs: sorted,
      omitted: { findings: 0, cases: 0 },
      unexplained: 0,
    };
  }

  private addAgreeing(implementations: readonly string[], count: number): void {
    if (this.lastUnanimous?.implementations !== implementations) {
      this.lastUnanimous = { implementations, partition: this.partitionOf([implementations]) };
    }
    this.lastUnanimous.partition.count += count;
    this.cases += count;
    if (implementations.length >= 2) this.compared += count;
  }

  /** Mostly the last one again, which is found without writing its key. */
  private partitionFor(signature: Signature): Partition {
    const last = this.lastSplit;
    const isLast = (group: SignatureGroup, i: number): boolean =>
      sameIds(group.implementations, last?.groups[i] ?? []);
    if (last?.groups.length === signature.length && signature.every(isLast)) return last;
    this.lastSplit = this.partitionOf(signature.map(({ implementations }) => implementations));
    return this.lastSplit;
  }

  private partitionOf(groups: Partition["groups"]): Partition {
    const key = JSON.stringify(groups);
    let partition = this.partitions.get(key);
    if (!partition) {
      partition = { groups: JSON.parse(key), count: 0 };
      if (this.partitions.size < MAX_PARTITIONS) this.partitions.set(key, partition);
    }
    return partition;
  }

  noteUndocumented({ undocumented }: Judgement): void {
    for (const kind of undocumented)
      if (this.undocumented.size < MAX_UNDOCUMENTED) this.undocumented.add(kind);
  }
}
