/** Other ways in which people write a place in a value: JSONPath, jq, dotted paths and URI fragments. */

const STEP =
  /\.\.(?:(?=\[)|(?<deep>[^.[\]/]+))|\.?\[\s*(?:(?<index>\d+)|\*|:|"(?<double>[^"]*)"|'(?<single>[^']*)')?\s*\]|[./]?(?<name>[^.[\]/]+)/gy;

/** The steps of the JSON Pointer that means the same. Undefined where none does, as for a filter or a slice. */
export function pointerMeant(written: string): string[] | undefined {
  const path = written.trim().replace(/^[$#](?=$|[./[])|^\.$/, "");
  const matches = [...path.matchAll(STEP)];
  if (matches.map(([text]) => text).join("") !== path) return undefined;
  return matches.flatMap(({ 0: text, groups: { deep, index, double, single, name } = {} }) => {
    if (text.startsWith("..")) return deep === undefined ? ["**"] : ["**", deep];
    return [index ?? double ?? single ?? name ?? "*"];
  });
}
