/** The JavaScript host loads code as its project does. One process loads every project. */
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { project, ROOT, reportOf, write } from "../support/project.js";
import { commit, committed } from "../support/revisions.js";

const BUILT = pathToFileURL(join(ROOT, "adapters/javascript/host/built/")).href;
const SCRIPT = `
import { createRequire } from "node:module";
import { Answers } from "${BUILT}cache.mjs";
import { Modules } from "${BUILT}modules.mjs";
import { isBuilt } from "${BUILT}project.mjs";
const [scratch, ...files] = process.argv.slice(2);
const cache = new Answers({ scratch, lasting: scratch, aliases: [] });
const results = [];
for (const file of files) {
  try {
    const { f } = isBuilt(file) ? await (await Modules.open(file, cache)).import(file) : { f: () => "left to Node" };
    results.push(await f());
  } catch (error) {
    results.push(error.constructor.name + " " + error.message.split("\\n")[0]);
  }
}
const compilers = Object.keys(createRequire(import.meta.url).cache).filter((path) => /typescript.js|sucrase|babel|esbuild/.test(path));
console.log(JSON.stringify({ results, compilers }));
`;

const options = (compilerOptions, more = {}) => JSON.stringify({ compilerOptions, ...more });
const MODULES = '{"type":"module"}';
const KINDS = "export const f = () => [typeof require, typeof __dirname];";
const FIELDS = `class Base { constructor(o: object) { Object.assign(this, o); } }
class Row extends Base { n!: number; }
export const f = () => new Row({ n: 1 }).n ?? "reset";`;
const LEGACY = {
  "node_modules/legacy/index.js":
    'Object.assign(exports, { __esModule: true, default: 1, ["hid" + "den"]: 2 });',
  "node_modules/legacy/part.js": "module.exports = 3;",
};
const REACT = { "node_modules/react/jsx-runtime.js": "exports.jsx = (tag) => tag;" };

