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

function width(text${string}) { // +
  if (text.length < LIMIT) return 0; // +
  const size = text ? 1 : 2; // -
  return size; // -
}

export async function judge(text${string}) { // +
  // "Another docstring."
  width(text); // +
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

const refusing = (ending, string) => ({
  [`fuzz/harness.${ending}`]: `import { judge } from "../rules.${ending}";
import { gen, serve } from "./polyform.mjs";

serve({ f: { input: gen.text(), implementations: { judge } } });
`,
  [`rules.${ending}`]: `function check(text${string}) { // +
  if (text !== "") throw new RangeError("refused"); // +
}

function caught(text${string}) { // +
  try {
    [text].forEach((each) => check(each)); // +
    text += "!"; // -
  } catch (_) { // +
    text += "?"; // +
  }
  return text; // +
}

function prepare() { // +
  check(""); // +
  const unpack = function ({ length }) { // +
    return length; // -
  };
  return [ // +
    unpack, // +
    (text${string}) => { // +
      return text; // +
    },
  ];
}

const [unpack, same] = prepare(); // +

const cases = { // +
  plain(text${string}) { // +
    String(check(text)); // +
    const size = text.length * 2; // -
    for (const each of text) check(each); // -
    return size; // -
  },
  bare(text${string}) { // +
    for (const each of []) check(each) // +
    const [first] = text.missing.part // +
    try {
      text = [ // -
        first, // -
      ].join() // -
    } finally {
      text = "" // -
    }
  },
  inner(text${string}) { // +
    const result = caught(text); // +
    switch (result) { // +
      case "inner?": // +
        unpack(same(null)); // +
        return 1; // -
    }
  },
  once(text${string}) { // +
    check(cases.isUsed ? text : ""); // +
    cases.isUsed = true; // +
  },
  coded(text${string}) { // +
    const error = new Error(text); // +
    error.code = 1; // +
    throw error; // +
  },
  endless(text${string}) { // +
    try {
      return cases.endless(text); // +
    } catch (error) { // +
      throw error; // +
    }
  },
  async late(text${string}) { // +
    await text; // +
    check(text); // +
    return text; // -
  },
};

export function judge(text${string}) { // +
  check(text in cases ? "" : text); // +
  return cases[text](text); // +
}
`,
});

/** Exceptions cut these short. The inputs are the names of `cases`. */
export const throwing = {
  javascript: refusing("mjs", ""),
  typescript: refusing("mts", ": string"),
};
