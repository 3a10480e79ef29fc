/** The value of a number's literal, or of arithmetic on literals, as a limit such as `2**31 - 1` is written. */
import type { Language } from "./language.js";
import type { Node } from "./syntax.js";

const MAX_DEPTH = 6;
const isShift = (by: bigint): boolean => by >= 0 && by <= 128;
const ARITHMETIC = new Map<string, (a: bigint, b: bigint) => bigint | undefined>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["**", (a, b) => (isShift(b) ? a ** b : undefined)],
  ["<<", (a, b) => (isShift(b) ? a << b : undefined)],
]);

/** A whole number is a bigint, so that it keeps every digit. */
function spelled(text: string, { hasBareOctals }: Language): bigint | number | undefined {
  const digits = text.replaceAll("_", "").replace(/([iu](\d+|size)|[nlL])$/, "");
  if (hasBareOctals && /^0[0-7]+$/.test(digits)) return BigInt(`0o${digits}`);
  if (/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits)) return BigInt(digits);
  const value = Number(digits.replace(/(f\d*|d)$/i, ""));
  return Number.isFinite(value) ? value : undefined;
}

function folded(node: Node, language: Language, depth: number): bigint | number | undefined {
  if (language.numbers.includes(node.type)) return spelled(node.text, language);
  if (depth === 0 || !/^(Unary|Binary|Parenthesized|Literal(Pattern|Type))/.test(node.type)) return undefined;
  const [first, second, third] = node.children;
  if (!first || !second) return undefined;
  const of = (operand: Node): bigint | number | undefined => numberAt(operand, language, depth - 1);
  if (first.type === "(") return of(second);
  if (!third) {
    const operand = first.text === "-" ? of(second) : undefined;
    return operand && -operand;
  }
  const operate = ARITHMETIC.get(second.text);
  const right = operate && of(third);
  const left = typeof right === "bigint" ? of(first) : undefined;
  return typeof left === "bigint" && typeof right === "bigint" ? operate?.(left, right) : undefined;
}

/** Undefined for any other node, and past 128 bits, which no field is likely to hold. */
export function numberAt(
  node: Node,
  language: Language,
  depth: number = MAX_DEPTH,
): bigint | number | undefined {
  const value = folded(node, language, depth);
  return typeof value === "bigint" && (value < 0 ? -value : value) >> 128n > 0 ? undefined : value;
}
