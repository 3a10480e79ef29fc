const KEPT_BYTES = 6000;
const KEPT_LINES = 40;

/** Lines that open a report which gives its cause first and may then run on for pages. */
const OPENINGS = new RegExp(
  [
    /^(?:==\d+==)? ?(?:ERROR|WARNING): \w+Sanitizer/,
    /^.+:\d+:\d+: runtime error: /, // UndefinedBehaviorSanitizer
    /^(?:panic|fatal error|SIG[A-Z]+): /, // Go
    // Rust. A panic that cannot unwind is followed by one in panicking.rs, which names no cause.
    /^thread '.* panicked at (?!.*panicking\.rs)/,
    /^(?:Exception in thread "|Fatal Python error: |FATAL ERROR: )/, // Java, Python and Node
  ]
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

/**
 * The end of an output stream, and the head of the latest crash report in it, in bounded memory
 * however much is written. Both are kept as Latin-1, a character for each byte, until they are read.
 */
export class Tail {
  private end = "";
  private report?: { head: string; length: number };

  add(chunk: Buffer): void {
    const text = chunk.toString("latin1");
    const lines = this.end.slice(this.end.lastIndexOf("\n") + 1) + text;
    const opening = [...lines.matchAll(OPENINGS)].at(-1);
    if (opening) this.report = { head: "", length: 0 };
    if (this.report) {
      const more = opening ? lines.slice(opening.index) : text;
      this.report.head += more.slice(0, KEPT_BYTES - this.report.head.length);
      this.report.length += more.length;
    }
    this.end = (this.end + text.slice(-KEPT_BYTES)).slice(-KEPT_BYTES);
  }

  clear(): void {
    this.end = "";
    this.report = undefined;
  }

  get text(): string {
    if (this.end === "") return "";
    return Buffer.from(this.excerpt(), "latin1").toString().trimEnd().replaceAll("\r\n", "\n");
  }

  private excerpt(): string {
    const lines = this.end.split(/(?<=\n)/);
    const last = lines.findLastIndex((line) => /[^ \t\r\n]/.test(line));
    const end = lines.slice(Math.max(0, last + 1 - KEPT_LINES)).join("");
    if (!this.report || this.report.length <= end.length) return end;
    // A sanitizer closes with a dump of shadow memory and its legend, which would fill the end.
    if (/==ABORTING\s*$/.test(end)) return this.report.head.replace(/^Shadow bytes around.*/ms, "");
    const head = this.report.head.split(/(?<=\n)/, KEPT_LINES).join("");
    const omitted = this.report.length - head.length - end.length;
    return omitted > 0 ? `${head.replace(/\n?$/, "\n")}...\n${end}` : head + end.slice(-omitted);
  }
}
