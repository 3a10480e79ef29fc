/**
 * Finds what runs a JavaScript project's tests. Its test script often lints, checks types or measures
 * coverage too, and a failure of any of those would keep the tests from running. So only the runner is kept,
 * and the build if the tests run what it makes.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { IS_WINDOWS } from "../model/platform.js";
import { sourceText } from "../source/source.js";
import type { Recorder } from "./recorder.js";

type Scripts = Readonly<Record<string, string>>;

const MANIFEST = z.object({ scripts: z.record(z.string(), z.string()).default({}) });

const STEP = /(?:"[^"]*"|'[^']*'|[<>]&|[^&|;])+/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const RUNNER = /(^|\/)(_?mocha|jest|vitest|tap|tape|ava|uvu|jasmine|qunit|borp|lab)(\.[cm]?js)?$/;
const INTERPRETER = /^(node|tsx|ts-node|babel-node)$/;
const COVERAGE_TOOL = /^(nyc|c8|istanbul)$/;
const CHECKER =
  /^(eslint|prettier|biome|xo|standard|semistandard|oxlint|jshint|tslint|tsd|tsc|vue-tsc|flow|attw|publint|size-limit|knip|echo|exit)$/;
const COMPILER = /^(tsc|babel|swc|esbuild|rollup|tsup|tsdown|tshy|unbuild|microbundle)$/;
const RELATIVE_IMPORT = /(?<=\b(from|require|import)[ (]+)["']\..*/g;
const BUILT = /(^|["'/])(dist|build|out)([/"']|$)/;
/** A path into lib/, or to the package's own main file. Either is as often written by hand. */
const MAY_BE_BUILT = /(^|["'/])lib([/"']|$)|["'](\.\.\/)*\.\.(\/(index(\.js)?)?)?["']/;
const SLOW_OR_ENDLESS = /^--(watch(All)?|(check-)?coverage|typecheck|ui|bail)(=.*)?$/;
/** Their settings may turn on coverage, and Vitest waits for changes. */
const QUICK_FLAGS: Scripts = { vitest: "--run --coverage.enabled=false", jest: "--coverage=false" };

/** The scripts that a step does nothing but run, with the words that it passes on. */
function scriptsRunBy([tool = "", ...rest]: readonly string[], scripts: Scripts): string[] {
  const names = Object.keys(scripts);
  if (/^(npm|pnpm|yarn|bun)$/.test(tool) || (tool === "node" && rest[0] === "--run")) {
    const at = rest.findIndex((word) => !/^(run(-script)?$|-)/.test(word));
    const passed = rest.slice(at + 1).filter((word) => word !== "--");
    return names.filter((name) => name === rest[at]).map((name) => [scripts[name], ...passed].join(" "));
  }
  if (!/^(npm-run-all2?|run-[sp]|concurrently)$/.test(tool)) return [];
  return rest.flatMap((word) => {
    const [start = "", end] = word
      .replace(/["']/g, "")
      .replace(/^p?npm:/, "")
      .split(/\*+/);
    const fits = (name: string): boolean =>
      end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
    return names.filter(fits).map((name) => scripts[name] as string);
  });
}

interface Step {
  readonly variables: readonly string[];
  readonly words: readonly string[];
}

/** The simple commands of a script, with the scripts that it runs written out. */
function stepsOf(script: string, scripts: Scripts, depth: number = 0): Step[] {
  return (script.match(STEP) ?? []).flatMap((text) => {
    const all = (text.match(WORD) ?? []).filter((word) => word !== "cross-env");
    const start = all.findIndex((word) => !ASSIGNMENT.test(word));
    if (start < 0) return [];
    const [variables, words] = [all.slice(0, start), all.slice(start)];
    const inner = depth < 5 ? scriptsRunBy(words, scripts) : [];
    if (inner.length === 0) return [{ variables, words }];
    return inner
      .flatMap((each) => stepsOf(each, scripts, depth + 1))
      .map((step) => ({ ...step, variables: [...variables, ...step.variables] }));
  });
}

/** From the runner's own name on, where a tool for coverage or a package manager only starts it. */
function unwrapped({ variables, words }: Step): Step {
  const isWrapped = COVERAGE_TOOL.test(words[0] ?? "") || /^(npx|pnpm|yarn)$/.test(words[0] ?? "");
  const start = isWrapped ? words.findIndex((word) => RUNNER.test(word) || INTERPRETER.test(word)) : 0;
  return { variables, words: words.slice(Math.max(start, 0)) };
}

function isRunner({ words }: Step): boolean {
  const [first = ""] = words;
  if (INTERPRETER.test(first)) return words.some((word) => word === "--test" || RUNNER.test(word));
  return RUNNER.test(first) || words[1] === "test";
}

function lineOf({ variables, words }: Step, quickFlags: Scripts): string {
  const kept = words.filter((word, at) => !SLOW_OR_ENDLESS.test(word) && !(at === 1 && word === "watch"));
  const flags = quickFlags[words[0] ?? ""];
  const settings = IS_WINDOWS ? variables.map((each) => `set "${each.replace(/["']/g, "")}" &`) : variables;
  return [...settings, ...kept, ...(flags ? [flags] : [])].join(" ");
}

/** Built files tell the recorder nothing unless they are built again, from the rewritten source. */
function buildFor(paths: readonly string[], testSteps: readonly Step[], scripts: Scripts): Step[] {
  const isBuilt = paths.some((path) => BUILT.test(path));
  if (!isBuilt && !paths.some((path) => MAY_BE_BUILT.test(path))) return [];
  const build = stepsOf(scripts.build ?? "", scripts);
  const builds = ({ words }: Step): boolean =>
    COMPILER.test(words[0] ?? "")
      ? !words.includes("--noEmit")
      : !CHECKER.test(words[0] ?? "") && build.some((step) => step.words.join() === words.join());
  const own = [...stepsOf(scripts.pretest ?? "", scripts), ...testSteps].filter(builds);
  return own.length === 0 && isBuilt ? build.filter(builds) : own;
}

/** A line for the shell, in which each runner starts even if the one before it failed. */
export function testLineOf(
  scripts: Scripts,
  testTexts: readonly string[] = [],
  quickFlags: Scripts = QUICK_FLAGS,
): string | undefined {
  const steps = stepsOf(scripts.test ?? scripts["test:unit"] ?? "", scripts).map(unwrapped);
  const runners = steps.filter(isRunner);
  const kept = runners.length > 0 ? runners : steps.filter(({ words }) => !CHECKER.test(words[0] ?? ""));
  if (kept.length === 0) return undefined;
  const paths = [
    ...kept.flatMap(({ words }) => words),
    ...testTexts.flatMap((text) => text.match(RELATIVE_IMPORT) ?? []),
  ];
  const lines = [...buildFor(paths, steps, scripts), ...kept].map((step) => lineOf(step, quickFlags));
  return [...new Set(lines)].join(IS_WINDOWS ? " & " : "; ");
}

function scriptsIn(folder: string): Scripts | undefined {
  try {
    return MANIFEST.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))).scripts;
  } catch {
    // There is no package here that npm could run.
    return undefined;
  }
}

export const packageTests: Omit<Recorder, "install"> = {
  testCommand(folder, tests) {
    if (tests.length === 0) return undefined;
    // Up to version 16, tap runs each file under nyc. Later versions lack this file, and refuse the flag.
    const isOldTap = existsSync(join(folder, "node_modules/tap/bin/run.js"));
    const texts = tests.map((path) => sourceText(join(folder, path)) ?? "");
    const line = testLineOf(scriptsIn(folder) ?? {}, texts, {
      ...QUICK_FLAGS,
      ...(isOldTap && { tap: "--no-coverage" }),
    });
    // Node's own runner needs no script, nor any package.
    return line ?? (existsSync(join(folder, ".git")) ? ["node", "--test"] : undefined);
  },
  packages: (folder) => join(folder, "node_modules"),
};
