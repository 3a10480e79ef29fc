// Polyform's probes for JavaScript and TypeScript: the words of the code under test, and the lines that
// it ran. polyform.mjs loads this file from its own folder when it is asked for either, and works without
// it. It is CommonJS so that `node --require` can load it before anything else is compiled.

const { readFileSync, realpathSync, statSync } = require("node:fs");
const { createRequire, isBuiltin, SourceMap } = require("node:module");
const { basename, dirname, join, resolve, sep } = require("node:path");
const { fileURLToPath, pathToFileURL } = require("node:url");
const { types } = require("node:util");

// ---- The inspector

/** @typedef {import("node:inspector").Session} Session */
/** @typedef {import("node:inspector").Profiler.ScriptCoverage} ScriptCoverage */
/** @typedef {{ session: Session, preload: string }} Counting */

const COUNTING = Symbol.for("polyform.counting");

/** @returns {Session} */
function connect() {
  const session = new (require("node:inspector").Session)();
  session.connect();
  return session;
}

/** @type {(session: Session, method: string, parameters?: object) => any} In its own thread it answers at once. */
function ask(session, method, parameters = {}) {
  let answer;
  session.post(method, parameters, (error, result) => {
    answer = error ?? result;
  });
  if (Object(answer) instanceof Error) throw answer;
  return answer;
}

const isPreloading = Reflect.get(module, "isPreloading");
if (isPreloading && process.env.POLYFORM_COVERAGE === "1" && process.features.inspector) {
  if (require("node:worker_threads").isMainThread && !(COUNTING in globalThis)) {
    const session = connect();
    ask(session, "Profiler.enable");
    ask(session, "Profiler.startPreciseCoverage", { callCount: true, detailed: true });
    Object.defineProperty(globalThis, COUNTING, { value: { session, preload: __filename } });
  }
}

/** @type {Counting | undefined} It may have been another copy of this file that began it. */
const counting = Reflect.get(globalThis, COUNTING);

/** The scripts that V8 has compiled, and what a function can see. */
class Scripts {
  /** @type {Map<string, { path: string, map: string | undefined, isPlain: boolean }>} By script ID. */
  known = new Map();
  /** @type {((scriptId: string) => void) | undefined} Called before any of a new script runs. */
  onParsed;

  /** @param {Session} session It stays a debugger: V8 drops its counters when one leaves. */
  constructor(session) {
    this.session = session;
    session.on("Debugger.scriptParsed", ({ params }) => {
      const { scriptId, url, sourceMapURL, startLine, startColumn, executionContextAuxData } = params;
      const path = url.startsWith("node:") ? url : sourceAt(url);
      if (!path) return;
      // `node:vm` can give a script other globals, or shift its lines.
      const isPlain = Object(executionContextAuxData).isDefault && startLine === 0 && startColumn === 0;
      this.known.set(scriptId, { path, map: sourceMapURL, isPlain });
      this.onParsed?.(scriptId);
    });
    ask(session, "Debugger.enable");
    ask(session, "Debugger.setSkipAllPauses", { skip: true });
  }

  get paths() {
    return [...new Set([...this.known.values()].map(({ path }) => path))].filter(isFile).sort();
  }

  /** @type {(scriptId: string) => string} */
  textOf(scriptId) {
    return ask(this.session, "Debugger.getScriptSource", { scriptId }).scriptSource;
  }

  /** @param {string} path That of a file, or the name of one of Node's modules. */
  read(path) {
    const [scriptId] = [...this.known].find(([, script]) => script.path === path) ?? [];
    return scriptId && !isFile(path) ? this.textOf(scriptId) : readFileSync(path, "utf8");
  }

  /** @type {(error: unknown) => Location[]} Its stack from the innermost call out, before any source map. */
  framesOf(error) {
    const objectGroup = "polyform-probes";
    Reflect.set(globalThis, "polyformProbes", error);
    try {
      const { result } = ask(this.session, "Runtime.evaluate", { expression: "polyformProbes", objectGroup });
      const found = ask(this.session, "Runtime.getExceptionDetails", { errorObjectId: result.objectId });
      return found.exceptionDetails?.stackTrace?.callFrames ?? [];
    } finally {
      Reflect.deleteProperty(globalThis, "polyformProbes");
      ask(this.session, "Runtime.releaseObjectGroup", { objectGroup });
    }
  }

  /** @type {(call: Function) => { path?: string, scopes: Record<string, unknown>[] }} */
  inspect(call) {
    const [box, objectGroup] = [{ call, scopes: [] }, "polyform-probes"];
    /** @type {(objectId: string) => Record<string, any>} */
    const insideOf = (objectId) => {
      const found = ask(this.session, "Runtime.getProperties", { objectId, ownProperties: true });
      const inside = Object.fromEntries(
        (found.internalProperties ?? []).map((/** @type {any} */ { name, value }) => [name, value]),
      );
      return inside["[[TargetFunction]]"] ? insideOf(inside["[[TargetFunction]]"].objectId) : inside;
    };
    Reflect.set(globalThis, "polyformProbes", box);
    try {
      const expression = "polyformProbes.call";
      const inside = insideOf(
        ask(this.session, "Runtime.evaluate", { expression, objectGroup }).result.objectId,
      );
      const path = this.known.get(inside["[[FunctionLocation]]"]?.value.scriptId)?.path;
      if (inside["[[Scopes]]"] && path && isProject(path)) {
        const functionDeclaration =
          "function () { polyformProbes.scopes = Array.from(this, (s) => s.object); }";
        const { objectId } = inside["[[Scopes]]"];
        ask(this.session, "Runtime.callFunctionOn", { objectId, functionDeclaration, objectGroup });
      }
      // The last is the global scope.
      return { path, scopes: box.scopes.slice(0, -1) };
    } finally {
      Reflect.deleteProperty(globalThis, "polyformProbes");
      ask(this.session, "Runtime.releaseObjectGroup", { objectGroup });
    }
  }
}

// ---- Tokens

/** @typedef {"name" | "number" | "text" | "pattern" | "mark"} Kind */
/** @typedef {{ kind: Kind, text: string, at: number, line: number, column: number, lastLine: number }} Token */

