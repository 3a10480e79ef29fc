import { decode, encode } from "@msgpack/msgpack";
import { Unpackr } from "msgpackr/unpack";
import { type Answer, areBytes, isOk, type Pair } from "../pair.js";

const plain = (value: unknown): unknown =>
  JSON.parse(
    JSON.stringify(value ?? null, (_, item) =>
      item instanceof Uint8Array ? [...item] : typeof item === "bigint" ? `${item}` : item,
    ),
  );
const says = (answer: Answer, words: string): boolean => !isOk(answer) && answer.error.includes(words);
const holds = (answer: Answer, text: string): boolean =>
  isOk(answer) && JSON.stringify(answer.ok).includes(text);
const hex = (text: string): number[] => [...Buffer.from(text, "hex")];

/** @msgpack/msgpack against msgpackr, decoding. */
export const msgpack: Pair<number[]> = {
  name: "msgpack",
  planted: false,
  inputs: [
    7,
    "hello",
    [1, 2, 3],
    { id: 1 },
    true,
    null,
    -20,
    1000,
    2.5,
    { name: "Ada", tags: ["a"] },
    [],
    [[1], "x"],
  ].map((value) => [...encode(value)]),
  valid: (bytes) => areBytes(bytes) && bytes.length <= 256 && !claimsHugeArray(bytes),
  implementations: [
    (bytes) => plain(decode(Buffer.from(bytes))),
    (bytes) =>
      plain(
        new Unpackr({ useRecords: false, mapsAsObjects: true, int64AsType: "number" }).unpack(
          Buffer.from(bytes),
        ),
      ),
  ],
  bugs: [
    { name: "reserved byte", witness: hex("c1"), explains: (_, a) => says(a, "0xc1") },
    { name: "bad UTF-8", witness: hex("a1ff"), explains: (_, a, b) => isOk(a) && holds(b, "\ufffd") },
    {
      name: "encoded surrogate",
      witness: hex("a3eda080"),
      explains: (bytes, a) => holds(a, "\\ud") && bytes.includes(0xed),
    },
    { name: "key that is no string", witness: hex("81c001"), explains: (_, a) => says(a, "type of key") },
    {
      name: "__proto__ key",
      witness: hex("81a95f5f70726f746f5f5f01"),
      explains: (_, a) => says(a, "__proto__"),
    },
    {
      name: "unknown extension",
      witness: hex("d40100"),
      explains: (_, __, b) => says(b, "Unknown extension"),
    },
    {
      name: "timestamp of a wrong size",
      witness: hex("d4ff00"),
      explains: (_, a) => says(a, "size for timestamp"),
    },
  ],
};

/** Both libraries allocate an array's claimed length before reading it, which would exhaust the memory. */
function claimsHugeArray(bytes: readonly number[]): boolean {
  return bytes.some(
    (byte, at) => (byte === 0xdd || byte === 0xdf) && bytes.slice(at + 1, at + 3).some(Boolean),
  );
}
