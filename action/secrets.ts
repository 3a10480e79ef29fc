import { JsonNumber, JsonObject } from "../core/index.js";

const COMMAND_FILES = /^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$/i;
// The runner keeps them all in this folder, which also covers the ones that it gains later.
const COMMAND_FOLDER = /[\\/]_runner_file_commands[\\/]/;
const FOR_ACTIONS_ONLY = /^(INPUT|ACTIONS)_/i;
// No real token is shorter, and hiding a placeholder such as "x" would garble ordinary text.
const MIN_LENGTH = 8;

/** The step's tokens: kept from child processes, and out of everything that the Action publishes. */
export class Secrets {
  private readonly values: readonly string[];

  constructor(
    token: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    const runner = Object.keys(env).filter((name) => /^ACTIONS_.*TOKEN$/i.test(name));
    const tokens = [token, ...runner.map((name) => env[name] ?? "")];
    // The second form is the header that actions/checkout leaves in git's configuration.
    this.values = tokens
      .filter((value) => value.length >= MIN_LENGTH)
      .flatMap((value) => [value, Buffer.from(`x-access-token:${value}`).toString("base64")]);
  }

  /** The environment of harnesses and checks. A variable of any name goes if it holds a token. */
  childEnvironment(): NodeJS.ProcessEnv {
    const isSafe = ([name, value = ""]: [string, string | undefined]): boolean =>
      !COMMAND_FILES.test(name) &&
      !COMMAND_FOLDER.test(value) &&
      !FOR_ACTIONS_ONLY.test(name) &&
      this.hide(value) === value;
    return Object.fromEntries(Object.entries(this.env).filter(isSafe));
  }

  /** The runner masks its log, but not a comment or an artifact. */
  hide(text: string): string {
    return this.values.reduce((rest, value) => rest.replaceAll(value, "***"), text);
  }

  /** Hides in the data, before it is rendered: a token that was cut short would no longer match. */
  hideIn<Data>(data: Data): Data {
    if (typeof data === "string") return this.hide(data) as Data;
    if (typeof data !== "object" || data === null || data instanceof JsonNumber) return data;
    if (Array.isArray(data)) {
      const items: unknown[] = [];
      for (const item of data) items.push(this.hideIn(item));
      return items as Data;
    }
    if (!(data instanceof JsonObject)) return Object.fromEntries(this.hideIn(Object.entries(data))) as Data;
    // Plain loops use one stack frame a level, which a value 2,000 levels deep needs.
    const members: JsonObject["members"][number][] = [];
    for (const [key, value] of data.members) members.push([this.hide(key), this.hideIn(value)]);
    return new JsonObject(members) as Data;
  }
}
