/** The headers that every request to a service gets. Their values come from the environment, and are never stored or shown. */
import { ConfigError } from "../model/errors.js";
import { isCredential, LEAST_LENGTH } from "./variables.js";

/** `$$` is a dollar sign. */
const VARIABLE = /\$(?:\$|\{(\w+)\}|([A-Za-z_]\w*))/g;

export interface FixedHeaders {
  readonly headers: [name: string, value: string][];
  /** As `Name: value`, with variables in place of credentials. */
  readonly shown: string[];
  /** Puts a variable in place of its value. A service may repeat a header in an answer, or in its log. */
  readonly hide: (text: string) => string;
}

/** A credential that was written out, or that a shell put in, gets a variable: one that holds it, or else a new one. */
export function withVariables(
  given: readonly string[],
  env: NodeJS.ProcessEnv,
): { headers: string[]; added: Record<string, string> } {
  const added: Record<string, string> = {};
  const headers = given.map((header) => {
    const [, name = "", head, value = ""] = /^([^:]*)(:\s*(?:[A-Z][a-z]+ )?)(.*?)\s*$/s.exec(header) ?? [];
    if (value.search(VARIABLE) >= 0 || value.length < LEAST_LENGTH || !isCredential(name, value))
      return header;
    const holder = Object.keys(env)
      .sort()
      .find((each) => /^[A-Za-z_]\w+$/.test(each) && env[each] === value);
    const variable = holder ?? `POLYFORM_${name.toUpperCase().replace(/\W/g, "_")}`;
    if (!holder) added[variable] = value;
    return `${name}${head}$${variable}`;
  });
  return { headers, added };
}

export function fixedHeaders(written: readonly string[], given: NodeJS.ProcessEnv): FixedHeaders {
  const { headers: shown, added } = withVariables(written, given);
  const env = { ...given, ...added };
  const hidden = new Map<string, string>();
  const headers = shown.map((header): [string, string] => {
    const [name = "", text = ""] = header.split(/:\s*(.*)/s);
    const value = text.replace(VARIABLE, (_, braced?: string, bare?: string) => {
      const variable = braced ?? bare;
      if (variable === undefined) return "$";
      const found = env[variable]?.trim();
      if (!found)
        throw new ConfigError(
          `the header ${name} needs the variable ${variable}, which is not set. Set it, or write $$ for a dollar sign.`,
        );
      if (found.length >= LEAST_LENGTH) hidden.set(found, `$${variable}`);
      return found;
    });
    if (/[^\t -~]/.test(value))
      throw new ConfigError(
        `the header ${name} has a character that is not printable ASCII, such as a line end. Remove it.`,
      );
    return [name, value.trim()];
  });
  const longestFirst = [...hidden].sort(([a], [b]) => b.length - a.length);
  return {
    headers,
    shown,
    hide: (text) =>
      longestFirst.reduce((rest, [value, variable]) => rest.replaceAll(value, () => variable), text),
  };
}
