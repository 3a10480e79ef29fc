/** The `[fuzz.diff.NAME]` tables as comparisons, and the rules that suit each. */
import { hostOf, releaseOf } from "../hosts/hosts.js";
import type { DirectComparison, FunctionTarget, Target } from "../model/comparison.js";
import { parseDuration } from "../model/duration.js";
import type { Rules } from "../model/settings.js";
import type { DiffTable } from "./schema.js";
import { ofOneLanguage, parseTarget } from "./targets.js";

export function comparisonOf(name: string, table: DiffTable, timeout: string): DirectComparison {
  const { implementations, samples, schema, regex, grammar, against } = table;
  const targets = new Map(
    Object.entries(implementations).map(([id, text]) => [id, parseTarget(text) as Target]),
  );
  const path = (given: string): string => given.replaceAll("\\", "/");
  return {
    name,
    targets,
    inputs: {
      samples: samples?.map(path),
      schema: schema && path(schema),
      regex,
      grammar: grammar && path(grammar),
      spread: table.spread,
    },
    service: { openapi: table.openapi && path(table.openapi), reset: table.reset, headers: table.headers },
    comparesTypes: !table.ignore_types && ofOneLanguage([...targets.values()]) !== undefined,
    recorded: table.recorded,
    was: table.was === undefined ? undefined : parseTarget(table.was),
    against,
    allow: table.allow,
    cases: table.cases,
    explore: table.explore,
    jobs: table.jobs,
    timeoutMs: parseDuration(table.timeout ?? timeout) as number,
  };
}

/** Beside a version, a function of the same name is taken for its own: PyYAML==6.0 is imported as yaml. */
function areOfOnePackage(functions: readonly FunctionTarget[]): boolean {
  const pinned = functions.find(releaseOf);
  const packageOf = (each: FunctionTarget): string =>
    releaseOf(each)?.name.toLowerCase() ?? (each.name === pinned?.name ? packageOf(pinned) : each.module);
  return new Set(functions.map(packageOf)).size === 1;
}

/** `[fuzz.compare]` overrides these. */
export function usualRulesOf(comparison: DirectComparison | undefined): Partial<Rules> {
  if (!comparison) return {};
  const { targets, comparesTypes } = comparison;
  const all = [...targets.values()];
  const functions = ofOneLanguage(all);
  // Each library and each language has exceptions of its own, so their names would always differ.
  const sharesErrors =
    all.every(({ type }) => type === "program") ||
    functions?.every(({ source }) => source === "file") ||
    (functions && areOfOnePackage(functions));
  return {
    errors: sharesErrors ? "exact" : "any",
    ...(comparesTypes &&
      functions?.[0] && {
        forms: "live",
        ...(comparison.recorded && { allowsRenames: true }),
        strict: [...(hostOf(functions[0]).strict ?? []), "zero_sign", "key_order"],
      }),
  };
}
