// A function's parameters as its text shows them, where no compiler reads their types.
import { createRequire } from "node:module";

/** @param {Function} call JavaScript lets a caller leave out any argument, so only the first counts as required. */
export function parametersIn(call) {
  const text = Function.prototype.toString.call(call);
  const declared = declaredBy(functionNode(call));
  const listed = declared ?? Array.from({ length: call.length }, () => ({}));
  // It may still read `arguments`.
  if (listed.length === 0 && (!declared || /\barguments\b/.test(text))) return undefined;
  return parametersFrom(listed);
}

/** @type {(node: any) => any[] | undefined} A class has those of its constructor, if it has one. */
export const declaredBy = (node) =>
  node?.params ??
  node?.body.body.find((/** @type {any} */ each) => each.kind === "constructor")?.value.params;

/** @param {any[]} nodes */
export function parametersFrom(nodes) {
  return nodes.map((parameter, at) => {
    const rest = parameter.type === "RestElement";
    return {
      name: (parameter.argument ?? parameter.left ?? parameter).name ?? `argument${at + 1}`,
      required: at === 0 && !rest,
      hasDefault: parameter.type === "AssignmentPattern",
      positional: true,
      rest,
      problem: "has no type",
    };
  });
}

/** @type {(call: Function) => any} Its syntax tree. Undefined for native code. */
export function functionNode(call) {
  const text = Function.prototype.toString.call(call);
  const { parse } = createRequire(import.meta.url)("./probes/syntax.cjs");
  // A method's text is no expression until it stands in an object.
  for (const source of [`(${text})`, `({${text}})`]) {
    try {
      const { expression } = parse(source).tree.body[0];
      return expression.properties?.[0].value ?? expression;
    } catch {
      // It is of the other form, or native.
    }
  }
  return undefined;
}
