import { declaredBy, type Language, textsOf } from "../language.js";
import { type Node, walk } from "../syntax.js";

function names(node: Node): string[] {
  if (node.type !== "MethodDecl") return textsOf(node.children, "DefName");
  const [receiver] = textsOf(walk(node.children), "TypeName");
  return [`${receiver}.${node.child("FieldName")?.text}`];
}

export const go: Language = {
  name: "Go",
  parser: async () => (await import("@lezer/go")).parser,
  // The grammar ends no statement at a line end after one of these, as it does after a name.
  respell: (text) => text.replace(/\b(true|false|nil)\b/g, (word) => word.toUpperCase()),
  texts: ["String", "Rune"],
  numbers: ["Number"],
  raw: /^`/,
  hasBareOctals: true,
  patternCall: /\bregexp\.(?!QuoteMeta)\w+$/,
  messageCall: /\b(panic|Errorf|errors\.New)$/,
  // A text in a struct's field is its tag.
  isAside: ({ type }) => type === "ImportSpec" || type === "FieldDecl",
  isPositional: ({ type, parent }) => type === "ConstSpec" && /\biota\b/.test(parent?.text ?? ""),
  isHook: (name) => /^(init|String|Error|(Unm|M)arshal\w+)$/.test(name),
  declarations: declaredBy({
    kinds: {
      FunctionDecl: "function",
      MethodDecl: "function",
      TypeSpec: "type",
      ConstSpec: "value",
      VarSpec: "value",
      VarDecl: "value",
      ImportSpec: "import",
    },
    names,
    bodies: [],
    isPublic: (node, name) => node.type !== "ImportSpec" && /(^|\.)\p{Lu}[^.]*$/u.test(name),
  }),
  packageOf: (text) => /^package (\w+)/m.exec(text)?.[1],
};