/** The last file exports `f`. */
const PROJECTS = {
  "no extension, a folder, JSON, styles and a later import": {
    files: {
      "a.js": "export default 1;",
      "b/index.jsx": "export const b = 2;",
      "c.json": '{"c":3}',
      "d.module.css": "",
      "e.txt": "text",
      "main.js": `import a from "./a"; import { b } from "./b"; import { c } from "./c.json";
import d from "./d.module.css"; import e from "./e.txt?raw";
export const f = async () => [a, b, c, d.row, e, (await import("./a")).default];`,
    },
    gives: [1, 2, 3, "row", "text", 1],
  },
  "a package of modules that nothing builds": {
    files: { "package.json": MODULES, "main.js": 'import "./a";' },
    gives: "left to Node",
  },
  "a library that has a bundler, and publishes its source": {
    files: {
      "package.json": '{"type":"module","exports":"./src/main.js","devDependencies":{"rollup":"*"}}',
      "src/main.js": 'import "./a";',
    },
    gives: "left to Node",
  },
  "CommonJS that only quotes a module": {
    files: { "main.js": "exports.text = `\nexport const a = 1;`;" },
    gives: "left to Node",
  },
  "a CommonJS package, as a bundler imports it": {
    files: {
      ...LEGACY,
      "main.js":
        'import a, { hidden } from "legacy"; import part from "legacy/part";\nexport const f = () => [a, hidden, part];',
    },
    gives: [1, 2, 3],
  },
  "the same under Node's rules": {
    files: {
      ...LEGACY,
      "package.json": MODULES,
      "tsconfig.json": options({ module: "nodenext" }),
      "main.ts": 'import { hidden } from "legacy"; export const f = () => hidden;',
    },
    gives: expect.stringContaining("does not provide an export named 'hidden'"),
  },
  "Vite's aliases, with no Vite installed": {
    files: {
      "vite.config.ts": `import { defineConfig } from "vite"; import react from "plugin"; import { fileURLToPath } from "node:url";
export default defineConfig(async ({ mode }: any) => ({ plugins: [react()],
  resolve: { alias: { "@": fileURLToPath(new URL("./src", import.meta.url)), root: "/src" } } }));`,
      "src/a.js": "export const a = 1;",
      "main.mjs": 'import { a } from "@/a"; import { a as b } from "root/a"; export const f = () => a + b;',
    },
    gives: 2,
  },
  "webpack's aliases, and Jest's for what is not found otherwise": {
    files: {
      "package.json":
        '{"jest":{"moduleNameMapper":{"^~/(.*)$":"<rootDir>/src/$1","real":"<rootDir>/mock.js"}}}',
      "webpack.config.js": 'module.exports = { resolve: { alias: { one$: __dirname + "/src/a.js" } } };',
      "src/a.js": "module.exports = 1;",
      "real.js": 'module.exports = "real";',
      "mock.js": 'module.exports = "mock";',
      "main.js": 'exports.f = () => [require("one"), require("~/a"), require("./real")];',
    },
    gives: [1, 1, "real"],
  },
  "Babel, with the project's plugins": {
    tools: ["@babel/core"],
    files: {
      "package.json": "{}",
      "babel.config.js":
        'module.exports = { plugins: [() => ({ visitor: { Identifier({ node }) { if (node.name === "BUILT") node.name = "one"; } } })] };',
      "one.js": "export const ONE = 1;",
      "main.js": 'import { ONE } from "./one"; const one = ONE;\nexport const f = () => BUILT;',
    },
    gives: 1,
  },
  "JSX and Flow with no compiler": {
    files: { ...REACT, "main.jsx": "export const f = (n?: number) => <b />;" },
    gives: "b",
  },
  "paths in a referenced tsconfig, JSX that is left to a bundler, and a stale output": {
    tools: ["typescript"],
    files: {
      ...REACT,
      "tsconfig.json": '{"files":[],"references":[{"path":"./tsconfig.app.json"}]}',
      "tsconfig.app.json": options({ jsx: "preserve", paths: { "@/*": ["./src/*"] } }, { include: ["src"] }),
      "src/a.js": 'exports.a = "stale";',
      "src/a.ts": 'export const a = "source";',
      "src/main.tsx": 'import { a } from "@/a.js"; export const f = () => [a, <b />];',
    },
    gives: ["source", "b"],
  },
  "a type that is passed on like a value": {
    tools: ["typescript"],
    files: {
      "tsconfig.json": options({ module: "esnext" }),
      "a.ts": "export interface Shape {}\nexport const f = () => 1;",
      "main.ts": 'export { Shape, f } from "./a";',
    },
    gives: 1,
  },
  "a namespace, with the esbuild of tsx": {
    tools: ["tsx"],
    files: { "main.ts": "namespace N { export const a = 1; }\nexport const f = () => N.a;" },
    gives: 1,
  },
  "a namespace, with no compiler": {
    files: { "main.ts": "namespace N { export const a = 1; }\nexport const f = () => N.a;" },
    gives: 1,
  },
  "a decorator, with no compiler": {
    files: {
      "tsconfig.json": options({ experimentalDecorators: true }),
      "main.ts": "let seen;\nclass A { @((_, key) => { seen = key; }) m() {} }\nexport const f = () => seen;",
    },
    gives: "m",
  },
  "fields for the target that an older compiler takes by default": {
    files: {
      "node_modules/typescript/index.js": `module.exports = { ...require(${JSON.stringify(join(ROOT, "node_modules/typescript"))}), getEmitScriptTarget: () => 1 };`,
      "tsconfig.json": options({ module: "commonjs" }),
      "main.ts": FIELDS,
    },
    gives: 1,
  },
  "export = in a .cts": {
    tools: ["typescript"],
    files: { "package.json": MODULES, "main.cts": "export = { f: (): string => typeof __dirname };" },
    gives: "string",
  },
};
for (const tools of [["typescript"], []]) {
  const add = (name, files, gives) => {
    PROJECTS[`${name}, with ${tools[0] ?? "no compiler"}`] = { tools, files, gives };
  };
  const [has, lacks] = [
    ["function", "string"],
    ["undefined", "undefined"],
  ];
  add("require in CommonJS", { "tsconfig.json": options({ module: "commonjs" }), "main.ts": KINDS }, has);
  add("require in a module", { "tsconfig.json": options({ module: "esnext" }), "main.ts": KINDS }, lacks);
  add("require in a package of modules", { "package.json": MODULES, "main.ts": KINDS }, lacks);
  add("fields for ES2020", { "tsconfig.json": options({ target: "es2020" }), "main.ts": FIELDS }, 1);
  add(
    "a function that is imported whole",
    {
      "tsconfig.json": options({ module: "commonjs" }),
      "node_modules/whole/index.js": "module.exports = () => 1;",
      "main.ts": 'import * as one from "whole";\nexport const f = () => one();',
    },
    1,
  );
  add(
    "an import that verbatimModuleSyntax keeps",
    {
      "tsconfig.json": options({ module: "esnext", verbatimModuleSyntax: true }),
      "log.ts": "export const log = [];",
      "a.ts": 'import { log } from "./log"; log.push("ran"); export type A = 1;',
      "main.ts": 'import { type A } from "./a"; import { log } from "./log"; export const f = () => log;',
    },
    ["ran"],
  );
  add(
    "a lost brace",
    { "main.ts": "export function f() { return 1;" },
    expect.stringMatching(/^SyntaxError/),
  );
  add("fields for ES2022", { "tsconfig.json": options({ target: "es2022" }), "main.ts": FIELDS }, "reset");
}

