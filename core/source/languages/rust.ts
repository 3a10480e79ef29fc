import { declaredBy, type Language, textsOf } from "../language.js";
import { type Node, walk } from "../syntax.js";

function names(node: Node): string[] {
  if (node.type === "UseDeclaration") return textsOf(walk([node]), "BoundIdentifier");
  if (node.type !== "ImplItem")
    return textsOf(node.children, "BoundIdentifier", "TypeIdentifier", "Identifier").slice(0, 1);
  // In `impl Trait for Type`, the methods are the type's.
  const type = node.children.findLast((child) => /Type(Identifier)?$/.test(child.type));
  return [textsOf(walk(type ? [type] : []), "TypeIdentifier")[0] ?? type?.text ?? ""];
}

/** A trait's methods are as public as the trait, and say nothing themselves. */
function isPublic(node: Node): boolean {
  const item = node.parent?.type === "AttributeItem" ? node.parent : node;
  const isOfTrait = item.parent?.parent?.child("for", "trait") !== undefined;
  return node.type === "ImplItem" || isOfTrait || node.child("Vis") !== undefined;
}

const isTest = ({ type, children }: Node): boolean =>
  type === "AttributeItem" &&
  textsOf(children, "Attribute").some((text) => /^#\[(cfg\(test\)|test\])/.test(text));

export const rust: Language = {
  name: "Rust",
  parser: async () => (await import("@lezer/rust")).parser,
  texts: ["String", "RawString", "Char"],
  numbers: ["Integer", "Float"],
  raw: /^\w?r/,
  patternCall: /\bRegex\w*::new$/,
  messageCall: /(\.expect|\b(panic|unreachable|unimplemented|bail|anyhow)!)$/,
  isAside: (node) =>
    node.type.endsWith("Attribute") ||
    isTest(node) ||
    // The 0 of `pair.0`.
    (node.type === "Integer" && node.parent?.type === "FieldExpression" && node.from > node.parent.from),
  isInert: isTest,
  isHook: (_, node) => node.parent?.parent?.child("for") !== undefined,
  declarations: declaredBy({
    kinds: {
      FunctionItem: "function",
      MacroDefinition: "function",
      ImplItem: "class",
      TraitItem: "class",
      ModItem: "namespace",
      StructItem: "type",
      EnumItem: "type",
      UnionItem: "type",
      TypeItem: "type",
      ConstItem: "value",
      StaticItem: "value",
      UseDeclaration: "import",
    },
    names,
    bodies: ["DeclarationList"],
    wrapper: "AttributeItem",
    isPublic,
  }),
};
