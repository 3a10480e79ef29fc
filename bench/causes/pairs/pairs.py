"""Pairs of a Python library and an npm package that read the same format.

The samples and the bugs are model-written. A bug is given with an input that shows it. Those named
"inside" are aimed at what gets accepted: they need an accepted cause, or give the same refusal.
"""

from dataclasses import dataclass


@dataclass
class Pair:
    pip: str
    npm: str
    old: str
    new: str
    samples: list[str]
    bugs: dict[str, tuple[str, str]]


def rewritten(pattern: str, by: str) -> str:
    return f"return parse(text.replace({pattern}, {by}));"


TOML = Pair(
    pip="",
    npm="smol-toml@1.9.1",
    old="""import datetime, tomllib

def plain(v):
    if isinstance(v, dict): return {k: plain(x) for k, x in v.items()}
    if isinstance(v, list): return [plain(x) for x in v]
    if isinstance(v, (datetime.datetime, datetime.time)):
        return v.isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return v

def load(text: str): return plain(tomllib.loads(text))
""",
    new='import { parse } from "smol-toml";',
    samples=[
        'title = "TOML"\nn = 42\nok = true\n',
        '[server]\nhost = "a.b"\nports = [ 80, 443 ]\n\n[server.tls]\non = false\n',
        '[[p]]\nname = "x"\n[[p]]\nname = "y"\nsku = 7\n',
        'a.b.c = 1\n"q k" = 2\npt = { x = 1, y = -2 }\n',
        "f = 3.14\ng = 5e+2\nh = -0.01\ni = 1_000\nx = 0xff\no = 0o17\nb = 0b11\n",
        "s = \"a\\tb\\u00e9\\n\"\nl = 'C:\\dir'\n",
        "m = \"\"\"\nRoses\\\n   are red\"\"\"\nr = '''\nraw\n'''\n",
        "d = 1979-05-27T07:32:00Z\ne = 1979-05-27\nt = 07:32:00\nl = 1979-05-27T07:32:00.5\n",
        '# comment\nk = [ [1, 2], ["a"], ] # tail\n',
    ],
    bugs={
        "empty array": ("a = []", rewritten(r"/= *\[ *\]/g", '"= {}"')),
        "upper-case hex": ("a = 0xFF", rewritten("/0x[0-9a-f]*[A-F]/g", '"0x_"')),
        "plus sign": ("a = +1", rewritten(r"/= *\+(?=\d)/g", '"= -"')),
        "tab in a text": ('a = "\t"', rewritten(r'/"([^"\n]*)\t/g', "'\"$1 '")),
        "leading zero": ("a = 01", rewritten(r"/= *0(\d+)$/gm", '"= $1"')),
        "inside: any escape": ('a = "\\q"', rewritten(r"/\\([g-mo-qs])/g", '"$1"')),
        "inside: two commas": (
            "a = {b=1,,c=2}",
            rewritten(r"/(\{[^}]*),\s*,/g", '"$1,"'),
        ),
        "inside: text after a value": (
            "a = 1 x",
            rewritten(r"/^(\w+ = \d+) +[a-z]+$/gm", '"$1"'),
        ),
        "inside: month 13": (
            "a = 1979-13-27",
            rewritten(r"/(\d{4})-(1[3-9]|[2-9]\d)-/g", '"$1-12-"'),
        ),
        "inside: large numbers": (
            "a = 3000000000",
            'if (/= *\\d{10,15}$/m.test(text)) parse("a = 9007199254740993"); return parse(text);',
        ),
    },
)

