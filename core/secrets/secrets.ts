/**
 * Keeps the values of secret-looking environment variables out of what is stored or shown.
 *
 * A run works on real values throughout, so masking has no part in any comparison, and a case that agrees
 * costs nothing. Values are masked on their way out, by the store and by `session/masking.ts`, and put
 * back on their way in from a file or a pasted command.
 *
 * A mask says exactly what it stands for: `[secret:API_TOKEN]`, `[secret:API_TOKEN.base64]`, or
 * `[secret:API_TOKEN:0-12]` for the first 12 characters. In a byte array it is one item in place of many.
 */

import { byteArrayOf, bytesOf } from "../domain/bytes.js";
import type { Json, JsonArray } from "../json/value.js";
import { UsageError } from "../model/errors.js";
import type { Context } from "../model/options.js";
import { dotenvIn } from "./dotenv.js";
import { type Rewriter, rewrite } from "./rewrite.js";
import { BYTES, Finder, type Match, spellingsOf } from "./spellings.js";
import { credentialsIn, LEAST_LENGTH } from "./variables.js";

/** Further colons after the first mark text that only looks like a mask. */
const MASK = /\[secret:(:*)((\w+)[\w.]*)(?::(\d+)-(\d+))?\]/g;
const OPENING = "[secret:";

function maskOf({ spelling: { label, text }, from, length }: Match): string {
  return `${OPENING}${label}${length === text.length ? "" : `:${from}-${from + length}`}]`;
}

type Environment = Pick<Context, "env" | "withheld"> & { readonly cwd?: string };

export class Secrets {
  private readonly restorable: ReadonlyMap<string, string>;
  private readonly labels: ReadonlySet<string>;
  private readonly inText: Finder;
  private readonly inBytes: Finder;

  constructor({ env, withheld = {}, cwd }: Environment) {
    const given = credentialsIn({ ...(cwd && dotenvIn(cwd)), ...env });
    const all = [...given, ...credentialsIn(withheld)];
    const sought = all.filter(({ isSecret }) => isSecret).flatMap(spellingsOf);
    this.restorable = new Map(given.flatMap(spellingsOf).map(({ label, text }) => [label, text]));
    this.labels = new Set(sought.map(({ label }) => label));
    this.inText = new Finder(sought.filter(({ label }) => !label.endsWith(BYTES)));
    this.inBytes = new Finder(sought.filter(({ label }) => label.endsWith(BYTES)));
  }

  /** For what is shown. Masking it again changes nothing. */
  mask<Data>(data: Data): Data {
    return this.labels.size === 0 ? data : rewrite(data, this.masker(false));
  }

  /** For what will be read back: `restore` undoes it exactly, so values that differ still do. */
  seal<Data>(data: Data): Data {
    return this.labels.size + this.restorable.size === 0 ? data : rewrite(data, this.masker(true));
  }

  /** Puts in the values that the variables have here. A mask of one that is not set stays as it is. */
  restore<Data>(data: Data): Data {
    if (this.restorable.size === 0) return data;
    const text = (masked: string): string =>
      masked.replace(MASK, (mask, colons: string, label: string) => {
        const value = this.valueOf(mask);
        if (value === undefined) return mask;
        return colons ? mask.replace("::", ":") : label.endsWith(BYTES) ? mask : value;
      });
    const array = (items: JsonArray): JsonArray | undefined =>
      items.some((item) => this.bytesFor(item))
        ? items.flatMap((item) => this.bytesFor(item) ?? [this.restore(item)])
        : undefined;
    return rewrite(data, { text, array });
  }

  /** The variables that `restore` lacked. Data that needs any is not what was saved, and proves nothing. */
  missingFrom(data: unknown): string[] {
    const names = new Set<string>();
    const text = (restored: string): string => {
      if (!restored.includes(OPENING)) return restored;
      for (const [mask, colons, , name] of restored.matchAll(MASK))
        if (!colons && this.valueOf(mask) === undefined) names.add(name as string);
      return restored;
    };
    rewrite(data, { text });
    return [...names];
  }

  private valueOf(mask: string): string | undefined {
    const [[, , label = "", , from, to] = []] = mask.matchAll(MASK);
    const text = this.restorable.get(label);
    if (from === undefined) return text;
    // A shorter piece would not be masked again.
    const piece = text?.slice(Number(from), Number(to)) ?? "";
    return piece.length >= LEAST_LENGTH && piece.length === Number(to) - Number(from) ? piece : undefined;
  }

  private bytesFor(item: Json): JsonArray | undefined {
    if (typeof item !== "string" || !item.startsWith(OPENING)) return undefined;
    const [[mask, colons, label] = []] = item.matchAll(MASK);
    const value = mask === item && !colons && label?.endsWith(BYTES) ? this.valueOf(item) : undefined;
    return value === undefined ? undefined : byteArrayOf(value);
  }

  private masker(escapes: boolean): Rewriter {
    const text = (given: string): string => {
      if (!given.includes(OPENING)) return this.maskText(given);
      let [masked, done] = ["", 0];
      for (const { 0: mask, 2: label = "", index } of given.matchAll(MASK)) {
        const wouldBeRestored = this.valueOf(mask) !== undefined;
        if (!wouldBeRestored && !this.labels.has(label)) continue;
        masked += this.maskText(given.slice(done, index));
        masked += escapes && wouldBeRestored ? mask.replace(":", "::") : mask;
        done = index + mask.length;
      }
      return masked + this.maskText(given.slice(done));
    };
    return { text, array: (items) => this.maskBytes(items) };
  }

  private maskText(text: string): string {
    const matches = this.inText.matchesIn(text);
    return matches.length === 0 ? text : spliced(text, matches, maskOf).join("");
  }

  private maskBytes(items: JsonArray): JsonArray | undefined {
    const bytes = bytesOf(items, "integers");
    if (bytes === undefined) return undefined;
    const matches = this.inBytes.matchesIn(bytes);
    return matches.length === 0
      ? items
      : spliced<JsonArray>(items, matches, (match) => [maskOf(match)]).flat();
  }
}

/** The stretches between the matches, and what replaces each match. */
function spliced<Part extends { slice(from: number, to?: number): Part }>(
  whole: Part,
  matches: readonly Match[],
  replace: (match: Match) => Part,
): Part[] {
  let done = 0;
  const parts = matches.flatMap((match) => {
    const before = whole.slice(done, match.at);
    done = match.at + match.length;
    return [before, replace(match)];
  });
  return [...parts, whole.slice(done)];
}

const known = new WeakMap<Environment["env"], Secrets>();

/** The secrets of a command's environment, worked out once. */
export function secretsOf(context: Environment): Secrets {
  const secrets = known.get(context.env) ?? new Secrets(context);
  known.set(context.env, secrets);
  return secrets;
}

/** Ends a sentence about something that `missingFrom` found wanting. */
export function needsVariables(names: readonly string[]): string {
  return `it needs the masked value of ${names.join(" and ")}, which this environment does not hold`;
}

/** For what is about to run, such as the input of a repro command. It throws if a variable is missing. */
export function restored<Data>(context: Environment, subject: string, data: Data): Data {
  const secrets = secretsOf(context);
  const missing = secrets.missingFrom(data);
  if (missing.length === 0) return secrets.restore(data);
  throw new UsageError(
    `${subject} cannot be used: ${needsVariables(missing)}.\nSet that, and run the command again.`,
  );
}