const SPACE = /(?:\s|\/\/.*|^#!.*|\/\*[\s\S]*?\*\/)+/y;
const PATTERN = /\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/[a-z]*/y;
const TEMPLATE = /[`}](?:[^`\\$]+|\\[\s\S]|\$(?!\{))*(?:`|\$\{|\\?$)/y;
const OTHER =
  /("[^"\\\n]*(?:\\[\s\S][^"\\\n]*)*"|'[^'\\\n]*(?:\\[\s\S][^'\\\n]*)*')|(0[xob][\da-f_]+n?|\.?\d[\d_]*\.?[\d_]*(?:e[+-]?\d+|n)?)|([\p{ID_Continue}$#]+)|=>|\*\*|<<|\+\+|--|[\s\S]/iuy;
const BEFORE_VALUE = /^(?:return|typeof|case|in|of|void|throw|else|do|yield|await|[^\])]|=>)$/;

/** @param {string} source JavaScript or TypeScript. A part of a template is a text. */
function tokensOf(source) {
  /** @type {Token[]} */
  const tokens = [];
  /** @type {boolean[]} Whether each open brace is a template's. */
  const braces = [];
  let [at, line, lineStart, lineEnd] = [0, 1, 0, source.indexOf("\n")];
  /** @param {RegExp} pattern */
  const match = (pattern) => {
    pattern.lastIndex = at;
    return pattern.exec(source);
  };
  const pass = (length = 0) => {
    for (at += length; lineEnd >= 0 && lineEnd < at; lineEnd = source.indexOf("\n", lineStart)) {
      [line, lineStart] = [line + 1, lineEnd + 1];
    }
  };
  for (pass(match(SPACE)?.[0].length); at < source.length; pass(match(SPACE)?.[0].length)) {
    const [first, before] = [source[at], tokens.at(-1)];
    const mayBeValue = () =>
      !before ||
      before.text.endsWith("${") ||
      (BEFORE_VALUE.test(before.text) && (before.kind === "mark" || before.text.length > 1));
    const template = (first === "`" || (first === "}" && braces.pop())) && match(TEMPLATE);
    const pattern = first === "/" && mayBeValue() && match(PATTERN);
    const [text, quoted, number, name] = template || pattern || match(OTHER) || [first];
    /** @type {Kind} */
    const kind =
      template || quoted ? "text" : pattern ? "pattern" : number ? "number" : name ? "name" : "mark";
    if (text === "{" || (template && text.endsWith("${"))) braces.push(text !== "{");
    const token = { kind, text, at, line, column: at - lineStart, lastLine: line };
    pass(text.length);
    token.lastLine = line;
    tokens.push(token);
  }
  return tokens;
}

/** @type {Record<string, string>} */
const CONTROLS = { n: "\n", r: "\r", t: "\t", f: "\f", v: "\v", 0: "\0" };
const ESCAPE = /\\(?:x[\da-f]{2}|u[\da-f]{4}|[up]\{[\w=]+\}|\r\n|[\s\S])/gi;

/** @param {string} escaped A backslash and what follows it. Undefined if that is a letter with no meaning of its own. */
function characterOf(escaped) {
  const code = /^\\[xu]\{?([\da-fA-F]+)\}?$/.exec(escaped)?.[1];
  if (code) return String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff));
  return CONTROLS[escaped[1]] ?? (/\w/.test(escaped[1]) ? undefined : escaped[1]);
}

/** @param {Token} token */
function textIn({ text }) {
  const inside = text.slice(1, text.endsWith("${") ? -2 : -1);
  return inside.replace(ESCAPE, (escaped) =>
    escaped.endsWith("\n") ? "" : (characterOf(escaped) ?? escaped),
  );
}

/** @type {(tokens: Token[], at: number) => boolean} */
function isSpecifier(tokens, at) {
  const before = tokens[at - 1]?.text === "(" ? `${tokens[at - 2]?.text}(` : tokens[at - 1]?.text;
  return tokens[at].kind === "text" && ["from", "import", "import(", "require("].includes(before);
}

// ---- Which files are under test

/** Code of the project with no more tokens than this only wraps what it calls. */
const WRAPPER_TOKENS = 250;
const STEERS = process.env.POLYFORM_STEERING === "1";
/** Lines that only steer a search are in no report, so a longer wrapper's libraries count too. */
const STEERING_WRAPPER_TOKENS = 1000;
const MAX_OBJECTS = 500;

