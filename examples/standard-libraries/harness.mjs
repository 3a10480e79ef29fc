// The main harness makes the inputs. Polyform gives each one to the peers as well.
import { gen, serve } from "../../adapters/javascript/kit/index.mjs";

const PAYLOAD_BITS = [7, 11, 16, 21];

/** Any number in UTF-8's bit layout of `length` bytes, whether or not the standard allows it. */
function sequence(random, length) {
  const value = random.below(2 ** PAYLOAD_BITS[length - 1]);
  if (length === 1) return [value];
  return Array.from({ length }, (_, at) => {
    const bits = value >> (6 * (length - 1 - at));
    return at === 0 ? ((0xff00 >> length) & 0xff) | bits : 0x80 | (bits & 0x3f);
  });
}

/** A sequence, now and then without its start or its end. */
function piece(random) {
  const bytes = sequence(random, random.int(1, 4));
  if (random.chance(0.9)) return bytes;
  return random.chance(0.5) ? bytes.slice(1) : bytes.slice(0, -1);
}

serve({
  decode_utf8: {
    input: gen
      .bytes()
      .using((random) => Array.from({ length: random.int(0, 5) }, () => piece(random)).flat()),
    implementations: { "node/Buffer": (bytes) => Buffer.from(bytes).toString("utf8") },
  },
});
