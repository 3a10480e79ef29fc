/** The one-token slips that a JavaScript source file could have. */
import { parse } from "acorn";

/**
 * @typedef {[start: number, end: number]} Span
 * @typedef {{ name: string, span: Span, to: string, around: Span, isPure: boolean }} Slip
 */

const PAIRS = ["< <=", "> >=", "== !=", "=== !==", "&& ||", "+ -"].map((pair) => pair.split(" "));
const SWAPS = new Map([...PAIRS, ...PAIRS.map((pair) => pair.toReversed()), ["*", "+"]]);
const OPERATIONS = /^(Binary|Logical|Unary|Call)Expression$/;
// Any other call may change something, so it must not be made twice.
const PURE_CALLS = /^(charAt|charCodeAt|indexOf|includes|\w+sWith|slice|to\w+Case|is[A-Z]\w*)$/;

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

function isPure(node) {
  if (/^(Assignment|Update|Yield|Await|New|Function)/.test(node.type) || node.operator === "delete")
    return false;
  const callee = node.callee?.property ?? node.callee;
  return (!callee || PURE_CALLS.test(callee.name ?? "")) && childrenOf(node).every(isPure);
}

/** @returns {[Span, string] | undefined} */
function changeOf(node, parent, source) {
  const { start, end, operator, value } = node;
  if (node.left && SWAPS.has(operator)) {
    const at = source.lastIndexOf(operator, node.right.start - operator.length);
    return [[at, at + operator.length], SWAPS.get(operator)];
  }
  if (operator === "!") return [[start, start + 1], "!!"];
  if (node.type !== "Literal" || parent.key === node || parent.directive) return undefined;
  if (typeof value === "boolean") return [[start, end], String(!value)];
  if (typeof value === "number") return [[start, end], String(value + 1)];
  const isWord = typeof value === "string" && value.length > 0 && value.length <= 24;
  return isWord ? [[start, end], JSON.stringify(value.slice(0, -1) || "~")] : undefined;
}

/** @param {string} source */
export function read(source) {
  /** @type {{ slips: Slip[], literals: string[], loops: Span[] }} */
  const found = { slips: [], literals: [], loops: [] };
  const visit = (node, parent, outer) => {
    if (node.type === "ThrowStatement") return;
    if (/^(For|While|DoWhile)\w*Statement$/.test(node.type))
      found.loops.push([node.body.start, node.body.end]);
    if (node.type === "Literal" && !node.regex) found.literals.push(String(node.value));
    // The widest expression without effects: where a slip leaves its value alone, the input cannot show it.
    const widest = outer ?? (OPERATIONS.test(node.type) && isPure(node) ? node : undefined);
    const change = changeOf(node, parent, source);
    if (change) {
      const [span, to] = change;
      const lines = source.slice(0, span[0]).split("\n");
      const { start, end } = widest ?? node;
      const name = `${lines.length}:${lines.at(-1).length} ${to}`;
      found.slips.push({ name, span, to, around: [start, end], isPure: widest !== undefined });
    }
    for (const child of childrenOf(node)) visit(child, node, widest);
  };
  visit(parse(source, { ecmaVersion: "latest" }));
  return found;
}

/** The expression around a slip, with the slip made. @param {string} source @param {Slip} slip */
export const madeIn = (source, { span, to, around }) =>
  source.slice(around[0], span[0]) + to + source.slice(span[1], around[1]);

/**
 * The source with some spans wrapped, and perhaps a slip made.
 * @param {string} source
 * @param {[start: number, end: number, before: string, after: string][]} wrappings
 * @param {Slip} [slip]
 */
export function withInsertions(source, wrappings, slip) {
  const edits = wrappings.flatMap(([start, end, before, after], i) => [
    { at: start, order: [1, -end, i], text: before, cut: 0 },
    { at: end, order: [0, -start, -i], text: after, cut: 0 },
  ]);
  if (slip) edits.push({ at: slip.span[0], order: [2], text: slip.to, cut: slip.span[1] - slip.span[0] });
  edits.sort((a, b) => b.at - a.at || (b.order.map((n, i) => n - a.order[i]).find(Boolean) ?? 0));
  return edits.reduce(
    (whole, { at, text, cut }) => whole.slice(0, at) + text + whole.slice(at + cut),
    source,
  );
}
