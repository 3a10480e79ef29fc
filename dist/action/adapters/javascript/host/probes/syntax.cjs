// Reading JavaScript, with acorn.
const { acorn } = require("../libraries.cjs");

/** @typedef {{ text: string, start: number, end: number, type: import("acorn").TokenType, value?: any }} Token */

/** @type {import("acorn").Options} It takes a module, a CommonJS file, or a function cut out of either. */
const OPTIONS = {
  ecmaVersion: "latest",
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowSuperOutsideMethod: true,
  checkPrivateFields: false,
};

/** @type {(source: string, token: import("acorn").Token) => Token} */
const withText = (source, token) => Object.assign(token, { text: source.slice(token.start, token.end) });

/** @type {(source: string) => { tree: any, tokens: Token[], mapUrl?: string }} Throws a SyntaxError. */
function parse(source) {
  /** @param {import("acorn").Options["sourceType"]} sourceType */
  const parseAs = (sourceType) => {
    /** @type {Token[]} */
    const tokens = [];
    /** @type {string | undefined} */
    let mapUrl;
    const tree = acorn.parse(source, {
      ...OPTIONS,
      sourceType,
      onToken: (token) => tokens.push(withText(source, token)),
      onComment: (_, text) => {
        mapUrl = /^[#@] sourceMappingURL=(\S+)/.exec(text)?.[1] ?? mapUrl;
      },
    });
    return { tree, tokens, mapUrl };
  };
  try {
    return parseAs("module");
  } catch {
    // Only a script may have `with`, an octal escape, or a variable named `await`.
    return parseAs("commonjs");
  }
}

/** @param {string} source It may be TypeScript, and is then read up to the first token that JavaScript lacks. */
function tokensOf(source) {
  /** @type {Token[]} */
  const tokens = [];
  try {
    for (const token of acorn.tokenizer(source, OPTIONS)) tokens.push(withText(source, token));
  } catch {
    // Imports, which are what is looked for in such a file, come before a decorator or JSX does.
  }
  return tokens;
}

/** @param {Token[]} tokens What they import or require. */
function specifiersIn(tokens) {
  return tokens.flatMap(({ type, value }, at) => {
    if (type !== acorn.tokTypes.string) return [];
    const before = tokens[at - 1]?.text === "(" ? `${tokens[at - 2]?.text}(` : tokens[at - 1]?.text;
    return ["from", "import", "import(", "require("].includes(before) ? [String(value)] : [];
  });
}

module.exports = { parse, specifiersIn, tokensOf };
