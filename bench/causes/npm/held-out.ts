import {
  between,
  dateFns,
  documents,
  listOf,
  lodash,
  oneOf,
  type Pair,
  packages,
  record,
  sizes,
  texts,
  toolkit,
  withOptional,
} from "./kit.js";

const pointers = oneOf("/a", "/a/b", "/list/0", "/list/-", "/list/5", "/c", "");
const patched = (): object => ({ a: { b: 1 }, list: [1, 2] });

export const HELD_OUT: Record<string, Pair> = {
  patch: {
    ...listOf(
      withOptional(
        { op: oneOf("add", "remove", "replace", "test"), path: pointers },
        { value: between(0, 3) },
      ),
      3,
    ),
    a: (steps) => packages["fast-json-patch"].applyPatch(patched(), steps, true).newDocument,
    b: (steps) => {
      const document = patched();
      const error = packages.rfc6902.applyPatch(document, steps).find(Boolean);
      if (error) throw error;
      return document;
    },
  },
  dump: {
    ...documents,
    a: (document) => packages["js-yaml"].dump(document),
    b: (document) => packages.yaml.stringify(document),
  },
  query: {
    ...texts("a=1&b=2", "q=x+y", "k=%C3%A9", "a=1&a=2", "flag", "?p=3"),
    a: (text) => packages.qs.parse(text),
    b: (text) => packages["query-string"].parse(text),
  },
  slug: {
    ...texts("hello world", "the 3 bears", "café au lait", "one-two", "this & that"),
    a: (text) => packages.slugify(text, { lower: true, strict: true }),
    b: (text) => packages["@sindresorhus/slugify"](text),
  },
  plural: {
    ...texts("cat", "box", "city", "leaf", "hero", "bus", "news"),
    a: (text) => packages.pluralize.plural(text),
    b: (text) => packages.inflection.pluralize(text),
  },
  width: {
    ...texts("abc", "中文", "e\u0301", "a b", "ｆｕｌｌ", "\u001b[1mx"),
    a: (text) => packages["string-width"](text),
    b: (text) => packages.wcwidth(text),
  },
  wrap: {
    ...record({ text: texts("one two three", "a bb ccc dddd", "word", "up\ndown"), width: between(3, 20) }),
    a: ({ text, width }) => packages["word-wrap"](text, { width, indent: "", trim: true }),
    b: ({ text, width }) => packages["wrap-ansi"](text, width),
  },
  duration: {
    ...texts("2h", "1.5 days", "100", "-3s", "10 minutes", "1y", "250ms"),
    a: (text) => packages.ms(text || "0"),
    b: (text) => packages["parse-duration"](text || "0"),
  },
  iso: {
    ...texts("2024-02-29", "2023-12-31T23:59Z", "2020-W10", "20240115", "2021-06-01T12:00:00+02:00"),
    a: (text) => dateFns.parseISO(text),
    b: (text) => packages.luxon.DateTime.fromISO(text).toJSDate(),
  },
  rounded: {
    ...record({ thousandths: sizes, places: between(0, 2) }),
    a: ({ thousandths, places }) => lodash.round(thousandths / 1000, places),
    b: ({ thousandths, places }) => packages["big.js"](thousandths).div(1000).round(places).toNumber(),
  },
  cases: {
    ...record({
      style: oneOf("kebabCase", "startCase", "capitalize", "escape", "deburr"),
      text: texts("fooBar", "XMLHttp request", "a1b2", "it's", "déjà vu", "<b>"),
    }),
    a: ({ style, text }) => lodash[style](text),
    b: ({ style, text }) => toolkit[style](text),
  },
};
