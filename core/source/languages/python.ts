import { type Declaration, declaredBy, type Language, textsOf } from "../language.js";
import { type Node, splitAt, walk } from "../syntax.js";

const isDocumentation = ({ type, children }: Node): boolean =>
  type === "ExpressionStatement" && children.every((child) => /^(Continued)?String$/.test(child.type));

/** `if TYPE_CHECKING:`, or the stub of an overload. */
const isForCheckers = (node: Node): boolean =>
  node.type === "IfStatement"
    ? node.children.length === 3 && /^(\w+\.)?TYPE_CHECKING$/.test(node.children[1]?.text ?? "")
    : node.type === "DecoratedStatement" && /^@(\w+\.)?overload\s*$/.test(node.children[0]?.text ?? "");

const decoratorsOf = (whole: Node | undefined): string => textsOf(whole?.children ?? [], "Decorator").join();

function isBinding({ type, parent, from }: Node): boolean {
  if (type !== "VariableName" || !parent) return false;
  const { children } = parent;
  if (parent.type === "ParamList") return children.findLast((each) => each.from < from)?.type !== "AssignOp";
  if (parent.type === "AssignStatement") return from < (parent.child("AssignOp")?.from ?? 0);
  return from > (parent.child("for")?.from ?? from) && from < (parent.child("in")?.from ?? 0);
}

function names(node: Node): string[] {
  const { type, children } = node;
  if (!type.endsWith("Statement")) return textsOf(children, "VariableName").slice(0, 1);
  const end = children.findLastIndex((child) => child.type.endsWith("Op"));
  // `TABLE["a"] = 1` is part of what TABLE is.
  const targets = walk(end < 0 ? children : children.slice(0, end), (each) => each.type !== "TypeDef");
  const isBound = (each: Node): boolean =>
    each.parent?.type !== "MemberExpression" || each.from === each.parent.from;
  return textsOf([...targets].filter(isBound), "VariableName");
}

function callable(node: Node, name: string): Declaration["callable"] {
  const isSpecial = /^__\w+__$/.test(name) || /property|\.(setter|deleter)/.test(decoratorsOf(node.parent));
  const parameters = splitAt(node.child("ParamList")?.children ?? [], "(", ",", ")")
    .filter((parts) => parts.some(({ type }) => type === "VariableName"))
    .filter(([first]) => first?.text !== "cls" && first?.text !== "**");
  // A default shows a type.
  const isTyped = ({ type, text }: Node): boolean =>
    type === "TypeDef" || type === "AssignOp" || text === "self";
  return {
    isTyped: parameters.every((parts) => parts.some(isTyped)),
    isPlain: parameters.length > 0 && !isSpecial,
  };
}

/** "../b/c" for `..b.c`. */
function pathOf(module: readonly Node[]): string {
  const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(module.map(({ text }) => text).join("")) ?? [];
  return (dots && `./${"../".repeat(dots.length - 1)}`) + rest.replaceAll(".", "/");
}

/** Each name has only its own part of the statement, so that a new name beside it is no change to it. */
function imports({ children }: Node): Declaration[] {
  const start = children.findIndex(({ type }) => type === "import") + 1;
  return splitAt(children.slice(start), "(", ",", ")").map((item) => {
    const bound = item.some(({ type }) => type === "as") ? item.at(-1) : item[0];
    const [taken = []] = splitAt(item, "as");
    const from =
      start > 1
        ? { module: pathOf(children.slice(1, start - 1)), name: item[0]?.text }
        : { module: pathOf(taken) };
    return {
      from,
      name: bound?.text ?? "",
      kind: "import",
      nodes: [...children.slice(0, start), ...item],
      isPublic: true,
    };
  });
}

const declared = declaredBy({
  kinds: {
    FunctionDefinition: "function",
    ClassDefinition: "class",
    AssignStatement: "value",
    UpdateStatement: "value",
    TypeDefinition: "type",
  },
  names,
  bodies: ["Body"],
  wrapper: "DecoratedStatement",
  isPublic: () => true,
  callable,
});

export const python: Language = {
  name: "Python",
  parser: async () => (await import("@lezer/python")).parser,
  // The grammar knows none of `20.`, a bare `yield`, and `with f() as (a, b):`.
  respell: (text) =>
    text
      .replace(/(?<=\b\d{1,20})\.(?![\w.])/g, "0")
      .replace(/\byield(?= *[#\n])/g, "YIELD")
      .replace(/(?<= as )\([\w, ]+\)(?=:)/g, ({ length }) => "_".repeat(length)),
  texts: ["String", "FormatString", "ContinuedString"],
  numbers: ["Number"],
  raw: /^\w?r/i,
  patternCall: /\b(_?re|regex)\.(?!escape)\w+$/,
  messageCall: /\bwarn$/,
  isAside: (node) =>
    node.type === "RaiseStatement" ||
    // Any other text in an annotation names a type.
    (node.type === "TypeDef" && !/Literal|Annotated/.test(node.text)) ||
    isDocumentation(node) ||
    (node.type === "AssignStatement" && /__\w+__$/.test(node.children[0]?.text ?? "")) ||
    (node.parent?.type === "AssertStatement" && node.from > (node.parent.child(",")?.from ?? node.to)),
  isInert: (node) =>
    (isDocumentation(node) && !node.source.includes("__doc__")) ||
    isForCheckers(node) ||
    /^(;|PassStatement)$/.test(node.type),
  isBinding,
  isHook: (name, whole) => /^__\w+__$/.test(name) || /register/.test(decoratorsOf(whole)),
  declarations: (node) => (node.type === "ImportStatement" ? imports(node) : declared(node)),
};
