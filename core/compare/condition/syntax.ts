/** A condition's text to its syntax tree, with the mistakes that can be found before any case. */
import { type CelEnv, parse } from "@bufbuild/cel";
import { ConditionError } from "../../model/condition.js";
import { messageOf } from "../../model/errors.js";
import { nearest } from "../../model/nearest.js";
import { regexOf } from "./standard.js";

export type Expr = ReturnType<typeof parse>["expr"];
type Call = Extract<Expr["exprKind"], { case: "callExpr" }>["value"];

const VARIABLES: readonly string[] = ["input", "results"];
const TYPES: readonly string[] = "int uint double bool string bytes list map null_type type".split(" ");
const MACROS: readonly string[] = ["has", "exists", "exists_one", "all", "filter", "map"];

/** Calls `visit` on each node, inner ones first, with the variables that macros have bound around it. */
export function walk(
  expr: Expr | undefined,
  visit: (expr: Expr, bound: readonly string[]) => void,
  bound: readonly string[] = [],
): void {
  if (!expr) return;
  const each = (inner: readonly (Expr | undefined)[], names: readonly string[] = bound): void => {
    for (const part of inner) walk(part, visit, names);
  };
  const { case: kind, value } = expr.exprKind;
  if (kind === "selectExpr") each([value.operand]);
  else if (kind === "callExpr") each([value.target, ...value.args]);
  else if (kind === "listExpr") each(value.elements);
  else if (kind === "structExpr") {
    for (const { keyKind, value: item } of value.entries)
      each([keyKind.case === "mapKey" ? keyKind.value : undefined, item]);
  } else if (kind === "comprehensionExpr") {
    each([value.iterRange, value.accuInit]);
    each([value.loopCondition, value.loopStep, value.result], [...bound, value.iterVar, value.accuVar]);
  }
  visit(expr, bound);
}

export function readExpression(text: string, env: CelEnv): Expr {
  const { expr, sourceInfo } = parsed(text);
  walk(expr, (node, bound) => {
    const fail = (message: string, at: Expr = node): never => {
      throw new ConditionError(message, sourceInfo?.positions[String(at.id)] ?? 0);
    };
    const { case: kind, value } = node.exprKind;
    if (kind === "identExpr" && ![...VARIABLES, ...TYPES, ...bound].includes(value.name)) {
      fail(`"${value.name}" is no variable. There are input and results, and text goes in quotes`);
    }
    if (kind === "structExpr" && value.messageName) fail(`there is no type "${value.messageName}"`);
    if (kind !== "callExpr") return;
    const fault = callFault(value, env);
    if (fault) fail(fault);
    const pattern = patternOf(value);
    const constant = pattern?.exprKind.case === "constExpr" ? pattern.exprKind.value.constantKind : undefined;
    try {
      if (constant?.case === "stringValue") regexOf(constant.value);
    } catch (error) {
      fail(`this is no regular expression: ${messageOf(error)}`, pattern);
    }
  });
  return expr;
}

function patternOf({ function: name, target, args }: Call): Expr | undefined {
  return name === "matches" || name === "replaceMatches" ? args[target ? 0 : 1] : undefined;
}

const isNamed = (name: string): boolean => /^[A-Za-z]|^_\w+$/.test(name);

function callFault({ function: name, target, args }: Call, env: CelEnv): string | undefined {
  // Operators and the parts of macros are calls too, but only the parser writes those.
  if (!isNamed(name)) return undefined;
  if (name === "has") return 'has takes a field, as in has(input.name). For any key, write "a key" in input';
  if (MACROS.includes(name)) return `write ${name} as in input.${name}(item, item > 0)`;
  const overloads = [...(env.funcs.find(name) ?? [])];
  if (overloads.length === 0) {
    const known = [...MACROS, ...Array.from(env.funcs, (func) => func.name).filter(isNamed)];
    const meant = name === "len" || name === "length" ? "size" : nearest(name, known);
    return `there is no function "${name}". Did you mean "${meant}"?`;
  }
  if (overloads.some((func) => !func.target === !target && func.arguments.length === args.length))
    return undefined;
  const forms = overloads.map(
    (func) => `${func.target ? "x." : ""}${name}(${func.arguments.map((_, i) => "abc"[i]).join(", ")})`,
  );
  return `write ${name} as ${[...new Set(forms)].join(" or ")}`;
}

const STRINGS = /\b[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs;

const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/[=!]==/, "compare with == and !="],
  [/(?<![=!<>])=(?!=)/, "compare with =="],
  [/(?<!\.)\b(and|or|not)\b/, "write && for and, || for or, and ! for not"],
  [/["']/, "this quote is not closed"],
  [/[“”‘’]/, "replace the curly quotes with straight ones"],
];

function parsed(text: string): ReturnType<typeof parse> {
  if (text.trim() === "") throw new ConditionError("the condition is empty", 0);
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof RangeError) throw new ConditionError("the condition is nested too deeply", 0);
    throw syntaxError(text, error);
  }
}

// The parser names only where its last whole expression ended, so look for the usual slips first.
function syntaxError(text: string, error: unknown): ConditionError {
  const code = text.replace(STRINGS, (string) => " ".repeat(string.length));
  for (const [slip, fix] of SLIPS) {
    const offset = code.search(slip);
    if (offset >= 0) return new ConditionError(fix, offset);
  }
  const { location, rawMessage } = error as { location?: { start: { offset: number } }; rawMessage?: string };
  const message = rawMessage ?? messageOf(error);
  return new ConditionError(
    message.startsWith("found ") ? "what starts here is incomplete, or is not CEL" : message,
    location?.start.offset ?? 0,
  );
}
