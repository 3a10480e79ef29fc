/** JavaScript and TypeScript, which share a grammar. */
import type { Language } from "../language.js";
import type { Node } from "../syntax.js";
import { declarations, exportsOf } from "./javascript-declarations.js";

/** A text that speaks to the language or to a loader, or that is thrown. */
function isNoData(node: Node): boolean {
  const around = node.parent;
  if (/^(ImportDeclaration|DynamicImport|(Throw|Expression)Statement)$/.test(around?.type ?? "")) return true;
  if (around?.type === "ExportDeclaration") return around.child("from") !== undefined;
  const isTypeName =
    around?.type === "BinaryExpression" && around.children.some((side) => side.child("typeof"));
  return isTypeName || node.text.slice(1, -1) === "__esModule";
}

export const javascript: Language = {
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
  declarations,
  exports: exportsOf,
};
