/// <reference lib="es2024.arraybuffer" />
import { isUtf8 } from "node:buffer";
import { shedBuffers, shedGarbage } from "../../json/heap.js";

const LONG_LINE = 2 ** 20;
const SHED_EVERY = 2 ** 22;

/** Cuts a byte stream into lines, at linear cost however long they are. */
export class Lines {
  private parts: Buffer[] = [];
  private length = 0;
  /** Holds a long line in the place of `parts`. It gives its memory back at once, where they wait for the collector. */
  private long?: ArrayBuffer;

  /** `isText` is false for a line whose bytes are not UTF-8. A line beyond `mostBytes` is held as a short one is. */
  constructor(
    private readonly onLine: (line: string, isText: boolean) => void,
    private readonly mostBytes: number,
  ) {}

  add(chunk: Buffer): void {
    const end = chunk.lastIndexOf(0x0a) + 1;
    if (end > 0) {
      this.keep(chunk.subarray(0, end));
      const { long } = this;
      const whole = this.take();
      if (isUtf8(whole)) {
        const text = whole.toString();
        long?.resize(0);
        this.split(text);
      } else this.splitMixed(whole);
    }
    if (end < chunk.length) this.keep(chunk.subarray(end));
  }

  /** Takes what has come since the last line break. */
  rest(): Buffer {
    return this.take();
  }

  private keep(bytes: Buffer): void {
    const length = this.length + bytes.length;
    if (length < LONG_LINE || length > this.mostBytes) {
      if (this.long) this.parts = [this.take()];
      this.parts.push(bytes);
    } else {
      // The last long line is garbage by now, and so is each chunk once it has been copied.
      if (!this.long) shedGarbage();
      if (Math.floor(length / SHED_EVERY) > Math.floor(this.length / SHED_EVERY)) shedBuffers();
      this.long ??= new ArrayBuffer(0, { maxByteLength: this.mostBytes });
      for (const part of [...this.parts.splice(0), bytes]) {
        const at = this.long.byteLength;
        this.long.resize(at + part.length);
        new Uint8Array(this.long, at, part.length).set(part);
      }
    }
    this.length = length;
  }

  private take(): Buffer {
    const { long, length } = this;
    this.long = undefined;
    this.length = 0;
    return long ? Buffer.from(long, 0, length) : Buffer.concat(this.parts.splice(0));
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
