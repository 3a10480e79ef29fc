/** Words for a difference, and the rule that would allow it. Neither takes a side. */

import { decimalOf } from "../json/decimal.js";
import { printPointer, valueAt } from "../json/pointer.js";
import { holdsMoreThan, isArray, JsonNumber } from "../json/value.js";
import type { Finding } from "../model/report.js";
import { type Outcome, resultValue } from "../model/result.js";
import type { Rules, Strictness } from "../model/settings.js";
import { type Comparison, compareOutcomes, sameValue } from "./comparison.js";
import { type Difference, findDifference } from "./differences.js";
import type { EffectKind } from "./effects.js";
import { contrastOf } from "./place.js";

const STRICT_WORDS: Readonly<Record<Strictness, string>> = {
  number_types: "an integer in one, a float in the other",
  zero_sign: "the sign of zero",
  key_order: "the order of the keys",
};

const EFFECT_WORDS: Readonly<Record<EffectKind, string>> = {
  stdout: "what is printed",
  files: "the files that are written",
  refused: "what was tried and refused",
};

export function explain(comparison: Comparison, rules: Rules): Pick<Finding, "differs" | "pointer"> {
  const { groups, signature, undocumented } = comparison;
  const contrast = contrastOf(groups, rules);
  const pointer = contrast && printPointer(contrast.difference.path);
  const labels = signature.map(({ type, kind }) => (type === "crash" && kind === "timeout" ? kind : type));
  const types = (["ok", "error", "crash", "timeout"] as const).filter((type) => labels.includes(type));
  const errors = signature.filter(({ type }) => type === "error");

  const phrases: string[] = [];
  if (types.length === 2 && groups.length === 2)
    phrases.push(`${types[0]} in one group, ${types[1]} in the other`);
  else if (types.length > 1) phrases.push(`the kind of result: ${types.join(", ")}`);
  else if (types[0] === "crash") phrases.push("nothing: no implementation survives this input");
  else if (types[0] === "timeout") phrases.push("nothing: no implementation finishes on this input");
  if (contrast && !contrast.isOfEffects) {
    const { strictness } = contrast.difference;
    const how = strictness ? ` (${STRICT_WORDS[strictness]})` : "";
    phrases.push(`the ok values${pointer ? `, at ${pointer}` : ""}${how}`);
  }
  const [first, ...others] = groups.flatMap(({ result }) => ("error" in result ? [result] : []));
  if (first && others.some((other) => !sameValue(first, other, rules))) {
    phrases.push(
      errors.every(({ kind }) => kind === errors[0]?.kind) ? "the errors' details" : "the kind of error",
    );
  }
  phrases.push(...(signature[0]?.effects ?? []).map((kind) => EFFECT_WORDS[kind as EffectKind]));
  if (phrases.length === 0 && comparison.isFinding) {
    phrases.push(`nothing, but the spec does not list the error ${undocumented.join(", ")}`);
  }
  return { differs: phrases.join("; "), pointer };
}

const FLOAT_NOISE: readonly number[] = [1e-15, 1e-12, 1e-9, 1e-6];
const MAX_NOISE_BESIDE_WHOLE = 1e-6;
const MAX_UNORDERED = 4;
// Sorting a result takes many times its own memory, which a hint is not worth.
const MAX_SORTED_VALUES = 100_000;