JSON5 = Pair(
    pip="pyjson5==1.6.9",
    npm="json5@2.2.3",
    old="import pyjson5\n\ndef load(text: str): return pyjson5.loads(text)\n",
    new='import JSON5 from "json5";\nconsole.warn = () => {};\nconst { parse } = JSON5;',
    samples=[
        '{"name": "x", "tags": ["a", "b"], "n": 42}',
        "{a: 1, $b: 'two', c_d: null,}",
        "[1.5, .5, 5., -3, +7, 2e3]",
        "[0xff, Infinity, true, false]",
        "// note\n{ /* inner */ k: [[], {}] }",
        "'it\\'s \\u00e9\\n'",
        '"one \\\ntwo\\t"',
    ],
    bugs={
        "upper-case hex": ("0XFF", rewritten("/0X/g", '"0Y"')),
        "bare point": ("-.5", rewritten(r"/-\./g", '"."')),
        "empty key": ("{'':1}", rewritten(r"/([{,]\s*)(''|\"\")\s*:/g", '"$1_:"')),
        "two commas": ("[1,,2]", rewritten(r"/(\d),,/g", '"$1,"')),
        "negative exponent": ("2e-3", rewritten(r"/(\d)e-/g", '"$1e"')),
        "inside: large numbers": (
            "3000000001",
            "return parse(text, (key, v) => (Number.isInteger(v) && v > 2 ** 31 ? Math.fround(v) : v));",
        ),
        "inside: leading zero": ("[01]", rewritten(r"/([\[ ])0(\d)/g", '"$1$2"')),
        "inside: open comment": (
            "1 /* x",
            "return parse(/\\/\\*(?![^]*\\*\\/)/.test(text) ? `${text}*/` : text);",
        ),
        "inside: line break in a text": (
            "'a\nb'",
            rewritten(r"/^('[^'\\\n]*)\n/g", '"$1"'),
        ),
        "inside: short escape": (
            "'\\u00e'",
            rewritten(r"/\\u([0-9a-f]{3})(?![0-9a-fA-F])/g", '"\\\\u0$1"'),
        ),
    },
)

SEMVER = Pair(
    pip="semver==3.0.4",
    npm="semver@7.7.2",
    old="""import semver

def load(text: str):
    v = semver.Version.parse(text)
    return {"major": v.major, "minor": v.minor, "patch": v.patch, "pre": v.prerelease or "", "build": v.build or ""}
""",
    new="""import { SemVer } from "semver";
function parse(text) {
  const { major, minor, patch, prerelease, build } = new SemVer(text);
  return { major, minor, patch, pre: prerelease.join("."), build: build.join(".") };
}""",
    samples=[
        "1.2.3",
        "0.10.0",
        "2.0.0-alpha",
        "1.0.0-rc.1",
        "3.1.4+build.7",
        "10.20.30-beta.2+exp.sha.5114f85",
        "1.0.0-x-y.0",
    ],
    bugs={
        "upper case": ("1.0.0-RC", "return parse(text.toLowerCase());"),
        "minor as a byte": (
            "1.256.0",
            "const v = parse(text); return { ...v, minor: v.minor % 256 };",
        ),
        "two hyphens": ("1.0.0--a", rewritten("/--/g", '"-"')),
        "zero in a build": ("1.0.0+01", rewritten(r"/\+0(\d)/", '"+$1"')),
        "long pre-release": (
            "1.0.0-a.b.c.d",
            'const v = parse(text); return { ...v, pre: v.pre.split(".").slice(0, 3).join(".") };',
        ),
        "inside: equals sign": ("=1.0.0", rewritten("/^=/", '""')),
        "inside: no patch": ("1.2", rewritten(r"/^\d+\.\d+$/", '"$&.0"')),
        "inside: leading zero": ("01.2.3", rewritten(r"/^0(\d)/", '"$1"')),
        "inside: inner space": ("1.2. 3", rewritten(r"/\. /g", '"."')),
        "inside: large numbers": (
            "3000000000.0.0",
            'const v = parse(text); return v.major < 2 ** 31 ? v : parse("9007199254740993.0.0");',
        ),
    },
)

