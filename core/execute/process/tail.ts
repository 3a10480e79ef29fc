const KEPT_BYTES = 6000;
const KEPT_LINES = 40;

/** The end of an output stream, in bounded memory however much is written. */
export class Tail {
  private bytes: Buffer = Buffer.alloc(0);

  add(chunk: Buffer): void {
    this.bytes = Buffer.concat([this.bytes, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
  }

  clear(): void {
    this.bytes = this.bytes.subarray(0, 0);
  }

  get text(): string {
    return this.bytes.toString().trimEnd().split(/\r?\n/).slice(-KEPT_LINES).join("\n");
  }
}
