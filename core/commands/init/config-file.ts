/** Adds a harness's command to polyform.toml, as text, so that comments and layout stay. */
import { parse, TomlError } from "smol-toml";
import { ConfigError } from "../../model/errors.js";
import { fileTrouble, newlineOf, readText } from "../../model/text-file.js";
import { appended } from "../../store/edit-file.js";

export interface Existing {
  readonly checks?: unknown[];
  readonly fuzz?: {
    readonly command?: unknown;
    readonly setup?: unknown;
    readonly functions?: unknown;
    readonly peers?: unknown;
  };
}

export function textOf(path: string): ReturnType<typeof readText> {
  try {
    return readText(path);
  } catch (error) {
    throw new ConfigError(`${path} cannot be read: ${fileTrouble(error)}.\nMend it, then run init again.`);
  }
}

// A seed may be as large as 2^64-1.
const parseToml = (text: string): object => parse(text, { integersAsBigInt: "asNeeded" });

export function readToml(path: string, text: string = textOf(path).text): object {
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const reason = error.message.split("\n")[0];
    throw new ConfigError(`${path}:${error.line}: ${reason}.\nMend that line, then run init again.`);
  }
}

const array = (words: readonly string[]): string =>
  `[${words.map((word) => JSON.stringify(word)).join(", ")}]`;

/** The text of the file at `path`, with this command unless another run has just given it one. */
export function withCommand(
  path: string,
  old: string | undefined,
  command: string[],
  setup?: string[],
): string {
  const text = old ?? "schema_version = 1\n";
  const existing: Existing = readToml(path, text);
  if (existing.fuzz?.command !== undefined) return text;
  const lines = [`command = ${array(command)}`];
  // [[checks]] prepare a revision already, and a setup command would take their place.
  if (setup && !existing.checks && !existing.fuzz?.setup) {
    lines.push(`setup = ${array(setup)} # prepares another revision for --against`);
  }
  const header = /^[ \t]*\[[ \t]*(fuzz|"fuzz"|'fuzz')[ \t]*\][^\r\n]*/m;
  const changed = header.test(text)
    ? text.replace(header, (line) => [line, ...lines].join(newlineOf(text)))
    : appended(text, ["[fuzz]", ...lines, "cases = 1000", "seed = 1", ""].join("\n"));
  if (fuzzIn(changed)?.command === undefined) {
    throw new ConfigError(
      `${path} defines fuzz in a form that init cannot add to.\nWrite it as a [fuzz] table, then run init again.`,
    );
  }
  return changed;
}

/** The text of the file at `path`, with this peer at its end unless it has one of that name. */
export function withPeer(path: string, text: string, name: string, command: string[]): string {
  if (peersOf(readToml(path, text)).some((peer) => peer.name === name)) return text;
  const lines = ["[[fuzz.peers]]", `name = ${JSON.stringify(name)}`, `command = ${array(command)}`, ""];
  const changed = appended(text, lines.join("\n"));
  if (fuzzIn(changed)) return changed;
  throw new ConfigError(
    `${path} defines its peers in a form that init cannot add to.\nWrite each as a [[fuzz.peers]] table, then run init again.`,
  );
}

export function peersOf({ fuzz }: Existing): { readonly name?: unknown; readonly command?: unknown }[] {
  return Array.isArray(fuzz?.peers) ? fuzz.peers : [];
}

function fuzzIn(text: string): Existing["fuzz"] {
  try {
    return (parseToml(text) as Existing).fuzz;
  } catch {
    return undefined;
  }
}
