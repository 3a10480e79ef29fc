import type { Json } from "../../json/value.js";

/** The inputs that a comparison may be given. */
export interface Domain {
  /** Depends on its arguments alone, so a seed and a case number name an input. Cases count from 0. */
  draw(seed: bigint, caseNumber: number): Json;
  /** Keeps shrinking and exploring inside the domain. */
  contains(input: Json): boolean;
}

/** Where a domain is declared. Paths are relative to `root`. */
export interface DomainSource {
  readonly root: string;
  /** Folders and files of inputs, which are the first cases. */
  readonly samples?: readonly string[];
  /** A JSON Schema file. */
  readonly schema?: string;
  readonly regex?: string;
  /** An ABNF file. */
  readonly grammar?: string;
  /** A JSON Schema made from a function's types. A schema, regex or grammar takes its place. */
  readonly typeSchema?: Json;
}

export async function loadDomain(source: DomainSource): Promise<Domain> {
  throw new Error(`no kind of domain can be loaded from ${source.root}`);
}
