// Finds the code that an implementation leads to, by asking the debugger where each function was written
// and which variables it can see. No implementation runs.
const { importedFiles, isFile, isProject, sourceAt } = require("./files.cjs");
const { specifiersIn, tokensOf } = require("./syntax.cjs");

/** Code of the project with no more tokens than this only wraps what it calls. */
const WRAPPER_TOKENS = 250;
const MAX_OBJECTS = 500;

class Debugger {
  /** @type {Map<string, string>} By script ID: a file, or the name of one of Node's modules. */
  #paths = new Map();
  #session = new (require("node:inspector").Session)();

  /** @type {<T>(work: (open: Debugger) => T) => T} Code runs more slowly while one is attached. */
  static during(work) {
    const open = new Debugger();
    try {
      return work(open);
    } finally {
      open.#session.disconnect();
    }
  }

  constructor() {
    this.#session.connect();
    this.#session.on("Debugger.scriptParsed", ({ params: { scriptId, url } }) => {
      const path = isFile(url) ? sourceAt(url) : url;
      if (path) this.#paths.set(scriptId, path);
    });
    this.#ask("Debugger.enable");
    this.#ask("Debugger.setSkipAllPauses", { skip: true });
  }

  /** @type {(method: string, parameters?: object) => any} A session in its own thread answers at once. */
  #ask(method, parameters = {}) {
    let answer;
    this.#session.post(method, parameters, (error, result) => {
      answer = error ?? result;
    });
    if (Object(answer) instanceof Error) throw answer;
    return answer;
  }

  /** The files that have been loaded. */
  get files() {
    return [...new Set(this.#paths.values())].filter(isFile).sort();
  }

  /** @type {(name: string) => string} The source of one of Node's modules. */
  textOf(name) {
    const [scriptId] = [...this.#paths].find(([, path]) => path === name) ?? [];
    return this.#ask("Debugger.getScriptSource", { scriptId }).scriptSource;
  }

  /** @type {(call: Function) => { path?: string, scopes: Record<string, unknown>[] }} */
  inspect(call) {
    const box = { call, scopes: [] };
    /** @type {(objectId: string) => Record<string, any>} */
    const insideOf = (objectId) => {
      const found = this.#ask("Runtime.getProperties", { objectId, ownProperties: true });
      const inside = Object.fromEntries(
        (found.internalProperties ?? []).map((/** @type {any} */ { name, value }) => [name, value]),
      );
      return inside["[[TargetFunction]]"] ? insideOf(inside["[[TargetFunction]]"].objectId) : inside;
    };
    Reflect.set(globalThis, "polyformProbes", box);
    try {
      const inside = insideOf(
        this.#ask("Runtime.evaluate", { expression: "polyformProbes.call" }).result.objectId,
      );
      const path = this.#paths.get(inside["[[FunctionLocation]]"]?.value.scriptId);
      if (inside["[[Scopes]]"] && path && isProject(path)) {
        const functionDeclaration =
          "function () { polyformProbes.scopes = Array.from(this, (s) => s.object); }";
        this.#ask("Runtime.callFunctionOn", { objectId: inside["[[Scopes]]"].objectId, functionDeclaration });
      }
      // The last is the global scope.
      return { path, scopes: box.scopes.slice(0, -1) };
    } finally {
      Reflect.deleteProperty(globalThis, "polyformProbes");
    }
  }
}

/**
 * What one implementation names, followed through the project's functions and no further.
 * `home` is where it was written, and `size` counts the tokens of those functions.
 * @type {(open: Debugger, call: Function) => { home?: string, files: string[], size: number }}
 */
function subjectOf(open, call) {
  // The host of `polyform diff` says which function it calls, and from which file.
  const { subject = call, file } = /** @type {{ subject?: Function, file?: string }} */ (call);
  const home = open.inspect(subject).path;
  const [files, seen, loaded] = [new Set([home, file && sourceAt(file)]), new Set(), open.files];
  /** @type {{ value: any, names: string[] }[]} */
  const pending = [{ value: subject, names: [] }];
  let size = 0;
  /** @type {(owners: any[], keys: string[], names: string[]) => void} */
  const follow = (owners, keys, names) => {
    for (const key of keys) {
      try {
        const value = owners.find((owner) => key in owner)?.[key];
        if (Object(value) === value && pending.length < MAX_OBJECTS) pending.push({ value, names });
      } catch {
        // A getter that throws, or a binding that is not yet set, leads nowhere.
      }
    }
  };
  for (const { value, names } of pending) {
    if (seen.has(value)) continue;
    seen.add(value);
    const isTable = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    const named = names.filter(
      (name) => !(name in Function.prototype) && !(isTable && name in Array.prototype),
    );
    const members = isTable && !named.some((name) => name in value) ? Object.keys(value).slice(0, 20) : named;
    follow([value], members, names);
    if (typeof value !== "function") continue;
    const { path, scopes } = open.inspect(value);
    if (path && isFile(path)) files.add(path);
    if (!path || !isProject(path)) continue;
    const tokens = tokensOf(Function.prototype.toString.call(value));
    const words = tokens.filter(({ type }) => type.label === "name" || type.keyword);
    const own = [...new Set(words.map(({ text }) => text))];
    size += tokens.length;
    follow(scopes, own, own);
    for (const imported of specifiersIn(tokens).flatMap((each) => importedFiles(each, path, loaded)))
      files.add(imported);
  }
  return { home, files: [...files].filter((path) => path !== undefined), size };
}

module.exports = { Debugger, subjectOf, WRAPPER_TOKENS };
