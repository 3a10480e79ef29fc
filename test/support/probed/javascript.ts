/** Projects for the probes. See `expectedLines` in test/adapters/probes.test.ts for the marks. */
const harness = (ending) => `import { parse } from "vendored";
import * as rules from "../rules.${ending}";
import { gen, serve } from "./polyform.mjs";
import { draw } from "./strategies.${ending}";

function inline(text) { // +
  if (text === "inline word") { // +
    return 1; // -
  }
  return text.length; // +
}

serve({
  f: {
    input: gen.text().using(draw).filter(rules.isAllowed),
    implementations: { wrapped: (text) => rules.judge(text), inline },
  },
  library: { input: gen.text(), implementations: { a: (text) => parse(text) } },
  native: { input: gen.text(), implementations: { a: escape, b: (text) => escape(text) } },
});
`;

const strategies = (ending) => `import { example } from "../rules.${ending}";

export const draw = () => example("generator word");
`;

const rules = (types, string) => `/** A docstring. */
${types}
const MONTH = /^Jan(?:uary)?-\\d{2,31}[x-z]$/; // +
const LIMIT = 2 ** 20; // +

function table() { // +
  return [ // +
    1900, // +
  ];
}

let years; // +
if (LIMIT) { // +
  years = table(); // +
} else {
  years = [MONTH]; // -
}

export const isAllowed = (text${string}) => text.length >= 0; // -

export function example(text${string}) { // -
  return text.slice(0, 1); // -
}

export async function judge(text${string}) { // +
  // "Another docstring."
  if (text === "magic") { // +
    const late = await import("./late.mjs"); // -
    return late.answer( // -
      text, // -
    );
  }
  if (text.length / 2 > LIMIT / 2) { // +
    throw new RangeError("a message"); // -
  }
  return text.length < 9 // +
    ? \`short\${years.length}\` // +
    : "long"; // -
}
`;

const shared = {
  "late.mjs": `export function answer(text) { // -
  return "late word"; // -
}
`,
  "node_modules/vendored/package.json": "{}",
  "node_modules/vendored/index.js": `exports.parse = require("./inside").parse; // +
`,
  "node_modules/vendored/inside.js": `exports.parse = function (text) { // +
  if (text === "library word") { // +
    return 1; // -
  }
  return 0; // +
};
`,
};

export const javascript = {
  ...shared,
  "fuzz/harness.mjs": harness("mjs"),
  "fuzz/strategies.mjs": strategies("mjs"),
  "rules.mjs": rules("", ""),
};

export const typescript = {
  ...shared,
  "fuzz/harness.mts": harness("mts"),
  "fuzz/strategies.mts": strategies("mts"),
  "rules.mts": rules("interface Unused {\n  size: number;\n}\n\ntype Text = string;\n", ": Text"),
};
