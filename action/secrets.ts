const COMMAND_FILES = /^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST)$/i;
// The runner keeps them all in this folder, which also covers the ones that it gains later.
const COMMAND_FOLDER = /[\\/]_runner_file_commands[\\/]/;
const FOR_ACTIONS_ONLY = /^(INPUT|ACTIONS)_/i;
// No real token is shorter, and a placeholder such as "x" is in many variables.
const MIN_LENGTH = 8;

export interface Environment {
  /** The variables that harnesses and checks get. */
  readonly env: NodeJS.ProcessEnv;
  /** What they do not get, and might still find in a file. */
  readonly withheld: NodeJS.ProcessEnv;
}

/** Keeps the step's tokens from child processes. A variable of any name goes if it holds one. */
export function splitEnvironment(token: string, all: NodeJS.ProcessEnv): Environment {
  const runner = Object.keys(all).filter((name) => /^ACTIONS_.*TOKEN$/i.test(name));
  const tokens = [token, ...runner.map((name) => all[name] ?? "")].filter(
    ({ length }) => length >= MIN_LENGTH,
  );
  // This is the header that actions/checkout leaves in git's configuration.
  const headerOf = (value: string): string => Buffer.from(`x-access-token:${value}`).toString("base64");
  const spellings = [...tokens, ...tokens.map(headerOf)];
  const isSafe = ([name, value = ""]: [string, string | undefined]): boolean =>
    !COMMAND_FILES.test(name) &&
    !COMMAND_FOLDER.test(value) &&
    !FOR_ACTIONS_ONLY.test(name) &&
    !spellings.some((spelling) => value.includes(spelling));
  const entries = Object.entries(all);
  return {
    env: Object.fromEntries(entries.filter(isSafe)),
    withheld: { ...Object.fromEntries(entries.filter((entry) => !isSafe(entry))), INPUT_GITHUB_TOKEN: token },
  };
}

/** Masks secrets in data that does not come from one of the core's commands, which mask their own. */
export type Mask = <Data>(data: Data) => Data;
