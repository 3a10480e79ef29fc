import { parse, TomlError } from "smol-toml";
import type * as z from "zod";
import { ConfigError } from "../model/errors.js";
import { nearest } from "../model/nearest.js";
import { fileTrouble, readText } from "../model/text-file.js";
import { correctedValue } from "./correct-line.js";
import { locateKey, valueIn } from "./locate-key.js";
import { knownKeys } from "./schema.js";

const MAX_TOML_BYTES = 2 ** 20 * 4;

/** The name of tables that were made from flags, whose lines the user has never seen. */
export const COMMAND_LINE = "the command line";

/** A TOML file whose errors name the line, the key and the fix. */
export class TomlFile {
  private readonly lines: string[];
  readonly text: string;
  readonly table: Record<string, unknown>;

  /** `text` stands in for what is on disk. */
  constructor(
    path: string,
    private readonly shownAs: string,
    text?: string,
  ) {
    try {
      this.text = text ?? readText(path, MAX_TOML_BYTES).text;
      this.lines = this.text.split(/\r\n?|\n/);
    } catch (error) {
      throw new ConfigError(`cannot read ${shownAs}: ${fileTrouble(error)}.`);
    }
    try {
      this.table = parse(this.lines.join("\n"), { integersAsBigInt: true });
    } catch (error) {
      throw error instanceof TomlError ? this.syntaxError(error) : error;
    }
  }

  read<Content>(schema: z.ZodType<Content>): Content {
    const parsed = schema.safeParse(this.table);
    if (parsed.success) return parsed.data;
    // A mistyped key also shows as a missing one, and the first is the better message.
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
    if (issue.code !== "unrecognized_keys") throw this.wrongValue(issue.path, issue.message);
    const [key = ""] = issue.keys;
    const fix = [
      `Did you mean "${nearest(key, knownKeys(issue.path))}"?`,
      placeFor(key, issue.path, valueIn(this.table, [...issue.path, key])),
    ]
      .join(" ")
      .trim();
    throw this.errorAt([...issue.path, key], `unknown key "${key}" in [${dotted(issue.path)}].`, fix);
  }

  errorAt(path: readonly PropertyKey[], what: string, fix?: string): ConfigError {
    return this.errorOnLine(locateKey(this.lines, path), what, fix);
  }

  /** For a fault at `offset` in the text that a key holds. */
  errorWithin(path: readonly PropertyKey[], offset: number, what: string): ConfigError {
    const text = String(valueIn(this.table, path));
    const before = text.slice(0, offset).split("\n");
    const part = text.split("\n")[before.length - 1] as string;
    const keyLine = locateKey(this.lines, path) ?? 1;
    const candidates = this.lines.slice(keyLine - 1, keyLine + (text.includes("\n") ? before.length : 0));
    // The file spells the text in the same way, unless it uses TOML's escapes.
    const found = part ? candidates.findLastIndex((line) => line.includes(part)) : -1;
    const source = candidates[found] ?? part;
    const column = source.lastIndexOf(part) + (before.at(-1) as string).length;
    const place = found < 0 ? keyLine : `${keyLine + found}:${column + 1}`;
    const caret = `${source.slice(0, column).replace(/[^\t]/gu, " ")}^`;
    return new ConfigError(`${this.placeOf(place)}: ${what}\n    ${source}\n    ${caret}`);
  }

  private placeOf(position: number | string | undefined): string {
    return position === undefined || this.shownAs === COMMAND_LINE
      ? this.shownAs
      : `${this.shownAs}:${position}`;
  }

  private errorOnLine(line: number | undefined, what: string, fix?: string): ConfigError {
    const place = this.placeOf(line);
    const source = line === undefined ? "" : (this.lines[line - 1] ?? "").trim().slice(0, 200);
    return new ConfigError([`${place}: ${what}`, source && `    ${source}`, fix].filter(Boolean).join("\n"));
  }

  private wrongValue(path: readonly PropertyKey[], form: string): ConfigError {
    const keyPath = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
    const key = String(keyPath.at(-1));
    const value = valueIn(this.table, keyPath);
    if (value === undefined && key === "fuzz") {
      const fix = 'Run `polyform init`, or add:\n    [fuzz]\n    command = ["node", "harness.mjs"]';
      return this.errorAt(path, "there is no [fuzz] table, so no harness to run.", fix);
    }
    if (value === undefined) return this.errorAt(path, `${dotted(path)} is missing.`, `Add it: ${form}.`);
    const corrected = correctedValue(key, value, form);
    const subject = keyPath === path ? dotted(path) : `each item of ${dotted(path)}`;
    return this.errorAt(
      keyPath,
      `${subject} must be ${form}.`,
      corrected && `Write:\n    ${key} = ${corrected}`,
    );
  }

  private syntaxError(error: TomlError): ConfigError {
    const source = this.lines[error.line - 1] ?? "";
    const what = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    let fix = 'Correct that line. Text goes in double quotes, as in timeout = "10s".';
    if (/^(<{7}|={7}|>{7})/.test(source))
      fix = "This is a merge conflict. Keep one side and remove the markers.";
    else if (/[“”‘’]/.test(source)) fix = "Replace the curly quotes with straight ones.";
    else if (/[^\S \t]|\p{Cf}/u.test(source))
      fix = "The line holds an invisible character, such as a no-break space. Type it again.";
    else if (source.includes("\\") && /\b(pattern|assume)\s*=/.test(source))
      fix = "Put a pattern or a condition in single quotes, in which a backslash is itself.";
    else if (source.includes("\\")) fix = "In a path, write / for \\, or put the path in single quotes.";
    else if (what?.includes("redefine")) fix = "A key or table may appear only once. Remove one of the two.";
    return this.errorOnLine(error.line, `this is not valid TOML: ${what}.`, fix);
  }
}

/** Where a key belongs that is spelled right but stands in the wrong place. */
function placeFor(key: string, table: readonly PropertyKey[], value: unknown): string {
  if (table[1] === "compare" && table.length === 3 && typeof value === "object" && !Array.isArray(value)) {
    return `If the function's name has a dot, quote it: [fuzz.compare."${String(table[2])}.${key}"]`;
  }
  if (table.length > 1)
    return knownKeys(["fuzz"]).includes(key) ? `Or move "${key}" up, directly under [fuzz].` : "";
  if (knownKeys(["fuzz", "compare"]).includes(key)) return `Or move "${key}" under [fuzz.compare."*"].`;
  return /^(time|shard|against|fail_fast)$/.test(key) ? `Or give the flag --${key.replace("_", "-")}.` : "";
}

function dotted(path: readonly PropertyKey[]): string {
  return path.filter((step) => typeof step === "string").join(".");
}
