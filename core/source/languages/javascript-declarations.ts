/**
 * What JavaScript defines and exports. Much of that is only assignment, so it takes more than a table.
 * What `module.exports` holds goes by the names that an importer sees: `exports.f = ...` defines "f",
 * and `module.exports = function () {}` defines "default".
 */
import { type Declaration, type Imported, type Kind, textsOf } from "../language.js";
import { type Node, splitAt, walk } from "../syntax.js";

const FUNCTION = /^(ArrowFunction|Function(Expression|Declaration)|MethodDeclaration)$/;
const NAME = /^(VariableDefinition|TypeDefinition|(Private)?PropertyDefinition|String|Number)$/;
const EXPORTS = /^(module\.)?exports(\.|$)/;
const MAX_COMMENT = 8000;
const KINDS = new Map<string, Kind>([
  ["ClassDeclaration", "class"],
  ["ClassExpression", "class"],
  ["NamespaceDeclaration", "namespace"],
  ["EnumDeclaration", "value"],
  ["TypeAliasDeclaration", "type"],
  ["InterfaceDeclaration", "type"],
]);

const unquoted = (text: string): string => text.replace(/^["']|["']$/g, "");

/** `a.b` for `a.b` and `a["b"]`, and `a` for `a[key]`. */
const pathOf = ({ text }: Node): string =>
  /^[\p{ID_Continue}$.]*/u.exec(text.replace(/\[["']([\w$]+)["']\]/g, ".$1"))?.[0] ?? "";

/** Without brackets, casts, further assignments and `Object.freeze`. */
function bare(given: Node | undefined): Node | undefined {
  for (let node = given; ; ) {
    const [first, second, third] = node?.children ?? [];
    if (node?.type === "ParenthesizedExpression") node = second;
    else if (node?.type === "AssignmentExpression") node = third;
    else if (second?.type === "as" || second?.type === "satisfies") node = first;
    else if (second?.type === "ArgList" && first?.text === "Object.freeze") node = second.children[1];
    else return node;
  }
}

/** Whether the function, its variable or the comment above them gives a type. */
function isTyped(nodes: readonly Node[], list: Node): boolean {
  const from = nodes[0]?.from ?? 0;
  const above = list.source.slice(Math.max(0, from - MAX_COMMENT), from).trimEnd();
  const comment = above.endsWith("*/") ? above.slice(above.lastIndexOf("/**")) : "";
  const beside = walk(nodes, ({ type }) => /^(Export|Variable|Property)Declaration$/.test(type));
  return (
    /@(param|type)\s*\{/.test(comment) || textsOf([...beside, ...list.children], "TypeAnnotation").length > 0
  );
}

/** What `require("a")` or `require("a").b` gives. */
function required(value: Node | undefined): Imported | undefined {
  const [, module, name] = /^require\(["']([^"']+)["']\)(?:\.([\w$]+))?$/.exec(value?.text ?? "") ?? [];
  return module === undefined ? undefined : { module, name };
}

function declare(
  name: string,
  nodes: readonly Node[],
  given: Node | undefined,
  isPublic: boolean,
): Declaration {
  const value = bare(given);
  const list = value?.child("ParamList");
  if (value && list) {
    // An accessor is not called, and a method needs an instance.
    const isOfInstance =
      /^(Method|Property)Declaration$/.test(nodes[0]?.type ?? "") && !nodes[0]?.child("static");
    const takesSome = splitAt(list.children, "(", ")").length > 0;
    const callable = {
      isTyped: !takesSome || isTyped(nodes, list),
      isPlain: takesSome && !isOfInstance && !value.child("get", "set"),
    };
    return { name, kind: "function", nodes, isPublic, callable };
  }
  const from = required(value);
  if (from) return { name, kind: "import", nodes, isPublic, from };
  const body = value?.type === "ObjectExpression" ? value : value?.child("ClassBody", "Block");
  return { name, kind: KINDS.get(value?.type ?? "") ?? "value", nodes, body, isPublic };
}

function variables(node: Node, whole: Node): Declaration[] {
  const keyword = node.children.slice(0, 1);
  const all = splitAt(node.children.slice(1), ",", ";");
  return all.flatMap((parts) => {
    const equals = parts.findIndex(({ type }) => type === "Equals");
    const target = parts.find(({ type }) => /^VariableDefinition$|Pattern$/.test(type));
    const value = equals >= 0 ? parts[equals + 1] : undefined;
    const [nodes, isPublic, from] = [
      all.length > 1 ? [...keyword, ...parts] : [whole],
      whole !== node,
      required(value),
    ];
    const names = [...walk(target ? [target] : [])].filter(({ type }) => type === "VariableDefinition");
    return names.map(({ text: name, parent: part }): Declaration => {
      if (target?.type === "VariableDefinition") return declare(name, nodes, value, isPublic);
      const isImport = from && !from.name && part?.parent === target && !part?.child("Equals", "Spread");
      return isImport
        ? { name, kind: "import", nodes, isPublic, from: { ...from, name: part?.children[0]?.text } }
        : declare(name, nodes, undefined, isPublic);
    });
  });
}

function assignment(node: Node, whole: Node): Declaration[] {
  const path = pathOf(node.children[0] as Node);
  const isExport = EXPORTS.test(path);
  const isList = bare(node)?.type === "ObjectExpression";
  const name = isExport ? path.replace(EXPORTS, "") || (isList ? "" : "default") : path;
  const declared = declare(name.replace(".prototype.", "."), [whole], node, isExport);
  const isMethod = declared.name !== name && declared.callable;
  return [isMethod ? { ...declared, callable: { isTyped: false, isPlain: false } } : declared];
}

/**
 * Of `import` and of `export ... from`. Each name has only its own part of the statement, so that a new name
 * beside it is no change to it.
 */
function imports(node: Node): Declaration[] {
  const isPublic = node.type === "ExportDeclaration";
  const source = node.child("String");
  if (!source) return [];
  const module = unquoted(source.text);
  const before = node.children.filter(({ from }) => from < source.from);
  const parts = before.flatMap((child) => (child.type.endsWith("Group") ? child.children : [child]));
  return splitAt(parts, "import", "export", "{", ",", "}", "from").map((item) => {
    const [first = "", last = first] = [item[0], item.at(-1)].map((each) => unquoted(each?.text ?? ""));
    const isListed = item[0]?.parent !== node;
    const name = isListed || last === "*" ? first : first === "*" ? undefined : "default";
    return { name: last, kind: "import", nodes: [...item, source], isPublic, from: { module, name } };
  });
}

/** Whether it is the object in `module.exports = { ... }` or `export default { ... }`. */
export const isExportsObject = (node: Node | undefined): boolean =>
  node?.type === "ObjectExpression" &&
  (node.parent?.type === "ExportDeclaration" ||
    (node.parent?.type === "AssignmentExpression" &&
      /^(module\.)?exports$/.test(node.parent.children[0]?.text ?? "")));

/** The word `export`, `export { a }`, `export default a`, `exports.a = a`, or the `a` of `module.exports = { a }`. */
export function isExportList(node: Node): boolean {
  if (node.type === "export") return true;
  if (!/^(ExportDeclaration|ExpressionStatement|Property|,)$/.test(node.type)) return false;
  const parts = node.children.filter(({ type }) => type !== ";");
  const last = parts.at(-1);
  const isPath = (value?: Node): boolean =>
    /^(?!(true|false|null)$)[A-Za-z_$][\w$.]*$/.test(value?.text ?? "");
  if (node.type === "ExportDeclaration") return last?.type === "ExportGroup" || isPath(last);
  if (node.type !== "ExpressionStatement")
    return isExportsObject(node.parent) && (!last || (isPath(last) && !node.child("Spread", "[")));
  const [target, equals, value] = last?.type === "AssignmentExpression" ? last.children : [];
  return /^(module\.)?exports(\.[\w$]+)?$/.test(target?.text ?? "") && equals?.text === "=" && isPath(value);
}

function member(node: Node): Declaration[] {
  const [open, close] = [node.child("["), node.child("]")];
  const key = node.children.find(({ type }) => NAME.test(type));
  const name = open && close ? node.source.slice(open.from, close.to) : key && unquoted(key.text);
  const value = node.child("ParamList") ? node : splitAt(node.children, ":", "Equals", ";")[1]?.[0];
  const declared = declare(
    name ?? "",
    [node],
    value,
    !name?.startsWith("#") && node.child("Privacy")?.text !== "private",
  );
  // The plain entries of a table are the table's own code.
  const isEntry = node.type === "Property" && declared.kind === "value" && !declared.body;
  return isEntry && !(isExportsObject(node.parent) && name && !open && !isExportList(node)) ? [] : [declared];
}

/** As a whole file is wrapped, in `(function () { ... })()` or in the factory that such a function is given. */
function wrapsModule(node: Node): boolean {
  let call = node.parent;
  while (call && /^(ParenthesizedExpression|ArgList|MemberExpression)$/.test(call.type)) call = call.parent;
  const callee = call?.type === "CallExpression" ? call.children[0] : undefined;
  return FUNCTION.test(bare(callee?.type === "MemberExpression" ? callee.children[0] : callee)?.type ?? "");
}

export function declarations(whole: Node): Declaration[] {
  const isExport = whole.type === "ExportDeclaration";
  const isAround = isExport || whole.type === "ExpressionStatement";
  const node = isAround ? whole.children.findLast(({ type }) => type !== ";") : whole;
  if (!node) return [];
  const { type } = node;
  if (type === "ImportDeclaration" || (isExport && whole.child("from"))) return imports(whole);
  if (type === "VariableDeclaration") return variables(node, whole);
  if (type === "AssignmentExpression") return assignment(node, whole);
  if (/^(Property|(Method|Property)Declaration)$/.test(type)) return member(node);
  const isDeclaration = type === "FunctionDeclaration" || KINDS.has(type);
  const name = isDeclaration ? node.children.find((child) => NAME.test(child.type))?.text : undefined;
  const isDefault = isExport && whole.child("default", "Equals") !== undefined;
  if (name) return [declare(name, [whole], node, isExport && !isDefault)];
  if (isDefault) return [declare("default", [whole], node, true)];
  // A call such as `Object.assign(exports, { ... })`.
  const isAssigned = type === "ObjectExpression" && EXPORTS.test(node.parent?.children[1]?.text ?? "");
  const isCallback = FUNCTION.test(type) && !wrapsModule(node);
  return isAssigned || isCallback || type === "ObjectExpression"
    ? [declare("", [node], node, isAssigned)]
    : [];
}

type Alias = [inner: string, outer: string];

/** The names that `value` stands for or lists, when it is exported as `outer`. */
function aliasesIn(given: Node | undefined, outer: string): Alias[] {
  const value = bare(given);
  if (!value) return [];
  if (/^(VariableName|MemberExpression)$/.test(value.type)) return [[pathOf(value), outer || "default"]];
  if (value.type !== "ObjectExpression") return [];
  return value.children.flatMap(({ type, children: [key, colon, member] }): Alias[] => {
    if (type !== "Property" || !key) return [];
    if (key.type === "Spread") return colon ? [[pathOf(colon), outer]] : [];
    const name = [outer, unquoted(key.text)].filter(Boolean).join(".");
    if (!colon) return [[key.text, name]];
    return colon.type === ":" ? aliasesIn(member, name) : [];
  });
}

function aliasesAt(node: Node): Alias[] {
  const [first, second, third, fourth] = node.children;
  if (node.type === "ExportGroup" && !node.parent?.child("from")) {
    return splitAt(node.children, "{", ",", "}").map((item) => [
      item[0]?.text ?? "",
      unquoted(item.at(-1)?.text ?? ""),
    ]);
  }
  if (node.type === "ExportDeclaration" && node.child("default", "Equals")) {
    const declared = third?.type.endsWith("Declaration") && third.child("VariableDefinition");
    return declared ? [[declared.text, "default"]] : aliasesIn(third, "default");
  }
  if (node.type === "ExportDeclaration" && second?.type.endsWith("Declaration")) {
    const names = textsOf(second.children, "VariableDefinition");
    const value = names.length === 1 ? splitAt(second.children, "Equals")[1]?.[0] : undefined;
    return [...names.map((name): Alias => [name, name]), ...aliasesIn(value, names.join())];
  }
  if (node.type === "AssignmentExpression" && first && EXPORTS.test(pathOf(first))) {
    const outer = pathOf(first).replace(EXPORTS, "");
    // In `exports.a = exports.b = f`, what is defined goes by the first name.
    const around = node.parent?.type === "ParenthesizedExpression" ? node.parent.parent : node.parent;
    const left =
      around?.type === "AssignmentExpression"
        ? around.children[0]
        : around?.children.findLast(({ type, from }) => type === "VariableDefinition" && from < node.from);
    const chained: Alias[] = left
      ? [[pathOf(left).replace(EXPORTS, "") || "default", outer || "default"]]
      : [];
    return [...chained, ...aliasesIn(third, outer)];
  }
  if (node.type !== "ArgList" || !fourth || !/^(module\.)?exports$/.test(second?.text ?? "")) return [];
  if (fourth.type !== "String") return aliasesIn(fourth, "");
  // `Object.defineProperty(exports, "a", { get: () => a })`, as compilers write it.
  const inner = textsOf(walk(node.children.slice(4)), "VariableName", "MemberExpression").slice(0, 1);
  return inner.map((name) => [name, unquoted(fourth.text)]);
}

export function exportsOf(root: Node): Alias[] {
  const isTopLevel = (node: Node): boolean =>
    node.type !== "NamespaceDeclaration" && (!FUNCTION.test(node.type) || wrapsModule(node));
  return [...walk([root], isTopLevel)].flatMap(aliasesAt);
}
