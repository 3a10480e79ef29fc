/** Commands that a user can paste. They are plain ASCII wherever they carry an input. */

import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import type { Against } from "../model/fields.js";
import type { Case } from "../model/observation.js";
import type { Context } from "../model/options.js";
import { IS_WINDOWS } from "../model/platform.js";
import { shellWord } from "../model/shell.js";
import { secretsOf } from "../secrets/secrets.js";

// One argument may be 128 KiB on Linux; a whole line of cmd.exe, 8,191 characters.
const MAX_INPUT_LENGTH = IS_WINDOWS ? 7000 : 100_000;
const LEAST_CASES_AGAIN = 1000;

/** JSON as one argument. Whatever a shell could act on, or a page could change, becomes a \u escape. */
export function jsonWord(value: Json, windows: boolean = IS_WINDOWS): string {
  const risky = windows ? /\\.|[^ -~]|['%^&|<>!$`]/g : /\\.|[^ -~]|'/g;
  const text = printJson(value).replace(risky, (found) => {
    const isEscape = found.length === 2;
    if (isEscape && found !== "\\\\" && found !== '\\"') return found;
    return `\\u${found
      .charCodeAt(isEscape ? 1 : 0)
      .toString(16)
      .padStart(4, "0")}`;
  });
  return shellWord(text, windows);
}

/** A condition as one argument. cmd.exe cannot quote its quotes and operators, so there it goes as a JSON string. */
function conditionWord(text: string): string {
  return IS_WINDOWS ? jsonWord(text) : shellWord(text);
}

export function flag(name: string, word: string): string {
  return /^['"]?-/.test(word) ? `--${name}=${word}` : `--${name} ${word}`;
}

/** Builds commands that work in the directory where the run was started. */
export class Commands {
  /** Whether a repro is to carry its input even where a seed and case would do. */
  readonly prefersInputs: boolean = false;

  constructor(private readonly context: Pick<Context, "config" | "allow" | "env" | "withheld">) {}

  command(words: string, against?: Against): string {
    const { config, allow = [] } = this.context;
    return [
      `polyform ${words}`,
      ...(against ? [`--against ${against.commit}`] : []),
      ...(config === undefined ? [] : [flag("config", shellWord(config))]),
      ...allow.map((word) => flag("allow", shellWord(word))),
    ].join(" ");
  }

  /** Undefined if the conditions that its shrinking kept `outside` are too long for a command line. */
  fuzzCase(
    functionName: string,
    seed: bigint,
    caseNumber: number,
    against?: Against,
    outside: readonly string[] = [],
  ): string | undefined {
    const conditions = secretsOf(this.context)
      .seal(outside)
      .map((text) => ` ${flag("outside", conditionWord(text))}`)
      .join("");
    if (conditions.length > MAX_INPUT_LENGTH) return undefined;
    return this.command(
      `fuzz ${flag("function", shellWord(functionName))} --seed ${seed} --case ${caseNumber}${conditions}`,
      against,
    );
  }

  /** The search itself, for a case that fails by chance or after others. One job gives them all one process. */
  fuzzAgain(functionName: string, seed: bigint, caseNumber: number | undefined, against?: Against): string {
    const cases = caseNumber === undefined ? "" : ` --cases ${Math.max(caseNumber + 1, LEAST_CASES_AGAIN)}`;
    return this.command(
      `fuzz ${flag("function", shellWord(functionName))} --seed ${seed}${cases} --jobs 1`,
      against,
    );
  }

  /** A command that makes a finding of one case. */
  shrinkCase(functionName: string, testCase: Case, against?: Against): string | undefined {
    return "input" in testCase
      ? this.replayInput(functionName, testCase.input, against, "shrink")
      : this.fuzzCase(functionName, testCase.seed, testCase.caseNumber, against);
  }

  /** Undefined if the input is too long for a command line. */
  replayInput(
    functionName: string,
    input: Json,
    against?: Against,
    verb: string = "replay",
  ): string | undefined {
    if (printJson(input).length > MAX_INPUT_LENGTH) return undefined;
    // Masked first, since quoting may spell a secret in a way that no longer matches.
    const word = jsonWord(secretsOf(this.context).seal(input));
    if (word.length > MAX_INPUT_LENGTH) return undefined;
    return this.command(
      `${verb} ${flag("function", shellWord(functionName))} ${flag("input", word)}`,
      against,
    );
  }

  acceptWhen(name: string, when: string, reason: string): string {
    const condition = flag("when", conditionWord(secretsOf(this.context).seal(when)));
    return this.command(
      `resolve ${shellWord(name)} --accept ${condition} ${flag("reason", shellWord(reason))}`,
    );
  }

  /** `name` is an ID or a path. */
  replaySaved(name: string): string {
    return this.command(`replay ${shellWord(name.replace(/^-/, "./-"))}`);
  }
}
