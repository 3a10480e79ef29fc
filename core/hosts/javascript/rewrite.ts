/**
 * Rewrites a file so that its functions tell adapters/javascript/host/record/recorder.cjs when they run.
 * Every runner has its own loader, realm and workers, but each of them reads the file on disk.
 *
 * Text is only inserted. An entry hands its whole self to the recorder, which calls it:
 *
 *     function f(a, b = 1) { ... }
 *     function f(a) { return $polyform().run(0, this, arguments, function (a, b = 1) { ... }) }
 *
 * So the recorder sees the arguments before defaults and patterns, and the result, and the function keeps
 * its name, length and hoisting. Any other function only says that it has begun, which costs little.
 */
import { type ParserPlugin, parse } from "@babel/parser";
import type * as t from "@babel/types";
import { parseSource } from "../../source/source.js";
import { functionsIn, isClass, isConstructor, parametersOf } from "./functions.js";

export interface Recording {
  /** The whole path of recorder.cjs. */
  readonly recorder: string;
  readonly folder: string;
}

/** Text for before a place, and for after a later one. */
type Wrapping = readonly [from: number, opening: string, to?: number, closing?: string];

const FILE = "$polyform()";
export const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
/** In a browser, or wherever else the recorder cannot be had, the file works as it did. */
const IDLE =
  "{hit:Object,enter:Object,leave:Object,loading:Object,loaded:Object," +
  "given:function(c,a){return a},run:function(i,s,a,f){return f.apply(s,a)}}";

const startOf = (node: t.Node): number => node.start as number;
const endOf = (node: t.Node): number => node.end as number;

/** Where the text that a pattern matches from `from` on ends. */
function skip(text: string, from: number, pattern: string): number {
  const sticky = new RegExp(pattern, "y");
  sticky.lastIndex = from;
  return from + (sticky.exec(text)?.[0].length ?? 0);
}

/** Parameters that give a function the `length` of this one, and where they can its names, which injectors read. */
function leadingNames(node: t.Function): string[] {
  const all = parametersOf(node);
  const optional = all.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
  return all
    .slice(0, optional < 0 ? undefined : optional)
    .map((each, at) => (each.type === "Identifier" ? each.name : `$${at}`));
}

/** After "use strict", which must come first. */
const insideOf = (block: t.BlockStatement): number => block.directives.at(-1)?.end ?? startOf(block) + 1;

function marked({ body }: t.Function, index: number): Wrapping {
  const hit = `${FILE}.hit(${index})`;
  return body.type === "BlockStatement"
    ? [insideOf(body), `;${hit};`]
    : [startOf(body), `(${hit},`, endOf(body), ")"];
}

function handedOver(node: t.Function, index: number, text: string): Wrapping {
  const names = leadingNames(node);
  const async = node.async ? "async " : "";
  if (node.type === "ArrowFunctionExpression") {
    const all = [...names, "...$rest"].join();
    // In a class's field, `this` is the instance.
    return [startOf(node), `${async}(${all})=>${FILE}.run(${index},this,[${all}],`, endOf(node), ")"];
  }
  const run = `{return ${node.generator ? "yield*" : ""}${FILE}.run(${index},this,arguments,${async}`;
  // Then only the body moves, into an arrow function.
  const needsItsPlace =
    Reflect.get(node, "kind") === "set" ||
    /\bsuper\b|\bnew\.target\b/.test(text.slice(startOf(node), endOf(node))) ||
    [node, ...node.params].some((each) => Reflect.get(each, "decorators")?.length > 0);
  if (needsItsPlace)
    return node.generator ? marked(node, index) : [startOf(node.body), `${run}()=>`, endOf(node), ")}"];
  const head = node.typeParameters ?? ("key" in node ? node.key : node.id);
  const bracket = skip(text, head ? endOf(head) : startOf(node), `(?:${COMMENT}|[^(])*`);
  return [bracket, `(${names.join()})${run}function${node.generator ? "*" : ""}`, endOf(node), ")}"];
}

const entering = (index: number): string => `;var $call=${FILE}.enter(${index},new.target,arguments);`;
const leaving = (index: number): string => `;${FILE}.leave(${index},$call,()=>this)`;

function variablesIn(pattern: t.Node | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "AssignmentPattern") return variablesIn(pattern.left);
  if (pattern?.type === "ObjectProperty") return variablesIn(pattern.value);
  return pattern?.type === "ObjectPattern" ? pattern.properties.flatMap(variablesIn) : [];
}

