import iarna from "@iarna/toml";
import { parse } from "smol-toml";
import { isOk, type Pair } from "../pair.js";

const plain = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, item) => (typeof item === "bigint" ? `${item}` : item)));

/** smol-toml against @iarna/toml. */
export const toml: Pair<string> = {
  name: "toml",
  planted: false,
  inputs: [
    'title = "demo"',
    "port = 8080",
    "[server]\nhost = 'local'",
    "ratio = 0.5",
    "on = true",
    "list = [1, 2, 3]",
    "point = { x = 1, y = 2 }",
    "[[item]]\nid = 1\n[[item]]\nid = 2",
    "day = 2020-05-27",
    "at = 07:32:00",
    "a.b = 1 # note",
    "key =",
  ],
  implementations: [(text) => plain(parse(text)), (text) => plain(iarna.parse(text))],
  bugs: [
    {
      name: "integer past 2^53",
      witness: "a=9007199254740993",
      explains: (_, a) => !isOk(a) && a.error.includes("integer value cannot"),
    },
    {
      name: "comma ends an inline table",
      witness: "a={b=1,}",
      explains: (_, __, b) => !isOk(b) && b.error.includes("Trailing commas"),
    },
    {
      name: "time without seconds",
      witness: "a=07:32",
      explains: (_, __, b) => !isOk(b) && b.error.includes("Incomplete time"),
    },
    {
      name: "byte-order mark",
      witness: "\ufeffa=1",
      explains: (text, a) => isOk(a) && text.startsWith("\ufeff"),
    },
    {
      name: "\\e escape",
      witness: 'a="\\e"',
      explains: (_, __, b) => !isOk(b) && b.error.includes("escape character: 101"),
    },
    {
      name: "hour 24",
      witness: "a=24:00:00",
      explains: (text, a) => !isOk(a) && /=\s*24:\d\d:\d\d/.test(text),
    },
    {
      name: "year below 1000",
      witness: "a=0000-01-01",
      explains: (text, a, b) => isOk(a) && isOk(b) && /0\d{3}-\d\d-\d\d/.test(text),
    },
  ],
};
