/**
 * A file's functions, as the recorder must know them. Lezer's tree gives their names, so that those are the
 * names of a change's entries. Babel's gives their parts: it reads all of TypeScript, and refuses what is wrong.
 */
import type * as t from "@babel/types";
import { type Definition, definitionsIn } from "../../source/definitions.js";
import type { Source } from "../../source/source.js";

/** As `Described` in adapters/javascript/host/record/recorder.cjs. */
export interface Described {
  readonly line?: number;
  readonly target?: string;
  /** Set for an entry: a function that another file can call, by its name or on an instance. */
  readonly parameters?: readonly string[];
  readonly member?: { readonly name: string; readonly kind: string };
}

/** A class stands for the constructor that it lacks. */
export type Found = { readonly node: t.Function | t.Class; readonly described: Described };

const FUNCTION =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const MAKING = /^[^=(]*?(?:=|\bdefault)\s*new\s+([\w$]+)/;
const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

const isFunction = (node: t.Node): node is t.Function => FUNCTION.test(node.type);
export const isClass = (node: t.Node): node is t.Class => /^Class(Declaration|Expression)$/.test(node.type);
export const isConstructor = (node: t.Node): boolean =>
  node.type === "ClassMethod" && node.kind === "constructor";

/** Each before those in it, with the nodes around it, nearest first. */
function visit(
  node: t.Node,
  around: readonly t.Node[],
  take: (node: t.Node, around: readonly t.Node[]) => void,
): void {
  take(node, around);
  const inner = [node, ...around];
  for (const child of Object.values(node).flat())
    if (typeof child?.type === "string") visit(child, inner, take);
}

/** TypeScript's `this` is none. */
export function parametersOf({ params }: { params: readonly t.Node[] }): t.Node[] {
  const all = params.map((each) => (each.type === "TSParameterProperty" ? each.parameter : each));
  return all.filter((each) => each.type !== "Identifier" || each.name !== "this");
}

function nameOf(parameter: t.Node, at: number): string {
  if (parameter.type === "RestElement") return `...${nameOf(parameter.argument, at)}`;
  if (parameter.type === "AssignmentPattern") return nameOf(parameter.left, at);
  return parameter.type === "Identifier" ? parameter.name : `argument${at + 1}`;
}

/** A function or class that is the default export goes by its own name, as among a change's entries. */
function targetOf({ exportedAs: [way] }: Definition, module: Definition): string | undefined {
  const main = module.members.find(
    ({ kind, exportedAs }) => exportedAs.includes("default") && /^(function|class)$/.test(kind),
  );
  const steps = way?.replace(".prototype.", ".").split(".") ?? [""];
  if (main && steps[0] === "default" && IDENTIFIER.test(main.name)) steps[0] = main.name;
  return steps.every((step) => IDENTIFIER.test(step)) ? steps.join(".") : undefined;
}

/** A class that its file keeps to itself may be exported as one instance, whose methods are then the targets. */
function targetOnInstance({ name }: Definition, module: Definition): string | undefined {
  const [owner, method] = name.split(".");
  const instance = module.members.find(({ nodes }) => MAKING.exec(nodes[0]?.text ?? "")?.[1] === owner);
  const holder = instance && targetOf(instance, module);
  return holder && `${holder}.${method}`;
}

function memberOf(
  node: t.Function,
  [parent]: readonly t.Node[],
  { name, nodes }: Definition,
): Described["member"] {
  const holder = parent?.type === "ClassProperty" ? parent : node;
  const isOfInstance = holder.type.startsWith("Class")
    ? !Reflect.get(holder, "static")
    : name.includes(".prototype.") || /^[\w$.]+\.prototype\./.test(nodes[0]?.text ?? "");
  const last = name.split(".").at(-1) as string;
  const kind = "kind" in node ? node.kind : "method";
  return isOfInstance && IDENTIFIER.test(last) ? { name: last, kind } : undefined;
}

/** Lezer misses some arrow functions. And `const parse = memoize((text) => ...)` is called as the one in it is. */
function isValue(node: t.Node, [parent, above]: readonly t.Node[]): boolean {
  const holder = parent?.type === "CallExpression" && parent.arguments[0] === node ? above : parent;
  return /^(VariableDeclarator|AssignmentExpression|ExportDefaultDeclaration)$/.test(holder?.type ?? "");
}

export function functionsIn(
  program: t.Program,
  source: Source,
): { found: Found[]; exported: [string, string][] } {
  const [module, ...definitions] = definitionsIn(source) as [Definition, ...Definition[]];
  const claimed = new Set<Definition>();
  const classes = new Map<t.Node, string | undefined>();
  /** The host names an overloaded function's parameters after its longest signature. */
  const overloads = new Map<string, string[]>();
  /** The innermost definition around a node, unless something around that node has been given it. */
  const claim = (node: t.Node): Definition | undefined => {
    // Lezer leaves out a decorator that stands before `export`.
    const start = (isClass(node) ? node.body : node).start as number;
    const definition = definitions.findLast(
      ({ nodes }) => (nodes[0]?.from ?? 0) <= start && start < (nodes.at(-1)?.to ?? 0),
    );
    return definition && !claimed.has(definition) && claimed.add(definition) ? definition : undefined;
  };

  const describe = (node: t.Function, around: readonly t.Node[]): Described => {
    const parameters = parametersOf(node).map(nameOf);
    const definition = around.some(({ type }) => type === "Decorator") ? undefined : claim(node);
    if (isConstructor(node)) {
      const target = classes.get(around[1] as t.Node);
      return target ? { target, parameters } : {};
    }
    if (!definition || (definition.kind !== "function" && !isValue(node, around))) return {};
    const member = memberOf(node, around, definition);
    // Only an instance's getter can be a target, and a setter only adds to an object's history.
    const isCalled = !("kind" in node) || node.kind === "method" || member?.kind === "get";
    const target = isCalled ? targetOf(definition, module) : undefined;
    const onInstance = !target && member?.kind === "method" && targetOnInstance(definition, module);
    if (onInstance) return { target: onInstance, parameters };
    return target || member
      ? { target, member, parameters: overloads.get(definition.name) ?? parameters }
      : {};
  };

  const found: Found[] = [];
  visit(program, [], (node, around) => {
    if (isFunction(node)) {
      found.push({ node, described: { line: node.loc?.start.line, ...describe(node, around) } });
    } else if (isClass(node) && !Reflect.get(node, "declare")) {
      const definition = claim(node);
      const target = definition?.kind === "class" ? targetOf(definition, module) : undefined;
      classes.set(node, target);
      if (target && !node.body.body.some(isConstructor))
        found.push({ node, described: { target, parameters: [] } });
    } else if (node.type === "TSDeclareFunction" || node.type === "TSDeclareMethod") {
      const name = claim(node)?.name ?? "";
      const parameters = parametersOf(node).map(nameOf);
      if (name && parameters.length > (overloads.get(name)?.length ?? -1)) overloads.set(name, parameters);
    }
  });
  return { found, exported: module.members.flatMap((each) => exportOf(each, module)) };
}

/** Its name as a target, and an expression that gives its value at the end of the file. */
function exportOf(definition: Definition, module: Definition): [string, string][] {
  const target = targetOf(definition, module);
  const text = definition.nodes[0]?.text ?? "";
  if (!target || /^(type|import)$/.test(definition.kind) || /^[\w$.]+\.prototype\b/.test(text)) return [];
  if (/^(module\.)?exports\b/.test(text))
    return [[target, `module.exports.${target}`.replace(/\.default$/, "")]];
  return IDENTIFIER.test(definition.name) && definition.name !== "default" ? [[target, definition.name]] : [];
}
