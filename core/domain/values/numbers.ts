/**
 * Numbers are drawn in two steps: a candidate that knows nothing of the limits, then the nearest value that
 * meets them. So integers, floats and decimals share their edges, and can echo each other within an input.
 */
import type { Drawing } from "../drawing.js";
import {
  add,
  brokenLimit,
  divide,
  type Fixed,
  type Limits,
  leastCommonMultiple,
  negate,
  printFixed,
  tenTo,
  times,
  whole,
} from "./exact.js";

/** A number's text. Undefined when this attempt found none. */
export type NumberDrawer = (drawing: Drawing) => string | undefined;

/** The sizes of units of time, angle and storage, at which code changes its course. */
const UNITS = [
  7, 12, 24, 28, 30, 31, 52, 60, 90, 100, 180, 255, 360, 365, 366, 400, 1000, 1024, 3600, 86_400,
];
const WIDTHS = [31n, 32n, 53n, 63n, 64n, 127n, 128n];
const FRACTIONS = [5, 5, 25, 75, 125, 99, 95, 999].map((units) => ({
  units: BigInt(units),
  places: String(units).length,
}));
const FAR_FLOATS = [
  ..."NaN NaN Infinity Infinity -Infinity -0.0 5e-324 2.2250738585072014e-308 1e-7 1e-9 1e-12".split(" "),
  ..."1.7976931348623157e+308 -1.7976931348623157e+308 3.4028235e+38 1e+16 1e+21 1e+100".split(" "),
  ..."2.220446049250313e-16 0.30000000000000004 0.49999999999999994 0.9999999999999999".split(" "),
];

function ordinary(drawing: Drawing, fractional: boolean): Fixed {
  const { random } = drawing;
  const scale = random.oneIn(3) ? random.pick([3, 10, 10, 30, 100, 1000, 10_000, 1_000_000]) : drawing.scale;
  let units = 1 + random.below(scale);
  if (units > 10 && random.oneIn(4))
    units -= units % (units > 200 ? random.pick([50, 100]) : random.pick([5, 10]));
  if (!fractional || random.oneIn(4)) return whole(units);
  // Below 1 are rates and shares.
  const base = whole(random.oneIn(5) ? 0 : units - 1);
  if (random.oneIn(5)) return add(base, random.pick(FRACTIONS));
  const places = random.pick([1, 1, 2, 2, 2, 2, 3, 4]);
  return add(base, { units: BigInt(random.below(10 ** places)), places });
}

function edge(drawing: Drawing, fractional: boolean): Fixed {
  const { random } = drawing;
  if (drawing.extreme && random.oneIn(2)) {
    const huge = random.oneIn(4) ? tenTo(7 + random.below(16)) : 2n ** random.pick(WIDTHS);
    return nudge(drawing, whole(huge), fractional);
  }
  switch (random.below(fractional ? 8 : 5)) {
    case 0:
    case 1:
      return whole(random.pick([0, 0, 0, 1, 1, -1, 2]));
    case 2:
      return nudge(drawing, whole(2 ** (1 + random.below(20))), fractional);
    case 3:
      return nudge(drawing, whole(tenTo(1 + random.below(6))), fractional);
    case 4:
      return nudge(
        drawing,
        whole(random.pick(UNITS) * (random.oneIn(3) ? 1 + random.below(5) : 1)),
        fractional,
      );
    case 5:
      return { units: 1n, places: 1 + random.below(6) };
    default: {
      // Halfway between two values that it could be rounded to.
      const places = random.pick([1, 1, 2, 3, 3, 4]);
      return { units: BigInt(random.below(drawing.scale * 10 ** (places - 1))) * 10n + 5n, places };
    }
  }
}

/** The number itself half of the time, and otherwise a neighbour. */
function nudge({ random }: Drawing, number: Fixed, fractional: boolean): Fixed {
  if (random.oneIn(2)) return number;
  const places = fractional ? random.pick([0, 1, 2, 2, 3]) : 0;
  return add(number, { units: random.oneIn(2) ? 1n : -1n, places });
}

function related(drawing: Drawing, earlier: Fixed, fractional: boolean): Fixed {
  const { random } = drawing;
  const other = drawing.constant("numbers") ?? drawing.recall<Fixed>("number") ?? earlier;
  switch (random.below(10)) {
    case 0:
    case 4:
      return add(earlier, other);
    case 1:
      return add(earlier, negate(other));
    case 2:
      return times(earlier, whole(2 + random.below(4)));
    case 3:
      return random.oneIn(2) && drawing.signed ? negate(earlier) : times(earlier, { units: 5n, places: 1 });
    default:
      return nudge(drawing, earlier, fractional);
  }
}

function candidate(drawing: Drawing, fractional: boolean): Fixed {
  const { random } = drawing;
  if (drawing.neutral && random.oneIn(2)) return whole(random.oneIn(3) ? 0 : 1);
  const earlier = drawing.echo<Fixed>("number");
  if (earlier) return related(drawing, earlier, fractional);
  const constant = drawing.constant("numbers");
  if (constant) return (random.oneIn(4) ? related : nudge)(drawing, constant, fractional);
  const number = drawing.wantsEdge() ? edge(drawing, fractional) : ordinary(drawing, fractional);
  return drawing.signed && random.oneIn(3) ? negate(number) : number;
}

/** The multiples of `step` within the bounds, as the first and last multiplier. An open end is undefined. */
interface Grid {
  readonly step: Fixed;
  readonly first: bigint | undefined;
  readonly last: bigint | undefined;
}

