// Divides a syntax tree into regions, each of which runs as one: a statement, a function's head, a branch.

/**
 * @typedef {object} Region Its code is what lies between `start` and `end`, less the regions inside it.
 * @property {number} start
 * @property {number} end
 * @property {number} before Its counter goes after the last token before this offset.
 * @property {"statement" | "block" | "expression"} form A block or an expression is bracketed up to `end`.
 * @property {Region | undefined} parent It has always run first.
 * @property {boolean} [isFunction]
 */
/** @typedef {{ type: string, start: number, end: number, [key: string]: any }} Node */

const FUNCTION = /^(?:FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/;
const LOOP = /^(?:For|ForIn|ForOf|While|DoWhile|With)Statement$/;
const HAS_STATEMENTS = /^(?:Program|BlockStatement|StaticBlock|SwitchCase)$/;

/** @param {Node} statement A function is hoisted, and a directive must stay first. */
const runsInPlace = ({ type, directive, declaration }) =>
  directive === undefined &&
  !/^(?:FunctionDeclaration|BlockStatement|EmptyStatement)$/.test(declaration?.type ?? type);

/** @param {Node} block Where its work begins. */
const topOf = ({ body, end }) =>
  body.find((/** @type {Node} */ { directive }) => directive === undefined)?.start ?? end - 1;

/** @type {(node: Node, key: string) => boolean} V8 prints such code in messages: "(a || b).c is not a function". */
const isQuoted = ({ type, id, left }, key) =>
  /^(?:callee|tag)$/.test(key) ||
  (/^(?:SpreadElement|YieldExpression|ForOfStatement)$/.test(type) && key !== "body") ||
  /^(?:Object|Array)Pattern$/.test((id ?? left)?.type);

/** @type {(parent: Node, key: string, child: Node, quoted: boolean) => Region["form"] | undefined} */
function formOf({ type }, key, child, quoted) {
  if (HAS_STATEMENTS.test(type) && key !== "test") return runsInPlace(child) ? "statement" : undefined;
  if ((type === "IfStatement" && key !== "test") || (LOOP.test(type) && key === "body"))
    return runsInPlace(child) ? "block" : undefined;
  const isBranch =
    (type === "ConditionalExpression" && key !== "test") ||
    (type === "LogicalExpression" && key === "right" && !quoted) ||
    (type === "DoWhileStatement" && key === "test") ||
    (type === "ForStatement" && key === "update");
  return isBranch ? "expression" : undefined;
}

/** @type {(node: Node, parent: Node) => Omit<Region, "parent"> | undefined} One whose counter is inside it. */
function entryOf(node, parent) {
  const { type, start, end, body, value } = node;
  if (FUNCTION.test(type)) {
    const isMethod = parent.type === "MethodDefinition" || parent.method || /^[gs]et$/.test(parent.kind);
    const head = { start: isMethod && parent.value === node ? parent.start : start, end, isFunction: true };
    if (node.expression) return { ...head, before: body.start, form: "expression" };
    return { ...head, before: topOf(body), form: "statement" };
  }
  if (type === "CatchClause") return { start, end, before: topOf(body), form: "statement" };
  if (type === "SwitchCase")
    return { start, end, before: node.consequent[0]?.start ?? end, form: "statement" };
  // In brackets, a function or a class would not take the field's name.
  if (
    type === "PropertyDefinition" &&
    value &&
    !FUNCTION.test(value.type) &&
    value.type !== "ClassExpression"
  )
    return { start, end: value.end, before: value.start, form: "expression" };
  return undefined;
}

/** @type {(tree: Node) => Region[]} Each comes before those inside it. */
function regionsOf(tree) {
  /** @type {Region[]} */
  const regions = [];
  /** @type {(node: Node, around: Region | undefined, isInQuoted: boolean) => void} */
  const visit = (node, around, isInQuoted) => {
    for (const key in node) {
      if (typeof node[key] !== "object") continue;
      const quoted = isQuoted(node, key) || (isInQuoted && key !== "body" && key !== "arguments");
      for (const child of Array.isArray(node[key]) ? node[key] : [node[key]]) {
        if (typeof child?.type !== "string") continue;
        let parent = around;
        const { start, end } = child;
        const form = formOf(node, key, child, quoted);
        for (const found of [form && { start, end, before: start, form }, entryOf(child, node)]) {
          if (!found) continue;
          parent = { ...found, parent };
          regions.push(parent);
        }
        visit(child, parent, quoted);
      }
    }
  };
  visit(tree, undefined, false);
  return regions;
}

module.exports = { regionsOf };
