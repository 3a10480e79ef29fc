// Shrinking problems shaped like real findings. Each has a domain (`valid`), large random inputs
// (`draw`), the condition under which two implementations would differ (`fails`) and a `minimum`.
import { FORMATS } from "./formats.mjs";
import { NUMBERS } from "./numbers.mjs";
import { STRUCTURES } from "./structures.mjs";
import { TEXT } from "./text.mjs";
import { Float, isObject, isString, nodesOf, parse, randomSource } from "./values.mjs";

export const PROBLEMS = { ...NUMBERS, ...TEXT, ...STRUCTURES, ...FORMATS };

export function verdictOn(name, input) {
  const { valid, fails } = PROBLEMS[name];
  return !valid(input) ? "invalid" : fails(input) ? "kept" : "refused";
}

export function startOf(name, seed) {
  const random = randomSource(`${name}:${seed}`);
  for (;;) {
    const input = PROBLEMS[name].draw(random);
    if (verdictOn(name, input) === "kept") return input;
  }
}

function weigh(number) {
  if (!(number instanceof Float)) return [0, number < 0 ? -number : number];
  if (!Number.isFinite(number.value)) return [Infinity, 0];
  const [digits, exponent] = Math.abs(number.value).toExponential().split("e");
  return [Math.max(0, (digits.split(".")[1]?.length ?? 0) - exponent), Math.abs(number.value)];
}

function compare(a, b) {
  if (!Array.isArray(a)) return a < b ? -1 : Number(a > b);
  return a.length - b.length || (a.map((item, i) => compare(item, b[i])).find((order) => order !== 0) ?? 0);
}

/** What a reader would call size. Sign, order and the choice among ASCII characters do not count. */
function sizeOf(input) {
  const nodes = nodesOf(input);
  const characters = nodes
    .flatMap((x) => (isObject(x) ? Object.keys(x) : isString(x) ? [x] : []))
    .flatMap((x) => [...x]);
  const numbers = nodes.filter((x) => x instanceof Float || ["number", "bigint"].includes(typeof x));
  const beyondAscii = characters.map((c) => c.codePointAt(0)).filter((code) => code > 127);
  return [nodes.length, characters.length, numbers.map(weigh).sort(compare), beyondAscii.sort(compare)];
}

export function isMinimal(name, input) {
  return (
    verdictOn(name, input) === "kept" && compare(sizeOf(input), sizeOf(parse(PROBLEMS[name].minimum))) <= 0
  );
}
