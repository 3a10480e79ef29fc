import { areBytes, fail, planted } from "../pair.js";

const frame = (...fields: number[][]): { bytes: number[] } => ({
  bytes: [0xb7, 1, ...fields.flatMap(([type = 0, ...body]) => [type, body.length, ...body])],
});
const text = (word: string): number[] => [2, ...Buffer.from(word)];

/** Decodes a binary message of typed, length-prefixed fields. The inputs use only version 1 and three types. */
export const frames = planted({
  name: "frames",
  inputs: [
    frame([1, 5]),
    frame(text("hi")),
    frame([1, 200, 1]),
    frame([3, 1]),
    frame([1, 7], text("name")),
    frame(),
    frame(text("hello"), [3, 0]),
    frame([1, 0]),
    frame([1, 1], [1, 2]),
    frame(text("")),
    frame([3, 1], [1, 99]),
    { bytes: [1, 2, 3] },
  ],
  valid: ({ bytes }) => areBytes(bytes),
  witnesses: {
    "varint wraps at 32 bits": frame([1, 128, 128, 128, 128, 16]),
    "byte-order mark dropped": frame([2, 0xef, 0xbb, 0xbf]),
    "group in a group is flattened": frame([5, 5, 0]),
    "run of 255 is empty": frame([4, 255, 1]),
    "version 2 reference to a reference": { bytes: [0xb7, 2, 3, 1, 1, 6, 1, 0, 6, 1, 1] },
    "flag after a group is inverted": frame([5], [3, 1]),
  },
  run({ bytes }: { bytes: number[] }, has) {
    if (bytes[0] !== 0xb7) fail("bad magic");
    const version = bytes[1];
    if (version !== 1 && version !== 2) fail(`unsupported version ${version}`);
    type Field = Record<string, unknown>;
    const decode = (type: number, body: number[], earlier: Field[], depth: number): Field => {
      const [first = 0, second = 0] = body;
      if (type === 1) {
        if (body.length === 0 || body.length > 7) fail("bad varint length");
        if (body.some((byte, i) => byte > 127 !== i < body.length - 1)) fail("bad varint continuation");
        const int = body.reduceRight((sum, byte) => sum * 128 + (byte & 127), 0);
        return { int: has("varint wraps at 32 bits") ? int >>> 0 : int };
      }
      if (type === 2) {
        const decoded = Buffer.from(body).toString();
        if (decoded.includes("\ufffd")) fail("text is not UTF-8");
        return { text: has("byte-order mark dropped") ? decoded.replace(/^\ufeff/, "") : decoded };
      }
      if (type === 3) {
        if (body.length !== 1 || first > 1) fail("bad flag");
        return {
          flag:
            (first === 1) !== (has("flag after a group is inverted") && "group" in (earlier.at(-1) ?? {})),
        };
      }
      if (type === 4) {
        if (body.length !== 2) fail("bad run");
        return { run: second, times: first === 255 && has("run of 255 is empty") ? 0 : first };
      }
      if (type === 5)
        return depth > 0 && has("group in a group is flattened") ? {} : { group: fields(body, depth + 1) };
      if (type !== 6) fail(`unknown type ${type}`);
      if (version !== 2) fail("references need a later version");
      if (body.length !== 1) fail("bad reference length");
      const target = earlier[first] ?? fail("dangling reference");
      return { reference: "reference" in target && has("version 2 reference to a reference") ? null : first };
    };
    const fields = (data: number[], depth: number): Field[] => {
      const all: Field[] = [];
      for (let at = 0; at < data.length; ) {
        const length = data[at + 1] ?? fail("truncated header");
        if (at + 2 + length > data.length) fail("truncated body");
        all.push(decode(data[at] as number, data.slice(at + 2, at + 2 + length), all, depth));
        at += 2 + length;
      }
      return all;
    };
    return { version, fields: fields(bytes.slice(2), 0) };
  },
});
