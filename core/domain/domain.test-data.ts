import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { type Domain, type DomainSource, loadDomain } from "./domain.js";

/** Loads a domain from a folder that holds these files. */
export async function domainOf(
  source: Omit<DomainSource, "root">,
  files: Record<string, string | Uint8Array> = {},
): Promise<Domain> {
  const root = mkdtempSync(join(tmpdir(), "polyform-domain-"));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    }
    return await loadDomain({ root, ...source });
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** A schema is given as text where JavaScript would round its numbers. */
const textOf = (schema: unknown): string => (typeof schema === "string" ? schema : JSON.stringify(schema));

export const ofSchema = (schema: unknown): Promise<Domain> =>
  domainOf({ schema: "s.json" }, { "s.json": textOf(schema) });

export const ofTypes = (schema: unknown): Promise<Domain> =>
  domainOf({ typeSchema: parseJson(textOf(schema)) });

export const ofGrammar = (text: string): Promise<Domain> =>
  domainOf({ grammar: "g.abnf" }, { "g.abnf": text });

/** The first cases of seed 1, printed. */
export const drawn = (domain: Domain, count: number): string[] =>
  Array.from({ length: count }, (_, caseNumber) => printJson(domain.draw(1n, caseNumber)));
