/**
 * The top-level definitions of a source file, read from its layout alone: nothing is imported, and no
 * compiler is needed. It only chooses what to suggest, so code that is laid out oddly costs a suggestion.
 */

export interface Definition {
  readonly name: string;
  /** Without comments and white space. */
  readonly code: string;
  readonly uses: ReadonlySet<string>;
  /** Set for a function that `diff` can name, and that has parameters. */
  readonly callable?: { readonly name: string; readonly isTyped: boolean };
}

const PYTHON = {
  comment: /("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g,
  docstring: /(?<=:\s*\n)\s*r?("""[\s\S]*?"""|'''[\s\S]*?''')/g,
  start: /^(?:@.*\n(?:[ \t)].*\n)*)*(?:(?:async )?(def|class) (\w+)|(\w+)(?= *[:=])|\w)/gm,
};
const SCRIPT = {
  comment: /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`)|\/\/.*|\/\*[\s\S]*?\*\//g,
  start:
    /^(export )?(default )?(?:async )?(?:(?:function\b ?\*?|const enum|const|let|var|class|interface|type|enum) *([\w$]*)|(?:module\.)?exports\.([\w$]+)|\w)/gm,
};

function chunks(text: string, start: RegExp): { match: RegExpMatchArray; text: string }[] {
  const matches = [...text.matchAll(start)];
  return matches.map((match, at) => ({ match, text: text.slice(match.index, matches[at + 1]?.index) }));
}

function define(name: string, text: string, callable?: Definition["callable"]): Definition {
  return { name, code: text.replace(/\s+/g, " ").trim(), uses: new Set(text.match(/[\w$]+/g)), callable };
}

/** Each parameter of the first list in the text, without what it has in brackets. */
function parametersIn(text: string): string[] {
  let [depth, list] = [0, ""];
  for (const character of text.slice(text.indexOf("("))) {
    if ("([{".includes(character)) list += ++depth === 2 ? "_" : "";
    else if (")]}".includes(character) && --depth === 0) break;
    else if (depth === 1) list += character;
  }
  return list.split(",").flatMap((parameter) => (/\w/.test(parameter) ? [parameter.trim()] : []));
}

function pythonFunction(name: string, text: string, isMethod: boolean): Definition {
  const all = parametersIn(text.slice(text.search(/^\s*(async )?def /m)));
  const parameters = all.filter((parameter) => !/^(cls$|\*\*)/.test(parameter));
  const isTyped = parameters.every((parameter) => /[:=]|^self$/.test(parameter));
  const isCallable =
    parameters.length > 0 && !(isMethod && /\.__\w+__$/.test(name)) && !/@.*property|\.setter/.test(text);
  return define(name, text, isCallable ? { name, isTyped } : undefined);
}

function pythonDefinitions(source: string): Definition[] {
  const text = source.replace(PYTHON.comment, "$1").replace(PYTHON.docstring, "");
  return chunks(text, PYTHON.start).flatMap(({ match: [, kind, defined, assigned], text: chunk }) => {
    const name = defined ?? assigned ?? "";
    if (kind === "def") return [pythonFunction(name, chunk, false)];
    const indent = kind === "class" ? /\n([ \t]+)\S/.exec(chunk)?.[1] : undefined;
    const body = indent ? chunk.slice(chunk.indexOf(`\n${indent}`)).replaceAll(`\n${indent}`, "\n") : "";
    const methods = chunks(body, PYTHON.start).filter(({ match }) => match[1] === "def");
    return [
      define(name, chunk),
      ...methods.map((each) => pythonFunction(`${name}.${each.match[2]}`, each.text, true)),
    ];
  });
}

function scriptDefinitions(source: string, isTypeScript: boolean): Definition[] {
  const text = source.replace(SCRIPT.comment, "$1");
  const listed = [...text.matchAll(/^(?:export|module\.exports =) ?\{([^}]*)\}/gm)].flatMap(([, names]) =>
    (names as string).split(",").map((entry) => entry.trim().split(/ as |: ?/)),
  );
  const isTyped = isTypeScript || /@param\s*\{/.test(source);
  return chunks(text, SCRIPT.start).map(
    ({ match: [, exported, isDefault, declared, assigned], text: chunk }) => {
      const name = declared || assigned || (isDefault ? "default" : "");
      const alias = listed
        .find((names) => names.includes(name))
        ?.find((other, _, all) => other !== name || all.length === 1);
      const known = isDefault ? "default" : exported || assigned ? name : alias;
      const isFunction = /^[^=({]*(\bfunction\b|= *(async\b *)?(function\b|[(<][\s\S]*?=>|[\w$]+ *=>))/.test(
        chunk,
      );
      const takesSome = /^[^(]*=>/.test(chunk) || parametersIn(chunk).length > 0;
      const isType = /^(export )?(type|interface) /.test(chunk);
      return define(
        name,
        chunk,
        known && isFunction && takesSome && !isType ? { name: known, isTyped } : undefined,
      );
    },
  );
}

export function definitionsIn(path: string, source: string): Definition[] {
  const text = source.replaceAll("\r\n", "\n");
  return path.endsWith(".py") ? pythonDefinitions(text) : scriptDefinitions(text, /ts$|tsx$/.test(path));
}

/** The functions that both versions have, and whose own code, or any that it names in the file, differs. */
export function changedBetween(
  before: readonly Definition[],
  after: readonly Definition[],
): NonNullable<Definition["callable"]>[] {
  const codeOf = (all: readonly Definition[], name: string): string =>
    all.flatMap((each) => (each.name === name ? [each.code] : [])).join("\n");
  const changed = new Set(
    after.map(({ name }) => name).filter((name) => name && codeOf(before, name) !== codeOf(after, name)),
  );
  for (const name of changed) {
    // A method is used by its last name.
    const word = name.split(".").at(-1) as string;
    for (const other of after) if (other.name && other.uses.has(word)) changed.add(other.name);
  }
  const old = new Set(before.map(({ callable }) => callable?.name));
  const found = after.flatMap(({ name, callable }) =>
    callable && changed.has(name) && old.has(callable.name) ? [callable] : [],
  );
  return [...new Map(found.map((callable) => [callable.name, callable])).values()];
}