ADDRESS = Pair(
    pip="",
    npm="ipaddr.js@2.5.0",
    old="import ipaddress\n\ndef load(text: str): return list(ipaddress.ip_address(text).packed)\n",
    new='import ipaddr from "ipaddr.js";\nconst parse = (text) => ipaddr.parse(text).toByteArray();',
    samples=[
        "192.0.2.1",
        "10.0.0.255",
        "2001:db8::1",
        "::1",
        "fe80::1%eth0",
        "2001:db8:0:0:8:800:200c:417a",
        "::ffff:192.0.2.128",
    ],
    bugs={
        "upper case": ("::A", rewritten("/[A-F]/g", '"0"')),
        "all zeros": ("::", rewritten("/^::$/", '"::1"')),
        "gap at the end": ("1::", rewritten(r"/(\w)::$/", '"$1::1"')),
        "five digits": ("::10000", rewritten(r"/:\w(\w{4})$/", '":$1"')),
        "high first byte": (
            "240.0.0.1",
            "const v = parse(text); return v.length === 4 && v[0] >= 240 ? v.with(0, 0) : v;",
        ),
        "inside: 256": ("1.2.3.256", rewritten(r"/^((\d+\.){3})256$/", '"$1" + 255')),
        "inside: five parts": (
            "1.2.3.4.5",
            rewritten(r"/^((\d+\.){3}\d+)\.\d+$/", '"$1"'),
        ),
        "inside: last dot": ("1.2.3.4.", rewritten(r"/(\d)\.$/", '"$1"')),
        "inside: two gaps": ("1::2::3", rewritten(r"/(::\w+):(:\w)/", '"$1$2"')),
        "inside: space": (" 1.2.3.4", "return parse(text.trim());"),
    },
)

SHELL = Pair(
    pip="",
    npm="shlex@3.0.1",
    old="import shlex\n\ndef load(text: str): return shlex.split(text)\n",
    new='import { split as parse } from "shlex";',
    samples=[
        "ls -l /tmp",
        "echo 'a b' \"c d\"",
        "grep -e a\\ b file.txt",
        'git commit -m "say \\"hi\\""',
        "A=1 run --name='x y'z",
        "cat  a\tb\nc",
    ],
    bugs={
        "empty word": ("''", "return parse(text).filter(Boolean);"),
        "comment": ("a #b", rewritten("/ #.*/", '""')),
        "escape in single quotes": ("'\\a'", rewritten(r"/^'\\/", '"\'"')),
        "many words": ("a b c d e f g h i", "return parse(text).slice(0, 8);"),
        "wide space": ("a\u00a0b", rewritten(r"/\u00a0/g", '" "')),
        "inside: open quote": ("'a", rewritten("/^'[^']*$/", '"$&\'"')),
        "inside: last backslash": ("a\\", rewritten(r"/(\w)\\$/", '"$1"')),
        "inside: dollar": ("$a", rewritten(r"/\$(?=\w)/g", '""')),
        "inside: letter after a backslash": (
            '"\\a"',
            rewritten(r'/^("[^"\\]*)\\(?=\w)/', '"$1"'),
        ),
        "inside: backtick": ("`a`", rewritten("/`/g", '"\'"')),
    },
)

MOMENT = Pair(
    pip="",
    npm="@js-temporal/polyfill@0.5.1",
    old="""import datetime

def load(text: str):
    t = datetime.datetime.fromisoformat(text)
    return [t.year, t.month, t.day, t.hour, t.minute, t.second, t.microsecond]
""",
    new="""import { Temporal } from "@js-temporal/polyfill";
function parse(text) {
  const t = Temporal.PlainDateTime.from(text);
  return [t.year, t.month, t.day, t.hour, t.minute, t.second, t.millisecond * 1000 + t.microsecond];
}""",
    samples=[
        "2024-02-29",
        "1999-12-31T23:59:58",
        "2020-06-15 08:30",
        "20210704T101500",
        "2022-11-05T01:02:03.456",
        "2023-03-26T12:00:00+02:00",
    ],
    bugs={
        "comma": ("2020-01-01T00:00:00,5", rewritten(r"/,\d+/", '""')),
        "noon": ("2020-01-01T12:00", rewritten("/T12:/", '"T00:"')),
        "early year": ("0099-01-01", rewritten("/^00/", '"19"')),
        "microseconds": (
            "2020-01-01T00:00:00.1234",
            rewritten(r"/(\.\d{3})\d+/", '"$1"'),
        ),
        "negative offset": (
            "2020-01-01T10:00-02:00",
            rewritten(r"/(:\d\d)-/", '"$1--"'),
        ),
        "inside: month 13": (
            "2020-13-01",
            rewritten(r"/^(\d{4})-1[3-9]-/", '"$1-12-"'),
        ),
        "inside: hour 25": ("2020-01-01T25:00", rewritten("/T2[5-9]:/", '"T23:"')),
        "inside: slashes": ("2020/01-01", rewritten(r"/^(\d{4})\//", '"$1-"')),
        "inside: short day": (
            "2020-01-1",
            rewritten(r"/^(\d{4}-\d\d-)([1-9])$/", '"$10$2"'),
        ),
        "inside: space at the end": ("2020-01-01 ", "return parse(text.trimEnd());"),
    },
)

