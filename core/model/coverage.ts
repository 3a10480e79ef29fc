/** Which lines of the implementations a run reached, as its report gives them. */
import * as z from "zod";
import { count, record } from "./fields.js";

const path = z.string().describe("From the folder of polyform.toml");
const lineNumbers = z.array(count);

export const coverageSchema = record({
  files: z
    .array(
      record({
        path,
        lines: count.describe("How many are executable"),
        reached: count,
        unreached: lineNumbers,
      }),
    )
    .describe("Empty if nothing could be measured"),
  changed: record({
    lines: count.describe("The executable lines of those files that differ from the --against revision"),
    reached: count,
    unreached: z.array(record({ path, line: count })),
    unmeasured: z
      .array(record({ path, lines: count.describe("Its changed lines, executable or not") }))
      .optional()
      .describe("Changed source files that no harness reported, so that none of their lines is counted"),
  }).optional(),
  lower_bound: z.string().optional().describe("Why more lines may have been reached"),
  unavailable: z.array(z.string()).optional().describe("What could not be measured, and what to do"),
  sources: z
    .array(
      record({
        path,
        reached: lineNumbers,
        changed: lineNumbers.optional(),
        text: z
          .string()
          .optional()
          .describe("Left out if git ignores it, or it could not be read, or is too large"),
      }),
    )
    .default([])
    .describe("The same files in full, so that a report can be merged and rendered without a checkout"),
});
export type Coverage = z.output<typeof coverageSchema>;

/** A line that tells a finding's input from its passing neighbours. */
export const suspect = record({
  path,
  line: count,
  text: z.string().optional(),
  passing: count.describe("The passing neighbours that ran it too"),
  of: count.describe("The passing neighbours that were tried"),
});
export type Suspect = z.output<typeof suspect>;

/** One file's executable lines, and those of them that ran. */
export interface FileLines {
  readonly lines: Set<number>;
  readonly reached: Set<number>;
}

/** The lines that one input ran, by path. */
export type Trace = ReadonlyMap<string, readonly number[]>;

/** Adds to what is known of a file. A line that ran is executable, whether or not it is listed as such. */
export function addLines(
  files: Map<string, FileLines>,
  path: string,
  lines: Iterable<number>,
  reached: Iterable<number>,
): void {
  const file = files.get(path) ?? { lines: new Set(), reached: new Set() };
  files.set(path, file);
  for (const line of lines) file.lines.add(line);
  for (const line of reached) {
    file.lines.add(line);
    file.reached.add(line);
  }
}

export function sourceLines(text: string): string[] {
  return text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}
