// A function's parameters as the project's compiler sees them, in TypeScript, JSDoc or a declaration file.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installed } from "../../typescript/kit/compiler.mjs";
import { Answers } from "./built/cache.mjs";
import { TYPESCRIPT, tsconfigOf } from "./built/project.mjs";
import { compilersFor } from "./built/typescript.mjs";
import { Classes, isProduct } from "./classes.mjs";
import { ASSIGNED } from "./instances.mjs";
import { declarationOf, Schemas, Unbuildable } from "./schemas.mjs";

/** @typedef {import("./arguments.mjs").Parameter & { required: boolean, problem?: string, typeName?: string }} Parameter */

/** @typedef {import("typescript").Type} Type */

const MOST_READ_AHEAD = 64;
const PRIVATE = /\b(private|protected|internal)\b/;

/**
 * Undefined if there are no types to read.
 * @param {import("./main.mjs").Request} request
 * @param {import("./load.mjs").Loaded} loaded
 * @param {string} text
 * @param {string[]} [toClass] The way from the exports to the class that it is, or is a member of.
 * @returns {Promise<{ parameters?: object[], instances?: any, privates?: object } | undefined>}
 */
export async function typedParameters(request, loaded, text, toClass) {
  const { source, module, drawsSubclasses, home = process.cwd() } = request;
  const hasOwn = TYPESCRIPT.test(module) || /@(param|type)\s*\{/.test(text);
  const beside = source === "file" ? declarationBeside(module) : undefined;
  if (source === "file" ? !hasOwn && !beside : !loaded.file) return undefined;
  const answers = new Answers(request);
  const from = source === "file" ? module : join(home, "index.ts");
  const places = [home, module, tsconfigOf(from)?.path ?? ""].map((path) => answers.steady(path));
  const compilers = ["typescript", "typescript/sync"].map((name) => installed(name, from));
  // From version 7 the compiler is another program, and what it reads cannot be seen.
  const sources = () => (compilers[1] ? undefined : []);
  /** @type {Keep} */
  const keep = (steps, make) =>
    answers.remembered([places, compilers, steps, drawsSubclasses], make, sources);
  return keep([...loaded.steps, ...(toClass ? ["@instances"] : [])], async () => {
    // Callers see the declaration file, and comments may add what that leaves out.
    if (beside) {
      const declared = await readTypes(request, loaded, keep, toClass, beside);
      if (declared || !hasOwn) return declared;
    }
    return readTypes(request, loaded, keep, toClass);
  });
}

/** @param {string} file */
const declarationBeside = (file) =>
  [file.replace(/\.([cm]?)jsx?$/, ".d.$1ts")].find((path) => path !== file && existsSync(path));

/**
 * @typedef {<T>(steps: string[], make: () => T) => T} Keep Remembers a function's types.
 * @param {import("./main.mjs").Request} request
 * @param {import("./load.mjs").Loaded} loaded
 * @param {Keep} keep
 * @param {string[]} [toClass]
 * @param {string} [beside] A declaration file to read in place of the module.
 */
async function readTypes({ source, module, drawsSubclasses, home }, loaded, keep, toClass, beside) {
  const isFile = source === "file";
  const from = isFile ? module : join(process.cwd(), "index.ts");
  // The project's `paths` must not lead away from a version that was named. If that has no types, the project's @types may.
  const starts = home ? [join(home, "index.ts"), from] : [from];
  const { own, brought } = await compilersFor(starts[0]);
  const compiler = own(starts[0]) ?? brought(starts[0]);
  const found = isFile
    ? [beside ?? module]
    : starts.map((start) => compiler?.resolve(module, start)).filter((path) => path?.endsWith("ts"));
  const [file] = found;
  if (!compiler || !file) return undefined;

  /** @param {string[]} steps @param {ReturnType<typeof compiler.check>} checked */
  const read = (steps, checked, toClass = /** @type {string[] | undefined} */ (undefined)) => {
    const classes = new Classes(checked, compiler.flags, {
      file,
      exports: loaded.exports,
      isLibrary: !isFile,
    });
    /** @type {<T>(way: string[], find: (type: Type | undefined, schemas: Schemas) => T | undefined) => any} */
    const typesAt = (way, find) => {
      const schemas = new Schemas(checked.checker, compiler.flags, classes, drawsSubclasses);
      const found = find(typeAt(way, checked.sourceOf(file), module, schemas), schemas);
      const { definitions, unvaried, alternatives } = schemas;
      return found && { ...found, definitions, unvaried, alternatives };
    };
    const own = typesAt(steps, (type, schemas) => {
      const parameters = parametersOf(type, schemas);
      return parameters && { parameters };
    });
    const instances = toClass && typesAt(toClass, typedMembers);
    return { classes, types: instances ? { parameters: [], unvaried: [], ...own, instances } : own };
  };
  const checked = compiler.check([file]);
  const privates = isFile ? privatesIn(checked, compiler.flags) : undefined;
  // The file's other functions cost little now, and a change often touches several. They are read in one
  // order whichever is asked for, since the compiler orders a union by when it first met each type.
  const others = Object.keys(isFile ? loaded.exports : {}).filter(
    (name) => typeof loaded.exports[name] === "function",
  );
  for (const name of others.slice(0, MOST_READ_AHEAD)) {
    try {
      const { classes, types } = read([name], checked);
      if (types && classes.asked.size === 0) keep([name], () => ({ ...types, privates }));
    } catch {
      // Its own host reports that, if it is ever compared.
    }
  }
  const first = read(loaded.steps, checked, toClass);
  const { files, scripts } = first.classes.unimported();
  const { types } = files.length > 0 ? read(loaded.steps, compiler.check([file, ...files]), toClass) : first;
  const unloaded = scripts.map(
    (name) => `the subclass ${name} is never drawn, since its file runs code as it loads`,
  );
  return types && { ...types, privates, unvaried: [...types.unvaried, ...unloaded] };
}

/** @type {(way: string[], tree: any, module: string, schemas: Schemas) => Type | undefined} That of an export, or of its member. */
function typeAt([first, ...steps], tree, module, { checker, flags }) {
  // Older declaration files have it all within `declare module "name"`.
  const declared = () => checker.getAmbientModules().find(({ name }) => name === `"${module}"`);
  const own = tree && (checker.getSymbolAtLocation(tree) ?? tree.symbol ?? declared());
  if (!own) return undefined;
  const { SymbolFlags } = flags;
  /** @type {(symbol: import("typescript").Symbol | undefined) => import("typescript").Type | undefined} */
  const typeOf = (symbol) =>
    symbol &&
    checker.getTypeOfSymbol(symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  /** @param {string} name */
  const exported = (name) => typeOf(checker.getExportsOfModule(own).find((symbol) => symbol.name === name));
  /** @type {(type: import("typescript").Type | undefined, name: string) => import("typescript").Type | undefined} */
  const member = (type, name) => typeOf(type && checker.getPropertyOfType(type, name));

  const table = own.getExports?.() ?? own.exports;
  const whole = typeOf(table?.get("export=")) ?? exported("default");
  return steps.reduce(member, exported(first) ?? (first === "default" ? whole : member(whole, first)));
}

/** @type {(symbol: import("typescript").Symbol, checker: Schemas["checker"]) => string[]} Its modifiers and JSDoc tags. */
const wordsOn = (symbol, checker) => [
  ...Array.from(declarationOf(symbol)?.modifiers ?? [], (each) => each.getText()),
  ...symbol.getJsDocTags(checker).map((tag) => tag.name),
];

/** @type {(checked: Classes["checked"], flags: Classes["flags"]) => Record<string, string[]>} By the name of their class. */
function privatesIn({ checker, files, sourceOf }, flags) {
  /** @type {Map<string, string[]>} */
  const privates = new Map();
  const sources = files().filter(isProduct);
  if (!sources.some((file) => PRIVATE.test(readFileSync(file, "utf8")))) return {};
  for (const { name, members } of sources.flatMap((file) => [...(sourceOf(file)?.statements ?? [])])) {
    const symbol = members && name && checker.getSymbolAtLocation(name);
    if (!symbol || !(symbol.flags & flags.SymbolFlags.Class)) continue;
    const own = checker
      .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
      .flatMap((each) => (wordsOn(each, checker).some((word) => PRIVATE.test(word)) ? each.name : []));
    // An object tells only the name of its class, so two classes of one name must agree.
    privates.set(
      name.text,
      own.filter((each) => privates.get(name.text)?.includes(each) ?? true),
    );
  }
  return Object.fromEntries([...privates].filter(([, names]) => names.length > 0));
}

/** @type {(made: Type | undefined, schemas: Schemas) => { members: object[], hidden: string[] } | undefined} */
function typedMembers(made, schemas) {
  const { checker, flags } = schemas;
  const [signature] = made ? checker.getSignaturesOfType(made, flags.SignatureKind.Construct) : [];
  if (!made || !signature) return undefined;
  /** @type {object[]} */
  const members = [{ name: "@new", use: "new", parameters: parametersOf(made, schemas) }];
  const hidden = [];
  const statics = checker.getPropertiesOfType(made).filter(({ name }) => name !== "prototype");
  for (const symbol of [
    ...checker.getPropertiesOfType(checker.getReturnTypeOfSignature(signature)),
    ...statics,
  ]) {
    const name = statics.includes(symbol) ? `static ${symbol.name}` : symbol.name;
    const words = wordsOn(symbol, checker);
    if (/^[_#]/.test(symbol.name) || words.some((word) => PRIVATE.test(word))) {
      hidden.push(name);
      continue;
    }
    const type = checker.getTypeOfSymbol(symbol);
    const [call] = checker.getSignaturesOfType(type, flags.SignatureKind.Call);
    const returns = checker.typeToString(call ? checker.getReturnTypeOfSignature(call) : type);
    members.push({
      name,
      use: call ? "call" : "read",
      parameters: parametersOf(call && type, schemas) ?? [],
      returns,
    });
    if (symbol.flags & flags.SymbolFlags.SetAccessor)
      members.push({
        name: `${name}=`,
        use: "write",
        parameters: [{ ...parameterOf(symbol, 0, schemas), name: "value", required: true }],
      });
    else if (!words.includes("readonly"))
      members.push({ name: `${name}=`, use: "write", parameters: ASSIGNED, implicit: "field" });
  }
  return { members, hidden };
}

/** @type {(type: Type | undefined, schemas: Schemas) => Parameter[] | undefined} */
function parametersOf(type, schemas) {
  const { checker, flags } = schemas;
  const { SignatureKind } = flags;
  const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
    type ? checker.getSignaturesOfType(type, kind) : [],
  );
  if (signatures.length === 0) return undefined;

  const overloads = signatures.map((signature) =>
    signature.getParameters().map((each, at) => parameterOf(each, at, schemas)),
  );
  const parameters = merged(overloads);
  for (const each of overloads) {
    for (const [at, { name, problem }] of each.entries())
      if (problem && !parameters[at].problem) schemas.unvaried.push(`in one overload, "${name}" ${problem}`);
  }
  return parameters;
}

/** @type {(symbol: import("typescript").Symbol, at: number, schemas: Schemas) => Parameter} */
function parameterOf(symbol, at, schemas) {
  const { checker, flags } = schemas;
  const { dotDotDotToken, questionToken, initializer, type: written } = declarationOf(symbol) ?? {};
  const parameterType = checker.getTypeOfSymbol(symbol);
  const rest = Boolean(dotDotDotToken);
  const isUntyped = !written && (parameterType.flags & flags.TypeFlags.Any) !== 0;
  const required = !(rest || questionToken || initializer || schemas.allowsUndefined(parameterType));
  const parameter = {
    name: symbol.name.replace(/^__\d+$/, `argument${at + 1}`),
    required,
    positional: true,
    rest,
    typeName: checker.typeToString(parameterType),
  };
  if (isUntyped) return { ...parameter, problem: "has no type" };
  try {
    return { ...parameter, schema: schemas.ofSymbol(symbol, !required) };
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    // A function's type may go by a name, which does not tell what it returns.
    const [call] = checker.getSignaturesOfType(parameterType, flags.SignatureKind.Call);
    const typeName = call
      ? `(${call.getParameters().map(({ name }) => name)}) => ${checker.typeToString(checker.getReturnTypeOfSignature(call))}`
      : parameter.typeName;
    return { ...parameter, typeName, problem: `has a type that Polyform cannot build: ${error.message}` };
  }
}

/** @type {(overloads: Parameter[][]) => Parameter[]} Each position takes what any overload allows there. */
function merged(overloads) {
  const longest = overloads.reduce((a, b) => (b.length > a.length ? b : a));
  return longest.map((parameter, at) => {
    const alike = overloads.map((each) => each[at]).filter((each) => each?.rest === parameter.rest);
    const built = alike.flatMap(({ schema }) => schema?.anyOf ?? schema ?? []);
    const options = [...new Map(built.map((schema) => [JSON.stringify(schema), schema])).values()];
    const required = overloads.every((each) => each[at]?.required);
    if (options.length === 0) return { ...parameter, required };
    const schema = options.length === 1 ? options[0] : { anyOf: options };
    return { ...parameter, required, schema, problem: undefined };
  });
}