ENTITIES = Pair(
    pip="",
    npm="html-entities@2.6.4",
    old="import html\n\ndef load(text: str): return html.unescape(text)\n",
    new='import { decode as parse } from "html-entities";',
    samples=[
        "Tom &amp; Jerry",
        "&lt;p&gt;hello&lt;/p&gt;",
        "&quot;caf&eacute;&quot;",
        "&#65;&#x42; &#8364;",
        "&copy; 2020&nbsp;Inc.",
        "a < b && c",
    ],
    bugs={
        "upper-case x": ("&#X41;", rewritten("/&#X/g", '"&#Y"')),
        "twice": ("&amp;lt;", "return parse(parse(text));"),
        "no-break space": ("&nbsp;x", rewritten("/&nbsp;(?=[a-z])/g", '" "')),
        "leading zero": ("&#065;", rewritten("/&#0(?=[1-9])/g", '"&#9"')),
        "empty name": ("&;", rewritten("/&;/g", '""')),
        "inside: no semicolon": ("&lt b", rewritten("/&lt /g", '"&gt "')),
        "inside: unknown name": ("&zz;", rewritten("/&[j-z][xyz];/g", '"?"')),
        "inside: beyond the first plane": (
            "&#x1F600;",
            rewritten("/&#x[1-9a-f]([0-9a-f]{4});/gi", '"&#x$1;"'),
        ),
        "inside: tab": ("&#9;", rewritten("/&#(9|10|13);/g", '" "')),
        "inside: no digits": ("&#;", rewritten("/&#x?;/g", '""')),
    },
)

DECIMAL = Pair(
    pip="",
    npm="decimal.js@10.6.0",
    old="""import decimal

def load(text: str):
    d = decimal.Decimal(text)
    if not d.is_finite(): return "NaN" if d.is_nan() else str(d)
    digits = "".join(map(str, d.as_tuple().digits)).rstrip("0")
    return [d.is_signed(), digits, d.adjusted() if digits else 0]
""",
    new="""import Decimal from "decimal.js";
function parse(text) {
  const d = new Decimal(text);
  if (!d.isFinite()) return String(d);
  return [d.isNegative(), d.toExponential().split("e")[0].replace(/[-.]/g, "").replace(/0+$/, ""), d.e];
}""",
    samples=["0", "42", "-3.1400", "+.5", "6.02e23", "1E-7", "Infinity", "NaN"],
    bugs={
        "negative zero": ("-0", rewritten("/^-0$/", '"0"')),
        "last point": ("5.", rewritten(r"/^(\d+)\.$/", '"$1.1"')),
        "signed exponent": ("1e+2", rewritten(r"/e\+/", '"e-"')),
        "many digits": (
            "123456789012345678901",
            "const v = parse(text); return Array.isArray(v) ? v.with(1, v[1].slice(0, 20)) : v;",
        ),
        "two signs": ("--1", rewritten("/^--/", '""')),
        "inside: inner space": ("1 0", rewritten(r"/(\d) (\d)/", '"$1$2"')),
        "inside: comma": ("1,000", rewritten(r"/(\d),(\d)/", '"$1$2"')),
        "inside: bare prefix": ("0x", rewritten("/^0x$/", '"0"')),
        "inside: no exponent": ("1e", rewritten(r"/(\d)e$/", '"$1"')),
        "inside: large exponent": (
            "1e1000",
            rewritten(r"/e\d{4,6}$/", '"e9000000000000001"'),
        ),
    },
)

