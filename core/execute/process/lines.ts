import { isUtf8 } from "node:buffer";

/** Cuts a byte stream into lines, at linear cost however long they are. */
export class Lines {
  private parts: Buffer[] = [];

  /** `isText` is false for a line whose bytes are not UTF-8. */
  constructor(private readonly onLine: (line: string, isText: boolean) => void) {}

  add(chunk: Buffer): void {
    const end = chunk.lastIndexOf(0x0a) + 1;
    if (end > 0) {
      const whole = Buffer.concat([...this.parts, chunk.subarray(0, end)]);
      this.parts = [];
      if (isUtf8(whole)) this.split(whole.toString());
      else this.splitMixed(whole);
    }
    if (end < chunk.length) this.parts.push(chunk.subarray(end));
  }

  /** Takes what has come since the last line break. */
  rest(): Buffer {
    return Buffer.concat(this.parts.splice(0));
  }

  private split(text: string): void {
    for (let start = 0, end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.onLine(text.slice(start, end), true);
      start = end + 1;
    }
  }

  private splitMixed(bytes: Buffer): void {
    for (let start = 0, end = bytes.indexOf(0x0a); end >= 0; end = bytes.indexOf(0x0a, start)) {
      const line = bytes.subarray(start, end);
      this.onLine(line.toString(), isUtf8(line));
      start = end + 1;
    }
  }
}
