/** What changed since a revision, and what a run learned of each change. */
import * as z from "zod";
import { count, record } from "./fields.js";

/** Paths here start from the folder in which the run was started, and are written with "/". */
export interface Span {
  readonly path: string;
  /** With its decorators, and with the rest of the statement that defines it. */
  readonly lines: readonly [first: number, last: number];
}

/** A public function that both revisions have. */
export interface Entry {
  /** As `polyform diff` takes it: "wrap/lines.py:fill", "cart.js:Cart.add", or "cart.js:Cart" for constructing. */
  readonly target: string;
  /** Whether inputs can be drawn from its types alone. */
  readonly isTyped: boolean;
  /** Whether `diff` can call it without recorded calls, which a constructor or an accessor needs. */
  readonly isPlain: boolean;
  /** Its target in the revision, if it has been moved or renamed since. */
  readonly oldTarget?: string;
}

export interface Change {
  readonly path: string;
  /** Null for a change outside any function. */
  readonly name: string | null;
  /** For such a change, the constant, import or class that it is part of, if any. */
  readonly defines?: string;
  /** The changed lines of code in the working tree. For a pure deletion, the line that now runs in its place. */
  readonly lines: readonly number[];
  /** The functions that those lines make, by the names that they get. Such a line may run, and its function not. */
  readonly closures?: readonly { readonly line: number; readonly name: string }[];
  /** Set if it can never be compared. */
  readonly reason?: string;
  /** The functions whose running tries it: itself, or those that use it if it is a constant or an import. */
  readonly triedBy: { readonly before: readonly Span[]; readonly after: readonly Span[] };
  /** Those that may reach it, going by the names in the source: itself first, and then the nearest. */
  readonly entries: readonly Entry[];
}

export interface ChangeList {
  /** New functions and tests are none. A public function that was removed is one. */
  readonly changes: readonly Change[];
  /** The test files that are new or changed. */
  readonly changedTests: readonly string[];
  /** Whether a user of the project could call this target, in both revisions. */
  isPublic(target: string): boolean;
}

export const changeReport = record({
  path: z.string().describe("From the directory where the run was started"),
  name: z.string().nullable().describe("Null for a change outside any function"),
  defines: z
    .string()
    .optional()
    .describe("For such a change, the constant, import or class that it is part of"),
  status: z.enum(["differs", "same", "unchecked"]).describe("Only a change whose lines ran can be the same"),
  reason: z.string().optional().describe("Why it is unchecked"),
  elsewhere: z.boolean().optional().describe("This shard left it to another"),
  through: z.array(z.string()).optional().describe("The public functions that were called to reach it"),
  inputs: count.optional().describe("How many inputs those were compared on"),
  sequences: count.optional().describe("How many of those inputs were sequences of calls on an object"),
  lines: count.optional().describe("How many of its lines of code changed"),
  reached: count.optional().describe("How many of those an input ran"),
  missed: z.array(count).optional().describe("The changed lines that no input ran"),
  differing_lines: z.array(count).optional().describe("The changed lines that its findings ran"),
  findings: z.array(z.string()).optional().describe("The IDs of the findings that show it to differ"),
});
export type ChangeReport = z.output<typeof changeReport>;