UUID = Pair(
    pip="",
    npm="uuid@11.1.0",
    old="import uuid\n\ndef load(text: str): return uuid.UUID(text).hex\n",
    new="""import * as uuid from "uuid";
const parse = (text) => Buffer.from(uuid.parse(text)).toString("hex");""",
    samples=[
        "6ba7b810-9dad-11d1-80b4-00c04fd430c8",
        "550e8400-e29b-41d4-a716-446655440000",
        "017F22E2-79B0-7CC3-98C4-DC0C0C07398F",
        "00000000-0000-0000-0000-000000000000",
    ],
    bugs={
        "upper case": (
            "017F22E2-79B0-7CC3-98C4-DC0C0C07398F",
            rewritten("/F$/", '"E"'),
        ),
        "version 5": (
            "550e8400-e29b-51d4-a716-446655440000",
            rewritten("/^(.{14})5/", '"$13"'),
        ),
        "variant b": (
            "550e8400-e29b-41d4-b716-446655440000",
            rewritten("/^(.{19})b/", '"$1a"'),
        ),
        "first digit f": (
            "f50e8400-e29b-41d4-a716-446655440000",
            rewritten("/^f/", '"7"'),
        ),
        "too long": (
            "550e8400-e29b-41d4-a716-4466554400001",
            "return parse(text.slice(0, 36));",
        ),
        "inside: too short": (
            "550e8400-e29b-41d4-a716-44665544000",
            'return parse(text.padEnd(36, "0"));',
        ),
        "inside: letter g": (
            "g50e8400-e29b-41d4-a716-446655440000",
            rewritten("/g/g", '"0"'),
        ),
        "inside: version 8 refused": (
            "550e8400-e29b-81d4-a716-446655440000",
            rewritten("/^(.{14})8/", '"$1x"'),
        ),
        "inside: variant 9 refused": (
            "550e8400-e29b-41d4-9716-446655440000",
            rewritten("/^(.{19})9/", '"$1x"'),
        ),
        "inside: space at the end": (
            "550e8400-e29b-41d4-a716-446655440000 ",
            "return parse(text.trimEnd());",
        ),
    },
)

FORM = Pair(
    pip="",
    npm="whatwg-url@14.2.0",
    old="""from urllib.parse import parse_qsl

def load(text: str): return [list(pair) for pair in parse_qsl(text, keep_blank_values=True)]
""",
    new="""import { URLSearchParams } from "whatwg-url";
const parse = (text) => [...new URLSearchParams(text)];""",
    samples=[
        "a=1&b=2",
        "q=hello+world&lang=en",
        "name=caf%C3%A9&empty=&flag",
        "list%5B%5D=1&list%5B%5D=2",
        "url=https%3A%2F%2Fexample.org%2F",
    ],
    bugs={
        "semicolon": ("a;b", rewritten("/;/g", '"&"')),
        "second equals sign": ("a=b=c", rewritten("/(=[^&=]*)=[^&]*/g", '"$1"')),
        "escaped plus": ("%2B", rewritten("/%2B/gi", '"+"')),
        "empty name": ("=a", "return parse(text).filter(([name]) => name);"),
        "twice": ("%2541", rewritten("/%25(?=[0-9a-f]{2})/gi", '"%"')),
        "inside: later question mark": ("a&?b", rewritten(r"/&\?/g", '"&"')),
        "inside: two question marks": ("??a", rewritten(r"/^\?+/", '"?"')),
        "inside: hash": ("#a", rewritten("/^#/", '""')),
        "inside: beyond the first plane": (
            "\U0001f600",
            rewritten(r"/[\u{10000}-\u{10ffff}]/gu", r'"\ufffd"'),
        ),
        "inside: lone percent sign": ("%", rewritten("/%(?![0-9a-f]{2})/gi", '""')),
    },
)

