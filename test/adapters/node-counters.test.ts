import { execFileSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { CLI, DIST, project, ROOT, read } from "../support/project.js";

const ADAPTERS = join(DIST, "cli/adapters");
const PROBES = join(ADAPTERS, "javascript/host/probes");

/** The lines that end in a comment of `+`, which run, or of `-`, which do not. No other line counts. */
function marked(text) {
  const ending = (mark) =>
    text.split("\n").flatMap((line, at) => (new RegExp(`// ${mark}$`).test(line) ? [at + 1] : []));
  return { lines: ending("[+-]"), reached: ending("\\+") };
}

// Each leaves in `out` what it saw, which counters must not change.
const SCRIPTS = {
  "an exception that the code catches, far from its throw": `
    function deep(n) { // +
      if (n === 0) throw "no Error"; // +
      deep(n - 1); // +
      return 1; // -
    }
    try {
      deep(50); // +
      out = 1; // -
    } catch (thrown) { // +
      out = thrown; // +
    }`,
  "statements with no semicolon or brace": `
    let a = 1 // +
    ++a // +
    rows: for (const row of [1, 2]) // +
      for (;;) // +
        if (row > 2) // +
          a = 0 // -
        else
          continue rows // +
    do
      a++ // +
    while (a < 4) // +
    out = a // +`,
  "branches of expressions": `
    const pick = (x) => // +
      x ?? // +
      /late/; // -
    out = pick(0) // +
      ? "yes" // -
      : [pick(1)] || // +
        pick(2); // -`,
  "cases that fall through": `
    out = []; // +
    switch (2) { // +
      case 1: // -
      case 2: // +
      case 3: // +
        out.push(3); // +
        break; // +
      default:
        out.push(4); // -
    }`,
  "classes, and the names that functions take": `
    class Used { // +
      size = 1 // +
      static make = () => new Used() // +
      get twice() { // -
        return this.size * 2; // -
      }
    }
    class Unused { // +
      size = 1; // -
    }
    out = [Used.make(), Used.make.name, (() => () => 0)().name]; // +`,
  directives: `
    function strict() { // +
      "use strict" // +
      return this // +
    }
    with ({ seen: 010 }) // +
      out = [strict(), seen]; // +`,
  "a message that quotes the code": `
    const none = {}; // +
    try {
      (none.a || // +
        none).call(); // +
    } catch ({ message }) { // +
      out = message; // +
    }`,
};

test.for(Object.entries(SCRIPTS))("counters tell the lines of %s, and change nothing", ([, text]) => {
  const { instrument } = createRequire(CLI)(join(PROBES, "instrument.cjs"));
  const { code, outline } = instrument(join(project({ "a.js": text }), "a.js"), text, () => 0);
  const [plain, counted] = [{}, { __polyform: [] }];
  runInNewContext(text, plain);
  runInNewContext(code, counted);
  expect(JSON.stringify(counted.out)).toBe(JSON.stringify(plain.out));
  const numbers = (lists) => [...new Set(lists.flat().map(({ line }) => line))].sort((a, b) => a - b);
  expect({
    lines: numbers(outline.lines),
    reached: numbers(outline.lines.filter((_, at) => counted.__polyform[at])),
  }).toEqual(marked(text));
});

const rules = (exported, type) => `const double = (n${type}) => n * 2; // -

function refuse(n${type}) { // +
  if (n > 0) // +
    throw new RangeError("refused"); // +
  return n; // -
}

${exported} judge(n${type}) { // +
  if (n === 0) // +
    return [String(refuse), new Function(\`return (\${double})(4)\`)(), String(Function.prototype.toString)]; // +
  refuse(n); // +
  return n; // -
}
`;

const harness = (from) => `import { judge } from "${from}";
import { gen, serve } from "./polyform.mjs";
serve({ f: { input: gen.int(), implementations: { judge } } });`;

function run(node, dir, args, env = {}) {
  const requests = [0, 1].map((input) => ({ operation: "evaluate", function: "f", input }));
  const input = [...requests, { operation: "coverage" }]
    .map((request) => JSON.stringify({ schema_version: 1, ...request }))
    .join("\n");
  const options = { cwd: dir, input, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
  return execFileSync(node, args, options).trim().split("\n").map(JSON.parse);
}

const MEASURED = {
  POLYFORM_ADAPTERS: ADAPTERS,
  POLYFORM_COVERAGE: "1",
  NODE_OPTIONS: `--require ${JSON.stringify(join(PROBES, "preload.cjs"))}`,
};

function withKit(files, compiler) {
  const dir = realpathSync(
    project({
      ...files,
      "polyform.mjs": read(ADAPTERS, "javascript/polyform.mjs"),
      "run.mjs": read(ADAPTERS, "typescript/run.mjs"),
    }),
  );
  mkdirSync(join(dir, "node_modules"));
  if (compiler)
    symlinkSync(join(ROOT, "node_modules", compiler), join(dir, "node_modules", compiler), "junction");
  return dir;
}

const TYPED = rules("export function", ": number");

describe.for([
  { version: "this Node", node: process.execPath },
  { version: "Node 24", node: process.env.POLYFORM_NODE24 },
])("on $version", ({ version, node }) => {
  test.for([
    { name: "a module", file: "rules.mjs", text: rules("export function", "") },
    { name: "CommonJS", file: "rules.cjs", text: rules("exports.judge = function", "") },
    { name: "TypeScript under tsx", file: "rules.mts", text: TYPED, compiler: "tsx" },
    { name: "CommonJS TypeScript under tsx", file: "rules.cts", text: TYPED, compiler: "tsx" },
    { name: "TypeScript under typescript", file: "rules.mts", text: TYPED, compiler: "typescript" },
    ...(version === "Node 24" ? [{ name: "stripped TypeScript", file: "rules.mts", text: TYPED }] : []),
  ])("$name has the same results, sources and stacks when measured", ({ file, text, compiler }, context) => {
    if (!node) context.skip("needs POLYFORM_NODE24");
    const dir = withKit(
      { [file]: text, "harness.mts": harness(`./${file}`), "harness.mjs": harness(`./${file}`) },
      compiler,
    );
    const args = [compiler ? "run.mjs" : "harness.mjs"];
    const [plain, measured] = [run(node, dir, args), run(node, dir, args, MEASURED)];
    expect(plain[1].outcomes[0].result.detail).toContain(`at ${file}:5\n`);
    expect(measured.slice(0, 2)).toEqual(plain.slice(0, 2));
    expect(measured[2]).toEqual({ files: [{ path: join(dir, file), ...marked(text) }], notes: [] });
  });
});

test("a file that runs without counters is named, and none of its lines is reported", () => {
  const dir = withKit({
    "inner.js": "(n) => {\n  return n;\n}",
    "rules.mjs": `import { readFileSync } from "node:fs";
      import { runInThisContext } from "node:vm";
      const inner = runInThisContext(readFileSync("inner.js", "utf8"), import.meta.resolve("./inner.js"));
      export const judge = (n) => inner(n);`,
    "harness.mjs": harness("./rules.mjs"),
  });
  const { files, notes } = run(process.execPath, dir, ["harness.mjs"], MEASURED)[2];
  expect(files.map(({ path }) => basename(path))).toEqual(["rules.mjs"]);
  expect(notes).toEqual([expect.stringMatching(/^inner\.js was loaded .* not measured$/)]);
});

test("an adapter that loads its own copy of the probes is given these", () => {
  const dir = withKit({
    "polyform-probes.cjs": "throw new Error('the copy ran');",
    "old.cjs": `const coverage = new (require("./polyform-probes.cjs").Coverage)(__filename);
      require("./rules.cjs");
      coverage.noteThrown(new Error());
      console.log(JSON.stringify(coverage.report()));`,
    "rules.cjs": "exports.n = 1;",
  });
  const [{ files }] = run(process.execPath, dir, ["old.cjs"], MEASURED);
  expect(files).toEqual([{ path: join(dir, "rules.cjs"), lines: [1], reached: [1] }]);
});
