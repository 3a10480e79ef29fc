"""The code that bugs are planted in: modules of the running Python's standard library."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Subject:
    module: str
    # An expression over `text` and the module's names.
    call: str
    # Inputs are these, with a few of the pieces spliced in.
    samples: tuple[str, ...]
    pieces: tuple[str, ...]


TUNING = (
    Subject(
        "shlex",
        "[split(text, comments=True), list(shlex(text, punctuation_chars=True))]",
        ("cp -r a b", "echo 'a b' c", 'grep "x y" f | wc', "a=1 b"),
        ("'", '"', "\\", "#", " ", "\n", "&&", ";", "''", "x"),
    ),
    Subject(
        "textwrap",
        "wrap(text, 12, max_lines=3, fix_sentence_endings=True, subsequent_indent=' ')",
        ("a short one", "the well-known fox", "One. Two three four five", "hello"),
        (" ", "-", "--", ". ", "\t", "abcdefghijklm", "\n", "word ", "x"),
    ),
    Subject(
        "ipaddress",
        "(lambda n: [str(n), n.exploded, n.num_addresses])(ip_network(text, strict=False))",
        (
            "10.0.0.0/8",
            "192.168.1.7",
            "::1",
            "2001:db8::/32",
            "1:2:3:4:5:6:7:8",
            "1.2.3.4/255.255.0.0",
        ),
        (":", "::", ".", "0", "255", "256", "/", "ffff", "1.2.3.4", "%e", "0:"),
    ),
    Subject(
        "urllib.parse",
        "[urljoin('http://a/b/c;p?q', text), urlparse(text).port, parse_qsl(text), unquote(text)]",
        ("http://h:80/x?a=1#f", "../g", "g/h", "?y=2&z", "//u@h/p"),
        ("/", "..", ".", ";", "?", "#", "%41", "%", ":", "[::1]", "&", "=", "+"),
    ),
    Subject(
        "fnmatch",
        "translate(text)",
        ("*.py", "a?c", "[a-z]x", "file"),
        ("*", "?", "[", "]", "!", "-", "^", "z-a", "[!a]", "&", "\\"),
    ),
    Subject(
        "difflib",
        "SequenceMatcher(lambda c: c == ' ', 'private thread current', text).get_opcodes()",
        ("private thread", "current thread", "volatile", "private thread current"),
        (" ", "e", "th", "rent", "x", "private ", "ad c"),
    ),
)

HELD_OUT = (
    Subject(
        "email._parseaddr",
        "[parsedate_tz(text), AddressList(text).addresslist]",
        (
            "Mon, 20 Nov 1995 19:12:08 -0500",
            "1 Feb 03 4:05 GMT",
            "Al <a@b.c>, d@e",
            '"A B" <x@y> (z)',
        ),
        (",", " ", "-", "+", ":", ".", "(", ")", "<", ">", "@", '"', "69", ";", "\\"),
    ),
    Subject(
        "ntpath",
        "[normpath(text), split(text), join('C:\\\\a', text), commonpath([text, text + 'x']), expandvars(text)]",
        ("C:\\dir\\file.txt", "a/b/../c", "\\\\host\\share\\x", "file"),
        ("\\", "/", "..", ".", "D:", "c:", "%", "$", "'", "{", "}", "\\\\?\\"),
    ),
    Subject(
        "_pydecimal",
        "(lambda d: [str(d.quantize(Decimal('0.01'))), str(d * d), format(d, ',.3g')])(Decimal(text))",
        ("1.5", "-12.345", "1000", "0.001", "2e3"),
        ("0", "5", "9", "99", ".", "-", "e-7", "e9", "000"),
    ),
)
