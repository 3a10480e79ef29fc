import type { Json } from "../json/value.js";
import type { Finding } from "./report.js";

/** One place at which the groups' values differ. An absent value means the key or item is missing. */
export interface Difference {
  readonly pointer: string;
  readonly values: readonly { readonly implementations: readonly string[]; readonly value?: Json }[];
}

/** All that a decision about one finding needs: what `polyform show` prints. */
export interface FindingDetails {
  readonly finding: Finding;
  readonly spec?: {
    readonly name: string;
    readonly purpose?: string;
    readonly signature?: string;
    readonly errors?: readonly string[];
    readonly requirements: readonly string[];
  };
  /** With `--json`: the source files that its input runs, those with a suspect line first. */
  readonly files?: readonly string[];
  /** The first difference comes first. */
  readonly differences: readonly Difference[];
  readonly resolutions: readonly { readonly does: string; readonly command: string }[];
}
