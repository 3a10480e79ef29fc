/** The lines of a harness's standard output that are no response. */

/** A harness that warns of every case must not fill the report. */
export const MOST_WARNINGS = 50;

const LONGEST_WARNING = 1000;

function warningIn(line: string): string | undefined {
  if (!/^\{\s*"warning"/.test(line)) return undefined;
  try {
    const { warning } = JSON.parse(line);
    return typeof warning === "string" ? warning.slice(0, LONGEST_WARNING) : undefined;
  } catch {
    return undefined;
  }
}

/** The messages of the lines that are `{"warning":"..."}`, and the start of the first other line. */
export function readNoise(text: string): { warnings: string[]; other: string | undefined } {
  const warnings: string[] = [];
  let other: string | undefined;
  for (const line of text.split(/[\r\n]/).map((each) => each.trim())) {
    const warning = warningIn(line);
    if (warning !== undefined) warnings.push(warning);
    else if (line !== "") other ??= line.slice(0, 80);
  }
  return { warnings, other };
}
