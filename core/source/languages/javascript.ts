/** JavaScript and TypeScript, which share a grammar. */
import type { Language } from "../language.js";
import type { Node } from "../syntax.js";
import { declarations, exportsOf, isExportList, isExportsObject } from "./javascript-declarations.js";

/** A text that speaks to the language or to a loader, or that is thrown. */
function isNoData(node: Node): boolean {
  const around = node.parent;
  if (/^(ImportDeclaration|DynamicImport|(Throw|Expression)Statement)$/.test(around?.type ?? "")) return true;
  if (around?.type === "ExportDeclaration") return around.child("from") !== undefined;
  const isTypeName =
    around?.type === "BinaryExpression" && around.children.some((side) => side.child("typeof"));
  return isTypeName || node.text.slice(1, -1) === "__esModule";
}

const TYPE_SYNTAX = /^(Type(Param|Arg)List|Optional|(TypeAlias|Interface|Ambient)Declaration)$/;
const MODIFIER = /^(Privacy|readonly|override|abstract)$/;

/** What TypeScript's compiler erases. */
function isTypeOnly(node: Node): boolean {
  const { type, parent } = node;
  if (TYPE_SYNTAX.test(type)) return true;
  // A decorator can be told the types of what it decorates.
  if (type === "TypeAnnotation") return !parent?.child("Decorator") && !parent?.parent?.child("Decorator");
  // In a constructor's parameters, a modifier makes a field.
  if (MODIFIER.test(type)) return parent?.type !== "ParamList";
  if (type === "ImportDeclaration") return node.children[1]?.type === "type";
  if (type === "ExportDeclaration")
    return node.children[1]?.type === "type" || isTypeOnly(node.children[1] ?? (node.children[0] as Node));
  if (/^(Function|Method)Declaration$/.test(type)) return !node.child("Block");
  if (type === "PropertyDeclaration") return node.child("declare", "abstract") !== undefined;
  if (parent?.type === "PostfixExpression") return node !== parent.children[0] && node.text === "!";
  if (parent?.type === "PrefixCast") return node !== parent.children.at(-1);
  const word =
    /^(BinaryExpression|ClassDeclaration)$/.test(parent?.type ?? "") &&
    parent?.child("as", "satisfies", "implements");
  return word ? node.from >= word.from && type !== "ClassBody" : false;
}

export const javascript: Language = {
  name: "JavaScript",
  async parser(path) {
    const { parser } = await import("@lezer/javascript");
    // In TypeScript without JSX, `<T>value` is a cast.
    return parser.configure({
      dialect: /\.tsx$/.test(path) ? "ts jsx" : /\.[cm]?ts$/.test(path) ? "ts" : "jsx",
    });
  },
  // The grammar knows neither `(a): a is T => ...` nor `export { type T }`.
  respell: (text) =>
    text.replace(/(?<=\): )[\w$]+ is |(?<=[{,]\s{0,20})type (?=[\w$]+( as [\w$]+)?\s*[,}])/g, ({ length }) =>
      " ".repeat(length),
    ),
  texts: ["String", "TemplateString"],
  numbers: ["Number"],
  patternCall: /\bRegExp$/,
  messageCall: /(Error|\brequire)$/,
  isAside: (node) => node.type.endsWith("String") && isNoData(node),
  isInert: (node) => isTypeOnly(node) || (node.type === ";" && node.parent?.type !== "ForSpec"),
  isBinding: ({ type }) => type === "VariableDefinition",
  isExportList,
  isPositional: ({ type, parent }) => type === "Property" && !isExportsObject(parent),
  isHook: (name) => /^(constructor|toString|toJSON|valueOf|then|\[.*)$/s.test(name),
  declarations,
  exports: exportsOf,
};
