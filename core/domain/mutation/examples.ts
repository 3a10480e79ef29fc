import type { Json } from "../../json/value.js";
import { drawWith } from "../drawing.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";
import { Reservoir } from "./reservoir.js";
import { roomAfter } from "./size.js";

const MAX_KEPT = 64;
const MAX_SIZE = 256;
const DRAWN_ONE_IN = 4;

/** The values that each field has held, in the samples and in inputs with new behaviour, for splicing. A declared field also gets new ones. */
export class Examples {
  private readonly found = new Map<Field, Reservoir<Json>>();
  private readonly notable = new Map<Field, Reservoir<Json>>();

  constructor(private readonly random: Random) {}

  /** Undefined if the field has held nothing. */
  draw(field: Field): Json | undefined {
    if (field.declared && this.random.oneIn(DRAWN_ONE_IN)) return drawWith(this.random, field.declared.draw);
    const kind = this.random.below(8);
    const kept = kind < 3 ? undefined : (kind < 6 ? this.found : this.notable).get(field);
    return this.random.pick(kept?.items ?? field.samples);
  }

  /** A notable input, which showed a new kind of result or a new keyword, lends its parts more often. */
  remember(field: Field, value: Json, isNotable: boolean): void {
    if (field.samples.length === 0 || roomAfter(value, MAX_SIZE) < 0) return;
    const byField = isNotable ? this.notable : this.found;
    const kept = byField.get(field) ?? new Reservoir<Json>(MAX_KEPT);
    byField.set(field, kept);
    kept.add(value, this.random);
  }
}