/** @param {string} path The adapter may have been renamed, so it is known by its opening comment. */
function isAdapter(path) {
  if (path === counting?.preload || path.startsWith(join(__dirname, "host", sep))) return true;
  return (
    dirname(path) === __dirname &&
    /^\/\/ (?:Polyform's (?:adapter|probes) for|Runs harness\.mts) /m.test(readFileSync(path, "utf8"))
  );
}

/** @param {string} place A path or a URL. Gives the real path of a file, unless it is the adapter's. */
function sourceAt(place) {
  try {
    const path = realpathSync(place.startsWith("file:") ? fileURLToPath(place) : place);
    const isCode = place !== "" && !/\.(?:json|node|wasm)$/.test(path) && statSync(path).isFile();
    return isCode && !isAdapter(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} path */
const isFile = (path) => !path.startsWith("node:");
/** @param {string} path The folder of the installed package that it is part of. */
const packageOf = (path) => /^.*[/\\]node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(path)?.[0];
/** @param {string} path */
const isProject = (path) => isFile(path) && !packageOf(path);

/** @type {(tokens: Token[], from: string, loaded: string[]) => string[]} Those in functions too, which may not have run. */
function importsIn(tokens, from, loaded) {
  const specifiers = tokens.filter((_, at) => isSpecifier(tokens, at)).map(textIn);
  return specifiers.flatMap((specifier) => {
    if (specifier.startsWith(".")) {
      const path = resolve(dirname(from), specifier);
      const endings = ["", ".ts", ".tsx", ".js", ".mjs", ".cjs", "/index.ts", "/index.js"];
      const candidates = [...endings.map((ending) => path + ending), path.replace(/js(x?)$/, "ts$1")];
      return candidates.flatMap((each) => sourceAt(each) ?? []).slice(0, 1);
    }
    if (isBuiltin(specifier)) return [];
    try {
      return sourceAt(createRequire(from).resolve(specifier)) ?? [];
    } catch {
      // A package that only `import` can load, or an alias from tsconfig.json.
      const tail = sep + join(specifier.replace(/^[@~#$]\/?/, ""));
      return loaded.filter((path) => path.includes(tail + sep) || path.includes(`${tail}.`));
    }
  });
}

/**
 * What one implementation names, followed through the project's functions and no further. `size` counts their tokens.
 * @type {(scripts: Scripts, call: Function) => { home?: string, files: string[], size: number }}
 */
function subjectOf(scripts, call) {
  // A host says which function it calls, and from which file.
  const { subject = call, file } = /** @type {{ subject?: Function, file?: string }} */ (call);
  const home = scripts.inspect(subject).path;
  const [files, seen, loaded] = [new Set([home, file && sourceAt(file)]), new Set(), scripts.paths];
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
    const { path, scopes } = scripts.inspect(value);
    if (path && isFile(path)) files.add(path);
    if (!path || !isProject(path)) continue;
    const tokens = tokensOf(Function.prototype.toString.call(value));
    const own = [...new Set(tokens.filter(({ kind }) => kind === "name").map(({ text }) => text))];
    size += tokens.length;
    follow(scopes, own, own);
    for (const imported of importsIn(tokens, path, loaded)) files.add(imported);
  }
  return { home, files: [...files].filter((path) => path !== undefined), size };
}

/** @typedef {{ name: string, implementations: Record<string, Function> }} Target */

/** @param {string} caller The file that called `serve`. */
const harnessFiles = (caller) =>
  new Set([caller, process.argv[1] ?? ""].flatMap((path) => sourceAt(path) ?? []));

// ---- Words

const MAX_WORDS = 4000;
const MAX_TEXT = 64;
const WORD_BYTES = 2_000_000;
/** Code with fewer words than this leaves its decisions to the libraries that it calls. */
const FEW_WORDS = 40;

const PATTERN_SIGN = /\\[dswDSW.]|\(\?|\[.*-.*\]|\w\|\w|[\])][*+?{]|^\^.|.\$$/;
const PATTERN_PART = new RegExp(
  String.raw`${ESCAPE.source}|\[(?:\\[\s\S]|[^\]\\])*\]|\(\?(?:<\w+>|<?[=!]|[-a-z]*:)|(?:[*+?]|\{\d+,?\d*\})\??|[\s\S]`,
  "giu",
);
const CLASS_MEMBER = new RegExp(String.raw`${ESCAPE.source}|[\s\S]`, "giu");

/** @typedef {string | number | bigint} Value */
/** @typedef {{ value: Value, path: string, line: number }} Word */

/**
 * The literal texts of a regular expression, the ends of its ranges, and its counts. Texts are joined
 * across groups, so `Jan(uary)?` gives "January".
 * @param {string} pattern It may be a fragment.
 * @returns {Generator<Value>}
 */
function* piecesOf(pattern) {
  /** @param {string} part */
  const plain = (part) =>
    (part[0] === "\\" && part[1] ? characterOf(part) : [...part].length === 1 && part) || "";
  let [run, joined, before] = ["", [""], [""]];
  /** @type {{ opening: string[], others: string[] }[]} */
  const groups = [];
  for (const part of [...(pattern.match(PATTERN_PART) ?? []), "$"]) {
    const character = /^[.^$|()*+?]$/.test(part) ? "" : plain(part);
    if (character) {
      [run, before, joined] = [run + character, joined, joined.map((text) => text + character)];
      continue;
    }
    yield run;
    run = "";
    const group = groups.at(-1);
    let isBroken = false;
    if (part[0] === "(") groups.push({ opening: joined, others: [] });
    else if (part === "|" && group) {
      group.others.push(...joined);
      joined = group.opening;
    } else if (part === ")" && group) {
      groups.pop();
      [before, joined] = [group.opening, [...group.others, ...joined]];
    } else if ("*?".includes(part[0])) joined = [...joined, ...before];
    else isBroken = part[0] !== "+";
    if (part[0] === "{") yield* (part.match(/\d+/g) ?? []).map(Number);
    if (part[0] === "[") yield* (part.replace(/^\[\^?|\]$/g, "").match(CLASS_MEMBER) ?? []).map(plain);
    if (isBroken || joined.length > 32) {
      yield* joined;
      [joined, before] = [[""], [""]];
    }
  }
}

/** @param {string} text */
function numberIn(text) {
  const digits = text.replace(/_|n$/g, "");
  const isLarge = !Number.isSafeInteger(Number(digits)) && /^(?:\d+|0[xob][\da-f]+)$/i.test(digits);
  return isLarge ? BigInt(digits) : Number(digits);
}

/** @type {Record<string, (a: number, b: number) => number>} A limit is often written as `2 ** 31`. */
const ARITHMETIC = { "**": (a, b) => a ** b, "<<": (a, b) => a << b, "*": (a, b) => a * b };

/** @type {(tokens: Token[], at: number) => Value[]} */
function valuesAt(tokens, at) {
  const token = tokens[at];
  const textAt = (/** @type {number} */ offset) => tokens[at + offset]?.text ?? "";
  if (token.kind === "pattern") return [...piecesOf(token.text.slice(1, token.text.lastIndexOf("/")))];
  if (token.kind === "number") {
    const value = numberIn(token.text);
    const isNegated = textAt(-1) === "-" && BEFORE_VALUE.test(textAt(-2)) && !/^\w$/.test(textAt(-2));
    const folds = tokens[at + 2]?.kind === "number" && Object.hasOwn(ARITHMETIC, textAt(1));
    const folded = folds ? [ARITHMETIC[textAt(1)](Number(value), Number(numberIn(textAt(2))))] : [];
    return [isNegated ? -value : value, ...folded];
  }
  // A table's keys are texts in all but spelling.
  const isKey = token.kind === "name" && textAt(1) === ":" && "{,".includes(textAt(-1) || " ");
  if (isKey) return /^(?:text|number)$/.test(tokens[at + 2]?.kind) ? [token.text] : [];
  const isTypeName = [-5, -4, -3, -2].some((offset) => textAt(offset) === "typeof" && textAt(-1) === "=");
  if (token.kind !== "text" || isSpecifier(tokens, at) || isTypeName) return [];
  const text = textIn(token);
  if (text === "use strict" || text === "__esModule") return [];
  const isSplit = textAt(2) === "split" && tokens[at + 4]?.kind === "text";
  const parts = isSplit ? text.split(textIn(tokens[at + 4])) : [];
  if (textAt(-2) === "RegExp") return [...piecesOf(text)];
  return [text, ...parts, ...(PATTERN_SIGN.test(text.slice(0, 500)) ? piecesOf(text) : [])];
}

/** @param {Value} value */
function isWord(value) {
  if (typeof value === "number") return Number.isFinite(value);
  return value !== "" && String(value).length <= MAX_TEXT;
}

/** @type {(tokens: Token[], path: string) => Word[]} Without the messages of errors. */
function wordsIn(tokens, path) {
  let depth = 0;
  return tokens.flatMap(({ text, line }, at) => {
    if (text === "(" && (depth > 0 || /Error$/.test(tokens[at - 1]?.text))) depth++;
    else if (text === ")" && depth > 0) depth--;
    if (depth > 0 || tokens[at - 1]?.text === "throw") return [];
    return valuesAt(tokens, at).flatMap((value) => (isWord(value) ? [{ value, path, line }] : []));
  });
}

/** @type {(scripts: Scripts, subject: ReturnType<typeof subjectOf>, harness: Set<string>, bytes: number) => Word[]} */
function wordsOf(scripts, { files, size }, harness, bytes) {
  const loaded = scripts.paths;
  /** @type {Map<string, { words: Word[], imports: string[] }>} */
  const read = new Map();
  let budget = bytes;
  /** @type {(roots: string[], crosses?: boolean) => void} These and then what they import, nearest first. */
  const add = (roots, crosses = false) => {
    const pending = new Set(roots);
    for (const path of pending) {
      if (!read.has(path) && !harness.has(path) && (!isFile(path) || statSync(path).size <= budget)) {
        const text = scripts.read(path);
        const tokens = tokensOf(text);
        budget -= text.length;
        read.set(path, {
          words: wordsIn(tokens, path),
          imports: isFile(path) ? importsIn(tokens, path, loaded) : [],
        });
      }
      for (const other of read.get(path)?.imports ?? []) {
        if (crosses || packageOf(other) === packageOf(path)) pending.add(other);
      }
    }
  };
  const found = () => [...read.values()].flatMap(({ words }) => words);
  const hasFew = () => new Set(found().map(({ value }) => value)).size < FEW_WORDS;
  add(files.filter(isProject));
  if (size <= WRAPPER_TOKENS || hasFew()) add(files);
  const packages = new Set([...read.keys()].flatMap((path) => packageOf(path) ?? []));
  if (hasFew()) add([...read.keys(), ...loaded.filter((path) => packages.has(packageOf(path) ?? ""))], true);
  return found();
}

/** @type {Scripts | undefined} */
let scripts;
const allScripts = () => {
  scripts ??= new Scripts(counting?.session ?? connect());
  return scripts;
};

/**
 * The response to `words`. The implementations take turns, so that a large one leaves room for the others.
 * @type {(target: Target, caller: string) => string}
 */
function words({ name, implementations }, caller) {
  const [scripts, harness] = [allScripts(), harnessFiles(caller)];
  const subjects = Object.values(implementations).map((call) => subjectOf(scripts, call));
  const bytes = WORD_BYTES / Math.min(subjects.length, 2);
  const labels = new Set([name, ...Object.keys(implementations), "min", "max", "alphabet"]);
  const lists = subjects.map((subject) => wordsOf(scripts, subject, harness, bytes));
  for (const path of harness) {
    if (!subjects.some(({ files }) => files.includes(path)) || statSync(path).size > bytes) continue;
    lists.push(wordsIn(tokensOf(scripts.read(path)), path).filter(({ value }) => !labels.has(String(value))));
  }
  const turns = lists.flatMap((list) => list.map((word, turn) => ({ ...word, turn })));
  const seen = new Set();
  /** @type {Set<string>[]} */
  const [firsts, repeats] = [new Set(), new Set()];
  for (const { value, path, line } of turns.sort((a, b) => a.turn - b.turn)) {
    const member = typeof value === "string" ? `"text":${JSON.stringify(value)}` : `"number":${value}`;
    (seen.has(member) ? repeats : firsts).add(`{${member},"path":${JSON.stringify(path)},"line":${line}}`);
    seen.add(member);
  }
  return `{"words":[${[...new Set([...firsts, ...repeats])].slice(0, MAX_WORDS)}]}`;
}

// ---- Executable lines

/** @typedef {{ at: number, path: string, line: number, lastLine: number }} Spot A token, and its lines in the source file. */

const COVERAGE_BYTES = 8_000_000;
/** In a line this long, that one token ran says nothing. */
const MINIFIED = 500;
const NO_CODE = /^(?:else|try|finally|do|export|default|[`}]\s*(?:`|\$\{))$/;
const DEFINES_FUNCTION =
  /^\s*(?:export\s+)?(?:const|let|var)\s+[\w$]+\s*(?::.+?)?=\s*(?:async\s+)?(?:\(|function\b|[\w$]+\s*=>)/;
const DECLARES_FUNCTION = /^\s*(?:export\s+)?(?:default\s+)?(?:async\s+)?function\b/;
const DECIDES = /^(?:if|for|while|switch|[-+*/%<>?&|])$/;

/** @param {Token} token */
const isCode = ({ kind, text }) => kind !== "mark" && !NO_CODE.test(text);

/** @type {(items: { at: number }[], offset: number) => number} The place of the first at or after it. */
function indexAt(items, offset) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (items[middle].at < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(path: string, url: string | undefined) => { map: SourceMap, base: URL } | undefined} */
function sourceMapOf(path, url) {
  if (!url) return undefined;
  try {
    const isInline = url.startsWith("data:");
    const base = isInline ? pathToFileURL(path) : new URL(url, pathToFileURL(path));
    const text = isInline ? Buffer.from(url.slice(url.indexOf(",") + 1), "base64") : readFileSync(base);
    const payload = JSON.parse(text.toString());
    const root = payload.sourceRoot ? `${payload.sourceRoot.replace(/\/$/, "")}/` : "";
    return { map: new SourceMap(payload), base: new URL(root, base) };
  } catch {
    // Packages are often published without the maps that they name.
    return undefined;
  }
}

/** A source file: its text, and which of its lines count and have run. */
class Source {
  /** @type {Set<number>} */
  lines = new Set();
  /** @type {Set<number>} */
  reached = new Set();
  /** @type {Set<number>} */
  everReached = new Set();
  /** How many of its lines the last answer listed. */
  listed = 0;
  isEntered = false;

  /** @param {string} path */
  constructor(path) {
    const text = readFileSync(path, "utf8");
    this.texts = text.split("\n");
    this.tokens = tokensOf(text);
    this.isMinified = text.length > MINIFIED * this.texts.length;
    /** @type {Map<number, number>} For each line with code, the line on which its last token ends. */
    this.ends = new Map(this.tokens.filter(isCode).map(({ line, lastLine }) => [line, lastLine]));
  }

  /** @type {(lines: Set<number>, span: { line: number, lastLine: number }) => void} */
  add(lines, { line: first, lastLine }) {
    for (let line = first; line <= lastLine; line++)
      if (/[^\s`;,)]/.test(this.texts[line - 1])) lines.add(line);
  }
}

// ---- Statements that an exception may cut off

/**
 * @typedef {object} Statement One that shares the counter of code before it. Its blocks are no part of it.
 * @property {number} startOffset
 * @property {number} endOffset
 * @property {number} countedAt Where the code that shares its counter begins.
 * @property {boolean} isResumed An `await` or a `yield` lies between, so it may run long after that code.
 * @property {boolean} isTried It is inside a `try` block.
 * @property {boolean} isInOrder False if it assigns to a pattern or a loop's variable, which is written first.
 */

const CONTROL = /^(?:if|for|while|switch|with|catch|finally|else|do|case|default)$/;
const NO_STATEMENT = /^(?:else|catch|finally|case|default|function|in|of|instanceof|[)\]};,])$/;
const BEFORE_OPERAND =
  /^(?:typeof|case|in|of|instanceof|void|delete|new|throw|else|do|await|async|extends|const|let|var)$/;

/** @param {Token[]} tokens For each, the place of the bracket around it. A closing one is inside its pair. */
function openingsOf(tokens) {
  const open = [-1];
  return tokens.map(({ kind, text }, at) => {
    const around = open[open.length - 1];
    if (/^[)\]}]/.test(text) && open.length > 1) open.pop();
    if (kind === "mark" ? "([{".includes(text) : kind === "text" && text.endsWith("${")) open.push(at);
    return around;
  });
}

/** @type {(tokens: Token[]) => Statement[]} Those at the top level are left out. */
function statementsIn(tokens) {
  const openings = openingsOf(tokens);
  const textAt = (/** @type {number} */ at) => tokens[at]?.text ?? "";
  /** @type {(at: number) => string} Nothing for a property, which may have a keyword's name. */
  const wordAt = (at) => (textAt(at - 1) === "." && textAt(at - 2) !== "." ? "" : textAt(at));
  /** @param {number} at Whether it is the last token before a branch or a loop's body. */
  const leadsBranch = (at) => {
    const before = textAt(at) === ")" ? openings[at] - 1 : at;
    return CONTROL.test(wordAt(wordAt(before) === "await" ? before - 1 : before));
  };
  /** @type {Map<number, number | undefined>} By the brace of each block: its latest counter's offset. */
  const blocks = new Map();
  /** @param {number} at */
  const begins = (at) => {
    const [before, { kind, text, line }] = [tokens[at - 1], tokens[at]];
    if (!blocks.has(openings[at]) || NO_STATEMENT.test(text)) return false;
    if (/^[{;]$/.test(before.text)) return true;
    if (before.text === ":") return isLabel(at - 1);
    if (kind !== "name" && !(/^(?:\+\+|--)$/.test(text) && before.lastLine < line)) return false;
    if (before.text === "}") return true;
    const endsValue =
      before.kind === "mark" ? /^(?:[)\]]|\+\+|--)$/.test(before.text) : !BEFORE_OPERAND.test(wordAt(at - 1));
    return before.lastLine < line && endsValue && !before.text.endsWith("${") && !leadsBranch(at - 1);
  };
  /** @type {(last: number, pattern: RegExp, stop: RegExp) => boolean} Among the tokens before it in its brackets. */
  const follows = (last, pattern, stop) => {
    for (let at = last - 1; at > openings[last]; at--) {
      if (openings[at] !== openings[last]) at = openings[at] + 1;
      else if (pattern.test(wordAt(at))) return true;
      else if (stop.test(textAt(at))) return false;
    }
    return false;
  };
  const isLabel = (/** @type {number} */ colon) => follows(colon, /^(?:case|default)$/, /^[?:;{]$/);
  /** @param {number} brace Notes it if it opens a block, and not an object or a class. */
  const open = (brace) => {
    const before = wordAt(brace - 1);
    if (before === "try" || begins(brace)) blocks.set(brace, blocks.get(openings[brace]));
    else if (leadsBranch(brace - 1) && before !== "default") blocks.set(brace, undefined);
    else if (before === "=>" || (before === ")" && !follows(brace, /^class$/, /^[;{]$/))) {
      // A function is counted before it reads its parameters, which may throw too.
      const last = brace - (before === "=>" ? 2 : 1);
      const parameters = textAt(last) === ")" ? tokens.slice(openings[last], last) : [];
      blocks.set(brace, parameters.some(({ text }) => /^[{[=]$/.test(text)) ? parameters[0].at : undefined);
    }
  };
  /** @type {(at: number) => boolean} */
  const isTried = (at) => at >= 0 && (wordAt(openings[at] - 1) === "try" || isTried(openings[at]));
  let suspendedAt = -1;
  /** @type {(start: number, countedAt: number) => Statement} */
  const statementAt = (start, countedAt) => {
    let [end, isInOrder] = [start + 1, textAt(start) !== "for"];
    for (; end < tokens.length; end++) {
      if (textAt(end) === "=" && /^[\]}]$/.test(textAt(end - 1))) isInOrder = false;
      if (openings[end] !== openings[start]) continue;
      if (
        /^(?:[;}]|else|case|default)$/.test(wordAt(end)) ||
        begins(end) ||
        (leadsBranch(end - 1) && textAt(end - 1) === ")")
      )
        break;
      // A declaration is hoisted.
      if (wordAt(end) === "function" && (textAt(end - 1) === "}" || tokens[end - 1].line < tokens[end].line))
        break;
    }
    if (textAt(end) === ";") end++;
    const endOffset = tokens[end - 1].at + textAt(end - 1).length;
    const [startOffset, isResumed] = [tokens[start].at, suspendedAt >= countedAt];
    return { startOffset, endOffset, countedAt, isInOrder, isResumed, isTried: isTried(start) };
  };

  /** @type {Statement[]} */
  const statements = [];
  for (const [at, token] of tokens.entries()) {
    const block = openings[at];
    if (begins(at)) {
      const countedAt = blocks.get(block);
      const hasCode =
        !/^(?:try|do|\{)$/.test(token.text) && !(token.text === "async" && textAt(at + 1) === "function");
      if (countedAt === undefined) blocks.set(block, token.at);
      else if (hasCode) statements.push(statementAt(at, countedAt));
    }
    // V8 has a new counter for what follows a branch or a loop.
    if (blocks.has(block) && CONTROL.test(wordAt(at))) blocks.set(block, undefined);
    if (token.text === "{") open(at);
    if (token.text === "await" || token.text === "yield") suspendedAt = token.at;
  }
  return statements;
}

// ---- Breakpoints
// V8 counts a block as it is entered, and does not see an exception leave it. So a statement that an
// exception cuts off gets a breakpoint, which never pauses and is removed when it is first passed.
// An error's stack tells which those are. None is set without need, since V8 does not optimize a function
// while it has one. Nor does the debugger pause at exceptions: near the stack's limit, that ends the process.

/** @typedef {import("node:inspector").Debugger.Location} Location */
/** @typedef {{ places: Places, unset: Set<Statement>, waiting: Set<Statement> }} Watched */
/** @typedef {{ script: ScriptCoverage, cutOff: Statement[] }} Counted */
/** @typedef {{ at: number, statement: Statement }} Shared A statement, by the place of its counter. */
/** @typedef {{ scriptId: string, at: number, ahead: Statement[], throws: boolean }} Call */

/** V8 takes longer over each breakpoint, the more it has. */
const MAX_STATEMENTS = 1000;
const MAX_WATCHED_BYTES = 1_000_000;
const MAX_STACKS = 2000;
const PASS = "__polyformPass__";

/** A script's offsets, as the debugger's lines and columns. */
class Places {
  /** @param {string} scriptId @param {string} text */
  constructor(scriptId, text) {
    this.scriptId = scriptId;
    this.text = text;
    this.lines = [...text.matchAll(/^(?<!\r(?=\n))/gm)].map(({ index }) => ({ at: index }));
  }

  /** @param {number} offset */
  locationOf(offset) {
    const lineNumber = indexAt(this.lines, offset + 1) - 1;
    return { scriptId: this.scriptId, lineNumber, columnNumber: offset - this.lines[lineNumber].at };
  }

  /** @param {Location} location */
  offsetOf({ lineNumber, columnNumber = 0 }) {
    return this.lines[lineNumber].at + columnNumber;
  }
}

class Breakpoints {
  /** Some statements were left without one that may have needed it. */
  isPartial = false;
  /** @type {Map<string, Watched>} By script ID. */
  #watched = new Map();
  /** @type {(() => void)[]} What the breakpoints of each statement do. */
  #passes = [];
  #bytes = MAX_WATCHED_BYTES;
  #session = allScripts().session;

  constructor() {
    const value = (/** @type {number} */ number) => void this.#passes[number]();
    Object.defineProperty(globalThis, PASS, { value, configurable: true });
  }

  /** @param {string} scriptId Its statements whose breakpoints have not been passed. */
  waitingIn(scriptId) {
    return this.#watched.get(scriptId)?.waiting ?? new Set();
  }

  /** @type {(frame: Location) => Call} With the statements that share its counter, and have no breakpoint. */
  callAt(frame) {
    const { places, unset } = this.#watch(frame.scriptId);
    const at = places.text ? places.offsetOf(frame) : 0;
    const ahead = [...unset].filter(({ countedAt, startOffset }) => countedAt <= at && at < startOffset);
    const throws = /\bthrow\s+(?:new\s+)?[\w$.]*$/.test(places.text.slice(Math.max(at - 100, 0), at));
    return {
      scriptId: frame.scriptId,
      at,
      ahead,
      throws:
        throws ||
        ahead.some(({ startOffset }) => /^throw\b/.test(places.text.slice(startOffset, startOffset + 6))),
    };
  }

  /** @type {(scriptId: string, isWanted: (statement: Statement) => boolean) => void} */
  set(scriptId, isWanted) {
    const watched = this.#watch(scriptId);
    for (const statement of [...watched.unset].filter(isWanted)) {
      if (this.#passes.length < MAX_STATEMENTS) this.#setAt(statement, watched);
      else this.isPartial = true;
      watched.unset.delete(statement);
    }
  }

  /** @param {string} scriptId */
  #watch(scriptId) {
    if (!this.#watched.has(scriptId)) {
      const text = allScripts().textOf(scriptId);
      const fits = text.length <= this.#bytes;
      if (fits) this.#bytes -= text.length;
      else this.isPartial = true;
      const unset = new Set(fits ? statementsIn(tokensOf(text)) : []);
      this.#watched.set(scriptId, {
        places: new Places(scriptId, fits ? text : ""),
        unset,
        waiting: new Set(),
      });
    }
    return /** @type {Watched} */ (this.#watched.get(scriptId));
  }

  /** @type {(statement: Statement, watched: Watched) => void} */
  #setAt(statement, { places, waiting }) {
    const session = this.#session;
    /** @type {string[]} */
    const ids = [];
    const pass = () => {
      waiting.delete(statement);
      for (const breakpointId of ids.splice(0)) ask(session, "Debugger.removeBreakpoint", { breakpointId });
    };
    const condition = `${PASS}(${this.#passes.push(pass) - 1})`;
    // V8 stops for `return x` just after it.
    const [start, end] = [
      places.locationOf(statement.startOffset),
      places.locationOf(statement.endOffset + 1),
    ];
    try {
      const range = { start, end, restrictToFunction: true };
      // It stops first at the place that has no type, or else at one of the others.
      for (const { type, ...location } of ask(session, "Debugger.getPossibleBreakpoints", range).locations) {
        if (places.offsetOf(location) === statement.endOffset && type !== "return") break;
        const { breakpointId, actualLocation } = ask(session, "Debugger.setBreakpoint", {
          location,
          condition,
        });
        ids.push(breakpointId);
        // It moves a breakpoint at the start of a function into that function.
        if (places.offsetOf(actualLocation) !== places.offsetOf(location)) return pass();
        if (!type && statement.isInOrder) break;
      }
      if (ids.length > 0) waiting.add(statement);
    } catch {
      // V8 cannot stop there, so its count stands.
      pass();
    }
  }
}

/** Reads V8's counters, and tells which statements they count that exceptions have cut off. */
class Counters {
  /** @type {Counted[]} Read as breakpoints were set, since those tell nothing of earlier calls. */
  #early = [];
  /** @type {Breakpoints | undefined} */
  #breakpoints;
  /** @type {Set<string>} */
  #stacks = new Set();
  #counts;

  /** @param {(path: string) => boolean} counts Whether a file is measured. */
  constructor(counts) {
    this.#counts = counts;
  }

  get isPartial() {
    return this.#stacks.size >= MAX_STACKS || (this.#breakpoints?.isPartial ?? false);
  }

  /** @returns {Counted[]} What ran since the last reading. */
  take() {
    return [...this.#early.splice(0), ...this.#read()].map(({ script, cutOff }) => ({
      script,
      cutOff: cutOff.filter((each) => this.#breakpoints?.waitingIn(script.scriptId).has(each)),
    }));
  }

  /** @returns {Counted[]} */
  #read() {
    /** @type {ScriptCoverage[]} */
    const scripts = ask(/** @type {Counting} */ (counting).session, "Profiler.takePreciseCoverage").result;
    return scripts
      .filter(({ url }) => url !== "" && isFile(url))
      .map((script) => ({ script, cutOff: [...(this.#breakpoints?.waitingIn(script.scriptId) ?? [])] }));
  }

  /** @param {string} scriptId */
  #isMeasured(scriptId) {
    const script = allScripts().known.get(scriptId);
    return script?.isPlain && this.#counts(script.path);
  }

  /** @param {string} scriptId Before it is called. What a `try` catches is never seen, so its statements are watched from the start. */
  watchTries(scriptId) {
    if (!this.#isMeasured(scriptId) || !/\btry\s*\{/.test(allScripts().textOf(scriptId))) return;
    this.#breakpoints ??= new Breakpoints();
    this.#breakpoints.set(scriptId, ({ isTried }) => isTried);
  }

  /** @param {unknown} thrown It has just ended an implementation's call. */
  noteThrown(thrown) {
    const stack = stackOf(thrown);
    if (!stack || this.#stacks.has(stack) || this.#stacks.size >= MAX_STACKS) return;
    this.#stacks.add(stack);
    this.#breakpoints ??= new Breakpoints();
    const breakpoints = this.#breakpoints;
    const frames = allScripts()
      .framesOf(thrown)
      .filter(({ scriptId }) => this.#isMeasured(scriptId));
    const made = frames.map((frame) => breakpoints.callAt(frame));
    // A stack is that of the error's making, and the calls up to its `throw` went on from there.
    const calls = made
      .slice(made.findIndex(({ throws }) => throws) + 1)
      .filter(({ ahead }) => ahead.length > 0);
    if (calls.length === 0) return;
    for (const { script, cutOff } of this.#read()) {
      const own = calls.filter(({ scriptId }) => scriptId === script.scriptId);
      this.#early.push({ script, cutOff: [...cutOff, ...countedOnlyBy(own, script)] });
    }
    for (const { scriptId, ahead } of calls) breakpoints.set(scriptId, (each) => ahead.includes(each));
  }
}

/** @param {unknown} thrown The text of an error's frames. */
function stackOf(thrown) {
  try {
    return types.isNativeError(thrown) ? /\n\s+at [\s\S]*/.exec(String(thrown.stack))?.[0] : undefined;
  } catch {
    // The project may format stacks itself.
    return undefined;
  }
}

/** @type {(calls: Call[], script: ScriptCoverage) => Statement[]} Any higher count is that of an earlier call, which went on. */
function countedOnlyBy(calls, { functions }) {
  if (calls.length === 0) return [];
  /** @type {(at: number) => (range: { startOffset: number, endOffset: number }) => boolean} */
  const holds =
    (at) =>
    ({ startOffset, endOffset }) =>
      startOffset <= at && at < endOffset;
  const [ranges, wholes] = [rangesOf(functions), functions.map(({ ranges }) => ranges[0])];
  return [...new Set(calls.flatMap(({ ahead }) => ahead))].filter((statement) => {
    const { startOffset, countedAt } = statement;
    const isInCallback = (/** @type {number} */ at) => !wholes.filter(holds(at)).every(holds(startOffset));
    const { length } = calls.filter(({ at, ahead }) => ahead.includes(statement) && !isInCallback(at));
    return [countedAt, startOffset].every((at) => ranges.findLast(holds(at))?.count === length);
  });
}

/**
 * The last range around an offset has its count. So a function inside a statement keeps its own.
 * @param {ScriptCoverage["functions"]} functions
 * @param {Statement[]} cutOff
 */
const rangesOf = (functions, cutOff = []) =>
  [...functions.flatMap(({ ranges }) => ranges), ...cutOff.map((each) => ({ ...each, count: 0 }))].sort(
    (a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset,
  );

/**
 * Those whose counter did not count. V8 ends a counter's range early at a `?:`, `&&` or `||`, and gives
 * the statements after that the count from before the last branch.
 * @type {(shared: Shared[], functions: ScriptCoverage["functions"]) => Statement[]}
 */
function uncounted(shared, functions) {
  const ran = new Uint8Array(shared.length);
  for (const { startOffset, endOffset, count } of shared.length > 0 ? rangesOf(functions) : [])
    ran.fill(count > 0 ? 1 : 0, indexAt(shared, startOffset), indexAt(shared, endOffset));
  return shared.filter((_, at) => !ran[at]).map(({ statement }) => statement);
}

// ---- Coverage
// V8 counts blocks in every script, and each reading resets its counters. So a generator's work is left
// out by a reading before it and one after it, and the adapter has it make many inputs at a time.

class Coverage {
  /** @type {Map<string, { spots: Spot[], tokens: Token[], shared: Shared[] }>} By script ID. */
  #outlines = new Map();
  /** @type {Map<string, Source>} */
  #sources = new Map();
  /** @type {ScriptCoverage[]} What ran as modules loaded, in scripts that do not count so far. */
  #loading = [];
  #packages = new Set();
  #adopted = new Set();
  #notes = new Set();
  #budget = COVERAGE_BYTES;
  #hasRun = false;
  #isAside = false;
  #harness;
  #counters = new Counters((path) => this.#counts(path));
  /** @type {string | undefined} */
  #problem;

  /** @param {string} caller */
  constructor(caller) {
    this.#harness = harnessFiles(caller);
    if (!counting || process.env.NODE_V8_COVERAGE) {
      this.#problem = counting
        ? "NODE_V8_COVERAGE is set, and reads the same counters. Run without it"
        : `Node did not count from its start. Pass NODE_OPTIONS on to the harness, or run it with node --require ${__filename}`;
    }
    this.#guarded(() => this.#loading.push(...this.#take()));
    if (!STEERS) this.#guarded(() => this.#watchTries());
  }

  #watchTries() {
    const scripts = allScripts();
    for (const scriptId of scripts.known.keys()) this.#counters.watchTries(scriptId);
    scripts.onParsed = (scriptId) => this.#guarded(() => this.#counters.watchTries(scriptId));
    // Only then does an error keep its frames for the inspector.
    ask(scripts.session, "Runtime.enable");
  }

  /** @param {() => void} work */
  #guarded(work) {
    try {
      if (!this.#problem) work();
    } catch (error) {
      this.#problem = `Polyform could not read the code under test: ${error}`;
    }
  }

  #take() {
    return this.#counters.take().map(({ script }) => script);
  }

  /** @type {<T>(work: () => T) => T} Runs what is no implementation's work. */
  aside(work) {
    // Each reading takes milliseconds, and a generator's lines do no harm to steering.
    if (this.#isAside || STEERS) return work();
    this.#guarded(() => this.#collect());
    this.#isAside = true;
    try {
      return work();
    } finally {
      this.#isAside = false;
      this.#guarded(() => this.#loading.push(...this.#take().filter(isLoading)));
    }
  }

  /** @param {Target} target Decides which libraries count for its implementations. */
  adopt({ name, implementations }) {
    if (this.#problem || this.#adopted.has(name)) return;
    this.#adopted.add(name);
    for (const [id, call] of Object.entries(implementations)) {
      this.#guarded(() => {
        const { home, files, size } = this.aside(() => subjectOf(allScripts(), call));
        const isInHarness = files.filter(isProject).every((path) => this.#harness.has(path));
        if (!home || !isFile(home)) {
          const label = Reflect.get(call, "subject")?.name || id;
          this.#notes.add(`${label} is part of Node or native code, which is not measured`);
        } else if (packageOf(home)) this.#packages.add(packageOf(home));
        else if (STEERS ? size <= STEERING_WRAPPER_TOKENS : isInHarness && size <= WRAPPER_TOKENS) {
          for (const path of files) this.#packages.add(packageOf(path));
        }
      });
    }
  }

  /** @param {unknown} thrown What an implementation has just thrown. */
  noteThrown(thrown) {
    // A line too many does no harm to steering.
    if (!STEERS) this.#guarded(() => this.#counters.noteThrown(thrown));
  }

  /** @param {string} path */
  #counts(path) {
    return isProject(path) || this.#packages.has(packageOf(path) ?? "");
  }

  #collect() {
    const called = this.#counters.take();
    this.#loading = this.#loading.filter((script) => !this.#note(script, false));
    for (const { script, cutOff } of called)
      if (!this.#note(script, true, cutOff) && isLoading(script)) this.#loading.push(script);
  }

  /** @type {(script: ScriptCoverage, isCall: boolean, cutOff?: Statement[]) => boolean} False if the script does not count. */
  #note(script, isCall, cutOff = []) {
    const path = allScripts().known.get(script.scriptId)?.path;
    if (!path || !this.#counts(path)) return false;
    const { spots, tokens, shared } = this.#outlines.get(script.scriptId) ?? this.#outline(script, path);
    /** @type {(range: { startOffset: number, endOffset: number }, items?: { at: number }[]) => number[]} */
    const span = ({ startOffset, endOffset }, items = spots) => [
      indexAt(items, startOffset),
      indexAt(items, endOffset),
    ];
    const ran = new Uint8Array(spots.length);
    const unbegun = [...cutOff, ...uncounted(shared, script.functions)];
    for (const range of rangesOf(script.functions, unbegun))
      ran.fill(range.count > 0 ? 1 : 0, ...span(range));
    if (this.#harness.has(path)) {
      const own = new Uint8Array(spots.length);
      for (const {
        ranges: [whole],
      } of isCall ? script.functions : []) {
        if (whole.count > 0 && !onlyWraps(tokens.slice(...span(whole, tokens)))) own.fill(1, ...span(whole));
      }
      for (const [at, spot] of spots.entries()) {
        const source = this.#source(spot.path);
        if (own[at]) source.add(source.lines, spot);
        else if (this.#harness.has(spot.path)) ran[at] = 0;
      }
    }
    for (let at = ran.indexOf(1); at >= 0; at = ran.indexOf(1, at + 1)) {
      const source = this.#source(spots[at].path);
      if (!source.reached.has(spots[at].lastLine)) source.add(source.reached, spots[at]);
      source.isEntered ||= isCall;
      this.#hasRun ||= isCall;
    }
    return true;
  }

  /** @param {string} path */
  #source(path) {
    const source = this.#sources.get(path) ?? new Source(path);
    this.#sources.set(path, source);
    return source;
  }

  /** @type {(script: ScriptCoverage, path: string) => { spots: Spot[], tokens: Token[], shared: Shared[] }} */
  #outline({ scriptId, functions }, path) {
    const text = allScripts().textOf(scriptId);
    const fits = text.length <= this.#budget;
    if (fits) this.#budget -= text.length;
    else this.#notes.add("only 8 MB of source were measured");
    const tokens = fits ? tokensOf(text) : [];
    const code = tokens.filter(isCode);
    const mapped = this.#mapped(code, sourceMapOf(path, allScripts().known.get(scriptId)?.map));
    const all = mapped.length > 0 || !fits ? mapped : this.#unmapped(code, path);
    const spots = this.#withoutDefinitions(all, functions);
    for (const spot of spots.filter((each) => !this.#harness.has(each.path))) {
      const source = this.#source(spot.path);
      source.add(source.lines, spot);
    }
    const shared = (STEERS || spots.length === 0 ? [] : statementsIn(tokens))
      .flatMap((statement) => (statement.isResumed ? [] : [{ at: statement.countedAt, statement }]))
      .sort((a, b) => a.at - b.at);
    const outline = { spots, tokens: this.#harness.has(path) ? tokens : [], shared };
    this.#outlines.set(scriptId, outline);
    return outline;
  }

  /**
   * The line `const f = (x) => x + 1` runs as its module loads, which says nothing of f.
   * @type {(spots: Spot[], functions: ScriptCoverage["functions"]) => Spot[]}
   */
  #withoutDefinitions(spots, functions) {
    /** @type {(spot: Spot) => string} */
    const placeOf = ({ path, line }) => `${line}:${path}`;
    /** @type {Map<string, Spot[]>} */
    const bodies = new Map();
    for (const { ranges } of functions.slice(1)) {
      const [first, last] = [
        spots[indexAt(spots, ranges[0].startOffset)],
        spots[indexAt(spots, ranges[0].endOffset) - 1],
      ];
      if (!first || !last || first.at > last.at || bodies.has(placeOf(first))) continue;
      const text = this.#source(first.path).texts[first.line - 1];
      if (DECLARES_FUNCTION.test(text) || (first.line === last.line && DEFINES_FUNCTION.test(text))) {
        bodies.set(placeOf(first), [first, last]);
      }
    }
    return spots.filter((spot) => {
      const [first, last] = bodies.get(placeOf(spot)) ?? [spot, spot];
      return spot.at >= first.at && spot.at <= last.at;
    });
  }

  /** @type {(code: Token[], found: ReturnType<typeof sourceMapOf>) => Spot[]} */
  #mapped(code, found) {
    if (!found) return [];
    /** @type {Map<string, string | undefined>} */
    const paths = new Map();
    return code.flatMap(({ at, line, column }) => {
      const entry = /** @type {import("node:module").SourceMapping} */ (
        found.map.findEntry(line - 1, column)
      );
      // A compiler's helpers have no entry of their own, and would take that of the code before them.
      if (entry.generatedLine !== line - 1 || entry.generatedColumn !== column || !entry.originalSource)
        return [];
      const { originalSource: name, originalLine } = entry;
      if (!paths.has(name)) {
        const url = /^(?:\/|[a-z]:[/\\])/i.test(name) ? name : new URL(name, found.base).href;
        paths.set(name, sourceAt(url));
      }
      const path = paths.get(name);
      const lastLine = path && this.#counts(path) && this.#source(path).ends.get(originalLine + 1);
      return lastLine ? [{ at, path, line: originalLine + 1, lastLine }] : [];
    });
  }

  /** @type {(code: Token[], path: string) => Spot[]} Node's type stripping leaves each token in its place. */
  #unmapped(code, path) {
    const { texts, isMinified } = this.#source(path);
    const isInPlace = code.every(({ text, line }) => texts[line - 1]?.includes(text.split(/\r?\n/, 1)[0]));
    if (isInPlace && !isMinified) return code.map(({ at, line, lastLine }) => ({ at, path, line, lastLine }));
    const why = isInPlace ? "is minified" : "was compiled as it loaded";
    this.#notes.add(`${basename(path)} ${why} and has no source map, so it was not measured`);
    return [];
  }

  /** Lists the project's plain JavaScript that is imported on demand and has not been. */
  #addUnloaded() {
    const loaded = allScripts().paths;
    for (const [path, source] of this.#sources) {
      if (source.tokens.length === 0 || source.lines.size === 0 || !isProject(path)) continue;
      for (const other of importsIn(source.tokens.splice(0), path, loaded)) {
        if (
          this.#sources.has(other) ||
          loaded.includes(other) ||
          !isProject(other) ||
          !/\.[cm]?js$/.test(other)
        )
          continue;
        const unloaded = this.#source(other);
        if (unloaded.isMinified || /^\/\/# sourceMappingURL=/m.test(unloaded.texts.slice(-2).join("\n")))
          continue;
        for (const [line, lastLine] of unloaded.ends) unloaded.add(unloaded.lines, { line, lastLine });
      }
    }
  }

  /** The last answers were never sent, so the next one repeats them. */
  repeat() {
    for (const source of this.#sources.values()) {
      source.listed = 0;
      for (const line of source.everReached) source.reached.add(line);
    }
  }

  /** The response to `coverage`. */
  report() {
    this.#guarded(() => {
      this.#collect();
      if (this.#hasRun) this.#addUnloaded();
    });
    if (this.#problem) return { unavailable: this.#problem };
    if (this.#counters.isPartial)
      this.#notes.add("in code this large, a line after a call that threw may be counted as reached");
    const notes = [...this.#notes];
    if (!this.#hasRun) {
      const cause = notes.join("; ") || "no implementation ran a line of JavaScript that counts";
      const fix = "Coverage needs an implementation in JavaScript or TypeScript, in the project or a library";
      return { unavailable: `${cause}. ${fix}` };
    }
    // A file in the harness's own folder may serve only its generators.
    const folders = [...this.#harness]
      .map((path) => dirname(path))
      .filter((path) => path !== realpathSync("."));
    const sorted = (/** @type {Set<number>} */ lines) => [...lines].sort((a, b) => a - b);
    const files = [...this.#sources].flatMap(([path, source]) => {
      const isNew = source.listed !== source.lines.size;
      if ((!isNew && source.reached.size === 0) || (!source.isEntered && folders.includes(dirname(path))))
        return [];
      const reached = sorted(source.reached);
      for (const line of reached) source.everReached.add(line);
      source.reached.clear();
      source.listed = source.lines.size;
      return [{ path, lines: isNew ? sorted(source.lines) : undefined, reached }];
    });
    return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), notes };
  }
}

/** @param {ScriptCoverage} script Whether its top level ran. */
function isLoading({ functions: [{ functionName, ranges }] }) {
  return functionName === "" && ranges[0].startOffset === 0 && ranges[0].count > 0;
}

/** @param {Token[]} tokens Those of a function. Whether it has no branch, loop or operator. */
const onlyWraps = (tokens) =>
  !tokens.some(({ text }, at) => DECIDES.test(text) || (text === "=" && tokens[at + 1]?.text === "="));

module.exports = { words, Coverage };
