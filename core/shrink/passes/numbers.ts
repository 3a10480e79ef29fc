import { isFloat, isNumber, spellFloat, spellLike, wholeOf } from "../../domain/numbers.js";
import { type Decimal, decimalOf } from "../../json/decimal.js";
import { type Json, JsonNumber } from "../../json/value.js";
import type { Search } from "../search.js";
import type { Edit, Site } from "../site.js";
import { changeInBulk } from "./chunks.js";
import { type Accept, abs, gcd, kinOf, lowerInteger, lowerIrregularInteger } from "./integers.js";

/** More significant digits than this mean nothing to a 64-bit float. */
const PRECISION = 17;
const LARGEST_FLOAT = "1.7976931348623157e308";

const isNonZero = (value: Json): boolean => isNumber(value) && value.text !== "0" && value.text !== "0.0";

/** One number, or several equal ones that change together. */
class NumberEditor {
  constructor(
    private readonly search: Search,
    private readonly sites: readonly Site[],
  ) {}

  get value(): JsonNumber {
    return this.sites[0]?.value as JsonNumber;
  }

  set(next: JsonNumber, edit?: string): Promise<boolean> {
    const edits = this.sites.map((site): Edit => [site, next]);
    return this.search.keeps(edits, edit && `${edit} ${this.sites[0]?.field}`);
  }

  async setFirstOf(texts: readonly string[]): Promise<boolean> {
    for (const text of texts) if (await this.set(new JsonNumber(text))) return true;
    return false;
  }

  /** Tries magnitudes of a whole number, with the given sign. */
  magnitudes(negative: boolean): Accept {
    return async (n) => {
      const period = gcd(this.period, abs(abs(wholeOf(this.value) ?? n) - n));
      if (!(await this.set(spellLike(this.value, negative ? -n : n), n === 0n ? "zero" : undefined)))
        return false;
      this.search.notes.set(this.periodNote, String(period));
      return true;
    };
  }

  /** The greatest common divisor of the steps that led to this value; zero if there were none. */
  get period(): bigint {
    return BigInt(this.search.notes.get(this.periodNote) ?? 0);
  }

  private get periodNote(): string {
    return `period ${this.sites[0]?.field} ${this.value.text}`;
  }

  setDecimal(negative: boolean, digits: bigint, exponent: bigint): Promise<boolean> {
    if (isFloat(this.value)) return this.set(spellFloat(negative, digits, exponent));
    const zeros = digits === 0n ? "" : "0".repeat(Number(exponent));
    return this.set(new JsonNumber(`${negative && digits > 0n ? "-" : ""}${digits}${zeros}`));
  }
}

/** Lowers the number that all of `sites` hold. */
export async function lowerNumber(
  search: Search,
  sites: readonly Site[],
  roughly: boolean = false,
): Promise<void> {
  const editor = new NumberEditor(search, sites);

  if (wholeOf(editor.value) === undefined) await lowerDecimal(editor);
  const n = wholeOf(editor.value);
  if (n === undefined || (await editor.magnitudes(false)(0n))) return;
  const negative = n < 0n && !(await editor.set(spellLike(editor.value, -n), "positive"));
  await lowerInteger(abs(n), editor.magnitudes(negative), roughly);
}

async function lowerDecimal(editor: NumberEditor): Promise<void> {
  const sign = editor.value.text.startsWith("-") ? "-" : "";
  if (
    await editor.setFirstOf(isFloat(editor.value) ? ["0.0", "1.0", `${sign}1.0`, `${sign}0.0`] : ["0", "1"])
  )
    return;
  if (sign) await editor.set(new JsonNumber(editor.value.text.slice(1)), "positive");
  if (!decimalOf(editor.value)) {
    await editor.setFirstOf(["-1.0", "0.5", LARGEST_FLOAT, `-${LARGEST_FLOAT}`, "Infinity", "-Infinity"]);
  }
  for (const step of [dropDecimals, dropDigits, lowerExponent, lowerWholePart, lowerDigits]) {
    const decimal = decimalOf(editor.value);
    if (!decimal?.digits || wholeOf(editor.value) !== undefined) return;
    await step(editor, decimal);
  }
}

/** Keeps the first `count` digits, rounding either way. */
async function round(
  editor: NumberEditor,
  { negative, digits, exponent }: Decimal,
  count: number,
): Promise<boolean> {
  const kept = BigInt(digits.slice(0, count));
  const scale = exponent + BigInt(digits.length - count);
  return (await editor.setDecimal(negative, kept, scale)) || editor.setDecimal(negative, kept + 1n, scale);
}

async function dropDecimals(editor: NumberEditor, decimal: Decimal): Promise<void> {
  if (decimal.exponent >= 0n) return;
  const whole = decimal.digits.length + Number(decimal.exponent);
  if (whole > 0 && whole <= PRECISION && (await round(editor, decimal, whole))) return;
  const sign = decimal.negative ? "-" : "";
  await editor.setFirstOf([`${sign}0.1`, `${sign}0.5`]);
}

async function dropDigits(editor: NumberEditor, decimal: Decimal): Promise<void> {
  const { length } = decimal.digits;
  // Rounding a fraction's whole part is for a later step: it would undo this one's bisection.
  const least = decimal.exponent < 0n ? Math.max(0, length + Number(decimal.exponent)) : 0;
  const most = Math.min(length, 4 * PRECISION);
  if (most - least < 2) return;
  await lowerInteger(BigInt(most - least - 1), (extra) => round(editor, decimal, least + 1 + Number(extra)));
}

