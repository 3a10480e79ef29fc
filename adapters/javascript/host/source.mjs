// What can be learned from a function's text, where no compiler reads it.

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?|[\p{L}_$][\p{L}\d_$]*|\.\.\.|=>|\S/gu;

/** @param {string} text */
const tokensOf = (text) => (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));

/** @param {Function} call JavaScript lets a caller leave out any argument, so only the first counts as required. */
export function parametersIn(call) {
  const text = Function.prototype.toString.call(call);
  const isOpaque = /^class\b|\[native code\]\s*\}$/.test(text);
  const listed = isOpaque ? Array.from({ length: call.length }, () => ["{"]) : split(tokensOf(text));
  // It may still read `arguments`.
  if (listed.length === 0 && (isOpaque || /\barguments\b/.test(text))) return undefined;
  return listed.map((tokens, at) => {
    const rest = tokens[0] === "...";
    const name = tokens[Number(rest)];
    return {
      name: /^[[{]/.test(name) ? `argument${at + 1}` : name,
      required: at === 0 && !rest,
      positional: true,
      rest,
      problem: "has no type",
    };
  });
}

/** @param {string[]} tokens Those of each parameter, from those of the function. */
function split(tokens) {
  const start = tokens.findIndex((token) => token === "(" || token === "=>");
  if (tokens[start] === "=>") return [[tokens[start - 1]]];
  /** @type {string[][]} */
  const parameters = [[]];
  let depth = 0;
  for (const token of tokens.slice(start + 1)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token) && depth-- === 0) break;
    if (token === "," && depth === 0) parameters.push([]);
    else parameters.at(-1)?.push(token);
  }
  return parameters.filter((parameter) => parameter.length > 0);
}
