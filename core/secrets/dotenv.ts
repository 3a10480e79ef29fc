import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "dotenv";
import { readText } from "../model/text-file.js";
import { ignoredAmong } from "./ignored.js";

/** The variables of the folder's ignored .env files, which the code under test may load by itself. */
export function dotenvIn(folder: string): NodeJS.ProcessEnv {
  const names = attempt(() => readdirSync(folder).filter((name) => /^\.env($|\.)/.test(name))) ?? [];
  const ignored = names.length > 0 ? [...ignoredAmong(folder, names)].sort() : [];
  return Object.assign({}, ...ignored.map((name) => attempt(() => parse(readText(join(folder, name)).text))));
}

/** A .env may be a virtualenv's folder, and what cannot be read here holds nothing to mask. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
