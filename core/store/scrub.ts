import { hostname } from "node:os";
import { pathToFileURL } from "node:url";
import { withoutIgnoredLines } from "../secrets/tracebacks.js";

/**
 * A harness's standard error, or a result's detail, without what changes from run to run or machine to machine, so that a
 * committed file gives away no path or host, and saving it again changes nothing.
 */
export function scrub(text: string, root: string): string {
  let clean = withoutIgnoredLines(text, root);
  for (const folder of [pathToFileURL(root).href, root]) {
    clean = clean.replaceAll(`${folder}/`, "").replaceAll(`${folder}\\`, "").replaceAll(folder, ".");
  }
  const host = hostname().replace(/[^\w]/g, "\\$&");
  return clean
    .replace(/(?<![\w.:/\\>-])(?:file:\/\/)?(?:[A-Za-z]:|\/)(?:[^\s"'()/\\:]*[/\\])+/g, "<path>/")
    .replace(new RegExp(`\\b${host}\\b`, "g"), "<host>")
    .replace(/\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g, "<time>")
    .replace(/\b0x[0-9a-f]{6,}\b/gi, "<address>")
    .replace(/(\bpid[ =:]+|==|\(node:|^thread '[^']*' \()\d+/gim, "$1<pid>")
    .replace(/\b(goroutine )\d+/g, "$1<id>");
}
