import { declaredBy, type Language, type Parameter, textsOf } from "../language.js";
import { type Node, splitAt, walk } from "../syntax.js";

const isDocumentation = ({ type, children }: Node): boolean =>
  type === "ExpressionStatement" && children.every((child) => /^(Continued)?String$/.test(child.type));

function names(node: Node): string[] {
  const { type, children } = node;
  if (type === "ImportStatement") {
    const imported = children.slice(children.findIndex((child) => child.type === "import"));
    return splitAt(imported, ",").flatMap((item) =>
      textsOf(item.slice(item.findIndex((each) => each.type === "as") + 1), "VariableName").slice(0, 1),
    );
  }
  if (!type.endsWith("Statement")) return textsOf(children, "VariableName").slice(0, 1);
  const end = children.findLastIndex((child) => child.type.endsWith("Op"));
  // `TABLE["a"] = 1` is part of what TABLE is.
  const targets = walk(end < 0 ? children : children.slice(0, end), (each) => each.type !== "TypeDef");
  const isBound = (each: Node): boolean =>
    each.parent?.type !== "MemberExpression" || each.from === each.parent.from;
  return textsOf([...targets].filter(isBound), "VariableName");
}

function parameters(node: Node, name: string): Parameter[] | undefined {
  const decorators = textsOf(node.parent?.children ?? [], "Decorator").join();
  const isOperator = /^__\w+__$/.test(name) && node.parent?.type !== "Script";
  if (isOperator || /property|\.(setter|deleter)/.test(decorators)) return undefined;
  return splitAt(node.child("ParamList")?.children ?? [], "(", ",", ")")
    .filter((parts) => parts.some(({ type }) => type === "VariableName"))
    .filter(([first]) => first?.text !== "cls" && first?.text !== "**")
    .map((parts) => ({
      isTyped: parts.some(({ type, text }) => /TypeDef|AssignOp/.test(type) || text === "self"),
    }));
}

export const python: Language = {
  parser: async () => (await import("@lezer/python")).parser,
  texts: ["String", "FormatString"],
  numbers: ["Number"],
  raw: /^\w?r/i,
  patternCall: /\b(_?re|regex)\.(?!escape)\w+$/,
  isAside: (node) =>
    node.type === "RaiseStatement" ||
    node.type === "TypeDef" ||
    isDocumentation(node) ||
    (node.type === "AssignStatement" && /^__\w+__$/.test(node.children[0]?.text ?? "")) ||
    (node.parent?.type === "AssertStatement" && node.from > (node.parent.child(",")?.from ?? node.to)),
  isDocumentation,
  declarations: declaredBy({
    kinds: {
      FunctionDefinition: "function",
      ClassDefinition: "class",
      AssignStatement: "value",
      UpdateStatement: "value",
      TypeDefinition: "type",
      ImportStatement: "import",
    },
    names,
    bodies: ["Body"],
    wrapper: "DecoratedStatement",
    isPublic: () => true,
    parameters,
  }),
};
