// Runs harness.mts with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. With none, it runs files that hold no type syntax.
import { existsSync, readFileSync } from "node:fs";
import module from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";

const require = module.createRequire(import.meta.url);

function installed(name) {
  try {
    return require.resolve(name);
  } catch {
    return undefined;
  }
}

/** A module hook: finds a.ts for "./a" and "./a.js", as TypeScript does. */
export function resolve(specifier, context, next) {
  if (!specifier.startsWith(".") || !/\.[cm]?ts$/.test(context.parentURL)) return next(specifier, context);
  const typed = specifier.replace(/\.([cm]?)js$/, ".$1ts");
  const candidates = [`${specifier}.ts`, `${specifier}/index.ts`, `${specifier}.js`, typed];
  return next(candidates.find((name) => existsSync(new URL(name, context.parentURL))) ?? specifier, context);
}

/** A module hook: turns TypeScript into JavaScript. */
export function load(url, context, next) {
  // TypeScript imports JSON without the attribute that Node asks for.
  if (/^file:.*\.json$/.test(url) && !(context.importAttributes ?? context.importAssertions)?.type) {
    const text = JSON.stringify(readFileSync(fileURLToPath(url), "utf8").trim());
    return { format: "module", source: `export default JSON.parse(${text});`, shortCircuit: true };
  }
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const fileName = fileURLToPath(url);
  let source = readFileSync(fileName, "utf8");
  const typescript = installed("typescript") && require("typescript");
  if (typescript?.transpileModule) {
    const compilerOptions = { module: "esnext", target: "es2022" };
    source = typescript.transpileModule(source, { fileName, compilerOptions }).outputText;
  } else if (module.stripTypeScriptTypes) {
    source = module.stripTypeScriptTypes(source);
  }
  return { format: "module", source, shortCircuit: true };
}

// Node loads this file a second time, on another thread, for the hooks above.
if (isMainThread) {
  const tsx = installed("tsx");
  if (tsx) await import(pathToFileURL(tsx).href);
  else module.register(import.meta.url);
  try {
    await import("./harness.mts");
  } catch (error) {
    // Type syntax, a path alias, or CommonJS's require and __dirname: tsx handles them all.
    const mayNeedTsx = /^(Syntax|Reference)Error$/.test(error?.name) || /^ERR_(MODULE|UN)/.test(error?.code);
    if (tsx || !mayNeedTsx) throw error;
    console.error(`${error}\nIf that is valid TypeScript, it needs tsx to run: npm install --save-dev tsx`);
    process.exit(1);
  }
}