async function lowerExponent(editor: NumberEditor, { negative, digits, exponent }: Decimal): Promise<void> {
  if (digits.length > 4 * PRECISION) return;
  const sign = exponent < 0n ? -1n : 1n;
  if (digits !== "1") {
    const power = exponent + BigInt(digits.length - 1);
    if (await editor.setDecimal(negative, 1n, power))
      return lowerExponent(editor, decimalOf(editor.value) as Decimal);
  }
  await lowerInteger(abs(exponent), (e) => editor.setDecimal(negative, BigInt(digits), sign * e));
}

async function lowerWholePart(editor: NumberEditor, { negative, digits, exponent }: Decimal): Promise<void> {
  if (exponent >= 0n || -exponent >= digits.length || digits.length > 4 * PRECISION) return;
  const unit = 10n ** -exponent;
  const fraction = BigInt(digits) % unit;
  await lowerInteger(BigInt(digits) / unit, (n) =>
    editor.setDecimal(negative, n * unit + fraction, exponent),
  );
}

async function lowerDigits(editor: NumberEditor, { negative, digits, exponent }: Decimal): Promise<void> {
  if (digits.length > PRECISION) return;
  const padding = exponent > 0n ? BigInt(Math.min(PRECISION - digits.length, Number(exponent))) : 0n;
  const start = BigInt(digits) * 10n ** padding;
  const accept: Accept = (n) => editor.setDecimal(negative, n, exponent - padding);
  // The last of 17 digits may not reach the harness, so a step there says nothing about a limit.
  if (padding > 2n && !(await accept(start - 100n))) return;
  await lowerInteger(padding > 2n ? start - 100n : start, accept);
}

const isLarge = (value: Json): boolean => abs(wholeOf(value) ?? 0n) > 256n;

/** Large numbers often hold each other up, and then an exact boundary for one is dear and soon outdated. */
export function lowerNumbersRoughly(search: Search): Promise<void> {
  const several = search.outermost().filter((site) => isLarge(site.value)).length > 1;
  return search.visit(isNonZero, (site) => lowerNumber(search, [site], several && isLarge(site.value)));
}

export function lowerNumbers(search: Search): Promise<void> {
  return search.visit(isNonZero, (site) => lowerNumber(search, [site]));
}

/** Looks again from below, and at the other sign, for a number that the plain search left. */
async function lowerStuckNumber(search: Search, site: Site): Promise<void> {
  const editor = new NumberEditor(search, [site]);
  const n = wholeOf(editor.value);
  if (n !== undefined) {
    const accept = editor.magnitudes(n < 0n);
    const kin = (m: bigint): Edit[][] =>
      kinOf(m, abs(n)).map((k) => [[site, spellLike(editor.value, n < 0n ? -k : k)]]);
    // A number that has moved before is known to be one of many.
    const warily: Accept = (m) =>
      editor.period > 0n
        ? accept(m)
        : search.leap(
            () => kin(m),
            () => accept(m),
          );
    return lowerIrregularInteger(abs(n), warily, editor.period);
  }
  const decimal = decimalOf(editor.value);
  if (!decimal || decimal.exponent >= 0n || decimal.digits.length > PRECISION) return;
  const { negative, digits, exponent } = decimal;
  await lowerIrregularInteger(BigInt(digits), (m) => editor.setDecimal(negative, m, exponent));
}

export function lowerStuckNumbers(search: Search): Promise<void> {
  return search.visit(isNonZero, (site) => lowerStuckNumber(search, site));
}

/** A number may get nearer zero on the other side of it. */
export async function flipSigns(search: Search): Promise<void> {
  const wholes = search.outermost().filter((site) => wholeOf(site.value));
  const opposite = (site: Site): Edit => [site, spellLike(site.value, -(wholeOf(site.value) ?? 0n))];
  if (wholes.length > 1 && (await search.keeps(wholes.map(opposite)))) return;
  await search.visit(isNonZero, async (site) => {
    const n = wholeOf(site.value) ?? 0n;
    const editor = new NumberEditor(search, [site]);
    const flip: Accept = (m) =>
      editor.set(spellLike(site.value, n < 0n ? m : -m), n < 0n ? "positive" : "negative");
    if (abs(n) < 2n || (await flip(1n))) return;
    if (abs(n) > 2n && (await flip(abs(n) - 1n))) await lowerInteger(abs(n) - 1n, flip);
  });
}

function zeroes(sites: readonly Site[]): Edit[] {
  const [integer, float] = [new JsonNumber("0"), new JsonNumber("0.0")];
  return sites.map((site) => [site, isFloat(site.value) ? float : integer]);
}

/** A bold first guess. When it works, equal items make most later cuts the same candidate. */
export async function zeroAllNumbers(search: Search): Promise<void> {
  // A value too large to survey is cheaper to cut down first.
  const numbers = search.outermost().filter((site) => isNumber(site.value));
  if (numbers.length > 2 && numbers.length < 1000) await search.keeps(zeroes(numbers));
}

export async function zeroManyNumbers(search: Search): Promise<void> {
  const sites = [...search.sites(isNonZero)];
  if (sites.length >= 8) await changeInBulk(sites, (some) => search.keeps(zeroes(some)), 3);
}

/** Last of all, `3.0` becomes `3` wherever the harness takes it for the same, unless a float is declared. */
export async function dropPoints(search: Search): Promise<void> {
  const sites = [...search.sites((value) => isFloat(value) && wholeOf(value) !== undefined)].filter(
    ({ declared }) => !declared?.floats,
  );
  const plain = (site: Site): Edit => [site, new JsonNumber(String(wholeOf(site.value)))];
  await changeInBulk(sites, (some) => search.keeps(some.map(plain), `point ${some[0]?.field}`), 1);
}
