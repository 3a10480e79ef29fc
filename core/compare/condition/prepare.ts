/** Changes to a syntax tree for what no replaced function can mend, and the functions that they call. */
import {
  type CelFunc,
  type CelList,
  CelScalar,
  type CelValue,
  celFunc,
  celList,
  isCelMap,
  listType,
} from "@bufbuild/cel";
import { valueAt } from "../../json/pointer.js";
import { TAKE_BOXES } from "./functions.js";
import { type Expr, walk } from "./syntax.js";
import { boxed, jsonOf } from "./values.js";

const { BOOL, DYN, STRING } = CelScalar;
const LIST = listType(DYN);

/** The variable that holds `input` in a list of one. No condition can name it. */
export const BOXED_INPUT = "@input";

/** The variable that holds each result's `detail`. Apart from `results`, it changes no equality or size there. */
export const DETAILS = "@details";

const node = (exprKind: Expr["exprKind"]): Expr => ({ $typeName: "cel.expr.Expr", id: 0n, exprKind });

const call = (name: string, args: Expr[]): Expr =>
  node({ case: "callExpr", value: { $typeName: "cel.expr.Expr.Call", function: name, args } });

const string = (value: string): Expr =>
  node({
    case: "constExpr",
    value: { $typeName: "cel.expr.Constant", constantKind: { case: "stringValue", value } },
  });

function box(expr: Expr, bound: readonly string[]): Expr {
  const { case: kind, value } = expr.exprKind;
  if (kind === "selectExpr") return call("@box", [value.operand as Expr, string(value.field)]);
  if (kind === "callExpr" && value.function === "_[_]") return call("@box", value.args);
  if (kind === "identExpr" && value.name === "input" && !bound.includes("input"))
    return node({ case: "identExpr", value: { ...value, name: BOXED_INPUT } });
  return node({
    case: "listExpr",
    value: { $typeName: "cel.expr.Expr.CreateList", elements: [expr], optionalIndices: [] },
  });
}

/** What a member is taken from, and its name if that is written out. */
function accessOf({ exprKind: { case: kind, value } }: Expr): { of?: Expr; name?: unknown } {
  if (kind === "selectExpr") return { of: value.operand, name: value.field };
  if (kind !== "callExpr" || value.function !== "_[_]") return {};
  const [of, key] = value.args;
  return { of, name: key?.exprKind.case === "constExpr" && key.exprKind.value.constantKind.value };
}

export function prepare(root: Expr): Expr {
  walk(root, (expr, bound) => {
    const { case: kind, value } = expr.exprKind;
    const { of: result, name } = accessOf(expr);
    const results = name === "detail" && result ? accessOf(result).of?.exprKind : undefined;
    if (results?.case === "identExpr" && results.value.name === "results" && !bound.includes("results"))
      results.value.name = DETAILS;
    // The library's `has` takes a field whose value is null for a missing one.
    if (kind === "selectExpr" && value.testOnly)
      expr.exprKind = call("@has", [value.operand as Expr, string(value.field)]).exprKind;
    if (kind !== "callExpr") return;
    if (TAKE_BOXES.has(value.function)) value.args = value.args.map((argument) => box(argument, bound));
    // `filter` and `map` add one item at a time. The library chains such sums, so that reading
    // the result is quadratic, and overflows the stack at a few thousand items.
    const [left, right] = value.args.map(({ exprKind }) => exprKind);
    if (left?.case === "identExpr" && left.value.name === "@result" && right?.case === "listExpr")
      expr.exprKind = call("@append", [value.args[0] as Expr, ...right.value.elements]).exprKind;
  });
  return root;
}

const ITEMS = Symbol("items");
type Growing = CelList & { [ITEMS]?: CelValue[] };

export const preparedFunctions: readonly CelFunc[] = [
  celFunc("@has", [DYN, STRING], BOOL, (value, key) => isCelMap(value) && value.get(key) !== undefined),
  celFunc("@box", [DYN, DYN], LIST, (container, step) => {
    const fits = typeof step === (isCelMap(container) ? "string" : "bigint");
    const item = fits ? valueAt(jsonOf(container), [String(step)]) : undefined;
    if (item === undefined) throw new Error("no such key or position");
    const converted = isCelMap(container)
      ? container.get(step as string)
      : (container as CelList).get(Number(step));
    // A map's key 1 is "1" in its JSON alone.
    if (converted === undefined) throw new Error("no such key");
    return boxed(item, converted);
  }),
  // Only its own macro can see the list, so it may grow in place.
  celFunc("@append", [LIST, DYN], LIST, (list, item) => {
    if ((list as Growing)[ITEMS]?.push(item)) return list;
    const items = [...list, item];
    const started: Growing = celList(items);
    started[ITEMS] = items;
    return started;
  }),
];
