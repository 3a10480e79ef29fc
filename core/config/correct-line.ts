import { parsePointer, printPointer } from "../json/pointer.js";
import { pointerMeant } from "../json/pointer-notations.js";
import { parseDuration } from "../model/duration.js";
import { nearest } from "../model/nearest.js";
import { STRICTNESSES } from "../model/settings.js";

const list = (items: readonly unknown[]): string =>
  `[${items.map((item) => JSON.stringify(String(item))).join(", ")}]`;

/** A command line's words, with the quotes that a shell would take off. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function pointerOf(written: unknown): string | undefined {
  if (typeof written === "object") return undefined;
  const text = String(written);
  if (text.startsWith("/")) return parsePointer(text) ? text : text.replace(/~(?![01])/g, "~0");
  const steps = pointerMeant(text);
  return steps && printPointer(steps);
}

function strictnessesOf(value: unknown): string | undefined {
  if (typeof value === "boolean") return list(value ? STRICTNESSES : []);
  const words = [value].flat();
  if (words.some((word) => typeof word !== "string")) return undefined;
  return list([...new Set(words.map((word) => nearest(String(word), STRICTNESSES)))]);
}

/** The TOML that the user most likely meant for a value of the wrong form, where that is plain. */
export function correctedValue(key: string, value: unknown, form: string): string | undefined {
  const scalar = typeof value === "object" ? undefined : String(value).trim();
  if (form.includes("JSON Pointer")) {
    const pointers = [value].flat().map(pointerOf);
    if (pointers.includes(undefined)) return undefined;
    if (key !== "at") return list(pointers);
    return pointers.length === 1 ? JSON.stringify(pointers[0]) : undefined;
  }
  if (key === "strict") return strictnessesOf(value);
  if (Array.isArray(value)) return form.startsWith("text") && value.length > 0 ? list(value) : undefined;
  if (!scalar) return undefined;
  if (key === "command" || key === "setup")
    return list(
      /[&|;<>$]|^\w+=/.test(scalar.replace(/"[^"]*"|'[^']*'/g, "")) ? ["sh", "-c", scalar] : wordsOf(scalar),
    );
  if (form.startsWith("a list")) return list([scalar]);
  if (form.startsWith("text")) return JSON.stringify(scalar);
  if (form.startsWith("a time")) return parseDuration(`${scalar}s`) ? `"${scalar}s"` : undefined;
  if (form === "true or false") {
    return /^(true|yes|on|1)$/.test(
      nearest(scalar, ["true", "yes", "on", "1", "false", "no", "off", "0"]) ?? "",
    )
      ? "true"
      : "false";
  }
  if (form.startsWith('"')) return `"${nearest(scalar, form.match(/(?<=")\w+(?=")/g) ?? [])}"`;
  if (key === "tolerance" && Number(scalar) >= 0) return `{ relative = ${scalar} }`;
  const digits = scalar.replace(/[,_ ](?=\d{3}\b)/g, "");
  const isNumber = form.startsWith("a whole")
    ? /^\d+$/.test(digits)
    : form.startsWith("a number") && Number(digits) >= 0;
  return typeof value !== "bigint" && isNumber ? digits : undefined;
}