/** The line of configuration under which these outcomes would agree, if they differ only in form. */
export function allowance(
  functionName: string,
  outcomes: readonly Outcome[],
  rules: Rules,
): Finding["allow"] {
  const agrees = (changed: Partial<Rules>): boolean =>
    !compareOutcomes(outcomes, { ...rules, ...changed }).isFinding;
  const table = `[fuzz.compare.${/^[\w-]+$/.test(functionName) ? functionName : JSON.stringify(functionName)}]`;
  const offer = (why: string, line: string): Finding["allow"] => ({ why, toml: `${table}\n${line}` });

  if (agrees({})) return undefined;
  if (agrees({ errors: "kind" }))
    return offer(`the errors differ only in their ${rules.forms ? "fields" : "text"}`, 'errors = "kind"');
  if (agrees({ errors: "any" }))
    return offer("all give an error, and only the errors differ", 'errors = "any"');

  const contrast = contrastOf(compareOutcomes(outcomes, rules).groups, rules);
  const path = contrast?.isOfEffects ? contrast.difference.path.map(String) : [];
  const ignore = [...rules.ignore, path.slice(0, path[1] === "files" ? 3 : 2)];
  if (path[1] && path[1] !== "refused" && agrees({ ignore })) {
    const pointers = ignore.map((steps) => JSON.stringify(printPointer(steps)));
    const where = path[1] === "files" ? "one file, as a log with times does" : "what is printed";
    return offer(`the results differ only in ${where}`, `ignore = [${pointers.join(", ")}]`);
  }

  for (const strictness of rules.forms ? (["key_order", "zero_sign"] as const) : []) {
    const strict = rules.strict?.filter((each) => each !== strictness);
    if (agrees({ strict }))
      return offer(
        `the results differ only in ${STRICT_WORDS[strictness]}`,
        `strict = ${JSON.stringify(strict)}`,
      );
  }

  const unordered = arraysOutOfOrder(outcomes, rules);
  if (unordered && agrees({ unordered })) {
    const pointers = unordered.map((steps) => JSON.stringify(printPointer(steps)));
    return offer("the results differ only in order", `unordered = [${pointers.join(", ")}]`);
  }

  const { left, right } = contrast?.difference ?? {};
  if (!(left instanceof JsonNumber && right instanceof JsonNumber)) return undefined;
  const values = outcomes.flatMap(({ result }) => ("ok" in result ? [result.ok] : []));
  const isNoRounding = (difference: Difference): boolean => !mayBeRounding(difference);
  if (values.some((a, i) => values.slice(i + 1).some((b) => findDifference(a, b, rules, isNoRounding))))
    return undefined;
  const absolute = rules.tolerance?.absolute ?? 0;
  const why = "the results differ only in the last digits of a float";
  const relative = FLOAT_NOISE.find((relative) => agrees({ tolerance: { absolute, relative } }));
  if (relative) {
    return offer(
      why,
      `tolerance = { ${absolute ? `absolute = ${absolute}, ` : ""}relative = ${relative.toExponential()} }`,
    );
  }
  // Rounding noise around zero is beyond any relative tolerance.
  const nearZero = [left, right].some(({ text }) => Number(text) === 0);
  const tolerance = { absolute: 1e-12, relative: rules.tolerance?.relative ?? 0 };
  if (!nearZero || !agrees({ tolerance })) return undefined;
  return offer(
    why,
    `tolerance = { absolute = 1e-12${tolerance.relative ? `, relative = ${tolerance.relative}` : ""} }`,
  );
}

/**
 * Whole numbers that differ are wrong however large they are, and however they are spelled. A whole
 * number beside a fraction may be a float's noise, as in 1 and 0.9999999999999999, but not if it was rounded.
 */
function mayBeRounding({ left, right }: Difference): boolean {
  if (!(left instanceof JsonNumber && right instanceof JsonNumber)) return false;
  const wholes = [left, right].filter((number) => (decimalOf(number)?.exponent ?? 0n) >= 0n).length;
  if (wholes !== 1) return wholes === 0;
  const [x, y] = [Number(left.text), Number(right.text)];
  // Past 2^32, a float's own steps are wider than the limit, and cannot show the distance.
  return Math.abs(x) < 2 ** 32 && Math.abs(x - y) <= MAX_NOISE_BESIDE_WHOLE;
}

/** The `unordered` list after adding, for each difference in turn, the innermost array that mends it. */
function arraysOutOfOrder(outcomes: readonly Outcome[], rules: Rules): Rules["unordered"] | undefined {
  if (outcomes.some(({ result }) => holdsMoreThan(MAX_SORTED_VALUES, resultValue(result)))) return undefined;
  let unordered = rules.unordered;
  for (let added = 0; added <= MAX_UNORDERED; added++) {
    const contrast = contrastOf(compareOutcomes(outcomes, { ...rules, unordered }).groups, {
      ...rules,
      unordered,
    });
    if (!contrast) return unordered;
    const { path } = contrast.difference;
    const end = path.findLastIndex((step) => typeof step === "number");
    if (end < 0 || !isArray(valueAt(contrast.left, path.slice(0, end)))) return undefined;
    const steps = path.slice(0, end).map((step) => (typeof step === "number" || step === "**" ? "*" : step));
    unordered = [...unordered, steps];
  }
  // So many arrays are most likely the levels of a tree.
  return [["**"]];
}
