/** Puts the recorder in place in a copy of a JavaScript or TypeScript project. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sourceText } from "../../source/source.js";
import type { TestCopy } from "../recorder.js";
import { rewrite, TYPESCRIPT, withoutTypeChecks } from "./rewrite.js";

/** It may lie among the product's files, but loads only under its runner, so no recipe may name it. */
const TEST_HELPER = /^(import|const|\}) .*["'](vitest|@jest\/globals|node:test)["']/m;

/** It follows no link, since one may lead to the working tree. */
function* typeScriptFiles(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name)) yield* typeScriptFiles(path);
    else if (entry.isFile() && TYPESCRIPT.test(path)) yield path;
  }
}

export async function installRecorder(copy: TestCopy): Promise<NodeJS.ProcessEnv> {
  const { root, files, output, scratch, host, env, guard } = copy;
  const recording = { recorder: join(host, "record", "recorder.cjs"), folder: output };
  for (const file of files) {
    const text = sourceText(join(root, file));
    const code = text && !TEST_HELPER.test(text) && (await rewrite(file, text, recording));
    if (code) writeFileSync(join(root, file), code);
  }
  for (const path of typeScriptFiles(root))
    writeFileSync(path, withoutTypeChecks(readFileSync(path, "utf8")));

  const options = [env.NODE_OPTIONS, `--require ${JSON.stringify(join(host, "record", "preload.cjs"))}`];
  if (!guard) return { NODE_OPTIONS: options.join(" ").trim() };
  options.push(`--import ${pathToFileURL(join(host, "record", "guard.mjs")).href}`);
  const policy = { copy: guard.copy, network: guard.allowsNetwork, journal: join(scratch, "journal") };
  return { NODE_OPTIONS: options.join(" ").trim(), POLYFORM_TEST_GUARD: JSON.stringify(policy) };
}
