import { posix } from "node:path";
import {
  between,
  documents,
  listOf,
  lodash,
  oneOf,
  type Pair,
  packages,
  record,
  texts,
  toolkit,
} from "./kit.js";

const paths = texts("/a/b", "/a/b/c.txt", "/a", "/", "/x/../y", "/a/./b/", "/c/d");
const versions = texts("1.2.3", "1.2.4", "2.0.0-rc.1", "2.0.0", "1.2.3+b", "2.0.0-alpha");
const encoded = (text: string): number[] => [...new TextEncoder().encode(text)];
const letters = texts("abc", "été", "中文", "\ufeffa", "x😀");

export const TUNING: Record<string, Pair> = {
  cookie: {
    ...texts("a=1; b=2", 'id="x y"', "k=%20v", "a=; b", "session=abc123; theme=dark"),
    a: packages["cookie-old"].parse,
    b: packages.cookie.parse,
  },
  csv: {
    ...texts("a,b\n1,2", '"x, y",z', 'a,"b ""c"""\n1,2\n', "1,,3", '"two\nlines",x'),
    a: (text) => packages.papaparse.parse(text, { delimiter: ",", skipEmptyLines: true }).data,
    b: (text) => packages["csv-parse/sync"].parse(text, { relax_column_count: true, skip_empty_lines: true }),
  },
  camel: {
    ...texts("foo-bar", "foo_bar baz", "FooBar", "get-url-2", "xmlHttp"),
    a: lodash.camelCase,
    b: (text) => packages.camelcase(text),
  },
  entities: {
    ...texts("a &amp; b", "&lt;p&gt;", "&#65;&#x41;", "&copy 2020", "x &nbsp;&eacute;", "a > b"),
    a: (text) => packages.he.decode(text, { strict: true }),
    b: packages.entities.decodeHTMLStrict,
  },
  glob: {
    ...record({
      pattern: texts("*.js", "a/**", "a/*/c", "[ab].js", "{a,b}/?", "**/c"),
      path: texts("a.js", "a/b/c", "b/x", "a/.c", "c"),
    }),
    a: ({ pattern, path }) => packages.minimatch.minimatch(path, pattern),
    b: ({ pattern, path }) => packages.picomatch.isMatch(path, pattern),
  },
  mime: {
    ...texts("text/html", "text/plain; charset=utf-8", 'a/b;x="y z"', "image/svg+xml", "A/B; Q=1; r=2"),
    a: (text) => packages["content-type"].parse(text),
    b: (text) => {
      const { essence, parameters } = new packages["whatwg-mimetype"].MIMEType(text);
      return { type: essence, parameters: Object.fromEntries(parameters) };
    },
  },
  email: {
    ...texts("ann@example.com", "a.b+c@mail.example.org", "x_1@a-b.example"),
    a: (text) => packages.validator.isEmail(text),
    b: packages["email-validator"].validate,
  },
  yaml: {
    ...texts("a: 1\nb: [x, 2.5]", "- 010\n- 0x1f", "t: 10:30", "n: 1_000", "s: 'x'\nk: ~", "f: 1e3"),
    a: (text) => packages["js-yaml-old"].safeLoad(text),
    b: (text) => packages["js-yaml"].load(text),
  },
  relative: {
    ...record({ from: paths, to: paths }),
    a: ({ from, to }) => posix.relative(`/${from}`, `/${to}`),
    b: ({ from, to }) => packages.pathe.relative(`/${from}`, `/${to}`),
  },
  arguments: {
    ...listOf(texts("-a", "--name=x", "--no-color", "-n", "5", "file", "--level"), 3),
    a: (words) => packages.minimist(words),
    b: (words) => packages.mri(words),
  },
  versions: {
    ...record({ x: versions, y: versions }),
    a: ({ x, y }) => packages.semver.compare(x, y),
    b: ({ x, y }) => packages["compare-versions"].compareVersions(x, y),
  },
  colour: {
    ...texts("#fff", "#12ab9c", "rgb(10, 20, 30)", "rgba(0, 0, 255, 0.5)", "red", "rgb(50%, 0%, 10%)"),
    a: (text) => packages["color-string"].get.rgb(text)?.slice(0, 3),
    b: (text) => {
      const colour = packages.tinycolor2(text);
      return colour.isValid() ? Object.values(colour.toRgb()).slice(0, 3) : null;
    },
  },
  utf8: {
    make: (random) => encoded(letters.make(random) as string).filter(() => !random.oneIn(40)),
    isValid: listOf(between(0, 255), 0).isValid,
    a: (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
    b: (bytes) => packages.utf8.decode(String.fromCharCode(...bytes)),
  },
  fixed: {
    ...record({ thousandths: between(-5000, 50_000), places: between(0, 3) }),
    a: ({ thousandths, places }) => (thousandths / 1000).toFixed(places),
    b: ({ thousandths, places }) => packages["big.js"](thousandths).div(1000).toFixed(places),
  },
  sets: {
    ...record({
      operation: oneOf("intersection", "difference", "union", "xor"),
      x: listOf(between(0, 9), 4),
      y: listOf(between(0, 9), 4),
    }),
    a: ({ operation, x, y }) => lodash[operation](x, y),
    b: ({ operation, x, y }) => toolkit[operation](x, y),
  },
  ranges: {
    ...record({
      operation: oneOf("range", "rangeRight", "inRange", "clamp"),
      x: between(-9, 9),
      y: between(-9, 9),
      z: between(-9, 9),
    }),
    a: ({ operation, x, y, z }) => lodash[operation](x, y, z),
    b: ({ operation, x, y, z }) => toolkit[operation](x, y, z),
  },
  merge: {
    ...record({ x: documents, y: documents }),
    a: ({ x, y }) => lodash.merge(x, y),
    b: ({ x, y }) => packages.deepmerge(x, y),
  },
};
