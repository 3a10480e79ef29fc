import { declaredBy, type Language, textsOf } from "../language.js";
import { type Node, walk } from "../syntax.js";

const ASIDE = ["ThrowStatement", "Annotation"];

function names(node: Node): string[] {
  if (node.type === "ImportDeclaration") return textsOf(walk([node]), "Identifier").slice(-1);
  const own = walk([node], (each) => each === node || each.type === "VariableDeclarator");
  return textsOf(own, "Definition");
}

export const java: Language = {
  name: "Java",
  parser: async () => (await import("@lezer/java")).parser,
  texts: ["StringLiteral", "CharacterLiteral", "TextBlock"],
  numbers: ["IntegerLiteral", "FloatingPointLiteral"],
  hasBareOctals: true,
  patternCall: /\b(Pattern\.compile|matches|replaceAll|replaceFirst)$/,
  isAside: ({ type }) => ASIDE.includes(type),
  isHook: (_, node) => /@Override/.test(node.child("Modifiers")?.text ?? ""),
  declarations: declaredBy({
    kinds: {
      ClassDeclaration: "class",
      InterfaceDeclaration: "class",
      EnumDeclaration: "class",
      RecordDeclaration: "class",
      AnnotationTypeDeclaration: "type",
      MethodDeclaration: "function",
      ConstructorDeclaration: "function",
      CompactConstructorDeclaration: "function",
      FieldDeclaration: "value",
      ConstantDeclaration: "value",
      EnumConstant: "value",
      ImportDeclaration: "import",
    },
    names,
    bodies: ["ClassBody", "InterfaceBody", "EnumBody", "RecordBody"],
    isPublic: (node) => node.type !== "ImportDeclaration" && !node.child("Modifiers")?.child("private"),
  }),
};