test("each project loads as it is built, and a later process of the run loads no compiler", () => {
  const cases = Object.entries(PROJECTS).map(([name, { files, tools = [], gives }]) => {
    const dir = project(files);
    mkdirSync(join(dir, "node_modules/@babel"), { recursive: true });
    for (const tool of tools)
      symlinkSync(join(ROOT, "node_modules", tool), join(dir, "node_modules", tool), "junction");
    return { name, gives, entry: join(dir, Object.keys(files).at(-1)) };
  });
  const cwd = project({ "load.mjs": SCRIPT });
  const args = ["--experimental-vm-modules", "--experimental-import-meta-resolve", "load.mjs", cwd];
  const compilersFor = (some) => {
    const entries = some.map(({ entry }) => entry);
    const output = execFileSync(process.execPath, [...args, ...entries], { cwd, encoding: "utf8" });
    const { results, compilers } = JSON.parse(output);
    for (const [at, { name, gives }] of some.entries()) expect.soft(results[at], name).toEqual(gives);
    return compilers;
  };
  expect(compilersFor(cases)).not.toEqual([]);
  expect(compilersFor(cases.filter(({ name }) => !name.startsWith("a lost brace")))).toEqual([]);
});

test("the host gives the code no global, argument or flag that Node would not", async () => {
  const dir = project({
    "a.mjs": `export const seen = (_) => [typeof path, typeof require, typeof module, process.argv.length, process.execArgv];
export const usual = (_) => ["undefined", "undefined", "undefined", 2, []];`,
  });
  expect((await reportOf(dir, "diff a.mjs:seen a.mjs:usual --input 1")).code).toBe(0);
});

test("a revision that loads the working tree's code by a whole path is not compared with it", async () => {
  const dir = committed({ "rate.mjs": "export default 1;" });
  const url = pathToFileURL(join(dir, "rate.mjs"));
  write(dir, { "fee.mjs": `import rate from "${url}"; export const fee = (n) => n * rate;` });
  commit(dir);
  write(dir, { "rate.mjs": "export default 2;" });
  const { code, stdout, stderr } = await reportOf(dir, "diff fee.mjs:fee --against HEAD --input 1");
  expect([code > 1, stdout + stderr]).toEqual([true, expect.stringContaining("which is the working tree's")]);
});

test("under Plug'n'Play, a revision has the working tree's packages and its own workspaces", async () => {
  const dir = committed({
    ".gitignore": ".pnp.cjs\n.yarn",
    // Like Yarn's, it finds each package from its own folder.
    ".pnp.cjs": `const map = { rate: { "packageLocation": "./rate/" }, times: { "packageLocation": "./.yarn/node_modules/times/" } };
const Module = require("module"), usual = Module._resolveFilename;
Module._resolveFilename = (name, ...rest) => usual(map[name] ? __dirname + "/" + map[name].packageLocation : name, ...rest);`,
    ".yarn/node_modules/times/index.js": "module.exports = 10;",
    "rate/index.js": "module.exports = 1;",
    "fee.cjs": 'const fee = require("rate") * require("times"); exports.fee = (_) => fee;',
  });
  write(dir, { "rate/index.js": "module.exports = 2;" });
  const { report } = await reportOf(dir, "diff fee.cjs:fee --against HEAD --input 1 --timeout 60s");
  expect(report.findings[0].outcomes.map(({ result }) => result.ok).sort()).toEqual([10, 20]);
});