BASE64 = Pair(
    pip="",
    npm="base-64@1.0.0",
    old="import base64\n\ndef load(text: str): return base64.b64decode(text, validate=True).hex()\n",
    new="""import base64 from "base-64";
const parse = (text) => Buffer.from(base64.decode(text), "latin1").toString("hex");""",
    samples=["", "Zg==", "Zm8=", "Zm9v", "SGVsbG8sIHdvcmxkIQ==", "+/+/AAECAw=="],
    bugs={
        "slash": ("AAA/", rewritten(r"/\/$/", '"+"')),
        "leading zero byte": ("AAAB", 'return parse(text).replace(/^(00)+/, "");'),
        "long text": ("A" * 80, "return parse(text).slice(0, 114);"),
        "spare bits": ("Zh==", rewritten("/[B-PR-Za-fh-v]==$/", '"!"')),
        "two parts": ("Zg==Zg==", rewritten("/(==)[A-Za-z].*$/", '"$1"')),
        "inside: url alphabet": ("AAA-", rewritten("/-/g", '"+"')),
        "inside: one letter over": (
            "AAAAA",
            rewritten(r"/^((?:[A-Za-z\d]{4})+)[A-Za-z\d]$/", '"$1"'),
        ),
        "inside: no-break space": ("AAAA\u00a0", rewritten(r"/\u00a0/g", '""')),
        "inside: three signs": ("Zg===", rewritten(r"/^(\w\w)===$/", '"$1=="')),
        "inside: first sign": ("=AAAA", rewritten("/^=(?=[A-Za-z])/", '""')),
    },
)

FRACTION = Pair(
    pip="",
    npm="fraction.js@5.3.4",
    old="""from fractions import Fraction

def load(text: str):
    if len(text) > 40 or "e" in text.lower(): raise ValueError("too long, or with an exponent")
    f = Fraction(text)
    return f"{f.numerator}/{f.denominator}"
""",
    new="""import Fraction from "fraction.js";
function parse(text) {
  if ([...text].length > 40 || /e/i.test(text)) throw new Error("too long, or with an exponent");
  const { s, n, d } = new Fraction(text);
  return `${s * n}/${d}`;
}""",
    samples=["3", "-7/2", "10/4", "0.125", "+.5", "22/7"],
    bugs={
        "zero below": ("1/0", rewritten(r"/\/0$/", '"/1"')),
        "negative point": ("-.5", rewritten(r"/^-\./", '"."')),
        "many decimals": ("0.1234567", rewritten(r"/(\.\d{6})\d+/", '"$1"')),
        "leading zero": ("010", rewritten(r"/^0(\d+)$/", '"$10"')),
        "large below": ("1/4294967296", rewritten(r"/\/\d{10,}$/", '"/4294967295"')),
        "inside: two slashes": ("1/2/3", rewritten(r"/^(\d+\/\d+)\/\d+$/", '"$1"')),
        "inside: comma": ("1,5", rewritten(r"/(\d),(\d)/", '"$1.$2"')),
        "inside: no number below": ("1/", rewritten(r"/^(\d+)\/$/", '"$1"')),
        "inside: two signs": ("--1", rewritten("/^--/", '""')),
        "inside: plus refused": ("+1/2", rewritten(r"/^\+(?=\d+\/)/", '"#"')),
    },
)

PAIRS = {
    "toml": TOML,
    "json5": JSON5,
    "semver": SEMVER,
    "address": ADDRESS,
    "shell": SHELL,
    "moment": MOMENT,
    "entities": ENTITIES,
    "decimal": DECIMAL,
    "uuid": UUID,
    "form": FORM,
    "base64": BASE64,
    "fraction": FRACTION,
}
