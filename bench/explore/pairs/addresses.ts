import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { Pair } from "../pair.js";

/** ipaddr.js against Node's net.isIP. The result is only 4, 6 or 0, so there is little to steer by. */
export const addresses: Pair<string> = {
  name: "addresses",
  planted: false,
  inputs: [
    "127.0.0.1",
    "10.0.0.255",
    "192.168.1.20",
    "::1",
    "2001:db8::1",
    "fe80::1%eth0",
    "::ffff:192.0.2.1",
    "2001:db8:0:0:1:0:0:1",
    "localhost",
    "1.2.3",
    "256.1.1.1",
    "ff02::2",
  ],
  implementations: [
    (text) => (ipaddr.IPv6.isValid(text) ? 6 : ipaddr.IPv4.isValidFourPartDecimal(text) ? 4 : 0),
    isIP,
  ],
  bugs: [
    {
      name: "octal in a mapped address",
      witness: "::ffff:01.2.3.4",
      explains: (text) => /^[^%]*[:.]0\d+(\.|$)/.test(text) && /^[^%]*\./.test(text),
    },
    {
      name: "hex in a mapped address",
      witness: "::ffff:0x1.2.3.4",
      explains: (text) => /^[^%]*0x/i.test(text),
    },
    { name: "punctuation in a zone", witness: "fe80::1%a-b", explains: (text) => /%.*[-.:]/.test(text) },
  ],
};
