// Node has more than one way to do each of these jobs.
import querystring from "node:querystring";
import { StringDecoder } from "node:string_decoder";
import { gen, serve } from "../../adapters/javascript/kit/index.mjs";

// Random bytes are seldom UTF-8, so these are encoded text, now and then cut or with a byte changed.
const text = gen.text({ max: 8 });
const utf8 = gen.bytes().using((random) => {
  const bytes = Buffer.from(text.draw(random));
  if (bytes.length > 0 && random.chance(0.2)) bytes[random.below(bytes.length)] = random.below(256);
  return random.chance(0.2) ? bytes.subarray(0, random.below(bytes.length + 1)) : bytes;
});

// At least one whole byte in base64 digits, followed by any amount of padding.
const payload = gen.bytes({ min: 1, max: 12 });
const base64 = gen
  .text()
  .filter((value) => /^[A-Za-z0-9+/]+=*$/.test(value) && value.replaceAll("=", "").length % 4 !== 1)
  .using((random) => {
    const encoded = Buffer.from(payload.draw(random)).toString("base64");
    return random.chance(0.7) ? encoded : encoded.replaceAll("=", "") + "=".repeat(random.below(4));
  });

const PIECES = ["a", "b", "1", "=", "=", "&", "&", "+", "?", ";", "%20", "%2B", "%3D", "%C3%A9"];
const query = gen
  .text({ alphabet: PIECES.join("") })
  .using((random) => Array.from({ length: random.size(0, 10) }, () => random.pick(PIECES)).join(""));

serve({
  decode_base64: {
    input: base64,
    implementations: {
      Buffer: (value) => Buffer.from(value, "base64"),
      atob: (value) => Uint8Array.from(atob(value), (character) => character.charCodeAt(0)),
    },
    errors: { InvalidCharacter: DOMException },
  },
  decode_utf8: {
    input: utf8,
    implementations: {
      Buffer: (bytes) => Buffer.from(bytes).toString("utf8"),
      StringDecoder: (bytes) => new StringDecoder("utf8").end(bytes),
      TextDecoder: (bytes) => new TextDecoder("utf-8").decode(bytes),
    },
  },
  encode_utf8: {
    input: gen.text({ surrogates: true }),
    implementations: {
      Buffer: (value) => Buffer.from(value, "utf8"),
      TextEncoder: (value) => new TextEncoder().encode(value),
    },
  },
  parse_query: {
    input: query,
    // The two have different shapes of result, so both become { key: [values] }.
    implementations: {
      URLSearchParams: (value) => {
        const parameters = new URLSearchParams(value);
        return Object.fromEntries([...parameters.keys()].map((key) => [key, parameters.getAll(key)]));
      },
      querystring: (value) =>
        Object.fromEntries(
          Object.entries(querystring.parse(value)).map(([key, each]) => [key, [each].flat()]),
        ),
    },
  },
});
