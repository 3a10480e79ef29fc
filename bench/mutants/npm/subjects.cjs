/** For each library, the file that is mutated and how it is called. */
const { join } = require("node:path");

// Most inputs end in an error, and its stack trace would be most of their cost.
Error.stackTraceLimit = 0;
// json5 warns of some characters.
console.warn = () => {};

const SAX_EVENTS = "text doctype processinginstruction sgmldeclaration opentag closetag comment cdata";

/** @param {any} sax @param {string} text */
function xmlEvents(sax, text) {
  const events = [];
  const parser = sax.parser(true, { xmlns: true, strictEntities: true });
  for (const type of SAX_EVENTS.split(" ")) parser[`on${type}`] = (data) => events.push({ [type]: data });
  parser.onerror = (error) => {
    throw error;
  };
  parser.write(text).close();
  return events;
}

/** @param {any} parse @param {string} text */
function globSource(parse, text) {
  if (text.includes("\\".repeat(4))) throw new SyntaxError("the unchanged code can loop for ever on these");
  return parse(text, {}).output;
}

const REGEXP_FEATURES = { lookbehind: true, namedGroups: true, modifiers: true };
const VIEW = { name: "Ann", a: 1, b: "x", n: 3, ok: true, no: false, html: "<&>", list: [1, 2], none: [] };

/** @param {any} mustache @param {string} text */
function rendered(mustache, text) {
  mustache.clearCache();
  const tokens = mustache.parse(text);
  // Each nested section multiplies the output.
  if (text.split("#").length > 8) return { tokens };
  return { tokens, text: mustache.render(text, { ...VIEW, user: { name: "Bo" } }, { part: "{{a}}\nz\n" }) };
}

/** @type {Record<string, [file: string, call: (library: any, text: string) => unknown]>} */
const SUBJECTS = {
  json5: ["json5/lib/parse.js", (parse, text) => parse(text)],
  picomatch: ["picomatch/lib/parse.js", globSource],
  qs: [
    "qs/lib/parse.js",
    (parse, text) => parse(text, { allowDots: true, comma: true, charsetSentinel: true }),
  ],
  sax: ["sax/lib/sax.js", xmlEvents],
  "css-what": ["css-what/lib/commonjs/parse.js", ({ parse }, text) => parse(text)],
  jsep: ["jsep/dist/cjs/jsep.cjs.js", (jsep, text) => jsep(text)],
  "js-yaml": ["js-yaml/lib/loader.js", ({ load }, text) => load(text)],
  regjsparser: ["regjsparser/parser.js", ({ parse }, text) => parse(text, "", REGEXP_FEATURES)],
  mustache: ["mustache/mustache.js", rendered],
  "postcss-value-parser": ["postcss-value-parser/lib/parse.js", (parse, text) => parse(text)],
};

/** @param {string} name */
exports.pathOf = (name) => join(__dirname, "node_modules", SUBJECTS[name][0]);

/**
 * The value as JSON text, or an exception's class and message.
 * @param {string} name @param {unknown} library @param {string} text
 * @returns {{ json?: string, error?: string, message?: string }}
 */
exports.answer = (name, library, text) => {
  try {
    return { json: JSON.stringify(SUBJECTS[name][1](library, text) ?? null) };
  } catch (error) {
    return { error: error.name, message: error.message };
  }
};