function constructing(node: t.ClassMethod, index: number, path: string, text: string): Wrapping[] {
  // Its callbacks are already in their variables, and in the fields that TypeScript makes of those.
  const names = parametersOf(node).flatMap(variablesIn);
  const fields = node.params.flatMap((each) =>
    each.type === "TSParameterProperty" ? variablesIn(each.parameter) : [],
  );
  const refreshed = fields.map((name) => `if($call)this.${name}=${name};`).join("");
  const given = names.map((name) => `${name}=${FILE}.given($call,${name});`).join("");
  // Before version 5.2, TypeScript does not look for `super()` inside `try`.
  const first = node.body.body.find(
    (each) =>
      TYPESCRIPT.test(path) &&
      each.type === "ExpressionStatement" &&
      Reflect.get(each.expression, "callee")?.type === "Super",
  );
  const isDerived = /\bsuper\s*\(/.test(text.slice(startOf(node), endOf(node)));
  return [
    [insideOf(node.body), entering(index) + given],
    [
      first ? endOf(first) : insideOf(node.body),
      `;try{${first || !isDerived ? refreshed : ""}`,
      endOf(node) - 1,
      `}finally{${leaving(index)}}`,
    ],
  ];
}

function addedConstructor({ body, superClass }: t.Class, index: number): Wrapping {
  const inherited = superClass ? "super(...arguments)" : "";
  return [startOf(body) + 1, `constructor(){${entering(index)}${inherited}${leaving(index)}}`];
}

/** The wrappings are listed from the outside in. */
function wrapped(text: string, wrappings: readonly Wrapping[]): string {
  const insertions = wrappings
    .flatMap(([from, opening, to = from, closing = ""], rank) =>
      to === from
        ? [{ at: from, added: opening + closing, rank }]
        : [
            { at: from, added: opening, rank },
            { at: to, added: closing, rank: -1 - rank },
          ],
    )
    .sort((a, b) => a.at - b.at || a.rank - b.rank);
  const pieces = insertions.map(({ at, added }, n) => text.slice(insertions[n - 1]?.at ?? 0, at) + added);
  return pieces.join("") + text.slice(insertions.at(-1)?.at ?? 0);
}

/** It is hoisted, since in a cycle of imports a function may be called before its file's first line has run. */
function fileFunction({ recorder, folder }: Recording, path: string, functions: readonly object[]): string {
  // Jest wraps `module`, but through `vm` the main realm gives the real one.
  const load = JSON.stringify(
    `process.getBuiltinModule("module").createRequire(${JSON.stringify(recorder)})("./recorder.cjs")`,
  );
  const loaded = `globalThis.process.getBuiltinModule("vm").runInThisContext(${load})`;
  const made = `new(${loaded}.RecordedFile)(${JSON.stringify([folder, path, functions]).slice(1, -1)})`;
  return `var $recorded;function $polyform(){if(!$recorded)try{$recorded=${made}}catch(e){$recorded=${IDLE}}return $recorded}`;
}

/** Undefined for a file that it cannot rewrite safely. `path` is from the project's root. */
export async function rewrite(
  path: string,
  given: string,
  recording: Recording,
): Promise<string | undefined> {
  const source = await parseSource(path, given);
  if (!source) return undefined;
  const text = source.root.source;
  const dialect: ParserPlugin[] = !TYPESCRIPT.test(path)
    ? ["flow", "jsx"]
    : path.endsWith("x")
      ? ["typescript", "jsx"]
      : ["typescript"];
  const read = (code: string): t.Program =>
    parse(code, {
      sourceType: "unambiguous",
      plugins: [...dialect, "decorators-legacy", "decoratorAutoAccessors"],
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
    }).program;
  try {
    const program = read(text);
    const { found, exported } = functionsIn(program, source);
    const first = program.body.find(({ type }) => type !== "ImportDeclaration");
    if (!first || found.length + exported.length === 0) return undefined;
    const wrappings = found.flatMap(({ node, described }, index): Wrapping[] => {
      if (isClass(node)) return [addedConstructor(node, index)];
      if (!described.parameters) return [marked(node, index)];
      return isConstructor(node)
        ? constructing(node as t.ClassMethod, index, path, text)
        : [handedOver(node, index, text)];
    });
    const values = exported.map(([name, value]) => `[${JSON.stringify(name)},()=>${value}]`);
    const code = [
      wrapped(text, [[startOf(first), `;${FILE}.loading();`], ...wrappings]),
      `;${FILE}.loaded([${values.join()}]);`,
      fileFunction(
        recording,
        path,
        found.map(({ described }) => described),
      ),
    ].join("\n");
    read(code);
    return code;
  } catch (error) {
    // Its syntax is of a dialect that is not known here, or nests too deeply.
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/**
 * ts-jest, ts-node and tsc would refuse both the inserted code and a test that sees its types. The comment
 * takes a line of its own, after those that must be first. The recorder was told the lines as they were.
 */
export function withoutTypeChecks(text: string): string {
  const at = skip(text, 0, String.raw`(?:^#!.*|\s|${COMMENT})*`);
  return `${text.slice(0, at)}// @ts-nocheck\n${text.slice(at)}`;
}