function gridOf({ lower, upper }: Limits, step: Fixed): Grid | undefined {
  let first: bigint | undefined;
  let last: bigint | undefined;
  for (const { value, exclusive } of lower) {
    const { quotient, exact } = divide(value, step);
    const at = exact && !exclusive ? quotient : quotient + 1n;
    if (first === undefined || at > first) first = at;
  }
  for (const { value, exclusive } of upper) {
    const { quotient, exact } = divide(value, step);
    const at = exact && exclusive ? quotient - 1n : quotient;
    if (last === undefined || at < last) last = at;
  }
  return first !== undefined && last !== undefined && first > last ? undefined : { step, first, last };
}

/** Wider than this, a range stands for a machine type, and a uniform value in it is no ordinary one. */
const WIDEST_ORDINARY = 10_000_000n;

function multiplier(drawing: Drawing, { step, first, last }: Grid, wanted: Fixed): bigint {
  const { random } = drawing;
  const count = first !== undefined && last !== undefined ? last - first + 1n : undefined;
  const inside = (at: bigint): boolean =>
    (first === undefined || at >= first) && (last === undefined || at <= last);
  const end = random.oneIn(2) ? (first ?? last) : (last ?? first);
  if (end !== undefined && random.oneIn(2) && drawing.wantsEdge()) {
    const at = end + (random.oneIn(3) ? (end === first ? 1n : -1n) : 0n);
    return inside(at) ? at : end;
  }
  const at = divide(wanted, step).quotient;
  if (first !== undefined && count !== undefined) {
    const usual = drawing.extreme || count * step.units <= WIDEST_ORDINARY * tenTo(step.places);
    if (!inside(at) && inside(-at) && !usual) return -at;
    if (!inside(at) || (usual && random.oneIn(4)))
      return first + ((count * BigInt(random.below(2 ** 32))) >> 32n);
  }
  if (inside(at)) return at;
  if (inside(-at)) return -at;
  const distance = at < 0n ? -at : at;
  return first === undefined ? (last as bigint) - distance : first + distance;
}

/** Draws within the limits. With no step among them, a value has as many places as its candidate. */
function fixedDrawer(limits: Limits): (drawing: Drawing) => Fixed | undefined {
  const step = limits.steps.length > 0 ? limits.steps.reduce(leastCommonMultiple) : undefined;
  const bounds = [...limits.lower, ...limits.upper];
  const finest = Math.max(0, ...bounds.map(({ value }) => value.places)) + 2;
  const grids = new Map<number, Grid | undefined>();
  const gridAt = (places: number): Grid | undefined => {
    if (!grids.has(places)) grids.set(places, gridOf(limits, step ?? { units: 1n, places }));
    return grids.get(places);
  };
  return (drawing) => {
    const wanted = candidate(drawing, step === undefined || step.places > 0);
    // A bound may have more places than the candidate, and a narrow range has few values at the candidate's.
    const fine = bounds.length > 0 && drawing.random.oneIn(4);
    const grid = step ? gridAt(0) : (gridAt(Math.max(wanted.places, fine ? finest : 0)) ?? gridAt(finest));
    return grid && drawing.remember("number", times(whole(multiplier(drawing, grid, wanted)), grid.step));
  };
}

export function integerDrawer(limits: Limits): NumberDrawer {
  const draw = fixedDrawer({ ...limits, steps: [...limits.steps, whole(1)] });
  return (drawing) => {
    const number = draw(drawing);
    return number && printFixed(number);
  };
}

/** Without an exponent. Zeros at the end are sometimes kept, since a decimal type remembers them. */
export function decimalDrawer(limits: Limits): NumberDrawer {
  const draw = fixedDrawer(limits);
  return (drawing) => {
    const number = draw(drawing);
    if (!number) return undefined;
    const cents = limits.steps.length === 0 && number.places < 2 && drawing.random.oneIn(3);
    return printFixed(cents ? add(number, { units: 0n, places: 2 }) : number);
  };
}

const BITS = new DataView(new ArrayBuffer(8));

function adjacentFloat(number: number, up: boolean): number {
  if (number === 0) return up ? Number.MIN_VALUE : -Number.MIN_VALUE;
  BITS.setFloat64(0, number);
  BITS.setBigUint64(0, BITS.getBigUint64(0) + (up === number > 0 ? 1n : -1n));
  return BITS.getFloat64(0);
}

/** With `float`, it is always spelled as one and may be NaN or infinite. Otherwise it is any JSON number. */
export function realDrawer(limits: Limits, float: boolean): NumberDrawer {
  const draw = fixedDrawer(limits);
  const spell = (text: string): string => (float && /^-?\d+$/.test(text) ? `${text}.0` : text);
  return (drawing) => {
    const { random, extreme } = drawing;
    const number = draw(drawing);
    if (!number) return undefined;
    const plain = printFixed(number);
    const rounded = Number(plain);
    let odd: string | undefined;
    if (extreme && random.oneIn(4)) odd = random.pick(FAR_FLOATS);
    else if (random.oneIn(12) && drawing.wantsEdge()) odd = String(adjacentFloat(rounded, random.oneIn(2)));
    else if (random.oneIn(16)) odd = String(rounded * random.fraction());
    else if (rounded === 0 && drawing.signed && random.oneIn(4)) odd = "-0.0";
    if (odd && (float || Number.isFinite(Number(odd))) && !brokenLimit(odd, limits, float)) return spell(odd);
    const short = float ? String(rounded) : number.places > 0 ? plain.replace(/\.?0+$/, "") : plain;
    return spell(brokenLimit(short, limits) ? plain : short);
  };
}
